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

int ph_opl_wave(int waveform, uint16_t phase) {
    bool late = phase & PH_OPL_HALF_TURN, odd_quarter = phase & PH_OPL_QUARTER_TURN;
    switch (waveform) {
    case 0: return late ? -arch(phase) : arch(phase);
    case 1: return late ? 0 : arch(phase);
    case 2: return arch(phase);
    case 3: return odd_quarter ? 0 : arch(phase);
    case 4: return late ? 0 : odd_quarter ? -arch(2U * phase) : arch(2U * phase);
    case 5: return late ? 0 : arch(2U * phase);
    case PH_OPL_SQUARE: return late ? -PH_OPL_PEAK : PH_OPL_PEAK;
    default:
        /* It falls by one step of an envelope with each phase, and the second half mirrors it. */
        return late ? -ph_opl_gain((0xffff - phase) >> PH_OPL_PHASE_SHIFT)
                    : ph_opl_gain(phase >> PH_OPL_PHASE_SHIFT);
    }
}

static bool phase_bit(uint16_t phase, int bit) {
    return phase >> (PH_OPL_PHASE_SHIFT + bit) & 1;
}

ph_opl_rhythm ph_opl_rhythm_next(ph_opl *chip) {
    enum {
        NOISE_TAPS = 0x420000, /* x^23 + x^18 + 1 */
        HAT_LOUD = 208 << PH_OPL_PHASE_SHIFT,
        HAT_SOFT = 52 << PH_OPL_PHASE_SHIFT,
    };
    bool noise = chip->noise & 1;
    chip->noise = chip->noise >> 1 ^ (noise ? NOISE_TAPS : 0);
    uint16_t hat = chip->rows[2 * PH_OPL_RHYTHM_GROUP].phase[1];
    uint16_t cymbal = chip->rows[2 * PH_OPL_RHYTHM_GROUP + 1].phase[2];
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

/** An operator's phase for this frame, given the output of the row before. */
static uint16_t take_phase(ph_opl_row *row, int lane, int before) {
    int history = to_signed(row->history[0][lane]) + to_signed(row->history[1][lane]);
    int shift = (row->driven[lane] ? before : 0) + high_product(history, row->feedback[lane]);
    uint16_t phase = (uint16_t)(row->phase[lane] + shift * (1 << PH_OPL_PHASE_SHIFT));
    int fine = row->fine_phase[lane] + row->fine_step[lane];
    row->phase[lane] = (uint16_t)(row->phase[lane] + row->step[lane] + fine / 8);
    row->fine_phase[lane] = (uint16_t)(fine % 8);
    return phase & PH_OPL_PHASE_MASK;
}

static void make_frame(ph_opl *chip, ph_opl_lanes *gain_changes, int16_t *stereo) {
    bool drums = ph_opl_in_rhythm_mode(chip);
    ph_opl_rhythm rhythm = drums ? ph_opl_rhythm_next(chip) : (ph_opl_rhythm){0};
    int32_t left = 0, right = 0;
    for (int lane = 0; lane < PH_OPL_USED_LANES; lane++) {
        int output = 0;
        for (int index = 0; index < PH_OPL_ROWS; index++) {
            if (!(chip->awake >> (index / 2) & 1)) {
                output = 0;
                continue;
            }
            ph_opl_row *row = &chip->rows[index];
            uint16_t phase = take_phase(row, lane, output);
            if (drums && index / 2 == PH_OPL_RHYTHM_GROUP) {
                if (lane == 1) phase = index % 2 ? rhythm.snare : rhythm.hat;
                if (lane == 2 && index % 2) phase = rhythm.cymbal;
            }
            output = high_product(ph_opl_wave(row->waveform[lane], phase), row->gain[lane]);
            row->history[1][lane] = row->history[0][lane];
            row->history[0][lane] = (uint16_t)output;
            row->gain[lane] = (uint16_t)(row->gain[lane] + gain_changes[index][lane]);
            gain_changes[index][lane] = 0;
            left += output * row->left[lane];
            right += output * row->right[lane];
        }
    }
    stereo[0] = ph_opl_clip(left);
    stereo[1] = ph_opl_clip(right);
}

void ph_opl_kernel_plain(ph_opl *chip, int16_t *stereo, int frames) {
    for (int frame = 0; frame < frames; frame++)
        make_frame(chip, chip->gain_changes[frame], stereo + 2 * frame);
}
