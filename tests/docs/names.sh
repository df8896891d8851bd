#!/usr/bin/env bash
# Each public function and macro has a comment and is used by a test, and the manual names none that
# does not exist. Names that end in an underscore are the workings of others, and are not public.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"

# Prints "NAME FILE:LINE DOCUMENTED". One comment serves the declarations up to the next blank line.
awk '
    FNR == 1 || /^$/ { documented = 0 }
    /^\/\*\*/ { documented = 1 }
    /^[a-zA-Z_#]/ && !/^typedef/ && match($0, /(ph|PH)_[a-zA-Z0-9_]+\(/) {
        name = substr($0, RSTART, RLENGTH - 1)
        if (name !~ /_[0-9]*$/ && (!/^#/ || RSTART == 9)) print name, FILENAME ":" FNR, documented
    }
' include/phosphor/*.h >"$work/public"

names_in() {
    grep -ohE '\b(ph|PH)_\w*[[:alnum:]]\b' "$@" | sort -u
}

find tests -name '*.[ch]' -exec cat {} + | sed -zE 's,/\*([^*]|\*+[^*/])*\*+/,,g' | names_in >"$work/tested"
while read -r name place documented; do
    [ "$documented" = 1 ] || fault "$place: $name has no /** comment */"
    grep -qx "$name" "$work/tested" || fault "$place: no test uses $name"
done <"$work/public"

names_in -r include src cmake >"$work/known"
for page in "${pages[@]}"; do
    for name in $(names_in "$page" | comm -23 - "$work/known"); do
        fault "$page: the engine has no $name"
    done
done
finish "$(wc -l <"$work/public")" "functions and macros"
