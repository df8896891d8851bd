/* The kernel that computes a row at once, in 16-bit lanes. It looks nothing up: the sine is a
 * polynomial, and masks make six more waveforms of it. */
#include "audio/opl_parts.h"
#include "base/simd.h"

#if PH_HAS_VECTORS

typedef uint16_t stored_lanes __attribute__((vector_size(16), aligned(2), may_alias));

#define LANES(array) (*(stored_lanes *)(array))

/* An operator is a chain of multiplications that each wait for the last. So a pass over the block
 * takes up to three rows that do not depend on each other, and does each step for all in turn. */

enum { MOST_ROWS = 3 };

typedef struct pass {
    int count, rows[MOST_ROWS];
    bool driven; /**< An earlier pass has made the row before each. */
} pass;

/** Repeats a statement with `i` counting the rows. */
#define EACH_ROW(pass) _Pragma("GCC unroll 3") for (int i = 0; i < (pass).count; i++)

/** What the passes have made of one frame. A lane of a side holds up to six operators, or two more
 *  in rhythm mode, which just fits. */
typedef struct frame_state {
    ph_vu16 outputs[PH_OPL_ROWS];
    ph_vu16 left, right;
} frame_state;

PH_INLINE ph_vu16 take_phase(ph_opl *chip, int index, const frame_state *frame, bool driven) {
    ph_opl_row *row = &chip->rows[index];
    ph_vu16 phase = LANES(row->phase), fine = LANES(row->fine_phase) + LANES(row->fine_step);
    LANES(row->phase) = phase + LANES(row->step) + (fine >> 3);
    LANES(row->fine_phase) = fine & 7;
    ph_vu16 shift = {0};
    if (index % 2 == 0)
        shift = (ph_vu16)ph_vmul_high((ph_vi16)(LANES(row->history[0]) + LANES(row->history[1])),
                                      (ph_vi16)LANES(row->feedback));
    if (driven) shift += frame->outputs[index - 1] & LANES(row->driven);
    return (phase & PH_OPL_PHASE_MASK) + (shift << PH_OPL_PHASE_SHIFT);
}

PH_INLINE ph_vu16 with_rhythm(ph_vu16 phase, int index, const ph_opl_rhythm *rhythm) {
    if (index == PH_OPL_HAT_ROW) phase[1] = rhythm->hat;
    if (index == PH_OPL_CYMBAL_ROW) {
        phase[1] = rhythm->snare;
        phase[2] = rhythm->cymbal;
    }
    return phase;
}

static ph_vu16 with_saws(ph_vu16 size, const ph_opl_row *row, ph_vu16 phase) {
    for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
        if (row->waveform[lane] == PH_OPL_SAW)
            size[lane] = (uint16_t)ph_opl_wave_size(PH_OPL_SAW, phase[lane]);
    return size;
}

PH_INLINE void add_to_mix(ph_opl *chip, int index, ph_vu16 heard, frame_state *frame) {
    const ph_vu16 late_left = (ph_vu16)((ph_vi16){0, 1, 2, 3, 4, 5, 6, 7} < PH_OPL_LATE_LEFT_LANES);
    ph_vu16 left = heard, right = heard;
    if (index == PH_OPL_LATE_ROW) {
        left ^= (heard ^ LANES(chip->late)) & late_left;
        right ^= (heard ^ LANES(chip->late)) & ~late_left;
        LANES(chip->late) = heard;
    }
    frame->left += left * LANES(chip->rows[index].left);
    frame->right += right * LANES(chip->rows[index].right);
}

PH_INLINE void run_operator(ph_opl *chip, int index, ph_vu16 size, ph_vu16 negative,
                            frame_state *frame, uint16_t *gain_change) {
    ph_opl_row *row = &chip->rows[index];
    ph_vu16 gain = LANES(row->gain), output = ph_vmul_high_unsigned(size, gain) ^ negative;
    LANES(row->gain) = gain + LANES(gain_change);
    LANES(gain_change) = (ph_vu16){0};
    frame->outputs[index] = output;
    if (index % 2 == 0) {
        LANES(row->history[1]) = LANES(row->history[0]);
        LANES(row->history[0]) = output;
    }
    add_to_mix(chip, index, output & (ph_vu16)(gain != 0), frame);
}

