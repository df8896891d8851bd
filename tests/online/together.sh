#!/usr/bin/env bash
# usage: together.sh FOLDER SECONDS
# Plays Endless and the topdown template for that long among Linux, wine and Chromium, through a
# relay and a link with a round trip of 150 ms and 5% loss. It prints each side's report.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/win32/wine.bash
. "$here/../win32/wine.bash"
rm .asoundrc # Its card takes sound as fast as it can be made.
DURATION=$2 node --test-reporter=spec "$here/../online/together.test.js"
