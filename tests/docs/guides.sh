#!/usr/bin/env bash
# Each guide's files, saved over the project that it starts from, make a game with no mistake in it.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
tool=$1

mapfile -t guides < <(grep -lxF '/* main.c */' "${pages[@]}")
for guide in "${guides[@]}"; do
    read -ra words < <(grep -m 1 '^phosphor new ' "$guide")
    project=$work/${words[2]}
    "$tool" new "$project" "${words[@]:3}" >/dev/null
    awk -v project="$project" '
        /^```/ { file = "" }
        /^\/\* [a-z]+\.[ch] \*\/$/ { file = project "/" $2 }
        file { print > file }
    ' "$guide"
    "$tool" check "$project" || fault "$guide does not make a game"
done
finish "${#guides[@]}" guides
