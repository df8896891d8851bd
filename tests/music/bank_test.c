#include "import/bank/bank.h"
#include "import/bank/patch.h"
#include "listen.h"
#include "midi_file.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

static ph_bank bank;

static void take_bank(GBytes *chunk) {
    assert_non_null(chunk);
    assert_true(ph_bank_valid(g_bytes_get_data(chunk, NULL), (uint32_t)g_bytes_get_size(chunk)));
    memcpy(&bank, g_bytes_get_data(chunk, NULL), sizeof bank);
    g_bytes_unref(chunk);
}

/** A note at full volume that is held for as long as it is heard. `program` counts from 1. */
static const int16_t *hear(int channel, int program, int key, int milliseconds) {
    g_autoptr(GBytes) song = song_of("+0 b%x077f +0 c%x%02x +0 9%x%02x7f +%d ff2f00", channel,
                                     channel, program - 1, channel, key, milliseconds);
    return play(song, &bank, milliseconds, false);
}

/** The level of the loudest tenth of a second. */
static double loudness(const int16_t *stereo, int milliseconds) {
    double loudest = -200;
    for (int at = 0; at + 100 <= milliseconds; at += 100)
        loudest = fmax(loudest, listen_level(stereo + 2 * FRAMES(at), FRAMES(100)));
    return loudest;
}

/* The General MIDI bank */

enum { FIRST_NOISE = 120, SWELL = 1500 };

TEST(every_instrument_is_within_6_db_of_the_others) {
    take_bank(bank_default());
    for (int key = 48; key <= 72; key += 12) {
        double softest = 0, loudest = -200;
        for (int program = 1; program <= 128; program++) {
            double level = loudness(hear(0, program, key, SWELL), SWELL);
            softest = fmin(softest, level);
            loudest = fmax(loudest, level);
        }
        assert_about(loudest, -21, 3);
        assert_about(softest, loudest, 6);
    }
}

/** Where the power of the first four harmonics lies, in cents from where it should. */
static double tuning_of(const int16_t *stereo, int frames, double frequency) {
    double power = 0, moment = 0;
    for (int harmonic = 1; harmonic <= 4; harmonic++)
        for (int cents = -60; cents <= 60; cents += 4) {
            double here =
                listen_power_at(stereo, frames, harmonic * frequency * exp2(cents / 1200.0));
            power += here;
            moment += here * cents;
        }
    return moment / power;
}

TEST(every_pitched_instrument_is_in_tune_and_in_the_right_octave) {
    enum { LENGTH = FRAMES(330) }; /* two turns of the vibrato */
    take_bank(bank_default());
    for (const patch *row = melodic_patches; row->number < FIRST_NOISE; row++) {
        if (!*row->name) continue;
        const int16_t *stereo = hear(0, row->number, 57, 340);
        double cents = tuning_of(stereo, LENGTH, 220), strongest = 0;
        for (int half = 1; half <= 16; half++)
            strongest = fmax(strongest, listen_power_at(stereo, LENGTH, 110 * half));
        double fundamental = 10 * log10(listen_power_at(stereo, LENGTH, 220) / strongest);
        if (fabs(cents) > 6 || fundamental < -20)
            fail_msg("%s is %.1f cents out, with a fundamental at %.1f dB", row->name, cents,
                     fundamental);
    }
}

TEST(struck_instruments_die_away_and_blown_ones_do_not) {
    take_bank(bank_default());
    for (int program = 1; program <= 88; program++) {
        bool struck = program <= 16 || (program >= 25 && program <= 29) || program == 46;
        bool blown = (program >= 17 && program <= 24) || program >= 57;
        if (!struck && !blown) continue;
        const int16_t *stereo = hear(0, program, 60, SWELL);
        double fall = loudness(stereo, 500) - loudness(stereo + 2 * FRAMES(1100), 400);
        if (struck ? fall < 6 : fall > 4) fail_msg("program %d falls by %.1f dB", program, fall);
    }
}

TEST(every_drum_sounds_and_ends) {
    take_bank(bank_default());
    for (int key = 27; key <= 87; key++) {
        const int16_t *stereo = hear(9, 1, key, 4000);
        assert_about(loudness(stereo, 300), -32, 10);
        assert_true(listen_level(stereo + 2 * FRAMES(3900), FRAMES(100)) < -80);
    }
}

TEST(bass_drums_are_low_and_hi_hats_are_high) {
    take_bank(bank_default());
    assert_true(listen_frequency(hear(9, 1, 36, 200) + 2 * FRAMES(50), FRAMES(150)) < 100);
    assert_true(listen_frequency(hear(9, 1, 42, 50), FRAMES(50)) > 6000);
}

TEST(a_song_of_one_note_is_heard_with_nothing_else_installed) {
    take_bank(bank_default());
    g_autoptr(GBytes) song = song_of("+0 903c40 +500 803c00 +0 ff2f00");
    assert_true(loudness(play(song, &bank, 500, false), 500) > -45);
}

