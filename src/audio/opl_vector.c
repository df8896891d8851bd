/* The kernel that computes a row at once, in 16-bit lanes. It looks nothing up: the sine is a
 * polynomial, and masks make six more waveforms of it. */
#include "audio/opl_parts.h"
#include "base/kernels.h"

#if PH_HAS_VECTORS

typedef uint16_t words __attribute__((vector_size(16)));
typedef int16_t shorts __attribute__((vector_size(16)));
typedef int32_t longs __attribute__((vector_size(16)));
typedef uint16_t stored_words __attribute__((vector_size(16), aligned(2), may_alias));

#define LANES(array) (*(stored_words *)(array))
#define INLINE static inline __attribute__((always_inline))

/* The high halves of products. Compilers do not reliably find SSE2's instructions for these. */
#if defined(__SSE2__)
INLINE words high_unsigned(words a, words b) {
    return (words)__builtin_ia32_pmulhuw128((shorts)a, (shorts)b);
}

INLINE words high_signed(words a, words b) {
    return (words)__builtin_ia32_pmulhw128((shorts)a, (shorts)b);
}
#else
typedef uint32_t wide_words __attribute__((vector_size(32)));
typedef int32_t wide_shorts __attribute__((vector_size(32)));

INLINE words high_unsigned(words a, words b) {
    wide_words product =
        __builtin_convertvector(a, wide_words) * __builtin_convertvector(b, wide_words);
    return __builtin_convertvector(product >> 16, words);
}

INLINE words high_signed(words a, words b) {
    wide_shorts product = __builtin_convertvector((shorts)a, wide_shorts) *
                          __builtin_convertvector((shorts)b, wide_shorts);
    return (words) __builtin_convertvector(product >> 16, shorts);
}
#endif

/** The row's phases for this frame, moved by `shift` of the chip's phases. */
INLINE words take_phase(ph_opl_row *row, words shift) {
    words phase = LANES(row->phase), fine = LANES(row->fine_phase) + LANES(row->fine_step);
    LANES(row->phase) = phase + LANES(row->step) + (fine >> 3);
    LANES(row->fine_phase) = fine & 7;
    return (phase & PH_OPL_PHASE_MASK) + (shift << PH_OPL_PHASE_SHIFT);
}

INLINE words wave(ph_opl_row *row, words phase, bool unusual) {
    const words none = {0};
    words sounding = (words)((phase & LANES(row->rest_bit)) == 0);
    words turned = phase + (phase & LANES(row->doubled));
    words negative = (words)((shorts)(turned & LANES(row->sign_bit)) >> 15);
    words x = turned + turned + (1 << PH_OPL_PHASE_SHIFT);
    words y = high_unsigned(x, -x) << 2;
    words sum = high_unsigned(y, none + PH_OPL_SINE_C) + PH_OPL_SINE_B;
    sum = high_unsigned(y, sum) + PH_OPL_SINE_A;
    words size = high_unsigned(y & sounding, sum) | LANES(row->flat);
    words height = (size ^ negative) - negative;
    if (unusual)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            if (row->waveform[lane] == PH_OPL_SAW)
                height[lane] = (uint16_t)ph_opl_wave(PH_OPL_SAW, phase[lane]);
    return height;
}

/** A lane of the mix holds up to six operators, or two more in rhythm mode, which just fits. */
typedef struct mix {
    words left, right;
} mix;

INLINE words sound(ph_opl_row *row, words height, uint16_t *gain_change, mix *sum) {
    words gain = LANES(row->gain), output = high_signed(height, gain);
    LANES(row->gain) = gain + LANES(gain_change);
    LANES(gain_change) = (words){0};
    sum->left += output * LANES(row->left);
    sum->right += output * LANES(row->right);
    return output;
}

/** Adds a group's frame to `sum`, and gives its carriers' outputs. */
INLINE words run_group(ph_opl *chip, int group, int frame, words before, mix *sum, bool unusual) {
    ph_opl_row *modulator = &chip->rows[2 * group], *carrier = modulator + 1;
    ph_opl_lanes *gain_changes = &chip->gain_changes[frame][2 * group];
    bool drums = unusual && group == PH_OPL_RHYTHM_GROUP && ph_opl_in_rhythm_mode(chip);
    ph_opl_rhythm rhythm = drums ? ph_opl_rhythm_next(chip) : (ph_opl_rhythm){0};

    words last = LANES(modulator->history[0]);
    words shift = high_signed(last + LANES(modulator->history[1]), LANES(modulator->feedback));
    words phase = take_phase(modulator, shift + (before & LANES(modulator->driven)));
    if (drums) phase[1] = rhythm.hat;
    words output = sound(modulator, wave(modulator, phase, unusual), gain_changes[0], sum);
    LANES(modulator->history[1]) = last;
    LANES(modulator->history[0]) = output;

    phase = take_phase(carrier, output & LANES(carrier->driven));
    if (drums) {
        phase[1] = rhythm.snare;
        phase[2] = rhythm.cymbal;
    }
    return sound(carrier, wave(carrier, phase, unusual), gain_changes[1], sum);
}

/** The sums of neighbouring lanes. */
INLINE longs add_pairs(words lanes) {
    typedef uint32_t pairs __attribute__((vector_size(16)));
    return ((longs)((pairs)lanes << 16) >> 16) + ((longs)lanes >> 16);
}

INLINE void run(ph_opl *chip, int16_t *stereo, int frames, bool unusual) {
    const words none = {0};
    int awake = chip->awake;
    for (int frame = 0; frame < frames; frame++) {
        mix sum = {none, none};
        words first = awake & 1 ? run_group(chip, 0, frame, none, &sum, unusual) : none;
        if (awake & 2) run_group(chip, 1, frame, first, &sum, unusual);
        if (awake & 4) run_group(chip, 2, frame, none, &sum, unusual);
        longs left = add_pairs(sum.left), right = add_pairs(sum.right);
        longs both = __builtin_shufflevector(left, right, 0, 4, 1, 5) +
                     __builtin_shufflevector(left, right, 2, 6, 3, 7);
        both += __builtin_shufflevector(both, both, 2, 3, 0, 1);
        stereo[2 * frame] = ph_opl_clip(both[0]);
        stereo[2 * frame + 1] = ph_opl_clip(both[1]);
    }
}

void ph_opl_kernel_vector(ph_opl *chip, int16_t *stereo, int frames) {
    if (chip->unusual)
        run(chip, stereo, frames, true);
    else
        run(chip, stereo, frames, false);
}

#endif
