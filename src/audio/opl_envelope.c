/* Envelopes are exact to the frame, but are looked at only on the frames when they may step. */
#include "audio/opl_parts.h"

enum { STEPS_IN_AN_OCTAVE = 32, INSTANT_ATTACK = 60, EVERY_FRAME = 12 };

uint16_t ph_opl_gain(int attenuation) {
    /* 4 * 4084 / 2^(i / 32) */
    static const uint16_t octave[STEPS_IN_AN_OCTAVE] = {
        16336, 15986, 15643, 15308, 14980, 14659, 14345, 14038, 13737, 13443, 13154,
        12873, 12597, 12327, 12063, 11804, 11551, 11304, 11062, 10825, 10593, 10366,
        10143, 9926,  9713,  9505,  9302,  9102,  8907,  8716,  8530,  8347};
    if (attenuation >= PH_OPL_OFF) return 0;
    unsigned steps = (unsigned)attenuation;
    return (uint16_t)(octave[steps % STEPS_IN_AN_OCTAVE] >> (steps / STEPS_IN_AN_OCTAVE));
}

static uint16_t gain_of(const ph_opl *chip, const ph_opl_envelope *envelope) {
    int tremolo = envelope->tremolo ? chip->tremolo : 0;
    return ph_opl_gain(envelope->level + envelope->attenuation + tremolo);
}

static void leave_finished_stages(ph_opl_envelope *envelope) {
    if (envelope->stage == PH_OPL_ATTACK && envelope->level == 0) envelope->stage = PH_OPL_DECAY;
    if (envelope->stage == PH_OPL_DECAY && envelope->level >= envelope->sustain)
        envelope->stage = PH_OPL_SUSTAIN;
}

void ph_opl_envelope_update(ph_opl *chip, int row, int lane) {
    ph_opl_envelope *envelope = &chip->envelopes[row][lane];
    if (envelope->stage == PH_OPL_ATTACK && envelope->rates[PH_OPL_ATTACK] >= INSTANT_ATTACK)
        envelope->level = 0;
    leave_finished_stages(envelope);
    chip->rows[row].gain[lane] = gain_of(chip, envelope);
}

/* Four rates make an octave. Slow ones tick at a power of two of the chip's clock, and step on four
 * to seven ticks of every eight. Fast ones tick on every frame, and some ticks count double. */

static int tick_shift(int rate) {
    return rate / 4 < EVERY_FRAME ? EVERY_FRAME - rate / 4 : 0;
}

static int steps_on_tick(int rate, uint32_t tick) {
    static const uint8_t stepping[4] = {0xaa, 0xba, 0xee, 0xfe};
    static const uint8_t doubling[4] = {0x00, 0x03, 0x33, 0x3f};
    int octave = rate / 4;
    if (octave <= EVERY_FRAME) return stepping[rate % 4] >> (tick % 8) & 1;
    if (octave == 15) return 4;
    return (octave - EVERY_FRAME) << (doubling[rate % 4] >> (tick % 8) & 1);
}

static void take_steps(ph_opl_envelope *envelope, int steps) {
    int level = envelope->level;
    if (envelope->stage == PH_OPL_ATTACK)
        level -= level * steps / 8 + 1;
    else
        level = level + steps < PH_OPL_OFF ? level + steps : PH_OPL_OFF;
    envelope->level = (uint16_t)level;
    leave_finished_stages(envelope);
}

static void advance(ph_opl *chip, int row, int lane, uint32_t frames) {
    ph_opl_envelope *envelope = &chip->envelopes[row][lane];
    uint16_t gain = chip->rows[row].gain[lane];
    for (uint32_t frame = 0;; frame++) {
        int rate = envelope->rates[envelope->stage];
        if (rate == 0) return;
        int shift = tick_shift(rate);
        frame += -(chip->clock + frame) & ((1U << shift) - 1);
        if (frame >= frames) return;
        if (envelope->level == PH_OPL_OFF && envelope->stage != PH_OPL_ATTACK) return;
        int steps = steps_on_tick(rate, (chip->clock + frame) >> shift);
        if (steps == 0) continue;
        take_steps(envelope, steps);
        uint16_t next = gain_of(chip, envelope);
        chip->gain_changes[frame][row][lane] = (uint16_t)(next - gain);
        gain = next;
    }
}

void ph_opl_envelopes_advance(ph_opl *chip, int frames) {
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            advance(chip, row, lane, (uint32_t)frames);
}
