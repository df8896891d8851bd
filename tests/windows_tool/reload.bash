#!/usr/bin/env bash
# Edits a game while phosphor.exe runs it in a window. wine.sh includes this.
# shellcheck disable=SC2154 # wine.sh sets them

reloading() (
    mkdir reloading && cd reloading || exit
    project="$WINEPREFIX/drive_c/Mes jeux/cour é ж"
    assets=$project/assets code=$project/main.c
    files=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/yard
    # shellcheck source=tests/live/editing.bash
    . "$here/../live/editing.bash"
    mkdir -p "$project"
    cp -r "$here/../live/project/." "$project"
    sed -i 's/$/\r/' "$code"

    run() { exec wine "$exe" run 'C:\Mes jeux\cour é ж' -- "$@"; }
    play() {
        run --scale 1 "$@" >out 2>errors &
        game=$!
        eventually "no window opened" find_window yard
        xdotool windowfocus --sync "$window"
        expect 'scenes=1 starts=1 guards=1 posts=100'
    }

    echo "Reloading"
    play --report report.json
    edit "" sed -i 's/word=old/word=new/; s/health = 3/health = 4/' "$code"
    expect 'word=new scenes=1 starts=1 guards=1 posts=100 health=4'
    edit "" paint guard.png 80x20 '#0000ff'
    eventually "the sprite is not repainted" pixel_is 60 150 0000FF
    edit ", and restarted 1 script" sed -i 's/post += 100;/& PH_WAIT(self, 1);/' "$code"
    expect 'scenes=1 starts=1 guards=1 posts=200'

    echo "Mistakes"
    refused 'main.c:[0-9]*:[0-9]*: error' "$code" 's/ticks % 5/ticks %/' ''
    refused 'in report at main.c:37, from .*ph_tick' "$code" 's/if (ticks % 5)/*(volatile int *)16 = 0; &/' ''
    error_says 'crashed after tick [0-9]*: Access violation' || fail "the crash has no cause"
    refused 'crashed after tick [0-9]*: Stack overflow' "$code" \
        's/^static void report/static int deep(void) { volatile int n = 1; return deep() + n; } &/
        s/if (ticks % 5)/ticks += deep(); &/' ''
    refused 'in start at main.c:27' "$code" 's/^static void start(void) {/& for (volatile int i = 0;; i++) {}/' ''
    error_says 'is stuck after tick' || fail "the endless loop is not called one"

    echo "Rewinding"
    edit "" sed -i 's/if (ticks % 5) return;/if (ph_held(PH_LEFT)) ticks \/= PH_DATA(tuning, DATA_TUNING, 0)->gain - 1;\n&/' "$code"
    eventually "the game stopped" ticks_pass $(($(grep -c '^word=' out) + 12))
    xdotool key F3 F8
    eventually "there is no screenshot" test -s "$files/screenshot-1.png"
    xdotool key --repeat 20 F5 key F8 F7 F9
    eventually "there is no GIF" grep -q 'Saved .*clip-1.gif' out
    # The game draws a point that moves one pixel in each tick.
    point_in() { convert "$files/$1" -crop 320x1+0+100 -depth 8 txt: | sed -n 's/,.*#FFFFFF.*//p'; }
    back=$((($(point_in screenshot-1.png) - $(point_in screenshot-2.png) + 320) % 320))
    [ $back -ge 20 ] || fail "F5 went back $back ticks"
    [ "$(identify "$files/clip-1.gif" | wc -l)" -gt 1 ] || fail "the GIF does not move"

    echo "Ctrl+C"
    kill -INT "$game"
    wait "$game" || fail "the game did not end cleanly"
    [ -s report.json ] || fail "the game did not finish its files"
    grep -q 'word=old' "$files/log.txt" || fail "the log has lost what the first version said"
    [ -z "$(ls "$project"/build/windows/*/versions)" ] || fail "old versions are left"

    echo "A crash in play"
    play
    xdotool keydown Left
    ! wait "$game" || fail "a crash gave status 0"
    xdotool keyup Left
    grep -q 'in report at main.c:37' "$files/crash-1.txt" || fail "the log does not say where it crashed"
    ! (run --headless --replay "$(winepath -w "$files/crash-1.rec")") >out 2>errors ||
        fail "the replay does not crash"
    error_says 'Division by zero' || fail "the replay does not lead to the crash"
)
reloading
