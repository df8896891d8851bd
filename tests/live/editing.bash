#!/usr/bin/env bash
# Ways to edit a copy of project/ while it runs, and to see what came of that. The game prints to the
# files `out` and `errors`.
# shellcheck disable=SC2154 # the test sets `window` and `assets`

fail() {
    tail -n 5 out errors >&2
    echo "FAILED: $*" >&2
    exit 1
}

reports() { grep '^word=' out | tail -n 1 | grep -q "$1"; }
expect() { eventually "the game does not report: $1" reports "$1"; }
reloads() { [ "$(grep -c ^Reloaded out)" -gt "$1" ]; }
error_says() { grep -q "$1" errors; }

# edit WORDS COMMAND...: makes an edit, and waits for the reload that is announced in these words.
edit() {
    local before
    before=$(grep -c ^Reloaded out || true)
    "${@:2}"
    eventually "no reload after: ${*:2}" reloads "$before"
    [ "$(grep ^Reloaded out | tail -n 1 | tr -d '\r')" = "Reloaded$1" ] || fail "not \"Reloaded$1\" after: ${*:2}"
}

pixel_is() {
    [ "$(screenshot -depth 8 -crop "1x1+$1+$2" -format '%[hex:p]' info:)" = "$3" ]
}

# Each writes beside the file and then renames, so that one edit is one save.
paint() {
    convert -size "$2" "xc:$3" "png:$assets/.draft" && mv "$assets/.draft" "$assets/$1"
}
put() {
    cp "$1" "$assets/.draft" && mv "$assets/.draft" "$assets/$2"
}

shows_error() { pixel_is 318 1 E83B3B; }
shows_no_error() { ! shows_error; }
ticks_pass() { [ "$(grep -c '^word=' out)" -gt "$1" ]; }

# refused WORDS FILE SCRIPT LINE: the edit is refused in these words, and the old version goes on.
# Then the file comes back as it was, with one more line and with a date before the mistake.
refused() {
    echo "$4" | cat "$2" - >good
    sed -i "$3" "$2"
    eventually "the terminal does not say: $1" error_says "$1"
    eventually "the window does not show: $1" shows_error
    eventually "the game stopped at: $1" ticks_pass "$(grep -c '^word=' out)"
    edit "" mv good "$2"
    eventually "the error stays in the window" shows_no_error
}
