#!/usr/bin/env bash
# SDL makes a window anew when it takes up OpenGL, which the other tests turn off. The game and the
# editor must each show one window, and not one that flashes up before it.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
unset SDL_RENDER_DRIVER
export SDL_FRAMEBUFFER_ACCELERATION=1

xev -root -event substructure -event property >events &
started+=($!)

# xev has printed all that came before a change to the root window, once it has printed that.
has_heard() {
    xprop -root -f "$1" 8s -set "$1" yes && grep -q "($1)" events
}

# shows_one_window TITLE COMMAND...
shows_one_window() {
    eventually "xev does not listen" has_heard "BEFORE_$1"
    "${@:2}" &
    started+=($!)
    eventually "$1 shows nothing" shows_a_picture "$1"
    eventually "xev does not listen" has_heard "AFTER_$1"
    shown=$(sed -n "/(BEFORE_$1)/,\$p" events | grep -c ^MapNotify)
    [ "$shown" = 1 ] || fail "$1 showed $shown windows"
}

shows_one_window Steer "$bin/steer"
"$bin/phosphor" new levels --template platformer >/dev/null
shows_one_window Phosphor "$bin/phosphor" edit levels
echo "The game and the editor each show one window."
