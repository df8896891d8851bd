#!/usr/bin/env bash
# Follows docs/tutorial.md, whose last files are those of examples/firefly.
# shellcheck disable=SC2154 # wine.sh sets them
mkdir -p "$drive/Mes jeux" && cd "$drive/Mes jeux" || exit

# Prints the tutorial's block of C with this number.
block() {
    awk -v wanted="$1" '/^```/ { inside = $0 == "```c" && ++count == wanted; next } inside { print $0 "\r" }' \
        "$root/docs/tutorial.md"
}

plays() {
    phosphor run -- --headless --ticks 600 "$@" || fail "the game does not play"
}

phosphor new 'C:\Mes jeux\luciole é'
cd 'luciole é' || exit
plays
cp "$share"/examples/firefly/assets/* assets
block 1 >bat.c
plays
block 2 >groups.h
block 3 >bat.c
block 4 >main.c
plays
block 5 >main.c
printf '%s\r\n' '0 +right' '90 -right +up' '150 -up +left' >input.txt
plays --input input.txt --record best.rec --report played.json
plays --replay best.rec --report replayed.json
[ "$(hashes played.json)" = "$(hashes replayed.json)" ] || fail "the replay differs"
says 'no mistakes' phosphor check

cp -r . "$work/firefly"
rm -r "$work/firefly/build"
for target in web windows linux dos; do
    phosphor export $target -o "..\\$target é.zip"
    "$linux_tool" export $target "$work/firefly" -o "$work/$target.zip"
    unzip -q "../$target é.zip" -d "$work/$target"
    unzip -q "$work/$target.zip" -d "$work/$target-from-linux"
    diff -rq "$work/$target" "$work/$target-from-linux" || fail "$target: Linux exports another game"
done
"$work/linux/luciole_e" --headless --replay best.rec --report linux.json
wine "$work/windows/luciole_e.exe" --headless --replay best.rec --report windows.json
for target in linux windows; do
    [ "$(hashes $target.json)" = "$(hashes played.json)" ] || fail "the export for $target differs"
done
