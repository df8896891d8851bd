#!/usr/bin/env bash
# The tool builds a project with clang alone, and compiles just what has changed.
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/common.bash"
# shellcheck disable=SC2016 # the dollar is part of the name
game='Zoë; "#1" $x'
play() { with_clang_alone run "$game" -- --headless --ticks 1; }
objects() { find "$game/build" -name '*.o' -newer "$1" -printf '%f\n' | sort | paste -sd ' '; }

phosphor new "$game" >/dev/null
mkdir "$game/more code"
logging LIVES '#include "../../outside.h"' >"$game/more code/extra.c"
echo '#define LIVES 3' >outside.h
echo '#define LIVES 4' >older.h
says 'value 3' play

touch built
says 'value 3' play
[ -z "$(find "$game/build" -type f -newer built)" ] || fail "a build with no changes wrote files"
mv older.h outside.h
says 'value 4' play
[ "$(objects built)" = extra.c.o ] || fail "a header of extra.c alone rebuilt: $(objects built)"

echo "An editor is told how each file is compiled"
database=$game/build/compile_commands.json
[ "$(jq length "$database")" = 2 ] || fail "the database does not have both files"
mapfile -t command < <(jq -r '.[0].arguments[]' "$database")
"${command[@]}" || fail "the database's command does not work"

echo "Mistakes"
logging 'missing()' 'int missing(void);' >"$game/more code/extra.c"
refuses 'extra.c:3: none of the game.s files defines .missing' play
refuses 'extra.c:3: none of the game.s files defines .missing' with_clang_alone run "$game"
logging '1 +' >"$game/more code/extra.c"
refuses 'extra.c:3:[0-9]*: error' play
refuses 'install clang and lld' env PATH=/nowhere "$bin/phosphor" run "$game"

echo "The code of a deleted file goes, and CMakeLists.txt is optional"
rm -r "$game/more code" "$game/CMakeLists.txt"
play >said
! grep value said || fail "deleted code still runs"
