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

# The box round everything that is not the colour of the window's middle left: "x y width height".
picture_box() {
    import -window "$window" shot.png && convert shot.png -trim -format '%X %Y %w %h' info: 2>/dev/null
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
