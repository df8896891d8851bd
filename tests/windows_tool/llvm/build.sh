#!/usr/bin/env bash
# usage: build.sh FOLDER
# Builds the stand-ins for LLVM's Windows programs into FOLDER. They work under wine alone, with a
# WINEPREFIX that has no spaces in its path.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
tools=$here/../../../tools
mkdir -p "$1"
cd "$1"
read -ra glib <<<"$(pkg-config --cflags --libs glib-2.0)"
llvm=$(dirname "$(dirname "$(realpath "$(command -v clang)")")")

winegcc -m64 -municode -o program "$here/program.c" "${glib[@]}"
sed -nE 's/^CALL\([^,]+, (\w+),.*/@ cdecl \1() forward_\1/p' "$tools/packer/code/libclang_calls.h" \
    >libclang.spec
winegcc -m64 -shared -o libclang.dll libclang.spec "$here/libclang.c" -I"$tools" -I"$llvm/include" \
    -L"$llvm/lib" -lclang "${glib[@]}"
mv libclang.dll.so libclang.dll
cp program.exe.so llvm-symbolizer.exe
mv program.exe.so clang.exe
rm libclang.spec program.exe
