#!/usr/bin/env bash
# Each public function and macro has a comment, and the manual names none that does not exist.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"

names_in() {
    grep -ohE '\b(ph|PH)_\w*[[:alnum:]]\b' "$@" | sort -u
}

public_calls >"$work/public"
while read -r name place documented; do
    [ "$documented" = 1 ] || fault "$place: $name has no /** comment */"
done <"$work/public"

# The manual says that any of the engine's types that holds no pointer can be a field.
for type in $(cat include/phosphor/*.h | sed 's|/\*.*||; /^ *\*/d' | tr -d '\n' |
    grep -oE 'typedef ((struct|enum) \w+ \{[^}*]*\}|\w+) ph_\w*[a-z0-9];' | grep -oE '\w+;$' | tr -d ';'); do
    [[ $type == ph_meaning || $type == ph_field_flag ]] || grep -qw "ph_type_$type" include/phosphor/*.h ||
        fault "$type has no table, so it cannot be a field"
done

names_in -r include src cmake >"$work/known"
for page in "${pages[@]}"; do
    for name in $(names_in "$page" | comm -23 - "$work/known"); do
        fault "$page: the engine has no $name"
    done
done
finish "$(wc -l <"$work/public")" "functions and macros"
