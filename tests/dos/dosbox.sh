#!/usr/bin/env bash
# Functions for running the DOS builds in DOSBox. Source this; its files go under build/dos/runs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
runs=$root/build/dos/runs

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Builds the helpers: a library from each .c, and a .COM from each .asm.
build_helpers() {
    local source name
    mkdir -p "$runs/tools"
    for source in "$root"/tests/dos/*.c; do
        cc -O2 -shared -fPIC "$source" -o "$runs/tools/$(basename "$source" .c).so"
    done
    for source in "$root"/tests/dos/*.asm; do
        name=$(basename "$source" .asm)
        nasm -f bin -Werror "$source" -o "$runs/tools/${name^^}.COM"
    done
}

# Makes a drive C: called $1, holding the helpers and the files named next, and enters it.
new_drive() {
    rm -rf "${runs:?}/$1"
    mkdir -p "$runs/$1"
    cp "$runs"/tools/*.COM "${@:2}" "$runs/$1"
    cd "$runs/$1"
}

# Runs the DOS commands on standard input, in the current folder, on a 486DX2-66 with 4 MB.
# Arguments such as cpu:cycles=12000 change the machine. With PRELOAD empty it keeps to the clock.
run_dos() {
    local setting
    {
        for setting in dosbox:memsize=4 cpu:core=normal cpu:cputype=486_slow \
            'cpu:cycles=fixed 23880' mixer:nosound=true mixer:rate=22050 sblaster:oplrate=22050 \
            midi:mididevice=none render:frameskip=10 render:scaler=none "$@"; do
            printf '[%s]\n%s\n' "${setting%%:*}" "${setting#*:}"
        done
        printf '[autoexec]\n@echo off\nmount c .\nc:\ncls\n%s\necho done > DONE.TXT\nexit\n' "$(cat)"
    } >dosbox.conf
    rm -f DONE.TXT
    HOME=$PWD SDL_VIDEODRIVER=${SCREEN:-dummy} SDL_AUDIODRIVER=${SOUND:-dummy} \
        timeout --foreground -s KILL "${PATIENCE:-600}" \
        env LD_LIBRARY_PATH=../tools LD_PRELOAD="${PRELOAD-hurry.so}" \
        dosbox -conf dosbox.conf >dosbox.log 2>&1 ||
        fail "DOSBox did not finish in $PWD"
    [ -f DONE.TXT ] || fail "the commands did not finish in $PWD"
}

# same_hashes REPORT REPORT
same_hashes() {
    local fields='[.ticks, .state_hash, .frame_hash]' first second
    first=$(jq -ec "$fields" "$1") second=$(jq -ec "$fields" "$2")
    [ "$first" = "$second" ] || fail "$PWD: $1 has $first, and $2 has $second"
}

# Runs a game on Linux. An example, which is in full colour there, is given its pack for DOS.
# in_256_colors GAME FLAGS...
in_256_colors() {
    local pack=()
    [ -d "$root/games/$1" ] || pack=(--pack "$root/build/dos/examples/$1/$1_generated/$1.pak")
    "$root/build/linux/bin/$1" "${pack[@]}" "${@:2}"
}

# Plays a replay on Linux and in DOSBox, with picture and sound, and prints the late frames.
# late_frames GAME REPLAY CYCLES [FLAGS]
late_frames() {
    new_drive "$1-$(basename "$2" .rec)-$3" "$root/build/dos/bin/${1^^}.EXE"
    cp "$2" GAME.REC
    in_256_colors "$1" --headless --replay GAME.REC --report linux.json "${@:4}" >&2
    run_dos "cpu:cycles=fixed $3" <<<"$1 --replay GAME.REC --report DOS.JSN ${*:4}"
    grep -q 'OPL3, samples at 11025' "${1^^}.SAV/LOG.TXT" || fail "$PWD: the sound was off"
    same_hashes linux.json DOS.JSN
    jq -e .late_frames DOS.JSN
}
