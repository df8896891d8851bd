#!/usr/bin/env bash
# usage: installs.sh CHECKOUT
# Clones the checkout, installs and packages the clone, and moves it away. Then it makes, runs and
# exports a game with each of the three installations, in folders with awkward names. The two
# packages are left in the checkout's build/.
cache=${XDG_CACHE_HOME:-$HOME/.cache}
unset XDG_CACHE_HOME
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/../projects/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/win32/wine.bash
. "$here/../win32/wine.bash"
# shellcheck source=tests/install/exports.bash
. "$here/../install/exports.bash"
checkout=$1
clone="$work/a clone"

prefix="$work/my tools/usr"
game="$work/Zoë's first game"

# By way of a commit of the files as they are now, whatever state the checkout's own history is in.
clone_checkout() {
    local git=(git --git-dir="$work/origin.git" --work-tree="$checkout")
    git init -q --bare --initial-branch=main origin.git
    "${git[@]}" add --all
    "${git[@]}" -c user.name=test -c user.email=test@example.invalid commit -qm "As it is now"
    git clone -q "file://$work/origin.git" "$clone"
}

# Libraries, engines, and objects that ccache has from the checkout, are not built again.
make_clone() {
    XDG_CACHE_HOME=$cache CCACHE_BASEDIR=$clone make -C "$clone" "$@"
}

exports_for_this_system_if_asked() {
    local tool=$clone/build/linux/bin/phosphor
    "$tool" new local >/dev/null
    PHOSPHOR_PORTABLE=0 "$tool" export linux local -o local.zip >/dev/null
    unzip -q local.zip -d local-out
    says libSDL2-2.0.so.0 readelf -d local-out/local
    local-out/local --headless --ticks 1
}

share_engines() {
    mkdir -p "$1/build/engines" "$2/build/engines"
    cp -an "$1/build/engines" "$2/build"
}

install_and_package() {
    share_engines "$checkout" "$clone"
    [ -z "${CCACHE_DIR:-}" ] ||
        cmake -S "$clone" --preset linux -DCMAKE_C_COMPILER_LAUNCHER=ccache >/dev/null
    (umask 077 && make_clone package) >make.log 2>&1 || fail "make package: $(tail -n 40 make.log)"
    mkdir -p "$prefix/share/phosphor/src/base"
    echo 'from an earlier version' >"$prefix/share/phosphor/src/base/left_over.c"
    # As a shell that leaves the tilde alone passes on the README's command. The tool is left to build
    # the engine for DOS.
    make_clone install PREFIX="~${prefix#"$HOME"}" ENGINES="linux web windows" >make.log 2>&1 ||
        fail "make install: $(tail -n 40 make.log)"
    exports_for_this_system_if_asked
    share_engines "$clone" "$checkout"
    cp "$clone"/build/{phosphor_*.deb,phosphor-*.tar.gz} "$checkout/build"
    mv "$clone"/build/phosphor_*.deb phosphor.deb
    mv "$clone"/build/phosphor-*.tar.gz phosphor.tar.gz
    mv "$clone" moved
}

# The .deb is unpacked and not installed, so as to leave the machine as it is.
unpack_deb() {
    apt-get install --simulate -qq ./phosphor.deb >/dev/null || fail "apt would not install the .deb"
    dpkg-deb --field phosphor.deb Depends | grep -q 'clang.*libsdl2-dev.*libimagequant'
    if dpkg-deb --contents phosphor.deb | grep -v '^\(drwxr-xr-x\|-rw.r-.r-.\) root/root'; then
        fail "those files of the .deb are not for everyone to read"
    fi
    dpkg-deb --extract phosphor.deb "$prefix/.."
}

two_tools_build_one_engine() {
    phosphor engine dos >first &
    phosphor engine dos >second
    wait $!
    cmp first second
    [ "$(echo .cache/phosphor/engines/*)" = "$(realpath --relative-to=. "$(cat first)")" ] ||
        fail "the cache does not hold just the engine: $(ls .cache/phosphor/engines)"
}

# make_and_ship WAY. The packages have every engine, so the tarball gets by with clang alone. The
# game for the .deb has a CMakeLists.txt of its own.
make_and_ship() {
    local target tool=phosphor
    [ "$1" != tarball ] || tool=with_clang_alone
    touch installed.stamp
    "$tool" new "$game"
    printf 'title = "Zo\303\253 <b>\042one\042</b> & co"\n' >"$game/game.ini"
    [ "$1" != deb ] ||
        echo 'install(FILES game.ini DESTINATION . COMPONENT game)' >>"$game/CMakeLists.txt"
    record_run "$tool" "$game"
    "$tool" run "$game" -- --replay "$work/run.rec" --report "$work/shown.json"
    plays_as_run shown.json
    [ "$(jq .frames shown.json)" -gt 0 ] || fail "the game showed no frame"
    for target in linux dos web windows; do
        "$tool" export $target "$game" -o "$work/for $target.zip"
        [ "$1" != deb ] || unzip -l "$work/for $target.zip" game.ini >/dev/null
        check_export $target
    done
    ! grep -rlF -e "$checkout/" -e "$clone" --exclude='*.log' "$game/build" ||
        fail "those files reach into a checkout"
    [ -z "$(find "$prefix" -newer installed.stamp)" ] || fail "the tool wrote into its installation"
}

