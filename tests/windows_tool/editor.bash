#!/usr/bin/env bash
# Makes a level in the editor, and plays it with F5 before it is saved.
# shellcheck disable=SC2154 # wine.sh sets them
project="$drive/Mes jeux/éditeur ж"
mkdir -p "$project" && cd "$project" || exit
cp -r "$here/../editor/game/." .
convert -size 240x192 gradient:navy-orange "$drive/photo.png"

is_logged() {
    grep -qF "$1" build/editor/log.txt 2>/dev/null
}

focus_on() {
    eventually "no window is called $1" find_window "$1"
    xdotool windowfocus --sync "$window"
}

# The level is in the middle of the canvas, at twice its size.
point_at() {
    xdotool mousemove $((326 + 2 * $1)) $((164 + 2 * $2))
}

# With no window manager, it takes a click for wine to give the editor the keyboard again.
stops_game() {
    if find_window '[(]playing[)]'; then xdotool mousemove 20 400 click 1 key Return; fi
    ! find_window '^Yard'
}

wine "$exe" edit 'C:\Mes jeux\éditeur ж\assets\first.tmx' &
editor=$!
focus_on '^Phosphor editor'
xdotool key Tab type '"c:\photo.png"'
xdotool key Return
focus_on '^first.tmx'
xdotool key o mousemove 140 226 click 1
point_at 40 152
xdotool click 1 key ctrl+s
eventually "the hero was not saved" grep -q 'type="hero" x="40" y="152"' assets/first.tmx
grep -q 'source="photo.png"' assets/first.tmx || fail "the backdrop has no relative path"
cp assets/first.tmx saved.tmx

xdotool key b
point_at 104 104
xdotool click 1
point_at 104 40
xdotool key F5
eventually "the game did not start at the cursor" is_logged 'hero starts at x 104'
eventually "the hero did not land on the unsaved block" is_logged 'hero rests at y 88'
cmp assets/first.tmx saved.tmx || fail "playing changed the level's file"
eventually "the game has no window" find_window '^Yard'
focus_on '^\*first.tmx'
eventually "Stop did not end the game" stops_game
focus_on '^\*first.tmx'
xdotool key ctrl+s ctrl+q
wait "$editor" || fail "the editor did not end cleanly"
grep -q '0,0,0,0,0,0,1,0' assets/first.tmx || fail "the block was not saved"
