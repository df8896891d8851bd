#!/usr/bin/env bash
# Functions for running the DOS builds in DOSBox. Source this; its files go under build/dos/runs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
runs=$root/build/dos/runs

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Builds the helpers: hurry.so, and a .COM from each .asm.
build_helpers() {
    local source name
    mkdir -p "$runs/tools"
    cc -O2 -shared -fPIC "$root/tests/dos/hurry.c" -o "$runs/tools/hurry.so"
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
# Arguments such as cpu:cycles=12000 change the machine. With REAL_TIME set it keeps to the clock.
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
    local preload=$runs/tools/hurry.so
    [ -z "${REAL_TIME:-}" ] || preload=
    HOME=$PWD LD_PRELOAD=$preload SDL_VIDEODRIVER=${SCREEN:-dummy} SDL_AUDIODRIVER=${SOUND:-dummy} \
        timeout --foreground -s KILL "${PATIENCE:-300}" dosbox -conf dosbox.conf >dosbox.log 2>&1 ||
        fail "DOSBox did not finish in $PWD"
    [ -f DONE.TXT ] || fail "the commands did not finish in $PWD"
}
