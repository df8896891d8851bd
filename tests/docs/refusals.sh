#!/usr/bin/env bash
# The compiler's refusals in docs/projects.md stop the build. The arguments compile a game's C.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
compile=()
for word in "$@"; do
    # A user's build does not turn every warning into an error.
    [[ $word == -Werror || -z $word ]] || compile+=("$word")
done

builds() {
    printf '#include <phosphor.h>\n%s\n' "$1" >"$work/game.c"
    "${compile[@]}" -I include -c "$work/game.c" -o "$work/game.o" 2>"$work/errors"
}

count=0
refused() {
    count=$((count + 1))
    if builds "$1" || ! grep -q "error.*$2" "$work/errors"; then fault "$1 was not refused with: $2"; fi
}

builds 'void go(ph_actor *a) { a->vel = ph_vec(1.5, a->age); }' || fault "$(cat "$work/errors")"
for header in stdio stdlib math time assert; do
    refused "#include <$header.h>" 'a game has no C library'
done
refused 'PH_FIELDS(ship, (float, speed));' 'use ph_fix'
refused 'int half(int n) { double d = n; return (int)(d / 2); }' 'use ph_fix'
refused 'void go(ph_actor *a) { a->vel.x = 1.5; }' conversion
refused 'void go(ph_actor *a) { a->vel.x = PH_FIX(a->age * 0.5); }' 'compute with ph_fix'
refused 'void go(ph_actor *a); PH_KIND(ship, .enter = go);' incompatible
refused 'PH_KIND(ship, .vel = ph_vec(1, 0));' constant
finish "$count" mistakes
