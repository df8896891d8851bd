#!/usr/bin/env bash
# With no LLVM, the commands that need no compiler work, and the others say how to get one.
# shellcheck disable=SC2154 # wine.sh sets them
mkdir "$drive/bare" && cd "$drive/bare" || exit

for template in "$share"/templates/*; do
    name=${template##*/}
    says 'To play it' phosphor new "$name" --template "$name"
    packs_alike "$name"
    [ "$(grep -c 'the C was not read.*install LLVM' said)" = 1 ] || fail "$name: $(cat said)"
done
says 'no mistakes' phosphor check topdown
phosphor preview 'platformer\assets\levels\garden.tmx' -o windows.png 2>/dev/null
"$linux_tool" preview platformer/assets/levels/garden.tmx -o linux.png
cmp windows.png linux.png

# If one of these fails, a lock in the repository may be stale. `phosphor pack` renews it.
mkdir others
for project in "$share"/examples/*/ "$root"/games/*/; do
    cp -r "$project" others
    packs_alike "others/$(basename "$project")"
done

cp topdown/assets.lock before.lock
phosphor pack topdown -o windows.pak 2>/dev/null
cmp topdown/assets.lock before.lock || fail "the lock has changed"

rm topdown/assets.lock
refuses "hermit.csv: how this is packed depends on the game's C" phosphor pack topdown -o wrong.pak
cp -r "$here/../editor/game" yard
echo 'typedef enum { MOOD_CALM, MOOD_ANGRY } mood;' >yard/mood.h
echo '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
    <object id="1" type="guard"><properties><property name="mood" value="angry"/></properties>
    </object></objectgroup></map>' >yard/assets/first.tmx
refuses "first.tmx: how this is packed depends on the game's C" phosphor pack yard -o wrong.pak
[ ! -e wrong.pak ] || fail "a wrong pack was written"

refuses 'winget install LLVM' phosphor run blank
refuses 'winget install LLVM' phosphor export web blank -o blank.zip
refuses 'winget install LLVM' phosphor texts blank -o blank.pot

wine "$exe" edit 'platformer\assets\levels\garden.tmx' 2>said &
editor=$!
cp platformer/assets/levels/garden.tmx garden.tmx
eventually "the editor did not open" find_window '^garden.tmx'
xdotool windowfocus --sync "$window" key ctrl+s ctrl+q
wait "$editor" || fail "the editor did not end cleanly"
grep -q 'the C was not read' said || fail "the editor did not say that it lacks the kinds"
[ "$(grep -cE '<(object|property) ' garden.tmx)" = \
    "$(grep -cE '<(object|property) ' platformer/assets/levels/garden.tmx)" ] || fail "the level lost objects"
