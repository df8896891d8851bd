/* What the synthesizer's files share. */
#ifndef PH_AUDIO_OPL_PARTS_H
#define PH_AUDIO_OPL_PARTS_H

#include "audio/opl.h"
#include "audio/registers.h"

/* Envelopes */

typedef enum ph_opl_stage {
    PH_OPL_RELEASE,
    PH_OPL_ATTACK,
    PH_OPL_DECAY,
    PH_OPL_SUSTAIN,
} ph_opl_stage;

enum { PH_OPL_OFF = 511 };

/** The gain for an attenuation in steps of 3/16 dB. */
uint16_t ph_opl_gain(int attenuation);

/** Brings an operator's stage and gain up to date with its settings. */
void ph_opl_envelope_update(ph_opl *chip, int row, int lane);

/** Steps every envelope through the next `frames` of this block, and notes the changes of gain. */
void ph_opl_envelopes_advance(ph_opl *chip, int frames);

/* Waveforms */

enum {
    PH_OPL_HALF_TURN = 0x8000,
    PH_OPL_QUARTER_TURN = 0x4000,
    PH_OPL_PHASE_SHIFT = 6, /**< The chip has 1,024 phases, and an output of 1 moves by one. */
    PH_OPL_PHASE_MASK = 0xffc0,
    PH_OPL_PEAK = 0x3fff,
    PH_OPL_SQUARE = 6,
    PH_OPL_SAW = 7,
    /* With y = 4x(1 - x), sin(pi x) is Ay + By^2 + Cy^3, to a third of the output's last bit. */
    PH_OPL_SINE_A = 12874,
    PH_OPL_SINE_B = 3196,
    PH_OPL_SINE_C = 315,
};

/** The size of a waveform, whatever its sign, up to PH_OPL_PEAK. */
int ph_opl_wave_size(int waveform, uint16_t phase);

/* The chip takes each side's sum part of the way through a channel. The carriers of the last row
 * therefore reach one side a frame after their modulators: the left from the first three lanes, and
 * the right from the others. */

enum { PH_OPL_LATE_ROW = 5, PH_OPL_LATE_LEFT_LANES = 3 };

/* Rhythm mode gives three operators of the last group phases of their own. */

enum { PH_OPL_HAT_ROW = 4, PH_OPL_CYMBAL_ROW = 5 };

typedef struct ph_opl_rhythm {
    uint16_t hat;           /**< the modulator in lane 1 */
    uint16_t snare, cymbal; /**< the carriers in lanes 1 and 2 */
} ph_opl_rhythm;

/** The phases for each of the next `frames`. */
void ph_opl_rhythm_make(ph_opl *chip, ph_opl_rhythm *rhythm, int frames);

/* Kernels make up to a block of frames from the rows and the changes of gain. `rhythm` is NULL
 * outside rhythm mode. */

void ph_opl_kernel_plain(ph_opl *chip, const ph_opl_rhythm *rhythm, int16_t *stereo, int frames);
void ph_opl_kernel_vector(ph_opl *chip, const ph_opl_rhythm *rhythm, int16_t *stereo, int frames);

static inline int16_t ph_opl_clip(int32_t sum) {
    return (int16_t)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
}

#endif
