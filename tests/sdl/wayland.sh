#!/usr/bin/env bash
# Plays under Weston, which leaves title bars to programs, with libdecor's plugins hidden. Weston's
# screen is a window of Xvfb, so xdotool works its mouse.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
unset SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION # On Wayland, SDL draws only through OpenGL.
export XDG_RUNTIME_DIR=$work
printf '[shell]\npanel-position=none\n' >weston.ini # A new window may open under a panel.
weston --config="$work/weston.ini" --backend=x11-backend.so --use-pixman --width=1100 --height=700 \
    --socket=desktop --log=weston.log 2>/dev/null &
started+=($!)
eventually "Weston did not start" test -S desktop

# Sets x, y, width and height to the box round all that has the bar's colour.
find_bar() {
    import -window root shot.png
    read -r x y width height < <(convert shot.png -fill black +opaque '#303036' -bordercolor black \
        -border 1 -trim -format '%[fx:page.x-1] %[fx:page.y-1] %w %h\n' info: 2>/dev/null)
}

# bar_is WIDTH [X Y]
bar_is() {
    find_bar && [ "$width $height $x $y" = "$1 30 ${2:-$x} ${3:-$y}" ]
}

# Weston follows the mouse only once the game has answered the press, so the mouse keeps moving.
is_dragged() {
    xdotool mousemove $(($1 + 1)) "$2" mousemove "$1" "$2" && bar_is "${@:3}"
}

# drag COMPLAINT FROM_X FROM_Y TO_X TO_Y WIDTH X Y: holds the button until the bar is as given.
drag() {
    xdotool mousemove "$2" "$3" sleep 0.3 mousedown 1
    eventually "$1" is_dragged "${@:4}"
    xdotool mouseup 1
}

# Presses a button of the bar, counted from the right.
press() {
    xdotool mousemove $((x + width - 30 * $1 + 15)) $((y + 15)) sleep 0.3 click 1
}

DISPLAY='' WAYLAND_DISPLAY=desktop LIBDECOR_PLUGIN_DIR=$work/none "$bin/steer" --scale 2 &
game=$!
started+=("$game")
eventually "the window has no title bar" bar_is 640
ink=$(convert shot.png -crop "300x30+$x+$y" -format '%k' info:)
[ "$ink" = 2 ] || fail "the bar has no title"

# Weston adds up the mouse's moves, from a wrong place if it has missed its entry. A corner mends that.
xdotool mousemove 1099 699 mousemove 0 0
drag "the bar does not move the window" $((x + 200)) $((y + 15)) 250 115 640 50 100
drag "the edge does not resize the window" 688 300 788 300 740 50 100

# A press that slides off Close must not close the window. Let go over the title, it must not stay held.
xdotool mousemove 775 115 sleep 0.3 mousedown 1 sleep 0.3 mousemove 300 115 sleep 0.3 mouseup 1
press 2
eventually "the window is not maximized" bar_is 1100
press 2
eventually "the window is not restored" bar_is 740 50 100

has_no_bar() { find_bar && [ "$width" -lt 100 ]; }
xdotool key F11
eventually "the bar stays in full screen" has_no_bar
xdotool key F11
eventually "the bar does not come back" bar_is 740 50 100

has_ended() { ! kill -0 "$game" 2>/dev/null; }
press 1
eventually "the close button does not end the game" has_ended
wait "$game" || fail "the game did not end cleanly"
echo "The title bar moves, resizes, maximizes and closes the window."
