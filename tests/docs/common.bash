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
