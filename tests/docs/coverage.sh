#!/usr/bin/env bash
# usage: tests/docs/coverage.sh BUILD COUNTS
# Every public function and macro was executed by the tests. BUILD was compiled by clang with
# -fprofile-instr-generate -fcoverage-mapping, and its tests have left their profiles in COUNTS.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"

# These only declare things, outside any function, so they have nothing to execute.
declarations=" PH_PRINTF PH_FIELDS PH_LIST PH_WAS PH_TABLE PH_KIND PH_SHAPES PH_POSES PH_SCENE PH_GAME "

llvm-profdata merge -sparse --failure-mode=all "$2"/*.profraw -o "$work/profile"
mapfile -t programs < <(find "$1/bin" "$1/tests" -maxdepth 1 -type f -executable)

# A function is listed by its name, and a line that ran by FILE:LINE, which is how a macro shows.
llvm-cov export -format=lcov -instr-profile "$work/profile" "${programs[0]}" \
    "${programs[@]/#/-object=}" include src |
    awk -F '[:,]' -v root="$PWD/" '
        $1 == "SF" { file = substr($2, length(root) + 1) }
        $1 == "FNDA" && $2 > 0 { print $NF }
        $1 == "DA" && $3 > 0 && file ~ /^include/ { print file ":" $2 }
    ' | sort -u >"$work/executed"

# traces_of NAME FILE:LINE: the name, and for a macro each line of its definition.
traces_of() {
    echo "$1"
    awk -v first="${2#*:}" '
        FNR == first && !/^#/ { exit }
        FNR >= first { print FILENAME ":" FNR; if (!/\\$/) exit }
    ' "${2%:*}"
}

public_calls >"$work/public"
while read -r name place _; do
    [[ $declarations == *" $name "* ]] || grep -qxFf <(traces_of "$name" "$place") "$work/executed" ||
        fault "$place: no test executes $name; add one that does"
done <"$work/public"
finish "$(wc -l <"$work/public")" "functions and macros"
