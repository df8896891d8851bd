#!/usr/bin/env bash
# Each block of C in the manual compiles as a file of a game, without a warning.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
compiler=$1

awk -v work="$work" '
    /^```/ && file { close(file); file = ""; next }
    file { print > file }
    /^```c$/ { file = work "/" ++count ".c"; printf "#line %d \"%s\"\n", FNR + 1, FILENAME > file }
' "${pages[@]}"
blocks=("$work"/*.c)

# A guide's header, which opens with its name, is there for the blocks that include it.
for block in "${blocks[@]}"; do
    header=$(sed -nE '2s|^/\* (\w+\.h) \*/$|\1|p' "$block")
    [ -z "$header" ] || cp "$block" "$work/$header"
done

# What the packer would generate for a game that had every asset, kind and scene that is named.
{
    printf '#pragma once\n#include <phosphor.h>\n'
    grep -ohE '\b(SPRITE|ANIM|EVENT|SHAPE|FONT|LEVEL|TILESET|SOUND|MUSIC|DATA)_\w+' "${blocks[@]}" | sort -u |
        awk '{ print "#define " $0 " " NR "U" }'
    grep -ohE '&\w+_(kind|scene)\b' "${blocks[@]}" | sed -E 's/&(.*_(.*))/extern const ph_\2 \1;/'
} >"$work/assets.h"

for block in "${blocks[@]}"; do
    "$compiler" -std=gnu17 -Wall -Wextra -Wconversion -Wshadow -Werror -Wno-missing-field-initializers \
        -I include -I examples/firefly -include "$work/assets.h" -c "$block" -o "$work/block.o" ||
        fault "$(head -n 1 "$block") does not compile"
done

# Less its first line, which says what it is, each file of the tutorial's game is one of its blocks.
for file in examples/firefly/*.[ch]; do
    [[ $(<docs/tutorial.md) == *"$(tail -n +2 "$file")"* ]] || fault "$file differs from the tutorial"
done
finish "${#blocks[@]}" blocks
