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

# play GAME FLAGS...: the host tries ports until one is free.
play() {
    local game=("$bin/$1" --headless --ticks 3000) port host
    "${game[@]}" "${@:2}" --input both.txt --report offline.json --record offline.rec
    for _ in 1 2 3 4 5; do
        port=$((20000 + RANDOM % 10000))
        "${game[@]}" "${@:2}" --host "127.0.0.1:$port" --input 1.txt --report 1.json --record 1.rec &
        host=$!
        started+=("$host")
        sleep 0.3
        if kill -0 "$host" 2>/dev/null; then break; fi
    done
    "${game[@]}" --join "127.0.0.1:$port" --seed 99 --input 2.txt --report 2.json --record 2.rec
    wait "$host"
    for side in 1 2; do
        [ "$(hashes $side.json)" = "$(hashes offline.json)" ] || fail "$1: player $side differs"
        cmp $side.rec offline.rec
        jq -e '.rollbacks > 0' $side.json >/dev/null || fail "$1: player $side never rolled back"
    done
}

play endless --seed 5 --level 3
play template_topdown --seed 6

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
