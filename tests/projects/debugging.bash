#!/usr/bin/env bash
# `phosphor run --sanitize` catches each mistake of crates.c at its line, and gdb shows its state.
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/common.bash"
cp -r "$here/../projects/crates" .

sanitized() { phosphor run crates --sanitize -- --headless --ticks 60 --level "$1" --record a.rec; }
sanitized correct || fail "correct code was stopped"
for mistake in index last pointer end before nested memset scene game; do
    refuses "crates.c:$(grep -n "== '${mistake:0:1}'" crates/crates.c | cut -d: -f1)" sanitized $mistake
done

cat >commands <<'END'
break make_mistake
run
continue
continue
up
print me->weight
print *me
print self->vel
print *self
info game
END
debug() { phosphor run crates --gdb -- --headless --ticks 9 <commands; }
own='{weight = 2.25, slots = {1, 2, 3, 4}, tilt = 90 degrees, shelves = {{jars = {0, 0, 0}}, '
says '= 2.25' debug
for text in '{weight = 2.25, slots = {1, 2, 3, 4}, tilt = 90 degrees' '= (0.5, 0.0)' \
    '= crate #2 {' 'pos = (160.5, -8.0), vel = (0.5, 0.0), health = 1, scale = 1.0' "} $own" \
    'label = "eggs"}' 'scene store {clock = 0 ticks, only = 3}' 'crate #3 {'; do
    grep -qF "$text" said || fail "gdb did not show $text, but: $(cat said)"
done
