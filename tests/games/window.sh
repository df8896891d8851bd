#!/usr/bin/env bash
# Plays in a real window with real key presses.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"

# This one is left for the next window, and must pause. Only its pause menu has PH_BLUE.
"$bin/firefly" --scale 1 &
paused=$!
started+=("$paused")
eventually "no window opened" find_window '[Ff]irefly'
left=$window
xdotool windowmove "$left" 0 0 windowfocus --sync "$left"
eventually "the score is not drawn" window_has FFFFFF
! window_has 3A6EE8 || fail "the game paused while it had the focus"

"$bin/steer" --scale 2 --record steer.rec --report live.json &
game=$!
started+=("$game")
play_steer

kill -TERM "$game"
wait "$game" || fail "the game did not end cleanly"
"$bin/steer" --headless --replay steer.rec --report again.json
[ "$(hashes live.json)" = "$(hashes again.json)" ] || fail "the recording does not replay"
[ -f .local/state/steer/log.txt ] || fail "there is no log file"

window=$left
eventually "losing the focus did not pause the game" window_has 3A6EE8
kill -TERM "$paused"
wait "$paused" || fail "the paused game did not end cleanly"

setxkbmap fr
"$bin/notes" --scale 2 --record notes.rec &
game=$!
started+=("$game")
play_notes
kill -TERM "$game"
wait "$game" || fail "the game did not end cleanly"
notes_are_right "$bin/notes" notes.rec
