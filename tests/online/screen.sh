#!/usr/bin/env bash
# usage: screen.sh FOLDER [PICTURES]
# Two copies of Endless meet through the "Play online" screen: first on the local network, and then
# by a room's code. It all happens in a network namespace of its own, which nothing leaves.
if [ -z "${IN_OWN_NETWORK:-}" ]; then
    IN_OWN_NETWORK=1 exec unshare --net --map-root-user bash "$0" "$@"
fi
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
[ "$(ip -o link show up | wc -l)" = 0 ] || fail "this is no empty network namespace"
ip link add near type veth peer name far
ip address add 192.168.77.1/24 dev near
for link in lo near far; do ip link set $link up; done
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
pictures=${2:-.}

cp -r "$here/../../games/endless" .
echo 'relay = localhost:7654' >>endless/game.ini
"$bin/phosphor" pack endless -o endless.pak

find_own_window() {
    window=$(xdotool search --onlyvisible --pid "$game") && [ -n "$window" ]
}

press() {
    for key; do xdotool keydown "$key" sleep 0.15 keyup "$key" sleep 0.15; done
}

has_sockets() {
    [ "$(ss -Hanup | grep -c "pid=$game,")" = "$1" ]
}

shoot() {
    screenshot "$pictures/$1.png"
}

title_is_drawn() {
    shoot title && [ "$(identify -format %k "$pictures/title.png")" -gt 40 ]
}

# open_screen NAME: starts a game, whose log is NAME.log, and goes to the screen.
open_screen() {
    "$bin/endless" --pack endless.pak --scale 2 >"$1.log" 2>&1 &
    game=$!
    started+=("$game")
    eventually "no window opened" find_own_window
    xdotool mousemove 0 0 windowfocus --sync "$window"
    eventually "the title is not drawn" title_is_drawn
    press Up Up
    has_sockets 0 || fail "the game opened a socket before its player asked"
    press Return
    eventually "the screen does not look for games" has_sockets 1
}

both_play() {
    eventually "the guest did not get in" grep -q 'You are player 2' guest.log
    eventually "the host did not begin" grep -q 'You are player 1' host.log
    has_sockets 1 || fail "the search goes on after the screen has closed"
}

open_screen host
press Down Down
shoot hosting
press Return
host=$game
open_screen guest
sleep 1 # for two beacons
press Up Up
shoot found
press Return
both_play
kill "$host" "$game"
wait "$host" "$game"

"$bin/phosphor" relay >relay.log &
started+=($!)
eventually "the relay did not start" test -s relay.log
[ "$(ss -Hlntu 'sport = 7654' | awk '{ print $5 }' | xargs)" = "127.0.0.1:7654 127.0.0.1:7654" ] ||
    fail "by default, the relay does not keep to loopback"
open_screen host
press Return
eventually "no room was opened" grep -q '^Room ' host.log
shoot room
open_screen guest
press Down Return
xdotool type --delay 50 "$(sed -n 's/^Room //p' host.log | tr '[:upper:]0' '[:lower:]o')"
shoot code
press Return
both_play

# The title of the online game has the screen too, which is then the way out.
press Up Up Return
shoot playing
press Return
eventually "leaving did not close the socket" has_sockets 0
eventually "the host was not told" grep -q 'Player 2 has gone' host.log
echo "The screen finds games and takes a room's code."
