/* All that a game tells the mixer. A command is plain bytes, the same on every target, and names
 * assets by id, so it can be passed to another thread or another WebAssembly instance. */
#ifndef PH_AUDIO_COMMAND_H
#define PH_AUDIO_COMMAND_H

#include <phosphor/fixed.h>
#include <phosphor/id.h>

typedef enum ph_audio_command_type {
    PH_AUDIO_PLAY,   /**< Plays `id` once, for `owner`. */
    PH_AUDIO_PLACE,  /**< Gives the sounds played for `owner` a new `place`. */
    PH_AUDIO_STOP,   /**< Stops `id`, or with 0 everything, that was played for `owner`. */
    PH_AUDIO_LOOP,   /**< Has loop number `owner` repeat `id`, or with 0 fall silent. */
    PH_AUDIO_MUSIC,  /**< Changes to `id`, or with 0 to silence, over `fade`. */
    PH_AUDIO_VOLUME, /**< Sets the `volume` of bus number `owner`. */
} ph_audio_command_type;

/** Where a sound is, as the listener hears it. */
typedef struct ph_audio_place {
    int16_t pan;      /**< from -PH_AUDIO_FULL to PH_AUDIO_FULL */
    int16_t nearness; /**< from 0, out of earshot, to PH_AUDIO_FULL */
} ph_audio_place;

enum { PH_AUDIO_FULL = 256 };

typedef struct ph_audio_command {
    uint8_t type;
    uint8_t once; /**< Music does not loop. */
    int16_t priority;
    ph_id id;
    uint32_t owner;
    ph_fix volume, pitch, pan;
    ph_audio_place place;
    union {
        uint32_t fade; /**< of music, in milliseconds */
        uint32_t tag;  /**< If not 0, it names one playing of a sound, whoever's that is. */
    };
} ph_audio_command;

_Static_assert(sizeof(ph_audio_command) == 32, "commands are forwarded as 32 bytes");

#endif
