#!/usr/bin/env bash
# Edits a game while `phosphor run` plays it in a real window. The game logs its state as it goes.
# shellcheck source=tests/games/common.bash
. "$(dirname "$0")/../games/common.bash"
# shellcheck source=tests/games/desktop.bash
. "$here/desktop.bash"
# shellcheck source=tests/live/editing.bash
. "$here/../live/editing.bash"
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$work/heard.raw
files=.local/state/yard

cp -r "$here/../live/project" "my yard"
assets="my yard/assets" code="my yard/main.c"
"$bin/phosphor" run "my yard" -- --headless --ticks 1
"$bin/phosphor" run "my yard" -- --scale 1 --record whole.rec >out 2>errors &
game=$!
started+=("$game")
eventually "no window opened" find_window yard
xdotool windowfocus --sync "$window"

is_zeros() { [ "$(tail -c 20000 heard.raw | tr -d '\0' | wc -c)" = 0 ]; }
is_silent() { [ "$(wc -c <heard.raw)" -gt 20000 ] && is_zeros; }
is_loud() { ! is_zeros; }

expect 'word=old scenes=1 starts=1 guards=1 posts=100 health=3 x=60 font=6 right=0'
xdotool keydown Right
expect right=1

echo "Pictures, fonts, sounds and music"
edit "" paint guard.png 80x20 '#0000ff'
eventually "the sprite is not repainted" pixel_is 60 150 0000FF
edit "" paint ground.png 160x200 '#405060'
eventually "the tileset is not repainted" pixel_is 20 190 405060
edit "" sed -i 's/^cell.*/&\nline_height = 11/' "$assets/sign.ini"
expect 'scenes=1 starts=1 guards=1 posts=100 .*font=11 right=1'
xdotool keyup Right
expect right=0

cp "$assets/hum.wav" silence.wav
{ head -c 44 silence.wav; for _ in $(seq 50); do printf '00000000zzzzzzzz'; done; } >buzz.wav
for file in hum.wav music/theme.wav; do
    eventually "the game is not silent" is_silent
    edit "" put buzz.wav $file
    eventually "$file is not heard" is_loud
    edit "" put silence.wav $file
done
eventually "the game is not silent" is_silent
mv "$assets/music/theme.wav" .
eventually "missing music is not reported" error_says MUSIC_THEME
edit "" put "$here/../../templates/shooter/assets/patrol.mid" music/theme.mid
eventually "the song is not heard" is_loud
! error_says 'recording starts again' || fail "an edit that does not change the play cut the history"
edit "" paint guard.png 20x20 '#00ff00'
eventually "a sprite that has lost frames is not repainted" pixel_is 60 150 00FF00

echo "Data"
sed -i s/1/many/ "$assets/tuning.csv"
eventually "a wrong value is not reported" error_says 'tuning.csv:2: gain is "many"'
edit "" sed -i s/many/7/ "$assets/tuning.csv"
expect 'scenes=1 starts=1 .* gain=7'

echo "Levels"
edit "" sed -i 's/>1,0</>1,1</' "$assets/yard.tmx"
eventually "the new tile is not drawn" pixel_is 300 190 405060
expect 'scenes=1 starts=1 guards=1 posts=100'
second='<object id="2" type="guard" x="200" y="150"><properties><property name="post" value="5"/></properties></object>'
edit "" sed -i "s|</objectgroup>|$second\n&|" "$assets/yard.tmx"
expect 'scenes=1 starts=1 guards=2 posts=205 health=3 x=60'
edit "" sed -i '/object id="1"/d; s/x="200"/x="90"/' "$assets/yard.tmx"
expect 'scenes=1 starts=1 guards=1 posts=105 health=3 x=90'

