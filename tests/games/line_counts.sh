#!/usr/bin/env bash
# The examples that stand for the engine's ease stay within their counts of lines that are not blank.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"

for bar in steer:12 turret:20; do
    name=${bar%:*}
    count=$(cat "$here/../../examples/$name"/*.c | grep -c '[^[:space:]]')
    [ "$count" -le "${bar#*:}" ] || fail "$name has $count lines"
    "$bin/$name" --headless --ticks 1 --report early.json
    "$bin/$name" --headless --ticks 135 --report late.json
    [ "$(jq .frame_hash early.json)" != "$(jq .frame_hash late.json)" ] || fail "$name is still"
done
