/* The waveforms, rhythm mode's phases, and the kernel that defines what every other must give. */
#include "audio/opl_parts.h"

static int to_signed(uint16_t bits) {
    return bits < 0x8000 ? bits : bits - 0x10000;
}

/** The high half of a product, rounded down. */
static int high_product(int a, int b) {
    return to_signed((uint16_t)((uint32_t)(a * b) >> 16));
}

/** The size of a sine, whatever its sign, in the middle of one of the chip's phases. */
static int arch(uint32_t phase) {
    uint32_t x = (2 * phase + (1U << PH_OPL_PHASE_SHIFT)) & 0xffff;
    uint32_t y = (x * (0x10000 - x) >> 16) * 4;
    uint32_t sum = PH_OPL_SINE_B + (y * PH_OPL_SINE_C >> 16);
    sum = PH_OPL_SINE_A + (y * sum >> 16);
    return (int)(y * sum >> 16);
}

int ph_opl_wave_size(int waveform, uint16_t phase) {
    bool late = phase & PH_OPL_HALF_TURN;
    switch (waveform) {
    case 1: return late ? 0 : arch(phase);
    case 3: return phase & PH_OPL_QUARTER_TURN ? 0 : arch(phase);
    case 4:
    case 5: return late ? 0 : arch(2U * phase);
    case PH_OPL_SQUARE: return PH_OPL_PEAK;
    /* It falls by one step of an envelope with each phase, and the second half mirrors it. */
    case PH_OPL_SAW: return ph_opl_gain((late ? 0xffff - phase : phase) >> PH_OPL_PHASE_SHIFT);
    default: return arch(phase);
    }
}

/** The chip negates by inverting bits, so even a silent operator can give -1. */
static int output_of(int waveform, uint16_t phase, int gain) {
    int size = high_product(ph_opl_wave_size(waveform, phase), gain), quarter = phase >> 14;
    bool negative = waveform == 4 ? quarter == 1 : (waveform == 0 || waveform > 5) && quarter >= 2;
    return negative ? -1 - size : size;
}

static bool phase_bit(uint16_t phase, int bit) {
    return phase >> (PH_OPL_PHASE_SHIFT + bit) & 1;
}

static uint16_t phase_after(const ph_opl_row *row, int lane, int frames) {
    int fine = row->fine_phase[lane] + frames * row->fine_step[lane];
    return (uint16_t)(row->phase[lane] + frames * row->step[lane] + fine / 8);
}

static ph_opl_rhythm rhythm_at(ph_opl *chip, int frame) {
    enum {
        NOISE_TAPS = 0x420000, /* x^23 + x^18 + 1 */
        HAT_LOUD = 208 << PH_OPL_PHASE_SHIFT,
        HAT_SOFT = 52 << PH_OPL_PHASE_SHIFT,
    };
    bool noise = chip->noise & 1;
    chip->noise = chip->noise >> 1 ^ (noise ? NOISE_TAPS : 0);
    uint16_t hat = phase_after(&chip->rows[PH_OPL_HAT_ROW], 1, frame);
    uint16_t cymbal = phase_after(&chip->rows[PH_OPL_CYMBAL_ROW], 2, frame);
    /* Square waves of unrelated pitches, mixed by logic, make the sound of metal. */
    bool metal = phase_bit(hat, 2) != phase_bit(hat, 7) || phase_bit(hat, 3) ||
                 phase_bit(cymbal, 3) != phase_bit(cymbal, 5);
    int metal_half = metal ? PH_OPL_HALF_TURN : 0;
    int snare_half = phase_bit(hat, 8) ? PH_OPL_HALF_TURN : 0;
    return (ph_opl_rhythm){
        .hat = (uint16_t)(metal_half + (noise ? HAT_LOUD : HAT_SOFT)),
        .snare = (uint16_t)(snare_half + (noise ? PH_OPL_QUARTER_TURN : 0)),
        .cymbal = (uint16_t)(metal_half + PH_OPL_QUARTER_TURN),
    };
}

void ph_opl_rhythm_make(ph_opl *chip, ph_opl_rhythm *rhythm, int frames) {
    for (int frame = 0; frame < frames; frame++) rhythm[frame] = rhythm_at(chip, frame);
}

/** An operator's phase for this frame, given the output of the row before. */
static uint16_t take_phase(ph_opl_row *row, int lane, int before) {
    int history = to_signed(row->history[0][lane]) + to_signed(row->history[1][lane]);
    int shift = (row->driven[lane] ? before : 0) + high_product(history, row->feedback[lane]);
    uint16_t phase = (uint16_t)(row->phase[lane] + shift * (1 << PH_OPL_PHASE_SHIFT));
    row->phase[lane] = phase_after(row, lane, 1);
    row->fine_phase[lane] = (uint16_t)((row->fine_phase[lane] + row->fine_step[lane]) % 8);
    return phase & PH_OPL_PHASE_MASK;
}

typedef struct mix {
    int32_t left, right;
} mix;

/** Adds an operator's frame to `sum`, and gives its output. */
static int run_operator(ph_opl *chip, int index, int lane, uint16_t phase, int frame, mix *sum) {
    ph_opl_row *row = &chip->rows[index];
    int output = output_of(row->waveform[lane], phase, row->gain[lane]);
    int heard = row->gain[lane] ? output : 0;
    int late = index == PH_OPL_LATE_ROW ? to_signed(chip->late[lane]) : heard;
    sum->left += (lane < PH_OPL_LATE_LEFT_LANES ? late : heard) * row->left[lane];
    sum->right += (lane < PH_OPL_LATE_LEFT_LANES ? heard : late) * row->right[lane];
    if (index == PH_OPL_LATE_ROW) chip->late[lane] = (uint16_t)heard;
    row->history[1][lane] = row->history[0][lane];
    row->history[0][lane] = (uint16_t)output;
    row->gain[lane] = (uint16_t)(row->gain[lane] + chip->gain_changes[frame][index][lane]);
    chip->gain_changes[frame][index][lane] = 0;
    return output;
}

void ph_opl_kernel_plain(ph_opl *chip, const ph_opl_rhythm *rhythm, int16_t *stereo, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        mix sum = {0};
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            for (int index = 0, output = 0; index < PH_OPL_ROWS; index++) {
                uint16_t phase = take_phase(&chip->rows[index], lane, output);
                if (rhythm && index == PH_OPL_HAT_ROW && lane == 1) phase = rhythm[frame].hat;
                if (rhythm && index == PH_OPL_CYMBAL_ROW && lane == 1) phase = rhythm[frame].snare;
                if (rhythm && index == PH_OPL_CYMBAL_ROW && lane == 2) phase = rhythm[frame].cymbal;
                output = run_operator(chip, index, lane, phase, frame, &sum);
            }
        stereo[2 * frame] = ph_opl_clip(sum.left);
        stereo[2 * frame + 1] = ph_opl_clip(sum.right);
    }
}
