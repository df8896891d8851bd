#include "import/midi/midi.h"
#include "listen.h"
#include "midi_file.h"
#include "support/check.h"

#include <math.h>

#define END "ff2f00"
#define A_FOR_A_SECOND "+0 90457f +1000 804500 +0" END

static uint32_t length_of(GBytes *song) {
    uint32_t milliseconds = header_of(song)->milliseconds;
    g_bytes_unref(song);
    return milliseconds;
}

static void assert_same_song(GBytes *a, GBytes *b) {
    assert_true(g_bytes_equal(a, b));
    g_bytes_unref(a);
    g_bytes_unref(b);
}

static void assert_refused(GBytes *file, const char *part) {
    g_autoptr(GError) error = NULL;
    assert_null(midi_convert("song.mid", file, &error));
    assert_contains(error->message, "song.mid: at byte ");
    assert_contains(error->message, part);
    g_bytes_unref(file);
}

/** Plays a song with sines, and frees it. */
static const int16_t *hear(GBytes *song, int milliseconds, bool loop) {
    const int16_t *stereo = play(song, sine_bank(), milliseconds, loop);
    g_bytes_unref(song);
    return stereo;
}

/** The level of the left side in the tenth of a second from `milliseconds`. */
static double level_at(const int16_t *stereo, int milliseconds) {
    return listen_level(stereo + 2 * FRAMES(milliseconds), FRAMES(100));
}

static bool sounds_at(const int16_t *stereo, int milliseconds) {
    return level_at(stereo, milliseconds) > -80;
}

static double key_at(const int16_t *stereo, int milliseconds) {
    return 69 + 12 * log2(listen_frequency(stereo + 2 * FRAMES(milliseconds), FRAMES(100)) / 440);
}

static double key_after(const char *events) {
    return key_at(hear(song_of("%s" A_FOR_A_SECOND, events), 200, false), 50);
}

static double level_after(const char *events) {
    return level_at(hear(song_of("%s" A_FOR_A_SECOND, events), 200, false), 50);
}

/* Time */

TEST(time_is_summed_piece_by_piece_across_tempo_changes) {
    GBytes *file = midi_file(1, 96, "+96 ff5103 0f4240 +192 ff5103 03d090 +0" END "| +384" END);
    assert_int_equal(length_of(song_from(file)), 500 + 2000 + 250);
}

TEST(rounding_to_milliseconds_does_not_add_up) {
    g_autoptr(GString) track = g_string_new("");
    for (int i = 0; i < 3000; i++) g_string_append(track, "+1 904540 ");
    assert_int_equal(length_of(song_from(midi_file(0, 300, track->str))), 5000);
}

TEST(a_division_in_frames_ignores_the_tempo) {
    const char *track = "+0 ff5103 0f4240 +3000" END;
    assert_int_equal(length_of(song_from(midi_file(0, 0xe728, track))), 3000);
    assert_int_equal(length_of(song_from(midi_file(0, 0xe364, track))), 1001);
}

TEST(format_2_plays_its_tracks_in_turn_each_from_the_default_tempo) {
    const char *tracks = "+0 ff5103 0f4240 +500" END "| +500" END;
    assert_int_equal(length_of(song_from(midi_file(2, 500, tracks))), 1000 + 500);
    assert_int_equal(length_of(song_from(midi_file(1, 500, tracks))), 1000);
}

TEST(a_song_may_last_two_hours_and_no_longer) {
    assert_int_equal(length_of(song_of("+7200000" END)), 7200000);
    assert_refused(midi_file(0, 500, "+7200001" END), "limit of 2 hours");
    assert_refused(midi_file(0, 1, "+0 ff5103 ffffff +268435455" END), "limit of 2 hours");
}

/* Spellings of one song */

TEST(running_status_survives_meta_and_system_events) {
    assert_same_song(song_of("+0 90457f +0 ff0102 'hi' +0 f002 01f7 +0 f701 f8 +1000 4500 +0" END),
                     song_of(A_FOR_A_SECOND));
}

