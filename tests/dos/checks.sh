#!/usr/bin/env bash
# Checks the DOS builds in DOSBox: all that are below, or those named. It needs `make TARGET=dos`,
# the Linux games and tests, and scripts/reference-runs.
# shellcheck source=tests/dos/disk.sh
. "$(dirname "$0")/disk.sh"
shopt -s inherit_errexit
dos=$root/build/dos/bin linux=$root/build/linux/bin reference=$root/build/reference
shooting="ENDLESS --level 1 --ticks 210 --input weave.txt"
guarded=14500 # cycles, for the heaviest parts of the games

logged() {
    grep -q "$1" ./*.SAV/LOG.TXT || fail "$PWD: the log lacks '$1'"
}

# Runs a command between two probes, and expects the machine to be as it was.
# leaves_no_trace STATUS COMMAND [SETTINGS]; BEFORE holds commands to run first.
leaves_no_trace() {
    run_dos "${@:3}" <<END
${BEFORE:-}
PROBE > BEFORE.BIN
$2
if errorlevel $1 if not errorlevel $(($1 + 1)) echo yes > STATUS.TXT
PROBE > AFTER.BIN
PROBE S > SCREEN.TXT
END
    grep -q yes STATUS.TXT || fail "$PWD: the exit status was not $1"
    cmp BEFORE.BIN AFTER.BIN || fail "$PWD: the machine was left changed"
}

shown() {
    grep -aq "$1" SCREEN.TXT || fail "$PWD: the screen lacks '$1': $(tr -s ' ' <SCREEN.TXT)"
}

# on_time GAME REPLAY CYCLES [FLAGS]
on_time() {
    local late
    late=$(late_frames "$@")
    [ "$late" = 0 ] || fail "$2: $late late frames at $3 cycles"
}

check_all_of_the_heaviest_replays_is_on_time() {
    on_time escape "$root/games/escape/replays/library.rec" 23880
    on_time endless "$root/games/endless/replays/three_bosses.rec" 23880
}

check_endless_matches_linux_and_is_on_time() {
    on_time endless "$reference/endless.rec" 23880
    on_time endless "$root/games/endless/replays/wave15.rec" $guarded --ticks 2100
}

check_scrolling_matches_linux_and_is_on_time() {
    on_time parallax "$reference/parallax.rec" 23880
    on_time escape "$reference/escape.rec" 23880
    on_time escape "$root/games/escape/replays/library.rec" $guarded --ticks 700
    on_time escape "$root/games/escape/replays/deanery.rec" $guarded --ticks 700
}

check_a_game_in_full_colour_plays_the_same_and_draws_in_256() {
    new_drive blend "$dos/BLEND.EXE" "$reference/blend.rec"
    in_256_colors blend --headless --replay blend.rec --report linux.json
    run_dos <<<"BLEND --headless --replay blend.rec --report DOS.JSN"
    same_hashes linux.json DOS.JSN
    jq -es '.[0].state_hash == .[1].state_hash and .[0].frame_hash != .[1].frame_hash' \
        "$reference/blend.json" DOS.JSN >/dev/null || fail "only the picture should differ from Linux's"
    ! nm "$root/build/dos/examples/blend/blend_generated/blend.elf" | grep rgba ||
        fail "the program has code for full colour"
    cp -r "$root/examples/steer" steer
    "$linux/phosphor" pack steer --quiet -o FULL.PAK
    leaves_no_trace 1 "BLEND --pack FULL.PAK"
    shown 'the pack is in full colour'
}

# The light alone takes over a refresh, so one late refresh for each frame is 35 frames a second.
check_ten_lights_hold_35_frames_a_second() {
    new_drive torches "$dos/TORCHES.EXE"
    cp "$root/tests/examples/input/torches.txt" INPUT.TXT
    run_dos <<<"TORCHES --seed 1 --input INPUT.TXT --ticks 480 --report DOS.JSN"
    jq -e '.late_frames <= .frames' DOS.JSN >/dev/null || fail "$PWD: $(cat DOS.JSN)"
    in_256_colors torches --headless --seed 1 --input INPUT.TXT --ticks 480 --report linux.json
    same_hashes linux.json DOS.JSN
}

check_canvases_draw_as_on_linux() {
    new_drive canvas "$dos/CANVAS.EXE"
    printf '40 +fire\n' >INPUT.TXT
    run_dos <<<"CANVAS --seed 1 --input INPUT.TXT --ticks 60 --report DOS.JSN"
    in_256_colors canvas --headless --seed 1 --input INPUT.TXT --ticks 60 --report linux.json
    same_hashes linux.json DOS.JSN
}

check_every_level_draws_as_on_linux_in_the_least_memory() {
    new_drive levels "$dos/ESCAPE.EXE"
    local replay count=0
    printf 'EAT\nMEM > MEM.TXT\n' >commands
    for replay in "$root"/games/escape/replays/*.rec; do
        cp "$replay" $((++count)).REC
        "$linux/escape" --headless --replay "$replay" --ticks 400 --report $count.json
        echo "ESCAPE --headless --replay $count.REC --ticks 400 --report $count.JSN" >>commands
    done
    run_dos <commands
    grep -q '2572 Kb free extended' MEM.TXT || fail "$PWD: $(cat MEM.TXT)"
    for ((; count > 0; count--)); do same_hashes $count.json $count.JSN; done
}

# The saved state is the one thing whose layout in memory differs from that on Linux.
check_a_replay_that_starts_from_a_state_matches_linux() {
    new_drive state "$dos/ESCAPE.EXE"
    LIVE_REPLAY=$PWD/STATE.REC "$root/build/linux/tests/live_escape_test" >test.log 2>&1
    "$linux/escape" --headless --replay STATE.REC --report linux.json
    run_dos <<<"ESCAPE --headless --replay STATE.REC --report DOS.JSN"
    same_hashes linux.json DOS.JSN
}

# While a replay is shown, each of its hashes is checked over the ticks that follow.
check_a_replay_that_differs_is_caught() {
    new_drive differs "$dos/SAVER.EXE"
    run_dos <<<'SAVER --headless --ticks 200 --record GAME.REC'
    LC_ALL=C sed -i s/SEED/WEED/ SAVER.EXE
    for ticks in 1 200; do
        leaves_no_trace 1 "SAVER --replay GAME.REC --ticks $ticks --report GAME.JSN"
        shown 'differs from the replay at tick 0 '
        jq -e '.ticks <= 64' GAME.JSN >/dev/null || fail "the replay went on"
    done
}

check_a_replay_made_under_vcpi_plays_on_linux() {
    new_drive vcpi "$dos/ENDLESS.EXE" "$reference/weave.txt"
    BEFORE=V86 leaves_no_trace 0 \
        "loadhigh ENDLESS --level 3 --ticks 400 --input weave.txt --record DOS.REC --report DOS.JSN" \
        sblaster:irq=10 sblaster:dma=3
    logged 'through VCPI'
    logged 'the ring is at [0-9][0-9a-f]000' # below upper memory
    "$linux/endless" --headless --replay DOS.REC --report linux.json
    same_hashes linux.json DOS.JSN
}

# Two seconds by the timer are 140.2 retraces, which the VGA card counts for itself. The first
# frame comes before any time has passed.
check_twenty_starts_run_at_one_speed() {
    new_drive starts "$dos/PARALLAX.EXE"
    for start in {1..20}; do echo "PARALLAX --ticks 120 --report $start.JSN"; done | run_dos
    jq -es 'length == 20 and all(.frames >= 140 and .frames <= 142 and .late_frames == 0)' \
        {1..20}.JSN >/dev/null || fail "the starts took $(jq -sc 'map(.frames)' ./*.JSN) frames"
}

# Prints how far a channel swings, out of 65,536, in a part of the captured sound.
# swing CHANNEL [SOX EFFECTS]
swing() {
    sox -t s16 -r 22050 -c 2 sound.raw -n remix "$1" "${@:2}" stat 2>&1 |
        awk '/^Maximum amp/ { top = $3 } /^Minimum amp/ { print int((top - $3) * 32768) }'
}

# The FM chip goes to the left speaker, and samples to the right.
# capture STATUS COMMAND [SETTINGS]
capture() {
    PRELOAD='' SOUND=disk SDL_DISKAUDIOFILE=sound.raw BEFORE='mixer fm 100:0 sb 0:100 /noshow' \
        leaves_no_trace "$@" mixer:nosound=false
    [ "$(swing 2)" -gt 2000 ] || fail "$PWD: no samples were heard"
    [ "$(swing 1,2 trim -0.1)" -lt 20 ] || fail "$PWD: the sound went on after the game"
}

# The nanoseconds that Yamaha asks for after an address and a value. DOSBox's reads take 1,000.
pauses_last() {
    awk -v address="$1" -v value="$2" '/FM:/ { ok = $3 * 1000 > address && $5 * 1000 > value }
        END { exit !ok }' ./*.SAV/LOG.TXT || fail "$PWD: the FM chip is not given time"
}

check_music_and_effects_are_heard() {
    new_drive sound "$dos/ENDLESS.EXE" "$reference/weave.txt"
    capture 0 "$shooting"
    logged 'FM chip OPL3'
    pauses_last 2235 2235
    [ "$(swing 1)" -gt 2000 ] || fail "no music was heard"
}

check_mixing_in_assembly_equals_mixing_in_c() {
    new_drive mixing "$dos/MIXING.EXE"
    leaves_no_trace 0 MIXING
}

check_streamed_music_is_heard() {
    new_drive stream "$dos/ESCAPE.EXE"
    capture 0 "ESCAPE --ticks 150"
}

check_a_crash_silences_an_older_card_and_restores_the_machine() {
    new_drive crash "$dos/ENDLESS.EXE" "$reference/weave.txt"
    local image=$root/build/dos/games/endless/endless_generated/endless.elf address stub_size=4096
    address=$(nm "$image" | awk '$3 == "ph_engine_stop" { print $1 }')
    printf '\x0f\x0b' | # an invalid instruction
        dd of=ENDLESS.EXE bs=1 seek=$((stub_size + 16#$address)) conv=notrunc status=none
    capture 3 "$shooting" sblaster:sbtype=sb2 sblaster:oplmode=opl2
    shown "crashed: exception 6 at address $address"
    logged 'FM chip OPL2'
    pauses_last 3353 23467
    [ "$(swing 1)" -gt 2000 ] || fail "no music was heard"
}

check_a_variable_overrides_the_fm_chip() {
    new_drive fm "$dos/PARALLAX.EXE"
    local setting
    for setting in 'opl2 :chip OPL2' 'None:chip none' 'opl4:PHOSPHOR_FM is ignored'; do
        BEFORE="set PHOSPHOR_FM=${setting%:*}" leaves_no_trace 0 "PARALLAX --ticks 1"
        logged "${setting#*:}"
    done
}

check_it_plays_with_no_sound_card() {
    new_drive silent "$dos/ENDLESS.EXE" "$reference/endless.rec"
    "$linux/endless" --headless --replay endless.rec --ticks 140 --report linux.json
    BEFORE=ROWS50 leaves_no_trace 0 "ENDLESS --replay endless.rec --ticks 140 --report DOS.JSN" \
        sblaster:sbtype=none sblaster:oplmode=none
    logged 'FM chip none, samples at 0 Hz'
    same_hashes linux.json DOS.JSN
}

# refused SENTENCE [SETTINGS]
refused() {
    leaves_no_trace 1 "ENDLESS --ticks 1" "${@:2}"
    shown "$1"
}

check_a_machine_that_will_not_do_gets_a_sentence() {
    new_drive refusals "$dos/ENDLESS.EXE"
    refused 'there is not enough memory' dosbox:memsize=2
    refused 'There is not enough memory' dosbox:memsize=1
    refused 'needs extended memory' dos:xms=false dos:ems=false
    refused 'needs a VGA card' dosbox:machine=ega
    refused 'needs a 486' cpu:cputype=386
    BEFORE=WINDOWS refused 'cannot run inside Windows'
    head -c 9000 "$dos/ENDLESS.EXE" >ENDLESS.EXE
    refused 'cannot be read'
    new_drive usage "$dos/PARALLAX.EXE"
    leaves_no_trace 2 "PARALLAX --tick 1"
    shown 'there is no such flag'
}

# same_by_changes COMMAND
same_by_changes() {
    run_dos <<END
SNAP
set PHOSPHOR_VIDEO=whole
$1
ren SCREEN.RAW WHOLE.RAW
set PHOSPHOR_VIDEO=changes
$1
END
    cmp WHOLE.RAW SCREEN.RAW || fail "$PWD: writing changes gave another picture"
}

check_a_long_name_does_not_replace_another_file() {
    new_drive long "$dos/PARALLAX.EXE"
    echo kept >MY-FIRST.REC
    leaves_no_trace 1 "PARALLAX --headless --ticks 1 --record my-first-try.rec"
    shown 'at most 8 characters'
    [ "$(cat MY-FIRST.REC)" = kept ] || fail "$PWD: the other replay was replaced"
}

check_writing_changes_shows_the_same_with_fewer_bytes() {
    new_drive changes "$dos/ENDLESS.EXE"
    # It ends paused, as frames fall between ticks and so differ with the least change in timing.
    printf '0 +fire\n100 +left\n280 +pause\n' >INPUT.TXT
    same_by_changes "ENDLESS --seed 1 --level 5 --input INPUT.TXT --ticks 300"
    [ "$(awk '/video:/ { print $3 }' ENDLESS.SAV/LOG.TXT)" -lt 32000 ] || fail "few bytes were spared"
}

check_a_small_game_is_centred() {
    new_drive small "$dos/PARALLAX.EXE"
    cp -r "$root/examples/parallax" small
    printf 'screen = 201x150\n' >small/game.ini
    "$linux/phosphor" pack small --quiet --target dos -o SMALL.PAK
    same_by_changes "PARALLAX --pack SMALL.PAK --seed 1 --ticks 60"
    [ "$(convert -size 320x200 -depth 8 gray:SCREEN.RAW -format %@ info:)" = 201x150+59+25 ] ||
        fail "the picture is not in the middle"
}

# Prints the held actions, stick and mouse of each input that a replay holds.
inputs_of() {
    local saves
    saves=$(od -An -tu4 -j12 -N4 "$1")
    od -An -v -td2 -w16 -j$((168 + saves)) "$1" |
        awk '$5 == 1 { print "held", $3, "stick", ($6 + 65536) % 256, "mouse", $7, $8 }'
}

wait_for() {
    for _ in {1..300}; do
        if "$@" 2>/dev/null; then return; fi
        sleep 0.1
    done
    fail "$PWD: '$*' never came true"
}

# F11 changes a setting, and so writes a file: the game has then seen all that came before.
saved_after_f11() {
    rm -f ./*.SAV/*.DAT
    xdotool key F11
    wait_for compgen -G '*.SAV/*.DAT' >/dev/null
}

play_at_the_controls() {
    new_drive hands "$dos/ENDLESS.EXE"
    SCREEN=x11 PRELOAD=stick.so leaves_no_trace 0 "ENDLESS --level 1 --record HANDS.REC" \
        sdl:autolock=false sdl:usescancodes=false joystick:joysticktype=2axis &
    wait_for compgen -G 'PHDRAFT*' >/dev/null # the replay, while it is being written
    xdotool mousemove 160 100
    saved_after_f11
    xdotool keydown Left mousemove 100 50 sleep 0.3
    saved_after_f11
    xdotool keyup Left
    touch PUSH
    sleep 0.5
    saved_after_f11
    xdotool key alt+F4
    wait $!
}

check_keys_mouse_and_joystick_reach_the_game() {
    xvfb-run -a -s '-noreset -screen 0 640x400x24' \
        "$root/tests/dos/checks.sh" play_at_the_controls
    cd "$runs/hands"
    logged 'keyboard, mouse, joystick'
    inputs_of HANDS.REC >inputs
    grep -q '^held 1 stick 0' inputs || fail "the left key was not seen"
    grep -Eq 'mouse (99|100) (49|50)$' inputs || fail "the mouse was not seen"
    grep -q 'stick 12[0-7]' inputs || fail "the joystick was not seen"
    "$linux/endless" --headless --replay HANDS.REC
}

# On a French keyboard, these keys of a US one type "Wa", "é", a letter that is erased, and "ê".
write_a_note() {
    new_drive note "$dos/NOTES.EXE"
    SCREEN=x11 PRELOAD='' leaves_no_trace 0 "NOTES --record NOTE.REC" sdl:autolock=false \
        sdl:usescancodes=false dos:keyboardlayout=fr &
    wait_for compgen -G 'PHDRAFT*' >/dev/null
    xdotool mousemove 160 100
    saved_after_f11
    xdotool mousemove 100 50 sleep 0.3 click 1 sleep 0.3
    saved_after_f11
    xdotool key --delay 60 Z q 2 x BackSpace bracketleft e Return
    saved_after_f11
    xdotool key alt+F4
    wait $!
}

check_typing_follows_keyb_and_a_quick_click_is_seen() {
    xvfb-run -a -s '-noreset -screen 0 640x400x24' "$root/tests/dos/checks.sh" write_a_note
    cd "$runs/note"
    printf '1 mouse %s +click -click\n9 type Waéê\n20 +confirm\n' \
        "$(inputs_of NOTE.REC | tail -n 1 | cut -d ' ' -f 6,7)" >note.txt
    "$linux/notes" --headless --input note.txt --report wanted.json
    "$linux/notes" --headless --replay NOTE.REC --report typed.json
    [ "$(jq .frame_hash wanted.json)" = "$(jq .frame_hash typed.json)" ] ||
        fail "$PWD: the note is not as it was typed"
}

if [ $# = 0 ]; then
    build_helpers
    # Some runs only wait for the clock, so there are more at once than there are processors.
    compgen -A function check_ | xargs -n 1 -P $(($(nproc) + 1)) "$0"
else
    for check; do
        "$check"
        echo "ok: ${check#check_} ($SECONDS s)" | tr _ ' '
    done
fi
