#!/usr/bin/env bash
# Two games meet at phosphor.exe's relay, on loopback, and it takes a WebSocket.
# shellcheck disable=SC2154 # wine.sh sets them
mkdir relay && cd relay || exit
wine "$exe" relay --listen 127.0.0.1:0 >relay.log &
relay=$!
started+=("$relay")
eventually "the relay did not start" grep -q 'listens on 127.0.0.1' relay.log
port=$(sed -E 's/.*port ([0-9]+).*/\1/' relay.log)
[ "$(ss -Hlntu "sport = $port" | awk '{ print $5 }' | sort -u)" = "127.0.0.1:$port" ] ||
    fail "the relay does not keep to loopback"

cp -r "$root/examples/tanks" .
echo "relay = 127.0.0.1:$port" >>tanks/game.ini
phosphor pack tanks -o tanks.pak
tanks=("$bin/tanks" --headless --pack tanks.pak --ticks 120)
"${tanks[@]}" --room new --report host.json >host.log &
host=$!
started+=("$host")
eventually "no room was opened" grep -q '^Room ' host.log
"${tanks[@]}" --room "$(sed -n 's/^Room //p' host.log)" --report guest.json >/dev/null
wait "$host"
[ "$(hashes host.json)" = "$(hashes guest.json)" ] || fail "the two games differ"

exec 4<>"/dev/tcp/127.0.0.1/$port"
printf '%s\r\n' 'GET / HTTP/1.1' 'Host: 127.0.0.1' 'Upgrade: websocket' 'Connection: Upgrade' \
    'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' 'Sec-WebSocket-Version: 13' '' >&4
read -r -t 60 answer <&4
exec 4>&-
[[ $answer == 'HTTP/1.1 101'* ]] || fail "a WebSocket got: $answer"
kill "$relay"