TEST(unknown_chunks_long_headers_wrappers_and_trailing_bytes_are_skipped) {
    const char *const files[] = {
        "'MThd' 00000008 0000 0001 01f4 abcd 'Junk' 00000003 010203 'MTrk' 0000000d" A_FOR_A_SECOND,
        "'MThd' 00000006 0000 0001 01f4 'MTrk' 0000000f" A_FOR_A_SECOND "0000 1a1a1a",
        "'RIFF' 2f000000 'RMIDdata' 23000000 'MThd' 00000006 0000 0001 01f4 'MTrk' "
        "0000000d" A_FOR_A_SECOND,
        "'MThd' 00000006 0000 0001 01f4 'MTrk' 00000009 +0 90457f +1000 804500",
    };
    for (int i = 0; i < PH_COUNT(files); i++)
        assert_same_song(song_from(bytes_of(files[i])), song_of(A_FOR_A_SECOND));
}

TEST(messages_with_no_effect_leave_no_trace) {
    assert_same_song(
        song_of("+0 d040 +0 a04540 +0 b05b40 +0 c505 +0 ff5804 04021808" A_FOR_A_SECOND),
        song_of(A_FOR_A_SECOND));
}

/* Damage */

TEST(damage_is_reported_with_its_byte_offset) {
    assert_refused(bytes_of(""), "byte 0, there is no \"MThd\"");
    assert_refused(bytes_of("'MThd' 00000002 0000"), "byte 4, the header is too short");
    assert_refused(midi_file(3, 96, END), "byte 8, the format");
    assert_refused(midi_file(0, 96, ""), "byte 10, the header says that there are no tracks");
    assert_refused(midi_file(0, 0, END), "byte 12, the header gives no length");
    assert_refused(midi_file(0, 0xe000, END), "byte 12, the header gives no length");
    assert_refused(midi_file(0, 96, "8080808000"), "byte 22, a variable-length number");
    assert_refused(midi_file(0, 96, "+0 9045c0"), "byte 25, a message's data byte");
    assert_refused(midi_file(0, 96, "+0 9045"), "byte 25, the track ends");
    assert_refused(midi_file(0, 96, "+0 f07f 00"), "byte 24, an event is longer");
    assert_refused(midi_file(0, 96, "+0 f4"), "byte 23, there is a system message");
    assert_refused(midi_file(0, 96, "+0 ff5103 000000"), "byte 23, a tempo");
    assert_refused(midi_file(1, 96, "+0 904540 | +0 4540"), "byte 35, data comes before");
}

TEST(a_file_cut_short_anywhere_is_refused) {
    g_autoptr(GBytes) file = midi_file(1, 500, A_FOR_A_SECOND "|" A_FOR_A_SECOND);
    for (size_t size = 0; size < g_bytes_get_size(file); size++)
        assert_refused(g_bytes_new_from_bytes(file, 0, size), "; ");
}

/* Controllers */

TEST(the_bend_follows_its_range_and_the_tunings) {
    assert_about(key_after(""), 69, 0.03);
    assert_about(key_after("+0 e07f7f"), 71, 0.03);
    assert_about(key_after("+0 e00020"), 68, 0.03);
    assert_about(key_after("+0 b06500 +0 6400 +0 060c +0 2632 +0 e00000"), 69 - 12.5, 0.03);
    assert_about(key_after("+0 b06500 +0 6400 +0 6301 +0 060c +0 e00000"), 67, 0.03);
    assert_about(key_after("+0 b06500 +0 6401 +0 0660"), 69.5, 0.03);
    assert_about(key_after("+0 b06500 +0 6402 +0 0643"), 72, 0.03);
    assert_about(key_after("+0 f007 7f7f0404 003e f7 +0 f007 7f7f0403 0020 f7"), 66.5, 0.03);
    assert_about(key_after("+0 e00000 +0 b07900"), 69, 0.03);
    assert_about(key_after("+0 e00000 +0 f005 7e7f0901 f7"), 69, 0.03);
}

TEST(a_bend_moves_a_note_that_is_sounding) {
    assert_about(key_at(hear(song_of("+0 90457f +100 e07f7f +200" END), 300, false), 150), 71,
                 0.03);
}

