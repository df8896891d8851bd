#!/usr/bin/env bash
# A desktop of the test's own, and a way to play examples/steer on it. Include common.bash first.
# Without -noreset, a game that connects as the last client leaves is turned away.
Xvfb -noreset -displayfd 3 -screen 0 1100x700x24 3>display 2>/dev/null &
started+=($!)
eventually "Xvfb did not start" test -s display
DISPLAY=:$(cat display)
export DISPLAY
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

# SDL's start-up loses one block inside the D-Bus library, which Phosphor itself never calls.
echo leak:libdbus-1.so >leaks.txt
export LSAN_OPTIONS=suppressions=$PWD/leaks.txt:print_suppressions=0

find_window() {
    window=$(xdotool search --onlyvisible --name "$1" | head -n 1) && [ -n "$window" ]
}

# screenshot ARGUMENTS...: runs `import` on the window. Given one that has gone, that would wait for a click.
screenshot() {
    xdotool getwindowname "$window" >/dev/null && timeout 30 import -window "$window" "$@"
}

shows_a_picture() {
    find_window "$1" && screenshot shot.png && [ "$(identify -format %k shot.png)" -gt 3 ]
}

# The box round everything that is not the colour of the window's middle left: "x y width height".
picture_box() {
    screenshot shot.png && convert shot.png -trim -format '%X %Y %w %h' info: 2>/dev/null
}

hero_is_past() {
    read -r x _ width _ <<<"$(picture_box)" && [ "$width" -gt 1 ] && [ "$x" -gt "$1" ]
}

picture_is() {
    [ "$(picture_box)" = "$1" ]
}

# The game has been started with --scale 2.
play_steer() {
    eventually "no window opened" find_window '[Ss]teer'
    xdotool windowfocus --sync "$window"
    [ "$(xdotool getwindowgeometry "$window" | grep -o '[0-9]*x[0-9]*$')" = 640x400 ] ||
        fail "--scale 2 did not give 640x400"
    eventually "the hero is not drawn" hero_is_past 280

    xdotool keydown Right
    eventually "the right arrow did not move the hero" hero_is_past 340
    xdotool keyup Right

    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1000 660
    eventually "the picture is not centred at a whole scale" picture_is "+20 +30 960 600"
}

window_has() {
    screenshot shot.png && convert shot.png -format %c histogram:info: | grep -q "#$1"
}

# Plays examples/notes, started with --scale 2, on a French keyboard. There "ê" takes a dead key.
play_notes() {
    eventually "no window opened" find_window '[Nn]otes'
    xdotool windowfocus --sync "$window"
    eventually "the board is not drawn" window_has 84502C
    xdotool mousemove --window "$window" 200 100 click 1 mousemove --window "$window" 210 110
    eventually "the click opened no field" window_has 707888
    LC_ALL=C.UTF-8 xdotool type 'Wax é q'
    xdotool key BackSpace dead_circumflex e Return
    eventually "the field did not close" window_has F48296 # the cursor's eraser
    xdotool click 5
    eventually "the wheel did not colour the note" window_has FFB8D0
}

# usage: notes_are_right LINUX_PROGRAM REPLAY
notes_are_right() {
    printf '%s\n' '1 mouse 100 50 +click -click mouse 105 55' '9 type Wax é ê' '20 +confirm' \
        '30 wheel -1' >notes.txt
    "$1" --headless --input notes.txt --report wanted.json
    "$1" --headless --replay "$2" --report typed.json
    [ "$(jq .frame_hash wanted.json)" = "$(jq .frame_hash typed.json)" ] ||
        fail "the note is not where it was put, or not as it was typed"
}
