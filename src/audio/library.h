/* A pack's sounds and songs, and its streams' headers, checked and in memory. Once loaded it does
 * not change, so mixers in several threads can share it. */
#ifndef PH_AUDIO_LIBRARY_H
#define PH_AUDIO_LIBRARY_H

#include "pack/pack.h"
#include "pack/song_format.h"
#include "pack/sound_format.h"

typedef struct ph_audio_asset {
    const ph_chunk *chunk;
    const void *bytes;
} ph_audio_asset;

typedef struct ph_audio_library {
    const ph_pack *pack;
    ph_audio_asset *assets;
    int count;
    const ph_bank *bank;
    bool has_songs, has_streams, has_vorbis;
    ph_arena memory;
} ph_audio_library;

/** False, with an error logged, if the pack is damaged. Either way it is to be released. */
bool ph_audio_library_load(ph_audio_library *library, const ph_pack *pack);

/** Frees a library that is loaded or zeroed, and zeroes it. */
void ph_audio_library_release(ph_audio_library *library);

/** The asset with this id and type, or NULL. */
const ph_audio_asset *ph_audio_library_find(const ph_audio_library *library, ph_id id,
                                            ph_chunk_type type);

#endif
