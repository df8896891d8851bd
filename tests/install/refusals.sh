#!/usr/bin/env bash
# usage: refusals.sh GAME
# Makes mistakes in a game that `phosphor new` has made, and mends them. The tool is on the PATH.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
game=$1

# `phosphor run` must fail, and say this.
refused() {
    ! phosphor run "$game" -- --headless --ticks 1 2>errors || fail "it built, despite: $1"
    grep -q "$1" errors || fail "it did not say \"$1\", but: $(cat errors)"
}

mkdir "$game/more code"
extra="$game/more code/extra.c"
printf '#include "assets.h"\nint lives = 3;\nint next(void) { static int calls; return calls++; }\n' >"$extra"
refused 'extra.c.*lives. is a writable global'
refused 'extra.c.*calls. is a writable global'
printf '#include "assets.h"\nint f(int n) { return n++ + n++; }\n' >"$extra"
refused 'extra.c:2:'
printf '#include "assets.h"\nconst ph_sprite_id moth = SPRITE_MOTH;\n' >"$extra"
refused SPRITE_MOTH
echo junk >"$game/assets/moth.png"
refused 'moth.png: '
cp "$game/assets/firefly.png" "$game/assets/moth.png"
phosphor run "$game" -- --headless --ticks 1
rm "$game/assets/moth.png"
refused SPRITE_MOTH
rm "$extra"
