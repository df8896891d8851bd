#!/usr/bin/env bash
# A new user's first level, in a real window: from a photograph to playing it, and opening it again.
# The second argument is the game of tests/editor/game.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
game=$2
level=yard/assets/first.tmx

cp -r "$here/../editor/game" yard
convert -size 240x192 gradient:navy-orange photo.jpg

edit() {
    "$bin/phosphor" edit "$1" --game "$game" &
    editor=$!
    started+=("$editor")
    titled "$2"
}

titled() {
    eventually "no window is called $1" find_window "$1"
    xdotool windowfocus --sync "$window"
}

click() {
    xdotool mousemove "$1" "$2" click 1
}

# The level is in the middle of the canvas, at twice its size.
point_at() {
    xdotool mousemove $((326 + 2 * $1)) $((164 + 2 * $2))
}

# place ROW X Y: takes the kind in that row of the list, from 0, and puts it in the level.
place() {
    click 140 $((138 + 44 * $1))
    point_at "$2" "$3"
    xdotool click 1
}

holds() {
    grep -qF -- "$2" "$1" 2>/dev/null
}

edit "$level" '^Phosphor editor'
xdotool key Tab type "$work/photo.jpg"
xdotool key Return
titled '^first.tmx'
cmp photo.jpg yard/assets/photo.jpg || fail "the backdrop was not copied into the project"

xdotool key r
point_at 8 168
xdotool mousedown 1
point_at 232 184
xdotool mouseup 1 key o
place 2 40 152
place 0 216 152
place 1 168 152
xdotool key ctrl+z ctrl+s
eventually "the exit was not saved" holds "$level" 'type="exit" x="208" y="144" width="16"'
if holds "$level" guard; then fail "undo did not take the guard away"; fi
xdotool key ctrl+y ctrl+s
eventually "redo did not bring the guard back" holds "$level" 'type="guard" x="168" y="152"'
holds "$level" 'type="hero" x="40" y="152"' || fail "the hero is not where it was put"
[ "$(grep -cE '^(1,){14}1,?$' "$level")" = 2 ] || fail "the floor is not two rows of blocks"
cp "$level" saved.tmx

# The hero lands on a block that has not been saved.
xdotool key b
point_at 104 104
xdotool click 1
point_at 104 40
xdotool key F5
eventually "the game did not start at the cursor" holds yard/build/editor/log.txt 'hero starts at x 104'
eventually "the hero did not land on the block" holds yard/build/editor/log.txt 'hero rests at y 88'
titled '^Yard'
kill -TERM "$(xdotool getwindowpid "$window")"
titled '^\*first.tmx - '
cmp "$level" saved.tmx || fail "playing changed the level's file"

kill -KILL "$editor"
wait "$editor" 2>/dev/null || true
edit "$level" '^first.tmx'
xdotool key Return
titled '^\*first.tmx'
xdotool windowsize --sync "$window" 1000 640 key ctrl+q
xdotool key Return
wait "$editor" || fail "the editor did not end cleanly"
holds "$level" '0,0,0,0,0,0,1,0' || fail "the unsaved block was not recovered"
holds "$level" 'type="guard"' || fail "the guard was lost"
"$bin/phosphor" check yard
