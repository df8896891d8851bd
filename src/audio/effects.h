/* The effects bus: sounds and loops competing for a fixed number of voices. */
#ifndef PH_AUDIO_EFFECTS_H
#define PH_AUDIO_EFFECTS_H

#include "audio/command.h"
#include "audio/library.h"
#include "audio/playhead.h"

/** Slow outputs belong to slow machines, which have time for fewer voices. */
enum { PH_EFFECT_VOICES = 32, PH_SLOW_EFFECT_VOICES = 8, PH_SLOW_RATE = 11025 };

typedef struct ph_effect {
    ph_playhead head;
    const ph_sound_header *sound;
    ph_audio_command command; /**< what started it, with later changes */
    uint32_t serial;
    bool begun; /**< Its first span has been read. */
} ph_effect;

typedef struct ph_effects {
    const ph_audio_library *library;
    ph_mix_format output;
    ph_fix volume;
    uint32_t started;
    ph_effect voices[PH_EFFECT_VOICES];
} ph_effects;

/** Obeys a command about sounds, loops or this bus's volume, and ignores any other. A voice that
 *  has to give way fades out in `block`. */
void ph_effects_apply(ph_effects *effects, const ph_audio_command *command, ph_block *block);

/** Adds the next frames to `block`. */
void ph_effects_mix(ph_effects *effects, ph_block *block);

#endif
