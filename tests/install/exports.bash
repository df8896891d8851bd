#!/usr/bin/env bash
# Plays the export "for TARGET.zip" against run.rec and run.json in $work, from `phosphor run`.
# shellcheck disable=SC2154 # the script that includes this one sets them

# Makes those two, and run-dos.json from the same replay in 256 colours.
# record_run PHOSPHOR FOLDER
record_run() {
    "$1" run "$2" -- --headless --ticks 30 --record "$work/run.rec" --report "$work/run.json"
    echo 'colors = 256' >>"$2/game.ini"
    "$1" run "$2" -- --headless --replay "$work/run.rec" --report "$work/run-dos.json"
    sed -i '$d' "$2/game.ini"
}

# plays_as_run REPORT [TARGET]
plays_as_run() {
    local ours theirs report=run.json
    [ "${2:-}" != dos ] || report=run-dos.json
    ours=$(hashes "$work/$report") theirs=$(hashes "$1")
    [ "$ours" = "$theirs" ] || fail "$1 has the hashes $theirs, and \`phosphor run\` gave $ours"
}

play_linux() {
    ! grep -qa 'cgif\|Reloaded' zoe_s_first_game || fail "the export has development tools in it"
    if readelf -d zoe_s_first_game | grep 'NEEDED\|PATH' | grep -vE 'lib(c|m|dl|pthread)\.so'; then
        fail "the export needs more than the C library"
    fi
    if readelf --version-info zoe_s_first_game | grep -E 'GLIBC_2\.(3[2-9]|[4-9][0-9])'; then
        fail "the export needs a later C library than Debian 11's"
    fi
    grep -q 'Sam Lantinga' NOTICES.TXT || fail "the export lacks SDL's notice"
    ./zoe_s_first_game --replay RUN.REC --report RUN.JSN
}

# The export's own dosbox.conf starts the game.
play_dos() {
    grep -q '^ZOESFIRS.EXE is a game' README.TXT || fail "the README does not name the program"
    sed -i 's/[.]EXE/& --replay RUN.REC --report RUN.JSN/' dosbox.conf
    HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 300 dosbox -conf dosbox.conf >dosbox.log 2>&1
}

# The page logs its report to the console. Chromium ends when its debugging pipe closes.
play_web() {
    ! grep -q '<b>' index.html || fail "the title became markup"
    chromium --headless --no-sandbox --user-data-dir="$work/chromium" --enable-logging=stderr \
        --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' \
        --remote-debugging-pipe "file://$PWD/index.html?ticks=30&headless&report" \
        3< <(until [ -e RUN.JSN ] || [ ! -e index.html ]; do sleep 0.1; done) 4>/dev/null \
        >console 2>&1 &
    local browser=$!
    started+=("$browser")
    eventually "the page did not play" grep -q 'frame_hash.*}' console
    grep -o '{"ticks.*}' console >RUN.JSN
    wait "$browser" || true
    unset 'started[-1]'
}

play_windows() {
    strings -el zoe_s_first_game.exe | grep -F '<b>"one"</b> & co' >/dev/null ||
        fail "the title is not in the resources"
    wine zoe_s_first_game.exe --replay RUN.REC --report RUN.JSN
}

check_export() {
    local folder="$work/for $1"
    unzip -q "$folder.zip" -d "$folder"
    cd "$folder" || exit
    grep -q 'Permission is hereby granted' NOTICES.TXT || fail "the $1 export has no notices"
    cp "$work/run.rec" RUN.REC
    "play_$1"
    plays_as_run "$folder/RUN.JSN" "$1"
    cd "$work" || exit
    rm -r "$folder" "$folder.zip"
}
