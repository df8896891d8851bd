#!/usr/bin/env bash
# Rolling back on every tick changes no game, template or example: not its state, picture or sound.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"
root=$here/../..

# same GAME FLAGS...
same() {
    "$bin/$1" --headless "${@:2}" --report plain.json --audio plain.wav
    "$bin/$1" --headless "${@:2}" --report rolled.json --audio rolled.wav --rollback
    [ "$(hashes plain.json)" = "$(hashes rolled.json)" ] || fail "$1 ends differently"
    cmp plain.wav rolled.wav || fail "$1 sounds different"
}

for ((tick = 0; tick < 600; tick += 60)); do
    echo "$tick +right +fire +confirm mouse $((40 + tick / 3)) 150 +click"
    echo "$((tick + 5)) -confirm -click +jump"
    echo "$((tick + 30)) -right -jump +down 2:+left +fire"
    echo "$((tick + 50)) -down -fire 2:-left -fire"
done >busy.txt

for folder in "$root"/examples/*; do
    name=$(basename "$folder")
    input=$root/tests/examples/input/$name.txt
    [ -f "$input" ] || input=busy.txt
    same "$name" --ticks 240 --input "$input"
done
for folder in "$root"/templates/*; do
    same "../tests/template_$(basename "$folder")" --ticks 600 --input busy.txt
done
same endless --ticks 600 --input busy.txt
same escape --ticks 600 --input busy.txt
