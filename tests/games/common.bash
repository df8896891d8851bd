#!/usr/bin/env bash
# What the scripts here share. Each is run with the folder of the built programs.
set -euo pipefail
# shellcheck disable=SC2034 # for the scripts that include this one
bin=$1
# shellcheck disable=SC2034
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
export HOME=$work SDL_AUDIODRIVER=dummy
unset XDG_DATA_HOME XDG_STATE_HOME WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...: waits for the command to succeed.
eventually() {
    for _ in $(seq 600); do
        if "${@:2}"; then return; fi
        sleep 0.1
    done
    fail "$1"
}

hashes() {
    jq -er '.state_hash + " " + .frame_hash' "$1"
}
