/* A playhead pulls samples from a source, changes their rate, and adds them to a block at a volume
 * that moves smoothly. Sounds, streams and the synthesizer all play through one. */
#ifndef PH_AUDIO_PLAYHEAD_H
#define PH_AUDIO_PLAYHEAD_H

#include <phosphor/fixed.h>

enum {
    PH_BLOCK_FRAMES = 64,
    PH_BLOCK_FRACTION_BITS = 6, /**< below a 16-bit sample's lowest */
    PH_PLAYHEAD_TAPS = 4,
};

/** What the output is like. */
typedef struct ph_mix_format {
    int32_t rate, channels;
} ph_mix_format;

/** The sum of what is playing, by channel. */
typedef struct ph_block {
    int32_t sums[2][PH_BLOCK_FRAMES];
} ph_block;

/** Some frames of a source, by channel. */
typedef struct ph_span {
    const int16_t *samples[2];
    int32_t frames;
} ph_span;

/** Gives a source's next span, which has no frames only at the end. */
typedef ph_span ph_span_reader(void *source);

typedef struct ph_playhead {
    ph_span_reader *read;
    void *source;
    ph_mix_format output;
    int32_t channels;                  /**< of the source */
    ph_span span;                      /**< what is left of the last one */
    int16_t taps[2][PH_PLAYHEAD_TAPS]; /**< The second is the frame that is playing. */
    uint32_t step, fraction;           /**< in 65,536ths of a source frame */
    int32_t gain[2], goal[2];
    int32_t ramp_blocks;  /**< until `gain` is at `goal` */
    int32_t frames_short; /**< that the source could not give */
    bool playing;
    bool fresh;    /**< Nothing has been heard of it yet. */
    bool stopping; /**< It ends when the ramp does. */
} ph_playhead;

/** `value` over 2 to the power `bits`, rounded down. */
static inline int32_t ph_shift_down(int32_t value, int bits) {
    return value < 0 ? ~(~value >> bits) : value >> bits;
}

/** Starts at the source's beginning. Its speed and volume are to be set next. */
void ph_playhead_start(ph_playhead *head, ph_mix_format output, int32_t channels,
                       ph_span_reader *read, void *source);

/** Plays `rate` times `pitch` of the source's frames a second, and at most 16 for each it makes. */
void ph_playhead_set_speed(ph_playhead *head, uint32_t rate, ph_fix pitch);

/** Moves to `volume`, which is held to 4, and `pan` within 6 ms. */
void ph_playhead_set_volume(ph_playhead *head, ph_fix volume, ph_fix pan);

/** Fades out within 6 ms, and then stops. */
void ph_playhead_stop(ph_playhead *head);

/** Fades out within `block` and stops, so that the playhead can be used again at once. */
void ph_playhead_cut(ph_playhead *head, ph_block *block);

/** Adds the next frames to `block`. It must be playing. */
void ph_playhead_mix(ph_playhead *head, ph_block *block);

#endif
