/* The synthesizer beside libadplug's Nuked OPL3, which is used as a black box. */
#include "audio/registers.h"
#include "base/kernels.h"
#include "listen.h"
#include "support/check.h"

#include <adplug/nukedopl.h>
#include <glib.h>
#include <math.h>

enum { LONGEST = 1 << 16, WINDOW = 1024, NOTE = 12 * WINDOW, TAIL = 4 * WINDOW };
enum { BOTH = 0x30, ADDED = 1, HOLD = 0x20 };

/** Below this, in dB, a wave is a few steps of the output high, and its level is mostly rounding.
 */
static const double audible = -66;

static ph_opl chip;
static opl3_chip peer;
static int16_t ours[2 * LONGEST], theirs[2 * LONGEST];
static int made;

static void put(int address, int value) {
    ph_opl_write(&chip, address, (uint8_t)value);
    OPL3_WriteReg(&peer, (uint16_t)address, (uint8_t)value);
}

static void power_on(bool opl3) {
    ph_opl_reset(&chip);
    OPL3_Reset(&peer, PH_OPL_RATE);
    made = 0;
    put(PH_OPL_MODE, opl3);
}

static void run(int frames) {
    assert_true(made + frames <= LONGEST);
    ph_opl_render(&chip, ours + 2 * made, frames);
    for (; frames > 0; frames--) OPL3_Generate(&peer, theirs + 2 * made++);
}

/** `envelope` is four digits: attack, decay, sustain and release. */
static void set_operator(int channel, int carrier, int character, int level, int envelope,
                         int waveform) {
    int offset = ph_opl_operator_offset(channel, carrier);
    put(PH_OPL_CHARACTER + offset, character);
    put(PH_OPL_LEVEL + offset, level);
    put(PH_OPL_ATTACK_DECAY + offset, envelope >> 8);
    put(PH_OPL_SUSTAIN_RELEASE + offset, envelope & 0xff);
    put(PH_OPL_WAVEFORM + offset, waveform);
}

static void set_connection(int channel, int value) {
    put(PH_OPL_CONNECTION + ph_opl_channel_offset(channel), value);
}

static void set_key(int channel, int number, int octave, bool down) {
    put(PH_OPL_FREQUENCY + ph_opl_channel_offset(channel), number & 0xff);
    put(PH_OPL_KEY_OCTAVE + ph_opl_channel_offset(channel), down << 5 | octave << 2 | number >> 8);
}

static void play_note(int channel, int number, int octave) {
    set_key(channel, number, octave, true);
    run(NOTE);
    set_key(channel, number, octave, false);
    run(TAIL);
}

/** Starts again with a lone carrier on channel 0. */
static void lone_carrier(int character, int level, int envelope, int waveform) {
    power_on(true);
    set_operator(0, 1, character, level, envelope, waveform);
    set_connection(0, BOTH | ADDED);
}

/** The largest difference of level in any audible window, in dB. */
static double envelope_error(int side, int window) {
    double worst = 0;
    for (int at = 0; at + window <= made; at += window) {
        double a = listen_level(ours + 2 * at + side, window);
        double b = listen_level(theirs + 2 * at + side, window);
        if (fmax(a, b) > audible) worst = fmax(worst, fabs(a - b));
    }
    return worst;
}

static void assert_alike(const char *what, int which) {
    for (int side = 0; side < 2; side++) {
        double error = envelope_error(side, WINDOW);
        bool heard = listen_level(theirs + side, made) > audible;
        double likeness = heard ? listen_likeness(ours + side, theirs + side, made) : 1;
        if (error > 1 || likeness < 0.99)
            fail_msg("%s %d: levels %.2f dB apart, spectra at %.4f", what, which, error, likeness);
    }
}

static void assert_heard_alike(const char *what, int which) {
    assert_true(fmax(listen_level(theirs, made), listen_level(theirs + 1, made)) > audible);
    assert_alike(what, which);
}

