/* Recordings: PH_CHUNK_SOUND, which stays in memory, and PH_CHUNK_STREAM, which is read as it
 * plays. */
#ifndef PH_PACK_SOUND_FORMAT_H
#define PH_PACK_SOUND_FORMAT_H

#include <phosphor/fixed.h>

enum {
    PH_SOUND_LOWEST_RATE = 1000,
    PH_SOUND_HIGHEST_RATE = 96000,
    PH_SOUND_LOUDEST = 4 * PH_ONE,
};

/** A sound is this, and then each channel's 16-bit samples in turn. */
typedef struct ph_sound_header {
    uint32_t rate;     /**< frames in a second */
    uint32_t channels; /**< 1 or 2 */
    uint32_t frames;
    uint32_t loop_start, loop_end; /**< The frame at `loop_end` is not in the loop. */
    ph_fix volume;
} ph_sound_header;

typedef enum ph_stream_encoding {
    /** The header is followed by Vorbis's identification and setup packets. */
    PH_STREAM_VORBIS,
    /** Mono. A packet is a byte, and then signed bytes to multiply by one more than it. */
    PH_STREAM_SCALED,
} ph_stream_encoding;

/** Part 0 of a stream. Each later part is packets, each after its size in two bytes. */
typedef struct ph_stream_header {
    ph_sound_header sound;
    uint32_t encoding;
    uint32_t loop_part; /**< To loop, decode from this part as from the first. */
    uint32_t loop_skip; /**< Then drop this many frames. */
} ph_stream_header;

enum {
    PH_STREAM_PART_SIZE = 16384,   /**< at most */
    PH_STREAM_SCALED_FRAMES = 256, /**< in a packet, at most */
    PH_STREAM_SHORTEST_LOOP = 512, /**< frames */
};

#endif
