/* Chooses the importer for each file, and caches what it makes. */
#ifndef TOOLS_PACKER_IMPORT_H
#define TOOLS_PACKER_IMPORT_H

#include "packer/asset.h"

typedef struct import_options {
    bool for_dos;
    bool preview, no_objects; /**< as in level_options */
    const char *characters;   /**< What fonts should have besides ASCII; may be NULL. */
} import_options;

/** Whether some importer takes files whose names end as this one's does. */
bool import_takes(const char *path);

#define SONG_ENDINGS "mid", "midi", "kar", "rmi"

/** The formats that are taken, as a phrase for messages. */
#define IMPORT_FORMATS                                                                             \
    PICTURE_FORMATS ", Aseprite, Tiled, TTF, OTF, BDF, WAV, Ogg, FLAC, MP3, AIFF, MIDI, OP2 or "   \
                    "WOPL"

/** The asset at `path`, from the cache if nothing that it is made from has changed, in which case
 *  `fresh` is set to false. After a mistake it has only its inputs. Never NULL. */
asset *import_asset(const char *path, const import_options *options, work_cache *cache, bool *fresh,
                    GError **error);

/* The importers, for import.c. Each fills an asset that has a path. */

typedef bool importer(asset *into, const import_options *options, GError **error);
importer import_sprite, import_font, import_level, import_recording, import_song, import_bank;

/** Sets the asset's kind, and its spelling from its file's name. */
bool import_name(asset *into, asset_kind kind, const char *prefix, GError **error);

#endif
