#!/usr/bin/env bash
# usage: wine.sh FOLDER ZIP [PART...]
# Unpacks the Windows package, and uses it under wine as the manual says. FOLDER has the Linux tool,
# whose results it must give. The parts are the .bash files here. Those after the first have the
# stand-ins of llvm/ in place of LLVM.
zip=$(realpath "$2")
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/../projects/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/win32/wine.bash
. "$here/../win32/wine.bash"
WINEDLLOVERRIDES+=';winealsa.drv=' # The test's sound card takes sound as fast as it can be made.
root=$(realpath "$here/../..")
drive=$WINEPREFIX/drive_c
parts=("${@:3}")
[ $# -gt 2 ] || parts=(without_llvm formats files tutorial editor reload relay corpus)

unzip -q "$zip" -d "$drive/Outils é ж"
exe=$(find "$drive/Outils é ж" -name phosphor.exe)
# shellcheck disable=SC2034 # for the parts
share=${exe%/*}/../share/phosphor
# Beside phosphor.exe, the Linux tool uses the same engines.
linux_tool=${exe%/*}/../linux/phosphor
install -D "$bin/phosphor" "$linux_tool"

phosphor() {
    wine "$exe" "$@"
}

# packs_alike PROJECT [OPTION...]: phosphor.exe packs it as Linux then does.
packs_alike() {
    phosphor pack "$@" -o windows.pak 2>said || fail "$1 was not packed: $(cat said)"
    "$linux_tool" pack "$@" -o linux.pak --cache "$work/cache" 2>linux.said || fail "$(cat linux.said)"
    cmp windows.pak linux.pak || fail "$1: the packs differ"
}

for part in "${parts[@]}"; do
    echo "--- $part"
    [ "$part" = without_llvm ] || [ -d "$drive/Program Files/LLVM" ] ||
        "$root/tests/windows_tool/llvm/build.sh" "$drive/Program Files/LLVM/bin"
    cd "$work"
    # shellcheck disable=SC1090 # Each is checked by itself.
    . "$root/tests/windows_tool/$part.bash"
done