echo "Code"
edit "" sed -i 's/word=old/word=new/; s/health = 3/health = 4/; s|PH_SCRIPT(self) {|& /* } */|
    s/^PH_KIND(guard/PH_KIND(aardvark, .health = 9);\n&/; s/^PH_GAME();/PH_SCENE(attic, .start = start);\nPH_GAME(.first = \&yard_scene);/' "$code"
expect 'word=new scenes=1 starts=1 guards=1 posts=105 health=4'
edit ", and restarted 1 script" sed -i 's/post += 100;/&\nPH_WAIT(self, 1);/' "$code"
expect 'scenes=1 starts=1 guards=1 posts=205'
edit "" sed -i 's/(int32_t, post)/(int32_t, mood), (int16_t, place, PH_WAS(post))/
    s/posts += PH_STATE(each, guard)->post/posts += PH_STATE(each, guard)->place/
    s/^static void patrol/#define post place\n&/; s/(int32_t, ticks)/(int64_t, wide), &/' "$code"
expect 'scenes=1 starts=1 guards=1 posts=205'
edit ", and restarted the scene: a kind that was in play is gone" \
    sed -i 's/PH_KIND(guard,/PH_KIND(sentry, .fields = PH_TYPE(guard),/; s/guard_kind/sentry_kind/
    s/type="guard"/type="sentry"/; s/name="post"/name="place"/' "$code" "$assets/yard.tmx"
expect 'scenes=2 starts=1 guards=1 posts=105'

echo "Mistakes"
refused 'main.c:[0-9]*:[0-9]*: error' "$code" 's/ticks % 5/ticks %/' ''
refused 'guard.ini:1: ' "$assets/guard.ini" 's/20x20/wide/' 'duration = 70'
refused 'main.c:[0-9]*: the game crashed after tick.*null pointer' "$code" 's/if (ticks % 5)/ph_first(\&aardvark_kind)->health++;\n&/' ''
refused 'is stuck after tick' "$code" 's/^static void start(void) {/& for (volatile int i = 0;; i++) {}/' ''

echo "Captures"
xdotool key F5 F7 F8 F9
eventually "there is no GIF" grep -q 'Saved .*clip-1.gif' out
[ "$(identify $files/clip-1.gif | wc -l)" -gt 1 ] || fail "the GIF does not move"
for picture in screenshot-1.png clip-1.gif; do
    [ "$(convert $files/$picture -coalesce -depth 8 -format '%w %[hex:p{90,150}]\n' info: | tail -n 1 | cut -c -10)" = "320 00FF00" ] ||
        fail "$picture does not show the guard"
done

kill -TERM "$game"
wait "$game" || fail "the game did not end cleanly"
grep -q 'word=old' $files/log.txt || fail "the log has lost what the first version said"
for replay in whole.rec $files/replay-1.rec; do
    "$bin/phosphor" run "my yard" -- --headless --replay "$replay" >/dev/null 2>errors || fail "$replay does not play"
    [ ! -s errors ] || fail "$replay is not trusted"
done

# The parts that reloads cut off were made by other versions, so only their input can be checked.
ticks_in() { od -An -j8 -N4 -tu4 "$1"; }
recorded=0
for part in whole*.rec; do recorded=$((recorded + $(ticks_in "$part"))); done
[ -f whole-3.rec ] || fail "the play before a reload is not kept"
[ "$recorded" -ge $(($(sed -n 's/.* ticks=//p' out | tail -n 1) - 10)) ] ||
    fail "the recordings have only $recorded ticks between them"

echo "A crash after a reload"
ulimit -c 0
"$bin/phosphor" run "my yard" -- --scale 1 >out 2>errors &
game=$!
started+=("$game")
expect 'scenes=1'
edit ", and restarted the game: the scene is gone" sed -i -E 's/(SCENE|FIELDS|STATE)\(yard/\1(court/; s/yard_scene/court_scene/' "$code"
edit ", and restarted 1 script" sed -i 's/post += 100/post += 200/
    s/if (ticks % 5)/if (ph_held(PH_LEFT)) ph_first(NULL)->health \/= ph_count(\&aardvark_kind);\n&/' "$code"
eventually "no window opened" find_window yard
xdotool windowfocus --sync "$window" keydown Left
crashes() {
    local status=0
    "$@" 2>>errors || status=$?
    [ $status = 136 ] # SIGFPE
}
crashes wait "$game" || fail "the game did not end with its signal"
grep -q 'crashed after tick' $files/crash-1.txt || fail "the crash left no log"
grep -q '  in report at main.c:[0-9]*, from .*ph_tick' $files/crash-1.txt || fail "the log does not say where it crashed"
crashes "$bin/phosphor" run "my yard" -- --headless --replay $files/crash-1.rec >out ||
    fail "the replay does not lead to the crash"

echo "The game ends with the tool"
xdotool keyup Left
"$bin/phosphor" run "my yard" -- --scale 1 --report last.json >out 2>errors &
game=$!
started+=("$game")
expect 'scenes=1'
kill -KILL "$game"
eventually "the game did not finish its files" test -s last.json
