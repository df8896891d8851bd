#!/usr/bin/env bash
# A run gives the same hashes every time and with every set of kernels, and another seed does not.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"

run() {
    "$bin/endless" --headless --ticks 20000 --report r.json "$@"
    hashes r.json
}

expected=$(run --seed 7)
[ "$(run --seed 7)" = "$expected" ] || fail "two runs differ"
[ "$(run --seed 8)" != "$expected" ] || fail "the seed changes nothing"
[ "$(run --seed 7 --kernels plain)" = "$expected" ] || fail "the plain kernels differ"
if [ "$(uname -m)" = x86_64 ]; then
    [ "$(run --seed 7 --kernels sse2)" = "$expected" ] || fail "the SSE2 kernels differ"
fi