TEST(pitch_is_within_a_cent_for_every_multiple_and_octave) {
    for (int multiple = 0; multiple < 16; multiple++)
        for (int octave = 0; octave < (multiple < 4 ? 8 : 6); octave++) {
            lone_carrier(HOLD | multiple, 0, 0xf000, 0);
            set_key(0, 701 + 19 * multiple, octave, true);
            run(NOTE);
            assert_about(
                cents_between(listen_frequency(ours, made), listen_frequency(theirs, made)), 0, 1);
        }
}

TEST(the_data_sheets_formula_gives_the_pitch) {
    lone_carrier(HOLD | 1, 0, 0xf000, 0);
    set_key(0, 580, 4, true);
    run(NOTE);
    assert_about(cents_between(listen_frequency(ours, made), 580.0 * PH_OPL_RATE / 65536), 0, 0.1);
}

TEST(all_eight_waveforms_match_as_carrier_and_as_modulator) {
    for (int waveform = 0; waveform < 8; waveform++) {
        lone_carrier(HOLD | 1, 0, 0xf008, waveform);
        play_note(0, 580, 5);
        assert_heard_alike("carrier waveform", waveform);
        lone_carrier(HOLD | 1, 0, 0xf008, 0);
        set_operator(0, 0, HOLD | 2, 20, 0xf008, waveform);
        set_connection(0, BOTH);
        play_note(0, 580, 5);
        assert_heard_alike("modulator waveform", waveform);
    }
}

TEST(opl2_mode_has_four_waveforms_and_ignores_the_sides) {
    for (int waveform = 0; waveform < 8; waveform++) {
        power_on(false);
        set_operator(4, 1, HOLD | 1, 0, 0xf008, waveform);
        set_connection(4, ADDED);
        play_note(4, 580, 5);
        assert_heard_alike("waveform", waveform);
    }
}

TEST(every_channel_sounds_on_the_sides_that_it_is_sent_to) {
    for (int channel = 0; channel < PH_OPL_CHANNELS; channel++) {
        power_on(true);
        set_operator(channel, 0, HOLD | 3, 24, 0xf008, 0);
        set_operator(channel, 1, HOLD | 1, 0, 0xf008, 0);
        set_connection(channel, (channel % 3 + 1) << 4 | channel % 2);
        play_note(channel, 600, 4);
        assert_heard_alike("channel", channel);
    }
}

TEST(every_depth_of_feedback_matches) {
    for (int feedback = 0; feedback < 8; feedback++) {
        power_on(true);
        set_operator(0, 0, HOLD | 1, 4 * feedback, 0xf008, 0);
        set_connection(0, BOTH | feedback << 1 | ADDED);
        play_note(0, 580, 4);
        assert_heard_alike("feedback", feedback);
    }
}

TEST(feedback_past_its_limit_is_the_same_noise) {
    power_on(true);
    set_operator(0, 0, HOLD | 1, 0, 0xf008, 0);
    set_connection(0, BOTH | 7 << 1 | ADDED);
    set_key(0, 580, 4, true);
    run(LONGEST);
    assert_about(envelope_error(0, WINDOW), 0, 1);
    assert_about(listen_noise_likeness(ours, theirs, made), 1, 0.01);
}

TEST(every_rate_of_attack_decay_and_release_matches) {
    for (int rate = 1; rate < 16; rate++)
        for (int scaled = 0; scaled <= PH_OPL_CHARACTER_SCALED; scaled += PH_OPL_CHARACTER_SCALED) {
            const int envelopes[] = {rate << 12, 0xf0f0 | rate << 8, 0xf000 | rate};
            for (int i = 0; i < PH_COUNT(envelopes); i++) {
                lone_carrier(HOLD | scaled | 8, 0, envelopes[i], 0);
                play_note(0, 400 + rate % 2 * 300, 3 + rate % 4);
                assert_about(envelope_error(0, 256), 0, 1);
            }
        }
}

TEST(every_sustain_level_matches_whether_held_or_not) {
    for (int sustain = 0; sustain < 16; sustain++)
        for (int hold = 0; hold <= HOLD; hold += HOLD) {
            lone_carrier(hold | 2, 0, 0xd805 | sustain << 4, 0);
            play_note(0, 580, 4);
            assert_heard_alike("sustain", sustain);
        }
}