TEST(velocity_volume_and_expression_follow_general_midis_curve) {
    double full = level_after("+0 b0077f"), half = 40 * log10(64.0 / 127);
    assert_about(level_after(""), full + 40 * log10(100.0 / 127), 0.5);
    assert_about(level_after("+0 b00740"), full + half, 0.5);
    assert_about(level_after("+0 b00740 +0 0b40"), full + 2 * half, 0.5);
    assert_about(level_after("+0 b0077f +0 f007 7f7f0401 0040 f7"), full + half, 0.5);
    assert_about(level_at(hear(song_of("+0 b0077f +0 904540 +200" END), 200, false), 50),
                 full + half, 0.5);
    assert_true(level_after("+0 b00700") < -100);
}

TEST(pan_chooses_the_sides) {
    const int pans[] = {0, 64, 127};
    for (int i = 0; i < 3; i++) {
        const int16_t *stereo = hear(song_of("+0 b00a%02x" A_FOR_A_SECOND, pans[i]), 200, false);
        assert_int_equal(sounds_at(stereo, 50), i < 2);
        assert_int_equal(sounds_at(stereo + 1, 50), i > 0);
    }
}

TEST(the_modulation_wheel_adds_vibrato) {
    for (int wheel = 0; wheel <= 127; wheel += 127) {
        const int16_t *stereo = hear(song_of("+0 b001%02x" A_FOR_A_SECOND, wheel), 200, false);
        double swing = cents_between(listen_frequency(stereo + 2 * 2048, 1024),
                                     listen_frequency(stereo + 2 * 6144, 1024));
        assert_about(swing, wheel ? 14 : 0, 3);
    }
}

TEST(the_pedal_holds_notes_until_it_is_lifted) {
    const int16_t *stereo =
        hear(song_of("+0 b0407f +0 90457f +100 804500 +300 b04000 +300" END), 700, false);
    assert_true(sounds_at(stereo, 290));
    assert_false(sounds_at(stereo, 450));
}

TEST(all_notes_off_respects_the_pedal_and_all_sound_off_does_not) {
    static const char track[] = "+0 b040%02x +0 90457f +100 b0%02x00 +300" END;
    assert_false(sounds_at(hear(song_of(track, 0, 123), 400, false), 200));
    assert_true(sounds_at(hear(song_of(track, 127, 123), 400, false), 200));
    assert_false(sounds_at(hear(song_of(track, 127, 120), 400, false), 200));
}

TEST(a_key_struck_twice_sounds_until_its_last_note_off_and_never_sticks) {
    const int16_t *stereo =
        hear(song_of("+0 90457f +100 457f +10 4500 +300 4500 +300" END), 700, false);
    assert_true(sounds_at(stereo, 250));
    assert_false(sounds_at(stereo, 450));
    stereo = hear(song_of("+0 90457f +100 457f +10 4500 +300 457f +10 4500 +300" END), 700, false);
    assert_false(sounds_at(stereo, 450));
}

TEST(drums_play_on_channel_10_and_wherever_a_song_asks) {
    ph_bank bank = *sine_bank();
    bank.drums[0x45].fixed_key = 81;
    const char *const drums[] = {
        "+0 99457f",
        "+0 f00a 41104212 40111502 18f7 +0 90457f",
        "+0 f004 41104212 +0 f703 401115 +0 f703 0218f7 +0 90457f",
        "+0 f70b f0 41104212 40111502 18f7 +0 90457f",
        "+0 b00078 +0 c000 +0 90457f",
        "+0 f008 43104c00 007e00f7 +0 b0007f +0 c000 +0 90457f",
    };
    for (int i = 0; i < PH_COUNT(drums); i++) {
        g_autoptr(GBytes) song = song_of("%s +500" END, drums[i]);
        const int16_t *stereo = play(song, &bank, 500, false);
        assert_about(key_at(stereo, 10), 81, 0.03);
        assert_false(sounds_at(stereo, 200));
    }
}

