#!/usr/bin/env bash
# The checks of files that are being replaced when something goes wrong. checks.sh sources this.
# shellcheck source=tests/dos/dosbox.sh
. "$(dirname "${BASH_SOURCE[0]}")/dosbox.sh"
quick=('cpu:cycles=fixed 3000' sblaster:sbtype=none sblaster:oplmode=none)

# Leaves a folder OLD in which the saver has run twice, with a replay and a report of one tick.
save_twice() {
    new_drive "$1"
    mkdir OLD
    cp "$root/build/dos/bin/SAVER.EXE" FAULT.COM OLD
    run_dos "${quick[@]}" <<END
cd OLD
SAVER --ticks 1
SAVER --ticks 1 --seed 1 --record GAME.REC --report GAME.JSN
cd ..
END
}

# loaded FOLDER RUNS
loaded() {
    grep -Eq "loaded $2 whole" "$1/SAVER.SAV/LOG.TXT" || fail "$PWD/$1: the save was not that of run $2"
}

# A write that fails takes other time and memory than one that works, and a report counts both.
same() {
    local costs='s/"frames": .*"peak_memory": [0-9]*,//'
    [ -f "$1" ] && cmp -s <(LC_ALL=C sed "$costs" "$1") <(LC_ALL=C sed "$costs" "$2")
}

# The file is as it was, or as a run with no fault leaves it. Only a kill may leave it renamed.
# old_or_new FOLDER FILE
old_or_new() {
    local found=$1/$2
    if [[ $1 = K* && ! -f $found ]]; then found=$1/'PHOLD000.$$$'; fi
    same "$found" "OLD/$2" || same "$found" "K99/$2" || fail "$PWD/$1: $2 was lost"
}

# Runs the saver with each fault in a copy of OLD, and then once more to see what it loads.
spoil() {
    local fault
    for fault; do
        cp -r OLD "$fault"
        printf '%s\n' "cd $fault" \
            "FAULT $fault --ticks 2 --seed 1 --record GAME.REC --report GAME.JSN > CALLS" \
            'SAVER --ticks 1' 'cd ..'
    done >FAULTS.BAT
    run_dos "${quick[@]}" <<<'call FAULTS'
}

check_a_fault_at_any_call_loses_no_file() {
    save_twice faults
    spoil K99
    loaded K99 3
    grep -q '"ticks": 2' K99/GAME.JSN || fail "the report was not replaced"
    local fault faults
    mapfile -t faults < <(for fault in K E F; do seq -f "$fault%02g" "$(cat K99/CALLS)"; done)
    spoil "${faults[@]}"
    loaded K01 2
    for fault in "${faults[@]}"; do
        loaded "$fault" '(2|3)'
        old_or_new "$fault" GAME.REC
        old_or_new "$fault" GAME.JSN
    done
}

# DOSBox misplaces a file that has no first cluster, so the disk fills part of the way through.
check_a_full_disk_loses_no_save() {
    save_twice full
    mformat -C -f 1440 -i DISK.IMG ::
    mcopy -s -i DISK.IMG OLD/SAVER.* ::
    local free
    free=$(mdir -i DISK.IMG :: | sed -n 's/ //g; s/bytesfree//p')
    head -c $((free - 1536)) /dev/zero | mcopy -i DISK.IMG - ::FILLER
    run_dos "${quick[@]}" <<END
imgmount a DISK.IMG -t floppy
a:
SAVER --ticks 1
copy SAVER.SAV\\LOG.TXT c:\\FULL.TXT
del FILLER
SAVER --ticks 1
c:
END
    grep -q 'The disk is full' FULL.TXT || fail "$PWD: the full disk was not reported"
    mcopy -s -i DISK.IMG ::SAVER.SAV .
    loaded . 2
}

check_a_folder_is_not_replaced_by_a_report() {
    new_drive folder "$root/build/dos/bin/SAVER.EXE"
    mkdir KEPT
    leaves_no_trace 1 'SAVER --headless --ticks 1 --report KEPT'
    shown 'Access denied'
    [ -d KEPT ] || fail "the folder has gone"
}