TEST(key_scaling_of_level_and_rate_matches) {
    for (int i = 0; i < 64; i++) {
        lone_carrier(PH_OPL_CHARACTER_SCALED | 4, i % 4 << 6 | i / 8, 0xe4f4, 0);
        put(PH_OPL_SPLIT, i / 4 % 2 * PH_OPL_SPLIT_LOW);
        set_key(0, 40 + 15 * i, 3 + i % 5, true);
        run(NOTE);
        assert_alike("key", i);
    }
}

TEST(tremolo_and_vibrato_match_at_both_depths) {
    for (int depths = 0; depths <= 0xc0; depths += 0x40) {
        lone_carrier(PH_OPL_CHARACTER_TREMOLO | PH_OPL_CHARACTER_VIBRATO | HOLD | 2, 0, 0xf000, 0);
        put(PH_OPL_RHYTHM, depths);
        set_key(0, 900, 5, true);
        run(32 * WINDOW);
        assert_about(envelope_error(0, WINDOW), 0, 0.1);
        for (int at = 0; at < made; at += WINDOW)
            assert_about(cents_between(listen_frequency(ours + 2 * at, WINDOW),
                                       listen_frequency(theirs + 2 * at, WINDOW)),
                         0, 1);
    }
}

TEST(all_four_ways_of_joining_four_operators_match) {
    for (int i = 0; i < 24; i++) {
        int channel = i / 4 % 3 + i / 12 * 9;
        power_on(true);
        put(PH_OPL_JOINS, ph_opl_join_bit(channel));
        for (int slot = 0; slot < 4; slot++)
            set_operator(channel + slot / 2 * 3, slot % 2, HOLD | (4 - slot), 28 - 8 * slot, 0xe426,
                         0);
        set_connection(channel, BOTH | 3 << 1 | i % 2);
        set_connection(channel + 3, (i % 3 + 1) << 4 | i / 2 % 2);
        play_note(channel, 580, 4);
        assert_heard_alike("joined voice", i);
    }
}

TEST(the_five_drums_of_rhythm_mode_match) {
    enum { HAT = 0x01, SNARE = 0x08 };
    const int waveforms[] = {0, 1, 2, 6};
    for (int i = 0; i < 20; i++) {
        int key = 1 << i % 5;
        power_on(true);
        for (int channel = 6; channel < 9; channel++) {
            set_operator(channel, 0, HOLD | 1, 8, 0xf216, waveforms[i / 5]);
            set_operator(channel, 1, HOLD | 2, 4, 0xf216, waveforms[i / 5]);
            set_connection(channel, BOTH | 2 << 1 | i / 10);
            set_key(channel, 330 + 41 * channel, channel - 3, false);
        }
        put(PH_OPL_RHYTHM, PH_OPL_RHYTHM_ON | key);
        run(LONGEST - TAIL);
        put(PH_OPL_RHYTHM, PH_OPL_RHYTHM_ON);
        run(TAIL);
        if (key != HAT && key != SNARE) assert_heard_alike("drum", i);
        assert_about(envelope_error(0, 4 * WINDOW), 0, 1);
        assert_about(listen_noise_likeness(ours, theirs, made), 1, 0.01);
    }
}

static void set_random_operator(GRand *random, int channel, int carrier, int quietest,
                                int loudest) {
    int character = g_rand_int_range(random, 0, 256);
    int level = g_rand_int_range(random, 0, 3) << 6 | g_rand_int_range(random, loudest, quietest);
    int attack = g_rand_int_range(random, 5, 16), decay = g_rand_int_range(random, 0, 9);
    int sustain = g_rand_int_range(random, 0, 8), release = g_rand_int_range(random, 0, 9);
    set_operator(channel, carrier, character, level,
                 attack << 12 | decay << 8 | sustain << 4 | release,
                 g_rand_int_range(random, 0, 8));
}

