/* The OPL3 synthesizer beside libadplug's: Nuked OPL3, which is the most exact, and MAME's, which
 * is the fastest. MAME's is an OPL2, so it gets two chips, and is spared mixing them. */
#include "bench.h"

#include "audio/opl.h"
#include "audio/registers.h"

#include <adplug/nukedopl.h>
#include <math.h>
#include <phosphor.h>
#include <stdlib.h>

#include <adplug/fmopl.h>

/* A batch is a second of music, with writes 70 times a second. */
enum { TICK = 710, TICKS = 70, MOST_WRITES = 4096, OPL2_CLOCK = 3579545 };

typedef struct synth {
    void (*write)(int address, int value);
    void (*render)(int16_t *stereo);
    int16_t stereo[TICKS][2 * TICK];
} synth;

static struct { int tick, address, value; } writes[MOST_WRITES];
static int write_count;

static ph_opl chip;
static opl3_chip nuked;
static FM_OPL *mame[2];

static void write_ours(int address, int value) {
    ph_opl_write(&chip, address, (uint8_t)value);
}

static void render_ours(int16_t *stereo) {
    ph_opl_render(&chip, stereo, TICK);
}

static void write_nuked(int address, int value) {
    OPL3_WriteReg(&nuked, (uint16_t)address, (uint8_t)value);
}

static void render_nuked(int16_t *stereo) {
    for (int i = 0; i < TICK; i++) OPL3_Generate(&nuked, stereo + 2 * i);
}

static void write_mame(int address, int value) {
    OPLWrite(mame[address >> 8], 0, address & 0xff);
    OPLWrite(mame[address >> 8], 1, value);
}

static void render_mame(int16_t *stereo) {
    for (int i = 0; i < 2; i++) YM3812UpdateOne(mame[i], stereo + i * TICK, TICK);
}

static int between(int low, int high) {
    static unsigned seed = 3;
    return low + rand_r(&seed) % (high - low + 1);
}

static void add_write(int tick, int address, int value) {
    writes[write_count].tick = tick;
    writes[write_count].address = address;
    writes[write_count++].value = value;
}

static void add_patch(int channel) {
    for (int carrier = 0; carrier < 2; carrier++) {
        int offset = ph_opl_operator_offset(channel, carrier), effects = between(0, 3) << 6;
        add_write(0, PH_OPL_CHARACTER + offset, effects | PH_OPL_CHARACTER_HOLD | between(1, 4));
        add_write(0, PH_OPL_LEVEL + offset, between(12, 28));
        int attack = between(9, 15), sustain = between(1, 5);
        add_write(0, PH_OPL_ATTACK_DECAY + offset, attack << 4 | between(2, 7));
        add_write(0, PH_OPL_SUSTAIN_RELEASE + offset, sustain << 4 | between(4, 7));
        add_write(0, PH_OPL_WAVEFORM + offset, between(0, 3));
    }
    add_write(0, PH_OPL_CONNECTION + ph_opl_channel_offset(channel),
              0x30 | between(0, 6) << 1 | (channel % 6 == 5));
}

/** Two-operator voices with feedback, vibrato and tremolo. Each plays four notes a second. */
static void compose(void) {
    write_count = 0;
    add_write(0, PH_OPL_MODE, 1);
    add_write(0, PH_OPL_TEST, PH_OPL_TEST_WAVEFORMS);
    add_write(0, 0x100 + PH_OPL_TEST, PH_OPL_TEST_WAVEFORMS);
    add_write(0, PH_OPL_RHYTHM, PH_OPL_RHYTHM_DEEP_TREMOLO | PH_OPL_RHYTHM_DEEP_VIBRATO);
    int notes[PH_OPL_CHANNELS] = {0};
    for (int channel = 0; channel < PH_OPL_CHANNELS; channel++) add_patch(channel);
    for (int tick = 0; tick < TICKS; tick++)
        for (int channel = 0; channel < PH_OPL_CHANNELS; channel++) {
            int offset = ph_opl_channel_offset(channel), step = (tick + 3 * channel) % 17;
            if (step == 0 || tick == 0) {
                notes[channel] = between(343, 686);
                notes[channel] |= between(2, 5) << 10;
                add_write(tick, PH_OPL_FREQUENCY + offset, notes[channel] & 0xff);
                add_write(tick, PH_OPL_KEY_OCTAVE + offset, notes[channel] >> 8 | PH_OPL_KEY_ON);
            } else if (step == 15) {
                add_write(tick, PH_OPL_KEY_OCTAVE + offset, notes[channel] >> 8);
            }
        }
}

static void play(void *context) {
    synth *player = context;
    for (int tick = 0, next = 0; tick < TICKS; tick++) {
        for (; next < write_count && writes[next].tick == tick; next++)
            player->write(writes[next].address, writes[next].value);
        player->render(player->stereo[tick]);
    }
}

static double decibels(const synth *player) {
    double squares = 1;
    for (int tick = 0; tick < TICKS; tick++)
        for (int i = 0; i < 2 * TICK; i++) squares += pow(player->stereo[tick][i], 2);
    return 10 * log10(squares);
}

static void compare(const char *name, double goal, const char *peer_name, synth *peer, bool exact) {
    static synth ours = {.write = write_ours, .render = render_ours};
    if (!bench_wanted(name)) return;
    ph_opl_reset(&chip);
    bench_contender contenders[] = {{"Phosphor", play, &ours}, {peer_name, play, peer}};
    bench_measure((bench_row){.name = name, .goal = goal, .items = TICK * TICKS, .item = "sample"},
                  contenders, PH_COUNT(contenders));
    if (fabs(decibels(&ours) - decibels(peer)) > (exact ? 0.5 : 6)) bench_disagree(name, peer_name);
}

BENCH_SUITE(opl) {
    static synth exact = {.write = write_nuked, .render = render_nuked};
    static synth fast = {.write = write_mame, .render = render_mame};
    compose();
    OPL3_Reset(&nuked, PH_OPL_RATE);
    compare("OPL3, 18 voices", 10, "libadplug, Nuked", &exact, true);
    for (int i = 0; i < 2; i++) mame[i] = OPLCreate(OPL_TYPE_YM3812, OPL2_CLOCK, PH_OPL_RATE);
    compare("OPL3, 18 voices, fastest peer", 2, "libadplug, MAME", &fast, false);
    for (int i = 0; i < 2; i++) OPLDestroy(mame[i]);
}
