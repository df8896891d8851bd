/* The music bus: two tracks, so that one piece can fade in while the last fades out. Each plays a
 * stream or, unless the build has PH_NO_SYNTHESIZER, a song on the synthesizer. */
#ifndef PH_AUDIO_MUSIC_H
#define PH_AUDIO_MUSIC_H

#include "audio/command.h"
#include "audio/stream.h"

/** How long the old music takes to go when the game asks for no fade, in milliseconds. */
enum { PH_MUSIC_QUICK_FADE = 100 };

typedef struct ph_track {
    ph_playhead head;
    ph_stream_reader *reader;
    struct ph_synthesizer *synthesizer;
    ph_fix volume;       /**< the asset's own */
    int32_t level, rise; /**< how far it has faded in, and the change in each block */
} ph_track;

typedef struct ph_music_bus {
    const ph_audio_library *library;
    ph_pack pack; /**< A handle of its own, as streams are read in the mixer's thread. */
    ph_mix_format output;
    bool synthesize;
    ph_fix volume;
    ph_track tracks[2];
} ph_music_bus;

/** Readies a bus that is zeroed or closed, and reserves what this library needs. Without
 *  `synthesize`, songs are silent here. False, with an error logged, on failure. */
bool ph_music_bus_open(ph_music_bus *music, const ph_audio_library *library, ph_mix_format output,
                       bool synthesize);

/** Frees what ph_music_bus_open reserved. */
void ph_music_bus_close(ph_music_bus *music);

/** Obeys a command about music or this bus's volume, and ignores any other. A track that has to
 * give way fades out in `block`. */
void ph_music_bus_apply(ph_music_bus *music, const ph_audio_command *command, ph_block *block);

/** Adds the next frames to `block`. */
void ph_music_bus_mix(ph_music_bus *music, ph_block *block);

#endif