TEST(random_patches_match) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    enum { PATCHES = 200 };
    int heard = 0, unlike = 0;
    for (int i = 0; i < PATCHES; i++) {
        int channel = g_rand_int_range(random, 0, PH_OPL_CHANNELS);
        int halves = ph_opl_join_bit(channel) ? 2 : 1;
        power_on(true);
        put(PH_OPL_RHYTHM, g_rand_int_range(random, 0, 4) << 6);
        put(PH_OPL_JOINS, ph_opl_join_bit(channel));
        for (int half = 0; half < halves; half++) {
            int feedback = g_rand_int_range(random, 0, 8);
            /* Deep feedback at a high level is plain noise, which has a test of its own. */
            set_random_operator(random, channel + 3 * half, 0, 48, MAX(8 * feedback - 24, 0));
            set_random_operator(random, channel + 3 * half, 1, 24, 0);
            set_connection(channel + 3 * half, BOTH | feedback << 1 | g_rand_boolean(random));
        }
        int number = g_rand_int_range(random, 256, 1024);
        play_note(channel, number, g_rand_int_range(random, 2, 7));
        assert_about(fmax(envelope_error(0, WINDOW), envelope_error(1, WINDOW)), 0, 1);
        if (listen_level(theirs, made) <= audible) continue;
        heard++;
        if (listen_likeness(ours, theirs, made) >= 0.99) continue;
        /* A patch can turn to noise, whose detail hangs on the last bit. Its colour must match. */
        unlike++;
        assert_about(listen_noise_likeness(ours, theirs, made), 1, 0.02);
    }
    assert_in_range(heard, PATCHES * 9 / 10, PATCHES);
    assert_in_range(unlike, 0, PATCHES / 100);
}

/** Writes at random to every register, and renders in pieces of at most `piece` frames. */
static void scramble(ph_kernels kernels, int piece, int16_t *out) {
    assert_true(ph_kernels_choose(kernels));
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    ph_opl_reset(&chip);
    for (int at = 0; at < LONGEST;) {
        for (int i = 0; i < 40; i++) {
            int address = g_rand_int_range(random, 0, 512);
            int loud = (address & 0xe0) == PH_OPL_LEVEL && at > LONGEST / 2 ? 3 : 0xff;
            ph_opl_write(&chip, address, (uint8_t)(g_rand_int_range(random, 0, 256) & loud));
        }
        int end = at + g_rand_int_range(random, 1, 200);
        for (end = MIN(end, LONGEST); at < end; at += MIN(piece, end - at))
            ph_opl_render(&chip, out + 2 * at, MIN(piece, end - at));
    }
}

TEST(every_kernel_and_every_split_gives_the_same_samples) {
    scramble(PH_KERNELS_PLAIN, LONGEST, theirs);
    assert_true(listen_level(theirs, LONGEST) > -30);
    for (ph_kernels kernels = PH_KERNELS_PLAIN; kernels <= ph_kernels_best(); kernels++)
        for (int piece = 1; piece < 1000; piece *= 13) {
            scramble(kernels, piece, ours);
            assert_memory_equal(ours, theirs, sizeof ours);
        }
}

TEST(a_mix_too_loud_for_16_bits_is_clipped_and_does_not_wrap) {
    power_on(true);
    for (int channel = 0; channel < PH_OPL_CHANNELS; channel++) {
        for (int i = 0; i < 2; i++) set_operator(channel, i, HOLD | 1, 0, 0xf00f, 6);
        set_connection(channel, BOTH | ADDED);
        set_key(channel, 512, 4, true);
    }
    put(PH_OPL_RHYTHM, PH_OPL_RHYTHM_ON);
    run(WINDOW);
    for (int i = 0; i < made; i++) assert_int_equal(ours[2 * i], i % 128 < 64 ? 32767 : -32768);
}

TEST(the_chip_is_silent_before_a_note_and_after_its_release) {
    lone_carrier(HOLD | 1, 0, 0xf00a, 0);
    assert_true(ph_opl_silent(&chip));
    set_key(0, 580, 4, true);
    assert_false(ph_opl_silent(&chip));
    run(WINDOW);
    set_key(0, 580, 4, false);
    run(WINDOW);
    assert_false(ph_opl_silent(&chip));
    run(TAIL);
    assert_true(ph_opl_silent(&chip));
    assert_int_equal(ours[2 * made - 2], 0);
}
