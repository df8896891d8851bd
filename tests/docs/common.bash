#!/usr/bin/env bash
# What the scripts here share. Each runs at the top of the repository, and lists every fault.
set -euo pipefail
export LC_ALL=C.UTF-8
# shellcheck disable=SC2034 # for the scripts that include this one
pages=(README.md CONTRIBUTING.md docs/*.md)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
faults=0

fault() {
    echo "$*" >&2
    faults=$((faults + 1))
}

# finish COUNT WHAT: a check that found nothing to check has failed too.
finish() {
    echo "$1 $2, $faults faults"
    [ "$1" -gt 0 ] && [ "$faults" = 0 ]
}

# Prints "NAME FILE:LINE DOCUMENTED" for each public function and function-like macro. Names that end
# in an underscore are helpers of others, and are not public. One comment serves the declarations up
# to the next blank line.
public_calls() {
    awk '
        FNR == 1 || /^$/ { documented = 0 }
        /^\/\*\*/ { documented = 1 }
        /^[a-zA-Z_#]/ && !/^typedef/ && match($0, /(ph|PH)_[a-zA-Z0-9_]+\(/) {
            name = substr($0, RSTART, RLENGTH - 1)
            if (name !~ /_[0-9]*$/ && (!/^#/ || RSTART == 9)) print name, FILENAME ":" FNR, documented
        }
    ' include/phosphor/*.h
}
