#!/usr/bin/env bash
# Real programs over loopback end where the same input ends offline, and record the same replay.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/common.bash"

for ((tick = 0; tick < 3000; tick += 50)); do
    echo "$tick +left -right +fire" >>1.txt
    echo "$((tick + 20)) -left +right -fire" >>1.txt
    echo "$((tick + 7)) stick $((tick % 127)) -40 mouse $((tick % 300)) 20 +fire" >>2.txt
    echo "$((tick + 31)) stick -90 $((tick % 100)) -fire" >>2.txt
done
{ cat 1.txt && echo "0 2:join" && sed 's/ / 2:/' 2.txt; } >both.txt

# host GAME FLAGS...: tries ports until one is free, and sets $address and $host.
host() {
    for _ in 1 2 3 4 5; do
        rm -f host.txt
        address=127.0.0.1:$((20000 + RANDOM % 10000))
        "$bin/$1" --headless "${@:2}" --host "$address" >host.txt 2>&1 &
        host=$!
        started+=("$host")
        eventually "$1 says nothing" test -s host.txt
        if grep -q "Waiting for players: 1 of 2" host.txt; then return; fi
    done
    fail "$1 cannot host"
}

# play GAME FLAGS...
play() {
    local game=("$bin/$1" --headless --ticks 3000)
    "${game[@]}" "${@:2}" --input both.txt --report offline.json --record offline.rec
    host "$@" --ticks 3000 --input 1.txt --report 1.json --record 1.rec
    "${game[@]}" --join "$address" --seed 99 --input 2.txt --report 2.json --record 2.rec
    wait "$host"
    for side in 1 2; do
        [ "$(hashes $side.json)" = "$(hashes offline.json)" ] || fail "$1: player $side differs"
        cmp $side.rec offline.rec
        jq -e '.rollbacks > 0' $side.json >/dev/null || fail "$1: player $side never rolled back"
    done
}

play endless --seed 5 --level 3
play ../tests/template_topdown --seed 6

# refused STATUS WORDS GAME FLAGS...
refused() {
    local status=0
    "$bin/$3" --headless --ticks 1 "${@:4}" 2>error.txt || status=$?
    { [ "$status" = "$1" ] && grep -q "$2" error.txt; } || fail "${*:3}: $status: $(cat error.txt)"
}

refused 2 "no address with a port" endless --join 7000
refused 2 "no address with a port" endless --host 127.0.0.1:70000
refused 2 "goes with --host" endless --players 2
refused 1 "for 2 at most" endless --host 127.0.0.1:7000 --players 3

# Builds differ by what their C says, and not by its comments, its line ends or their target.
cp -r "$here/../../examples/tanks" tanks
"$bin/phosphor" pack tanks -o same.pak --target web --header assets.h
sed -i '1i /* A comment. */' tanks/main.c && sed -i 's/$/\r/' tanks/main.c
"$bin/phosphor" pack tanks -o reworded.pak --target web --header assets.h
cmp same.pak reworded.pak
echo 'int extra(void) { return 1; }' >>tanks/main.c
"$bin/phosphor" pack tanks -o other.pak --header assets.h
# A pack that is not for a program has no hash of the C, so the program goes by its own.
"$bin/phosphor" pack tanks -o assets.pak
host tanks --ticks 60
refused 1 "different build" tanks --pack other.pak --join "$address"
"$bin/tanks" --headless --ticks 60 --pack assets.pak --join "$address"
wait "$host"
