#!/usr/bin/env bash
# Paths, names and files as Windows has them.
# shellcheck disable=SC2154 # wine.sh sets them
mkdir -p "$drive/Mes jeux" "$work/other drive" && cd "$drive/Mes jeux" || exit
ln -s "$work/other drive" "$WINEPREFIX/dosdevices/e:"

echo "Spaces, accents, drives and backslashes"
says 'phosphor run "E:/Été ж 日本"' phosphor new "e:\\Été ж 日本" --template platformer
! grep -q $'\r' said || fail "the output is not in binary mode"
game="$work/other drive/Été ж 日本"
grep -q 'title = Été ж 日本' "$game/game.ini" || fail "the title is not the folder's name"
mkdir "$game/assets/Décor ж"
mv "$game/assets/levels/garden.tmx" "$game/assets/Décor ж"
sed -i -E '/source=/ s|"\.\./([a-z]*)/([^"]*)"|"..\\\U\1\\\2"|' "$game/assets/Décor ж/garden.tmx"
grep -qF '..\TILES\CAMPUS.TSX' "$game/assets/Décor ж/garden.tmx" || fail "the map has no backslashes"
printf 'msgid "Paused"\nmsgstr "Arrêté"\n' >"$game/assets/Décor ж/fr.po"
"$linux_tool" pack "$game" -o linux.pak --cache "$work/cache"
for path in "E:\\Été ж 日本\\" 'e:/été Ж 日本/assets/..' "$(winepath -w "$work")\\other drive\\Été ж 日本"; do
    TEMP='C:\Mes jeux' phosphor pack "$path" -o '.\paquet é.pak'
    cmp "paquet é.pak" linux.pak || fail "$path: the packs differ"
