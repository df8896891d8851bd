#include "audio/registers.h"
#include "listen.h"
#include "midi_file.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

static ph_opl_song music;
static int16_t stereo[2 * FRAMES(1000)];

/** A sound card that remembers its registers. */
static struct {
    uint8_t registers[512];
    int writes, highest, repeats;
} card;

static void write_card(void *context, int address, uint8_t value) {
    assert_ptr_equal(context, &card);
    card.writes++;
    card.repeats += card.registers[address] == value;
    card.highest = MAX(card.highest, address);
    card.registers[address] = value;
}

static void start_on_card(GBytes *song, const ph_bank *bank, bool opl2) {
    memset(&card, 0, sizeof card);
    memset(card.registers, 0xff, sizeof card.registers);
    ph_song_open(&music.player, bank, (ph_opl_port){write_card, &card, opl2});
    ph_song_start(&music.player, header_of(song), false);
    card.writes = card.repeats = 0;
}

/** The voices that are keyed at `key`, by the data sheet's formula; or at any, with -1. */
static int voices_at(int key, int voices) {
    int count = 0;
    for (int voice = 0; voice < voices; voice++) {
        const uint8_t *own = card.registers + ph_opl_channel_offset(voice);
        int high = own[PH_OPL_KEY_OCTAVE], number = (high & 3) << 8 | own[PH_OPL_FREQUENCY];
        double frequency = ldexp(number * PH_OPL_RATE, (high >> 2 & 7) - 20);
        count += (high & PH_OPL_KEY_ON) &&
                 (key < 0 || fabs(cents_between(frequency, key_frequency(key))) < 3);
    }
    return count;
}

/** Keys upwards from 40, 10 ms apart, and all held. */
static GBytes *cluster(int notes) {
    g_autoptr(GString) track = g_string_new("");
    for (int i = 0; i < notes; i++) g_string_append_printf(track, "+10 90%02x7f ", 40 + i);
    return song_of("%s +2000 ff2f00", track->str);
}

static ph_bank *bank_of(ph_bank_layout layout) {
    ph_bank *bank = sine_bank();
    bank->melodic[0].layout = (uint8_t)layout;
    return bank;
}

static void start(GBytes *song, const ph_bank *bank) {
    ph_opl_song_open(&music, bank);
    ph_song_start(&music.player, header_of(song), false);
}

static double level_of_next(int milliseconds) {
    ph_opl_song_render(&music, stereo, FRAMES(milliseconds));
    return listen_level(stereo, FRAMES(milliseconds));
}

TEST(every_key_in_the_chips_range_is_within_3_cents) {
    for (int key = 12; key <= 114; key++) {
        g_autoptr(GBytes) song = song_of("+0 90%02x7f +100 ff2f00", key);
        start_on_card(song, sine_bank(), false);
        ph_song_advance(&music.player, 1000);
        assert_int_equal(voices_at(key, 18), 1);
    }
}

TEST(an_opl3_has_18_voices_and_an_opl2_9_and_the_oldest_note_gives_way) {
    for (int voices = 9; voices <= 18; voices += 9) {
        g_autoptr(GBytes) song = cluster(voices + 2);
        start_on_card(song, sine_bank(), voices == 9);
        ph_song_advance(&music.player, 15000);
        for (int i = 0; i < 100; i++) ph_song_advance(&music.player, 5000);
        for (int i = 0; i < voices + 2; i++) assert_int_equal(voices_at(40 + i, voices), i >= 2);
        assert_int_equal(card.highest < 0x100, voices == 9);
    }
}

TEST(second_layers_give_way_before_any_note_does) {
    g_autoptr(GBytes) song = cluster(18);
    start_on_card(song, bank_of(PH_BANK_LAYERED), false);
    ph_song_advance(&music.player, 95000);
    for (int i = 0; i < 9; i++) assert_int_equal(voices_at(40 + i, 18), 2);
    ph_song_advance(&music.player, 100000);
    for (int i = 0; i < 18; i++) assert_int_equal(voices_at(40 + i, 18), 1);
}

TEST(six_notes_can_have_four_operators_and_their_voices_part_again) {
    g_autoptr(GBytes) song = song_of("+0 90307f +0 317f +0 327f +0 337f +0 347f +0 357f +10 b07b00 "
                                     "+0 c001 +10 90407f +0 417f +0 427f +0 437f +0 447f +0 457f "
                                     "+0 467f +0 477f +0 487f +100 ff2f00");
    start_on_card(song, bank_of(PH_BANK_JOINED), false);
    ph_song_advance(&music.player, 5000);
    assert_int_equal(card.registers[PH_OPL_JOINS], 0x3f);
    assert_int_equal(voices_at(-1, 18), 6);
    ph_song_advance(&music.player, 30000);
    assert_int_equal(voices_at(-1, 18), 9);
    for (int voice = 0; voice < 12; voice++)
        if (card.registers[PH_OPL_JOINS] & ph_opl_join_bit(voice))
            for (int half = voice; half <= voice + 3; half += 3)
                assert_false(card.registers[PH_OPL_KEY_OCTAVE + ph_opl_channel_offset(half)] &
                             PH_OPL_KEY_ON);
}

TEST(a_four_operator_note_sounds_and_takes_its_volume) {
    g_autoptr(GBytes) song = song_of("+0 b0077f +0 90457f +100 b00740 +200 ff2f00");
    start(song, bank_of(PH_BANK_JOINED));
    double full = level_of_next(95);
    assert_about(cents_between(listen_frequency(stereo, FRAMES(95)), 440), 0, 3);
    level_of_next(10);
    assert_about(level_of_next(100), full - 12, 0.5);
}

