#!/usr/bin/env bash
# Plays in a real window with real key presses.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"

"$bin/steer" --scale 2 --record steer.rec --report live.json &
game=$!
started+=("$game")
play_steer

kill -TERM "$game"
wait "$game" || fail "the game did not end cleanly"
"$bin/steer" --headless --replay steer.rec --report again.json
[ "$(hashes live.json)" = "$(hashes again.json)" ] || fail "the recording does not replay"
[ -f .local/state/steer/log.txt ] || fail "there is no log file"

setxkbmap fr
"$bin/notes" --scale 2 --record notes.rec &
game=$!
started+=("$game")
play_notes
kill -TERM "$game"
wait "$game" || fail "the game did not end cleanly"
notes_are_right "$bin/notes" notes.rec
