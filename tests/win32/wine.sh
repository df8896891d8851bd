#!/usr/bin/env bash
# usage: wine.sh FOLDER GAME...
# Runs the Windows programs under wine: each game's reference replay, and then a real window.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/win32/wine.bash
. "$here/../win32/wine.bash"
root=$here/../..

for game in "${@:2}"; do
    headers=$(x86_64-w64-mingw32-objdump -p "$bin/$game.exe")
    grep -q 'Windows GUI' <<<"$headers" || fail "$game.exe opens a console"
    if grep 'DLL Name' <<<"$headers" |
        grep -viE ' (kernel32|user32|gdi32|shell32|msvcrt|winmm|dwmapi|xinput9_1_0|bcrypt|ws2_32)\.dll'; then
        fail "$game.exe needs a DLL that Windows lacks"
    fi
    ! grep -qa gdtoa "$bin/$game.exe" || fail "$game.exe has code that the notices do not cover"
    cp "$root/build/reference/$game.rec" "vidéo ж.rec"
    wine "$bin/$game.exe" --headless --replay "vidéo ж.rec" --report report.json
    "$root/scripts/reference-runs" "$game" report.json
done

"$root/scripts/play-replays" "$bin" .exe wine

# shellcheck source=tests/win32/saves.bash
. "$here/../win32/saves.bash"

wine "$bin/devices.exe" >devices.txt
grep -q 'The devices work' devices.txt || fail "devices.exe ended early"

status=0
wine "$bin/steer.exe" --speed 2 2>error || status=$?
if [ $status != 2 ] || ! grep -q "no such flag" error; then fail "a bad flag gave $status"; fi

wine "$bin/endless.exe" --scale 1 --level 1 --ticks 140
[ "$(tr -d '\0' <heard.raw | wc -c)" -gt 10000 ] || fail "no sound reached the device"

wine "$bin/steer.exe" --scale 2 --record steer.rec --report live.json &
game=$!
started+=("$game")
play_steer
xdotool key F11 alt+F4
wait "$game" || fail "the game did not end cleanly"
"$root/build/linux/bin/steer" --headless --replay steer.rec --report again.json
[ "$(hashes live.json)" = "$(hashes again.json)" ] || fail "the recording does not play on Linux"
compgen -G "wine/drive_c/users/*/AppData/Roaming/steer/OPTIONS.*" >/dev/null ||
    fail "the options were not saved in the user's folder"

setxkbmap fr
wine "$bin/notes.exe" --scale 2 --record notes.rec &
game=$!
started+=("$game")
play_notes
xdotool key alt+F4
wait "$game" || fail "the game did not end cleanly"
notes_are_right "$root/build/linux/bin/notes" notes.rec
