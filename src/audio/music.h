/* The music bus: two decks, so that one piece can fade in while the last fades out. Each plays a
 * stream or, unless the build has PH_NO_SYNTHESIZER, a song on the synthesizer. */
#ifndef PH_AUDIO_MUSIC_H
#define PH_AUDIO_MUSIC_H

#include "audio/command.h"
#include "audio/tape.h"

/** How long the old music takes to go when the game asks for no fade, in milliseconds. */
enum { PH_MUSIC_QUICK_FADE = 100 };

typedef struct ph_deck {
    ph_playhead head;
    ph_tape *tape;
    struct ph_synthesizer *synthesizer;
    ph_fix volume;       /**< the asset's own */
    int32_t level, rise; /**< how far it has faded in, and the change in each block */
} ph_deck;

typedef struct ph_decks {
    const ph_audio_library *library;
    ph_pack reader;
    ph_mix_format output;
    bool synthesize;
    ph_fix volume;
    ph_deck decks[2];
} ph_decks;

/** Readies decks that are zeroed or closed, and reserves what this library needs. Without
 *  `synthesize`, songs are silent here. False, with an error logged, on failure. */
bool ph_decks_open(ph_decks *music, const ph_audio_library *library, ph_mix_format output,
                   bool synthesize);

/** Frees what ph_decks_open reserved. */
void ph_decks_close(ph_decks *music);

/** Obeys a command about music or this bus's volume, and ignores any other. A deck that has to give
 *  way fades out in `block`. */
void ph_decks_apply(ph_decks *music, const ph_audio_command *command, ph_block *block);

/** Adds the next frames to `block`. */
void ph_decks_mix(ph_decks *music, ph_block *block);

#endif
