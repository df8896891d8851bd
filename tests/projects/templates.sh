#!/usr/bin/env bash
# Each template is in the help and the manual, and makes a game that runs with no warning.
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/common.bash"

for folder in "$2"/templates/*/; do
    name=$(basename "$folder")
    says "$name" phosphor new --help
    grep -qF "\`$name\`" "$2/docs/tool.md" || fail "docs/tool.md does not list $name"
    says "Made my $name" phosphor new "my $name" --template "$name"
    phosphor run "my $name" -- --headless --ticks 60 >said 2>&1 || fail "$name: $(cat said)"
    ! grep -i warning said || fail "$name has warnings"
done
