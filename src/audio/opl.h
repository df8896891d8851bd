/* The OPL3 synthesizer: a Yamaha YMF262 in integers. Only opl*.c refer to it, so a program that
 * plays a real chip links none of it.
 *
 * The chip has 18 channels of two operators. An operator is an oscillator: its phase advances by a
 * step each frame, and its output is a waveform at that phase times the gain of its envelope. In FM
 * synthesis one operator's output is added to the next one's phase, and the first of a channel may
 * also feed back into itself. Two channels can be joined into a voice of four operators.
 *
 * Operators are worked on in rows of six, one from each of six channels. A channel's place in its
 * row is its lane.
 *
 * Writing a register only marks its channel as stale. Rendering goes in blocks of up to 64 frames.
 * Before each, opl.c turns the stale registers into rows of steps, gains and masks, and
 * opl_envelope.c notes at which frames each gain changes. A kernel then runs the rows through the
 * block with no further decisions: opl_plain.c an operator at a time, and opl_vector.c six at once.
 */
#ifndef PH_AUDIO_OPL_H
#define PH_AUDIO_OPL_H

#include <stdbool.h>
#include <stdint.h>

/** The chip's frames in a second. */
enum { PH_OPL_RATE = 49716 };

/* The 18 channels are three groups of six, and an operator of each channel in a group is a row that
 * is computed at once. The halves of a four-operator voice have one lane in successive groups. */
enum {
    PH_OPL_CHANNELS = 18,
    PH_OPL_ROWS = 6,
    PH_OPL_USED_LANES = 6,
    PH_OPL_LANES = 8,
    PH_OPL_BLOCK = 64, /**< frames in which tremolo and vibrato stand still */
};

typedef uint16_t ph_opl_lanes[PH_OPL_LANES];

/** What the kernels need of a row. A turn is 65,536, and masks are 0 or 0xffff. */
typedef struct ph_opl_row {
    ph_opl_lanes phase;
    ph_opl_lanes step;
    ph_opl_lanes fine_phase, fine_step; /**< three more bits of each */
    ph_opl_lanes gain;                  /**< four times the peak */
    ph_opl_lanes driven;                /**< a mask: the row before modulates this one */
    ph_opl_lanes feedback;              /**< in 65,536ths of the sum of `history` */
    ph_opl_lanes history[2];
    ph_opl_lanes left, right; /**< how many times the output is added to each side */
    ph_opl_lanes waveform;
    /* The waveform again, as changes to a sine */
    ph_opl_lanes doubled;  /**< a mask: it runs at twice the rate */
    ph_opl_lanes rest_bit; /**< It is zero while this bit of the phase is set. */
    ph_opl_lanes sign_bit; /**< It is negative while this bit is set, after doubling. */
    ph_opl_lanes flat;     /**< the peak for a square wave, or else 0 */
} ph_opl_row;

typedef struct ph_opl_envelope {
    uint16_t level;       /**< attenuation, in steps of 3/16 dB */
    uint16_t sustain;     /**< the level at which the decay ends */
    uint16_t attenuation; /**< added to the level, by all but the tremolo */
    uint8_t stage;
    uint8_t rates[4]; /**< for each stage, from 0 to 63 */
    bool tremolo, keyed;
} ph_opl_envelope;

typedef struct ph_opl {
    ph_opl_row rows[PH_OPL_ROWS];
    /** What to add to each gain after each frame of the block. A kernel clears what it uses. */
    ph_opl_lanes gain_changes[PH_OPL_BLOCK][PH_OPL_ROWS];
    ph_opl_lanes late; /**< what the last row added to the frame before */
    ph_opl_envelope envelopes[PH_OPL_ROWS][PH_OPL_USED_LANES];
    uint8_t registers[512];
    uint32_t clock;   /**< frames so far */
    uint32_t stale;   /**< a bit for each channel whose registers have changed */
    uint32_t noise;   /**< a shift register */
    uint8_t saw_rows; /**< a bit for each row that has the last waveform in some lane */
    uint8_t tremolo, tremolo_phase;
    bool awake; /**< False once every envelope has ended. Nothing is computed then. */
} ph_opl;

/** Puts the chip in its power-on state. */
void ph_opl_reset(ph_opl *chip);

/** Writes the register at `address`, from 0 to 0x1ff. It takes effect with the next frame. */
void ph_opl_write(ph_opl *chip, int address, uint8_t value);

/** Makes the next `frames` pairs of left and right samples. */
void ph_opl_render(ph_opl *chip, int16_t *stereo, int frames);

/** Whether every note has died away. */
bool ph_opl_silent(const ph_opl *chip);

#endif