typedef struct block {
    frame_state frames[PH_OPL_BLOCK];
    int count;
    const ph_opl_rhythm *rhythm;
} block;

PH_INLINE void run_pass(ph_opl *restrict chip, block *restrict work, pass these, bool unusual) {
    const ph_vu16 none = {0};
    for (int at = 0; at < work->count; at++) {
        frame_state *frame = &work->frames[at];
        ph_vu16 phase[MOST_ROWS], turned[MOST_ROWS], y[MOST_ROWS], sum[MOST_ROWS];
        EACH_ROW(these) {
            phase[i] = take_phase(chip, these.rows[i], frame, these.driven);
            if (unusual && work->rhythm)
                phase[i] = with_rhythm(phase[i], these.rows[i], &work->rhythm[at]);
        }
        EACH_ROW(these) {
            turned[i] = phase[i] + (phase[i] & LANES(chip->rows[these.rows[i]].doubled));
            ph_vu16 x = turned[i] + turned[i] + (1 << PH_OPL_PHASE_SHIFT);
            y[i] = ph_vmul_high_unsigned(x, -x) << 2;
        }
        EACH_ROW(these) sum[i] = ph_vmul_high_unsigned(y[i], none + PH_OPL_SINE_C) + PH_OPL_SINE_B;
        EACH_ROW(these) sum[i] = ph_vmul_high_unsigned(y[i], sum[i]) + PH_OPL_SINE_A;
        EACH_ROW(these) {
            int index = these.rows[i];
            ph_opl_row *row = &chip->rows[index];
            ph_vu16 sounding = (ph_vu16)((phase[i] & LANES(row->rest_bit)) == 0);
            ph_vu16 negative =
                (ph_vu16)((ph_vi16)(turned[i] & LANES(row->sign_bit) & sounding) >> 15);
            ph_vu16 size = ph_vmul_high_unsigned(y[i] & sounding, sum[i]) | LANES(row->flat);
            if (unusual && (chip->saw_rows >> index & 1)) size = with_saws(size, row, phase[i]);
            run_operator(chip, index, size, negative, frame, chip->gain_changes[at][index]);
        }
    }
}

void ph_opl_kernel_vector(ph_opl *chip, const ph_opl_rhythm *rhythm, int16_t *stereo, int frames) {
    block work;
    work.count = frames;
    work.rhythm = rhythm;
    for (int at = 0; at < frames; at++) work.frames[at].left = work.frames[at].right = (ph_vu16){0};
    if (!rhythm && !chip->saw_rows && !chip->registers[PH_OPL_JOINS]) {
        run_pass(chip, &work, (pass){3, {0, 2, 4}, false}, false);
        run_pass(chip, &work, (pass){3, {1, 3, 5}, true}, false);
    } else {
        run_pass(chip, &work, (pass){2, {0, 4}, false}, true);
        run_pass(chip, &work, (pass){2, {1, 5}, true}, true);
        run_pass(chip, &work, (pass){1, {2}, true}, true);
        run_pass(chip, &work, (pass){1, {3}, true}, true);
    }
    for (int at = 0; at < frames; at++) {
        ph_vi32 left = ph_vdot((ph_vi16)work.frames[at].left, (ph_vi16){0} + 1);
        ph_vi32 right = ph_vdot((ph_vi16)work.frames[at].right, (ph_vi16){0} + 1);
        ph_vi32 both = __builtin_shufflevector(left, right, 0, 4, 1, 5) +
                       __builtin_shufflevector(left, right, 2, 6, 3, 7);
        both += __builtin_shufflevector(both, both, 2, 3, 0, 1);
        stereo[2 * at] = ph_opl_clip(both[0]);
        stereo[2 * at + 1] = ph_opl_clip(both[1]);
    }
}

#endif