/* Banks in files */

static uint8_t file[40000];

static void place(size_t offset, const char *notation) {
    g_autoptr(GBytes) bytes = bytes_of(notation);
    memcpy(file + offset, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static GBytes *convert(size_t size, GError **error) {
    g_autoptr(GBytes) contents = g_bytes_new(file, size);
    return bank_convert("my.bank", contents, error);
}

static void assert_refused(size_t size, const char *part) {
    g_autoptr(GError) error = NULL;
    assert_null(convert(size, &error));
    assert_contains(error->message, part);
}

static void assert_instrument(const ph_bank_instrument *instrument, const char *notation) {
    g_autoptr(GBytes) wanted = bytes_of(notation);
    assert_int_equal(g_bytes_get_size(wanted), sizeof *instrument);
    assert_memory_equal(instrument, g_bytes_get_data(wanted, NULL), sizeof *instrument);
}

TEST(an_op2_bank_gives_its_layers_and_drums) {
    enum { SIZE = 8 + 175 * 36 };
    memset(file, 0, sizeof file);
    place(0, "'#OPL_II#'");
    place(8 + 5 * 36, "0400 8300 21f1530140 0f 06 22d2740280 03 00 f4ff"
                      "          23f3550300 10 09 24d4760000 05 00 0000");
    place(8 + 129 * 36, "0100 8019 00f8080000 3f 00 01f0080000 00 00 0700");
    take_bank(convert(SIZE + 175 * 32, NULL));
    assert_instrument(&bank.melodic[5],
                      "214ff15301 2283d27402 06 00 00  2310f35503 2405d47600 09 0c 03  02 00 00");
    assert_about(
        cents_between(listen_frequency(hear(9, 1, 36, 110), FRAMES(110)), key_frequency(37)), 0,
        30);
    assert_refused(SIZE - 1, "my.bank: at byte 6307, the bank ends, but it needs 6308 bytes");
}

TEST(a_wopl_bank_of_any_version_gives_its_instruments) {
    for (size_t version = 1; version <= 3; version++) {
        size_t stride = version == 3 ? 66 : 62, start = version == 1 ? 19 : 19 + 3 * 34;
        memset(file, 0, sizeof file);
        place(0, "'WOPL3-BANK' 00 0000 0002 0001 02 00");
        file[11] = (uint8_t)version;
        /* Where sets have labels, the first is a variation and the second is bank 0. */
        if (version > 1) place(19 + 32, "0008");
        size_t melodic = start + (version > 1 ? 128 * stride : 0) + 32;
        size_t drums = start + 256 * stride + 32;
        const char *operators = "0601 0102030405 1112131400 2122232401 3132333402";
        const char *const flags[] = {"01", "03", "04"};
        for (size_t i = 0; i < 3; i++) {
            g_autofree char *entry = g_strconcat("fff4 0007 fe 05 00", flags[i], operators, NULL);
            place(melodic + i * stride, entry);
        }
        place(drums + 38 * stride, "0000 0000 00 00 3c 00");
        take_bank(convert(start + 384 * stride, NULL));
        assert_instrument(
            &bank.melodic[0],
            "1112131400 0102030405 06 f4 00  3132333402 2122232401 01 07 05  03 00 fe");
        assert_int_equal(bank.melodic[1].layout, PH_BANK_LAYERED);
        assert_int_equal(bank.melodic[2].layout, PH_BANK_SILENT);
        assert_int_equal(bank.drums[38].fixed_key, 60);
        assert_int_equal(bank.depths, 0x40);
        assert_refused(start + 384 * stride - 1, "the bank ends");
    }
}

TEST(a_wopl_bank_with_no_drums_says_so) {
    place(0, "'WOPL3-BANK' 00 0100 0001 0000 00 00");
    log_capture();
    take_bank(convert(19 + 128 * 62, NULL));
    assert_logged("my.bank: the bank has no drums");
}

TEST(a_wopl_bank_with_another_volume_model_says_so) {
    place(0, "'WOPL3-BANK' 00 0100 0001 0001 00 02");
    log_capture();
    take_bank(convert(19 + 256 * 62, NULL));
    assert_logged("my.bank: the bank asks for another player's volume model");
}

TEST(a_damaged_bank_is_reported_with_its_byte_offset) {
    place(0, "'WOPL3-BANK' 00 0400 0001 0001 00 00");
    assert_refused(0, "at byte 0, there is neither");
    assert_refused(15, "at byte 15, the bank ends");
    assert_refused(sizeof file, "at byte 11, the WOPL version is 4");
    place(11, "0300 0000 0000");
    assert_refused(sizeof file, "at byte 13, the bank is empty");
    place(11, "0300 ffff ffff");
    assert_refused(sizeof file, "at byte 40000, the bank ends");
}
