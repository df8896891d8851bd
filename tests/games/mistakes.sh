#!/usr/bin/env bash
# Each of a player's mistakes gets one line on standard error, and the right exit status.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"

# refused STATUS PART ARGUMENTS...
refused() {
    local status=0
    "$bin/steer" "${@:3}" >out 2>error || status=$?
    if [ "$status" != "$1" ] || [ -s out ] || [ "$(wc -l <error)" != 1 ] || ! grep -q "$2" error; then
        fail "${*:3} gave status $status and: $(cat out error)"
    fi
}

SDL_VIDEODRIVER=x11 DISPLAY='' refused 1 "there is no display"
refused 2 "no such flag" --speed 2
refused 1 "no such level" --headless --ticks 1 --level attic
refused 1 "cannot be opened" --headless --ticks 1 --pack none.pak

"$bin/steer" --headless --ticks 500 --record whole.rec
head -c -7 whole.rec >cut.rec
refused 1 "cut.rec: the replay is cut off" --headless --replay cut.rec
refused 1 "this is not a pack" --headless --ticks 1 --pack whole.rec
