#!/usr/bin/env bash
# usage: debian11.sh TARBALL
# Uses the tarball, and plays exports, in two Debian 11 systems. `bare` has only a shell, coreutils
# and the C library. `desktop` also has clang, lld and the libraries of X11 and ALSA, but no headers
# and nothing to link with. Their windows open on an Xvfb outside.
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/../projects/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/install/exports.bash
. "$here/../install/exports.bash"

# make_root NAME PACKAGES
make_root() {
    local mirror
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mmdebstrap --quiet --mode=chrootless --variant=extract --include="dash,coreutils,$2" bullseye \
        "roots/$1" "deb ${mirror:?run apt-get update} bullseye main"
    mkdir -p "roots/$1"/{dev,proc,home}
    [ -e "roots/$1/bin/sh" ] || ln -s dash "roots/$1/bin/sh"
}

# start_in ROOT COMMAND...: becomes the command, in that system, with this folder as its home.
start_in() {
    # shellcheck disable=SC2016 # the inner shell expands these
    exec unshare --map-root-user --mount sh -ec '
        for folder in dev proc; do mount --rbind "/$folder" "$0/$folder"; done
        mount --bind . "$0/home"
        PATH=$PATH:/usr/sbin exec chroot "$0" "$@"' "roots/$1" \
        env -i -C /home HOME=/home PATH="/home/my tools/bin:/usr/bin:/bin" DISPLAY="$DISPLAY" "${@:2}"
}
bare() { (start_in bare "$@"); }
desktop() { (start_in desktop "$@"); }

# beside ROOT COMMAND...: starts it in the background, with its output in `log`, until `finish`.
beside() {
    start_in "$@" >log 2>&1 &
    started+=($!)
}
finish() {
    kill "${started[-1]}"
    wait "${started[-1]}" || true
    unset 'started[-1]'
}

mkdir roots "my tools"
tar -xf "$1" -C "my tools" --strip-components=1
make_root bare libc6
make_root desktop clang,lld,libx11-6,libxext6,libasound2
rm -r roots/desktop/usr/{include,lib/gcc}
find roots/desktop/usr/lib/*-linux-gnu -maxdepth 1 \( -name '*.[ao]' -o -name 'lib*[a-z].so' \) -delete
says 'GLIBC 2.31' bare sh -c '/lib/*/libc.so.6'

echo "The tool, with no compiler"
bare phosphor new game --template shooter >/dev/null
printf 'title = Patrol\n' | iconv -t UTF-16 >game/game.ini # which takes one of glibc's converters
bare phosphor check game >/dev/null
bare phosphor pack game -o inside.pak >/dev/null
"my tools/bin/phosphor" pack game -o outside.pak --cache other >/dev/null
cmp inside.pak outside.pak
bare phosphor preview game/assets/patrol.mid -o patrol.wav >/dev/null
[ "$(head -c 4 patrol.wav)" = RIFF ] || fail "the preview is not a WAV file"
refuses 'install clang and lld' bare phosphor run game
beside bare phosphor relay --listen 127.0.0.1:0
eventually "the relay does not start" grep -q 'The relay listens' log
finish
bare phosphor new levels --template platformer >/dev/null
beside bare phosphor edit levels
eventually "the editor shows nothing" shows_a_picture Phosphor
finish

echo "The editor takes the libraries of a newer system, which its drivers need"
"my tools/bin/phosphor" edit levels &
started+=($!)
eventually "the editor shows nothing" shows_a_picture Phosphor
! grep 'my tools.*/lib\(c\|stdc++\|X11\)\.so' "/proc/$!/maps" || fail "the editor has its own copies of those"
finish

echo "The tool, with clang and lld"
mkdir spy
printf '#!/bin/sh\n/usr/bin/env >>/home/environment\nexec /usr/bin/clang "$@"\n' >spy/clang
chmod +x spy/clang
desktop env PATH=/home/spy "my tools/bin/phosphor" run game -- --headless --ticks 300 \
    --record run.rec --report run.json
grep -q ^HOME= environment || fail "clang was not started"
! grep 'my tools' environment || fail "the programs that the tool starts are given that"
beside desktop phosphor run game
eventually "the game shows nothing" shows_a_picture Patrol
echo 'title = Reloaded game' >game/game.ini
eventually "the game is not reloaded" shows_a_picture 'Reloaded game'
finish

echo "Exports from there and from here"
desktop phosphor export linux game -o inside.zip >/dev/null
rm -r game/build
"my tools/bin/phosphor" export linux game -o outside.zip >/dev/null
for export in inside outside; do
    unzip -q $export.zip -d $export
    bare $export/game --headless --replay run.rec --report played.json
    plays_as_run played.json
done
for target in web windows; do desktop phosphor export $target game -o $target.zip >/dev/null; done
refuses 'version 11, and a game for dos needs 14' desktop phosphor export dos game -o dos.zip
inside/game --headless --replay run.rec --report played.json
plays_as_run played.json
refuses 'this system lacks libX11.so.6' bare outside/game
refuses 'this system lacks libwayland-client.so.0' bare env WAYLAND_DISPLAY=none DISPLAY= outside/game
refuses 'neither DISPLAY nor WAYLAND_DISPLAY' bare env DISPLAY= outside/game

echo "In a window, with a sound card that comes late"
echo 'pcm.!default { type hw; card missing }' >.asoundrc
beside desktop outside/game
eventually "the export shows nothing" shows_a_picture 'Reloaded game'
eventually "the export does not miss its sound card" grep -q 'silent until' log
echo 'pcm.!default { type file; slave.pcm null; format raw; file "/home/heard" }' >.asoundrc
has_played() { [ -s heard ] && ! cmp -s -n "$(stat -c %s heard)" heard /dev/zero; }
eventually "the music is not heard" has_played
finish
[ "$(wc -l <log)" = 1 ] || fail "the export said more than its one warning: $(cat log)"
