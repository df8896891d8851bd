/* Turns a recording or a tracker's module, and its sidecar, into chunks for the pack. */
#ifndef TOOLS_IMPORT_SOUND_SOUND_H
#define TOOLS_IMPORT_SOUND_SOUND_H

#include "common/mistake.h"
#include "pack/format.h"

typedef enum sound_target {
    SOUND_FOR_ANY, /**< 44.1 kHz, with music as Vorbis */
    SOUND_FOR_DOS, /**< 11 kHz mono, with music that needs no decoder */
} sound_target;

typedef struct sound_asset {
    bool music;         /**< Its id starts with MUSIC_, and otherwise with SOUND_. */
    ph_chunk_type type; /**< of every part */
    GPtrArray *parts;   /**< GBytes: the chunks of its id, from part 0 */
} sound_asset;

#define MODULE_ENDINGS "mod", "s3m", "xm", "it", "mptm"
#define SOUND_ENDINGS "wav", "ogg", "oga", "opus", "flac", "mp3", "aif", "aiff", MODULE_ENDINGS

/** Whether `path` ends as a recording's name does, in any letter case. */
bool sound_has_extension(const char *path);

/** Reads the recording at `path`, and its sidecar if it has one. NULL with `error` on a mistake. */
sound_asset *sound_import(const char *path, sound_target target, GError **error);

/** The same, with the recording's bytes from memory. */
sound_asset *sound_decode(const char *path, GBytes *bytes, sound_target target, GError **error);

void sound_asset_free(sound_asset *asset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sound_asset, sound_asset_free)

#endif