done
printf '@"%s" pack "E:\\other game\\" -o "typed.pak"\r\n' '%~1' >typed.bat
cp -r "$game" "$work/other drive/other game"
wine cmd /c typed.bat "$(winepath -w "$exe")"
cmp typed.pak linux.pak || fail "a backslash before the closing quote was taken for an escape"
! grep -qaE 'other drive|[A-Z]:[/\\]Été' linux.pak "$game/assets.lock" || fail "a full path was stored"
phosphor preview 'E:\Été ж 日本\ASSETS\décor ж\Garden.TMX' -o 'aperçu.png'
"$linux_tool" preview "$game/assets/Décor ж/garden.tmx" -o linux.png
cmp aperçu.png linux.png
echo 'int x = y;' >"$game/faute é.c"
refuses "^E:/Été ж 日本/faute é.c:1: use of undeclared" phosphor check 'E:\Été ж 日本'
echo '_Static_assert(sizeof PLACE == 5, "");' >"$game/faute é.c"
says 'no mistakes' phosphor check 'E:\Été ж 日本' -D 'PLACE="a\\b\""'
rm "$game/faute é.c"
phosphor texts 'E:\Été ж 日本' -o windows.pot
(cd "$game" && phosphor texts -o windows.pot && "$linux_tool" texts -o linux.pot && cmp ./*.pot)

echo "A network share"
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -s "$work/other drive" "$WINEPREFIX/dosdevices/unc/server/share"
phosphor pack '\\server\share\other game' -o shared.pak
cmp shared.pak linux.pak || fail "the packs differ"
says 'phosphor run' phosphor new '\\server\share\shared'
logging 7 >"$work/other drive/shared/value.c"
says 'value 7' phosphor run '\\server\share\shared' -- --headless --ticks 1
cp linux.png "$work/other drive/own.png"
refuses 'one of its own sources' phosphor preview '\\server\share\own.png' -o '\\server\share\OWN.PNG'

echo "CRLF"
for name in topdown cards platformer; do
    cp -r "$share/templates/$name" .
    "$linux_tool" pack $name -o lf.pak --header lf.h --cache "$work/cache"
    cp $name/assets.lock lf.lock
    grep -rIlZ '' $name | xargs -0 sed -i 's/$/\r/'
    phosphor pack $name -o crlf.pak --header crlf.h
    cmp lf.h crlf.h
    cmp lf.pak crlf.pak || fail "$name: line ends change the pack"
    tr -d '\r' <$name/assets.lock | cmp - lf.lock
done
for encoding in UTF-16LE UTF-16BE; do
    printf '\ufefftitle = Été ж\r\n' | iconv -f UTF-8 -t $encoding >cards/game.ini
    packs_alike cards
done
for name in endless escape; do
    cp -r "$root/games/$name" .
    packs_alike $name --target dos --header assets.h
done

echo "Names that differ only in case, and reserved names"
phosphor new twins >/dev/null
convert -size 4x4 xc:red twins/assets/Coin.png
convert -size 8x8 xc:blue twins/assets/coin.png
packs_alike twins
echo '#include "assets.h"
PH_KIND(coin, .sprite = SPRITE_COIN);' >twins/coin.c
refuses 'SPRITE_COIN could mean more than one file.*Coin.png.*coin.png' phosphor check twins
refuses 'keeps the name "Aux" for a device' phosphor new Aux
refuses 'keeps the name "nul.pak" for a device' phosphor pack cards -o nul.pak
refuses 'a name cannot have' phosphor new 'Why?'
phosphor new 'Con!' >/dev/null
grep -q 'phosphor_add_game(my_con)' 'Con!/CMakeLists.txt' || fail "the program would be a device"

echo "Files that are held open"
x86_64-w64-mingw32-gcc -o hold.exe "$root/tests/windows_tool/hold.c"
# while_held FILE SHARING COMMAND...
while_held() {
    rm -f held
    exec 4> >(wine hold.exe "$1" "$2" >held)
    local holder=$!
    eventually "$1 was not held" test -s held
    "${@:3}"
    exec 4>&-
    wait "$holder"
}
while_held platformer/assets/levels/garden.tmx 3 packs_alike platformer
while_held platformer/main.c 1 says 'no mistakes' phosphor check platformer
cp windows.pak before.pak
while_held windows.pak 1 refuses 'close any program that has it open' phosphor pack cards -o windows.pak
cmp windows.pak before.pak
while_held platformer/game.ini 0 refuses 'close any program that has it open' phosphor check platformer
[ -z "$(find . -name '*.tmp')" ] || fail "a temporary file is left"

echo "Long commands, and what is built again"
phosphor new long >/dev/null
folder=$(printf '日%.0s' {1..75})/$(printf '本%.0s' {1..70})àÅ # whose last bytes are spaces in Latin-1
echo '# Åsa wrote this' >>long/CMakeLists.txt
mkdir -p "long/$folder"
echo 'enum { VALUE = 41 };' >"long/$folder/value.h"
logging VALUE "#include \"$folder/value.h\"" >long/value.c
for n in {1..36}; do echo "const int part_$n = $n;" >"long/$folder/$n.c"; done
says 'value 41' phosphor run long -- --headless --ticks 1
compgen -G 'long/build/windows/*.arguments' >/dev/null || fail "the link had no response file"
objects=$(find long/build -name '*.o' -printf '%T@ %f\n' | sort -k 2)
sed -i s/41/42/ "long/$folder/value.h"
says 'value 42' phosphor run long -- --headless --ticks 1
[ "$(find long/build -name '*.o' -printf '%T@ %f\n' | sort -k 2 | grep -vxF "$objects" | cut -d ' ' -f 2)" = value.c.o ] ||
    fail "other files than value.c were compiled again"

phosphor new '100%' >/dev/null
logging 100 >'100%/value.c'
says 'value 100' phosphor run '100%' -- --headless --ticks 1

echo "A zip that was unpacked over an earlier one"
touch "$share/src/left_over.c"
says lib/phosphor/web-release phosphor engine web
rm "$share/src/left_over.c"

echo "What only Linux has"
refuses 'gdb works only on Linux' phosphor run long --gdb
refuses 'sanitize works only on Linux' phosphor run long --sanitize
echo 'target_compile_definitions(long_code PRIVATE X=1)' >>long/CMakeLists.txt
refuses 'does not run CMake' phosphor run long

echo "Where LLVM may be"
mv "$drive/Program Files/LLVM" "$drive/LLVM é"
WINEPATH='C:\LLVM é\bin' phosphor texts cards -o cards.pot
wine reg add 'HKLM\SOFTWARE\WOW6432Node\LLVM\LLVM' /ve /d 'C:\LLVM é' >/dev/null
phosphor texts cards -o cards.pot
mv "$drive/LLVM é" "$drive/Program Files/LLVM"
