#!/usr/bin/env bash
# What the scripts here share. Each is run with the folder of the built tool, or like
# tests/install/installs.sh puts one on the PATH itself.
# shellcheck source=tests/games/common.bash
. "$(dirname "${BASH_SOURCE[0]}")/../games/common.bash"
[ ! -x "$bin/phosphor" ] || PATH=$bin:$PATH

# says TEXT COMMAND...: the command succeeds, and prints TEXT.
says() {
    "${@:2}" >said 2>&1 || fail "${*:2}: $(cat said)"
    grep -qF -- "$1" said || fail "${*:2} did not say \"$1\", but: $(cat said)"
}

# refuses PATTERN COMMAND...: the command fails, and prints a match for PATTERN.
refuses() {
    ! "${@:2}" >said 2>&1 || fail "${*:2} succeeded, despite: $1"
    grep -q -- "$1" said || fail "${*:2} did not say \"$1\", but: $(cat said)"
}

# Prints C that logs the value of an expression when the game starts.
logging() {
    printf '#include "assets.h"\n%s\n' "${2:-}"
    printf 'static void begin(void) { ph_log(PH_LOG_INFO, "value %%d", %s); }\n' "$1"
    echo 'PH_GAME(.start = begin);'
}

# Runs the tool with no program on the PATH but clang and lld.
with_clang_alone() {
    mkdir -p "$work/clang"
    for program in clang ld.lld $(compgen -c wasm-ld); do
        ln -sf "$(command -v "$program")" "$work/clang"
    done
    local tool
    tool=$(command -v phosphor)
    PATH=$work/clang "$tool" "$@"
}