clone_checkout
install_and_package
export PATH="$prefix/bin:$PATH"

for way in clone tarball deb; do
    echo "From the $way, after $SECONDS s"
    mkdir -p "$prefix"
    case $way in
    tarball) tar -xzf phosphor.tar.gz -C "$prefix" --strip-components=1 ;;
    deb) unpack_deb ;;
    esac
    [ "$(command -v phosphor)" = "$prefix/bin/phosphor" ] || fail "the $way has no tool"
    [ $way != clone ] || two_tools_build_one_engine
    make_and_ship $way
    [ $way != clone ] || bash "$here/../install/refusals.sh" "$game"
    mv "$prefix" "from_$way"
    rm -rf "$game" .cache/phosphor
    own=(bin dos-release)
    [ $way != tarball ] || own+=(tool licenses linux-development)
    diff -r "${own[@]/#/--exclude=}" from_clone "from_$way"
done

# An installation can be moved, and serves other build systems. These names are plain because
# pkg-config cannot give a path with a space to a shell.
from_tarball/bin/phosphor new plain >/dev/null
from_tarball/bin/phosphor pack plain -o game.pak --header assets.h
for way in deb tarball; do
    export PKG_CONFIG_PATH=$work/from_$way/lib/pkgconfig
    # shellcheck disable=SC2046 # one word a flag
    cc -I. plain/main.c "$(pkg-config --variable=embed phosphor)" $(pkg-config --cflags --libs phosphor)
    ./a.out --headless --ticks 30 --report plain.json
    plays_as_run plain.json
done
for compiler in cc clang; do
    # shellcheck disable=SC2046 # one word a flag
    $compiler "$here/../install/unset_locals.c" $(pkg-config --cflags phosphor) -o unset_locals
    ./unset_locals
done

# A null actor ends in a sentence, in a release too.
mkdir null
logging 'ph_first(&ghost_kind)->health' 'PH_KIND(ghost); PH_SCENE(play, .background = PH_NAVY);' >null/main.c
from_tarball/bin/phosphor export linux null -o null.zip >/dev/null
from_tarball/bin/phosphor export windows null -o null-windows.zip >/dev/null
unzip -qo null.zip -d null-out && unzip -qo null-windows.zip -d null-out
refuses 'used a null pointer' null-out/null --headless --ticks 1
refuses 'used a null pointer' wine null-out/null.exe --headless --ticks 1

# Whatever runs links in every export, and what the DOS stack cannot hold ends in a sentence.
mkdir zoe_s_first_game
cp "$here/../install/ordinary.c" zoe_s_first_game
printf 'title = "<b>\042one\042</b> & co"\n' >zoe_s_first_game/game.ini
record_run from_tarball/bin/phosphor zoe_s_first_game
for target in dos web windows; do
    from_tarball/bin/phosphor export $target zoe_s_first_game -o "for $target.zip" >/dev/null
    check_export $target
done
mkdir deep
logging 'dig(0)' 'static int dig(int n) { volatile int cells[ROOM]; return n < 100 ? dig(n + 1) + cells[n] : 0; }' >dig.c
sed 's/ROOM/30000/' dig.c >deep/main.c
refuses 'main.c:[0-9].*stack frame size' from_tarball/bin/phosphor export dos deep -o deep.zip
{ sed 's/ROOM/3000/' dig.c && echo 'PH_SCENE(play, .background = PH_NAVY);'; } >deep/main.c
from_tarball/bin/phosphor export dos deep -o deep.zip >/dev/null
unzip -q deep.zip -d deep-out
# shellcheck disable=SC2016 # for the other shell
(cd deep-out && PRELOAD='' bash -c '. "$0" && run_dos cpu:cycles=max' "$here/../dos/dosbox.sh" <<<'DEEP --ticks 1')
grep -rq 'used up the 128 KB of stack' deep-out --include='*.TXT' || fail "DOS did not say that its stack ran out"

# The tarball says where the source of each of its libraries is.
for source in glibc glib2.0 libimagequant; do
    grep -rq "^ *$source [0-9]" from_tarball/share/doc/phosphor/licenses || fail "no source of $source is offered"
done

# Where Debian's packages cannot be had, an export for Linux is for this system, unless that is refused.
rm -r from_deb/lib/phosphor/linux-release
mkdir -p no-apt .cache/phosphor/engines && ln -s /bin/false no-apt/apt-get
cp -r moved/build/engines/linux-release-system-* .cache/phosphor/engines
PATH=$work/no-apt:$PATH says 'players will need SDL 2' from_deb/bin/phosphor export linux plain -o plain.zip
unzip -q plain.zip -d plain-out
says libSDL2-2.0.so.0 readelf -d plain-out/plain
plain-out/plain --headless --ticks 30 --report plain.json
PATH=$work/no-apt:$PATH PHOSPHOR_PORTABLE=1 refuses 'needs parts of Debian' \
    from_deb/bin/phosphor export linux plain -o plain.zip

# An engine that was built from other source is not used; here, no other can be built.
PATH=$work/from_tarball/bin:$PATH
says lib/phosphor/web-release with_clang_alone engine web
echo >>from_tarball/share/phosphor/include/phosphor.h
refuses 'the engine for web was not built' with_clang_alone engine web