TEST(a_card_is_never_told_what_it_knows_and_a_repeated_note_costs_two_writes) {
    g_autoptr(GBytes) song = song_of("+0 90457f +50 4500 +50 457f +50 4500 +50 ff2f00");
    start_on_card(song, sine_bank(), true);
    ph_song_advance(&music.player, 40000);
    ph_song_advance(&music.player, 20000);
    ph_song_advance(&music.player, 30000);
    int first = card.writes;
    ph_song_advance(&music.player, 100000);
    assert_int_equal(card.writes - first, 2);
    assert_int_equal(card.repeats, 0);
}

TEST(a_song_ends_on_time_at_any_timer_rate) {
    g_autoptr(GBytes) song = song_of("+0 90457f +9000 457f +1000 ff2f00");
    const int periods[] = {1000, 3571, 14286, 54925};
    for (int i = 0; i < PH_COUNT(periods); i++) {
        start_on_card(song, sine_bank(), false);
        int calls = 0;
        for (; !ph_song_finished(&music.player); calls++)
            ph_song_advance(&music.player, periods[i]);
        assert_int_equal(calls, 10000000 / periods[i] + 1);
        assert_int_equal(voices_at(-1, 18), 0);
    }
    assert_stops(ph_song_advance(&music.player, 2000000), "at most a second");
}

TEST(a_fade_is_even_and_ends_in_silence) {
    g_autoptr(GBytes) song = cluster(1);
    start(song, sine_bank());
    level_of_next(20);
    double full = level_of_next(100);
    ph_song_fade(&music.player, 0, 1000);
    level_of_next(450);
    assert_about(level_of_next(100), full - 6, 0.6);
    level_of_next(460);
    assert_true(level_of_next(100) < -100);
    ph_song_fade(&music.player, PH_SONG_FULL_VOLUME / 4, 0);
    assert_about(level_of_next(100), full - 12, 0.6);
}

TEST(an_opl2_at_no_volume_keys_nothing) {
    g_autoptr(GBytes) song = cluster(3);
    start_on_card(song, sine_bank(), true);
    ph_song_advance(&music.player, 15000);
    ph_song_fade(&music.player, 0, 0);
    ph_song_advance(&music.player, 50000);
    assert_int_equal(voices_at(-1, 9), 0);
}

TEST(stopping_ends_even_a_note_with_no_release_quickly_and_without_a_step) {
    ph_bank *bank = sine_bank();
    bank->melodic[0].pairs[0].operators[1].sustain_release = 0;
    g_autoptr(GBytes) song = cluster(1);
    start(song, bank);
    double full = level_of_next(100);
    assert_false(ph_opl_song_silent(&music));
    ph_song_stop(&music.player);
    level_of_next(20);
    assert_true(listen_level(stereo, FRAMES(2)) > full - 10);
    assert_true(ph_opl_song_silent(&music));
}

TEST(a_lopsided_waveform_comes_out_centred) {
    ph_bank *bank = sine_bank();
    bank->melodic[0].pairs[0].operators[1].waveform = 2;
    g_autoptr(GBytes) song = song_of("+0 90457f +1000 ff2f00");
    start(song, bank);
    level_of_next(200);
    assert_true(level_of_next(500) > -40);
    int64_t sum = 0;
    for (int i = 0; i < FRAMES(500); i++) sum += stereo[2 * i];
    assert_near(sum / FRAMES(500), 0, 2);
}

TEST(a_drum_struck_again_or_a_closing_hi_hat_ends_the_last_stroke) {
    g_autoptr(GBytes) song = song_of("+0 992e7f +0 267f +20 267f +0 2a7f +100 ff2f00");
    start_on_card(song, sine_bank(), false);
    for (int i = 0; i < 10; i++) ph_song_advance(&music.player, 5000);
    assert_int_equal(voices_at(46, 18), 0);
    assert_int_equal(voices_at(42, 18), 1);
    assert_int_equal(voices_at(38, 18), 1);
}

TEST(how_rendering_is_split_makes_no_difference) {
    g_autoptr(GBytes) song = cluster(30);
    const int16_t *whole = play(song, sine_bank(), 1000, false);
    start(song, sine_bank());
    for (int at = 0; at < FRAMES(1000); at += 37)
        ph_opl_song_render(&music, stereo + 2 * at, MIN(37, FRAMES(1000) - at));
    assert_memory_equal(whole, stereo, sizeof stereo);
}

static bool valid(const char *notation) {
    g_autoptr(GBytes) song = bytes_of(notation);
    return ph_song_valid(header_of(song), (uint32_t)g_bytes_get_size(song));
}

TEST(a_damaged_song_or_bank_is_not_valid) {
    assert_true(valid("05000000 05000000 0c000000 104540 9005 a0 b0"));
    assert_false(valid("05000000"));
    assert_false(valid("05000000 05000000 0c000000 104540 9005 a0"));
    assert_false(valid("05000000 05000000 0c000000 104540 9005 a0 b0 b0"));
    assert_false(valid("05000000 05000000 0c000000 10c540 9005 a0 b0"));
    assert_false(valid("05000000 05000000 0d000000 104540 9005 a0 b0"));
    assert_false(valid("06000000 05000000 0c000000 104540 9005 a0 b0"));
    assert_false(valid("00000000 00000000 0c000000 104540 a0 b0"));
    assert_false(valid("00000000 00000000 0c000000 c0 b0"));
    assert_false(valid("00000000 00000000 0c000000 1045"));
    ph_bank *bank = sine_bank();
    assert_true(ph_bank_valid(bank, sizeof *bank));
    assert_false(ph_bank_valid(bank, sizeof *bank - 1));
    bank->drums[127].layout = 4;
    assert_false(ph_bank_valid(bank, sizeof *bank));
}