TEST(a_channel_that_leaves_a_bank_of_drums_plays_notes_again) {
    const char *reset = "+0 f008 43104c00 007e00f7", *note = "+0 b00000 +0 c005 +0 90457f +500" END;
    assert_same_song(song_of("%s +0 b0007f +0 c000 %s", reset, note), song_of("%s", note));
    assert_same_song(song_of("+0 b00078 +0 c000 %s", note), song_of("%s", note));
}

/* Loops */

TEST(a_song_loops_whole_with_its_trailing_silence_and_does_not_drift) {
    const int16_t *stereo = hear(song_of("+0 90457f +50 804500 +283" END), 7500, true);
    assert_false(sounds_at(stereo, 22 * 333 - 104));
    assert_true(sounds_at(stereo, 22 * 333 - 96));
}

TEST(every_way_of_marking_a_loop_gives_the_same_song) {
    static const char track[] = "+100 %s +0 90457f +200 %s +100" END;
    const char *const marks[][2] = {
        {"ff060a 'Loop Start'", "ff0608 'LOOP_END'"},
        {"ff070b '[loopstart]'", "ff0108 'loopEnd' 00"},
        {"b06f00", "b07500"},
        {"b07400", "b0757f"},
    };
    for (int i = 0; i < PH_COUNT(marks); i++) {
        GBytes *song = song_of(track, marks[i][0], marks[i][1]);
        assert_int_equal(header_of(song)->loop_milliseconds, 200);
        assert_same_song(song, song_of(track, "ff0609 'loopStart'", "ff0607 'loopEnd'"));
    }
}

TEST(controller_111_starts_a_loop_only_where_it_can_mean_nothing_else) {
    g_autoptr(GBytes) marked = song_of("+10 b06f04 +90 b07400 +0 90457f +200" END);
    g_autoptr(GBytes) for_cards = song_of("+0 b06e7f +10 b06f04 +90 90457f +200" END);
    assert_int_equal(header_of(marked)->loop_milliseconds, 200);
    assert_int_equal(header_of(for_cards)->loop_milliseconds, 300);
}

TEST(a_loop_skips_the_introduction_and_restores_the_settings_of_its_start) {
    /* The marks are in the later track, on the same ticks as the notes. */
    const char *tracks = "+0 903c7f +200 3c00 +0 457f +200 e07f7f +200 90307f +200" END
                         "| +200 b06f00 +400 b07500 +0" END;
    const int16_t *stereo = hear(song_of("%s", tracks), 1200, true);
    const int keys[] = {60, 69, 71, 69, 71, 69};
    for (int i = 0; i < PH_COUNT(keys); i++)
        assert_about(key_at(stereo, 200 * i + 50), keys[i], 0.03);
    stereo = hear(song_of("%s", tracks), 1200, false);
    assert_true(sounds_at(stereo, 700));
    assert_false(sounds_at(stereo, 850));
}

TEST(a_loop_that_ends_before_it_starts_is_refused) {
    assert_refused(midi_file(0, 500, "+100 b07500 +100 b06f00"),
                   "byte 23, the loop ends at 0.100 s but starts at 0.200 s");
}

TEST(a_song_with_no_length_ends_even_when_asked_to_loop) {
    assert_false(sounds_at(hear(song_of("+0 90457f +0" END), 200, true), 50));
}

TEST(the_sostenuto_pedal_holds_only_the_notes_that_were_down) {
    assert_same_song(
        song_of("+0 90457f +100 b0427f +100 804500 +0 90487f +100 804800 +700 b04200 +0" END),
        song_of("+0 90457f +200 90487f +100 804800 +700 804500 +0" END));
}

TEST(effects_that_would_change_a_pitch_are_reported) {
    log_capture();
    length_of(
        song_of("+0 b04100 +0 f015 41104212401140 404040404040404040404040 6ff7" A_FOR_A_SECOND));
    assert_string_equal(log_captured(), "");
    length_of(song_of("+0 f015 41104212401140 404040400e40404040404040 21f7" A_FOR_A_SECOND));
    assert_logged("at 0.000 s, scale tuning cannot be played");
    length_of(song_of("+250 b0417f" A_FOR_A_SECOND));
    assert_logged("at 0.250 s, portamento cannot be played");
}
