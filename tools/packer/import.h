/* Chooses the importer for each file, and caches what it makes. import.c has the table of formats.
 *
 * An importer fills an asset that has a path, and reads every file through common/source.h. A
 * picture that another's importer has read is no sprite of its own, unless the game names it. */
#ifndef TOOLS_PACKER_IMPORT_H
#define TOOLS_PACKER_IMPORT_H

#include "packer/asset.h"

typedef struct import_options {
    bool for_dos;
    bool full_color;          /**< For fonts: whether they may be smooth. */
    bool preview, no_objects; /**< as in level_options */
    bool named;               /**< For a format that is `on_demand`: whether the game names it. */
    const char *characters;   /**< What fonts should have besides ASCII; may be NULL. */
} import_options;

typedef bool importer(asset *into, const import_options *options, GError **error);
importer import_data, import_translations, import_ldtk, import_world;
importer import_sprite, import_atlas, import_font, import_level, import_tileset, import_recording,
    import_song, import_bank;

/** Files are imported in this order. Fonts wait for the characters that levels and tables use. */
typedef enum import_stage { STAGE_FIRST, STAGE_FONTS, STAGE_PICTURES, STAGE_COUNT } import_stage;

typedef struct import_format {
    const char *const *endings;
    bool (*recognizes)(const char *path); /**< By its content; NULL for any with those endings. */
    importer *import;
    const char *prefix; /**< Of its assets' ids; NULL if it makes none. SOUND covers MUSIC too. */
    import_stage stage;
    bool on_demand;    /**< Its importer is told whether the game names the file. */
    bool is_reentrant; /**< Its importer may run on several threads at once. */
} import_format;

/** The first format that takes the file, or NULL. This may read it. */
const import_format *import_format_of(const char *path);

/** The same, from the cache if the file has not changed. */
const import_format *import_format_cached(const char *path, work_cache *cache);

/** Whether some format has files whose names end as this one's does. */
bool import_takes(const char *path);

/** Whether that is a format of sound or music. */
bool import_is_audio(const char *path);

/** Whether the file is of a sort whose id starts with `prefix`, such as "SPRITE". */
bool import_may_be(const char *path, const char *prefix);

/** The set of the hashes of the plain names that these files may have, as pointers. */
GHashTable *import_guess_ids(const GPtrArray *files);

static inline bool import_ids_have(ph_id id, const void *ids) {
    return g_hash_table_contains((GHashTable *)ids, GUINT_TO_POINTER(id));
}

#define SONG_ENDINGS "mid", "midi", "kar", "rmi"
#define BANK_ENDINGS "op2", "wopl"

/** The formats that are taken, as a phrase for messages. */
#define IMPORT_FORMATS                                                                             \
    PICTURE_FORMATS ", Aseprite, Tiled, LDtk, TTF, OTF, BDF, BMFont, CSV, JSON, PO, WAV, Ogg, "    \
                    "FLAC, MP3, AIFF, MOD, S3M, XM, IT, MIDI, OP2 or WOPL"

/** A file to import, or several that make one asset. */
typedef struct import_source {
    const char *path;   /**< For several, the path that one file in their place would have. */
    const char *place;  /**< That path from assets/. */
    importer *import;   /**< For several; otherwise NULL. */
    GPtrArray *members; /**< Their paths. */
    const char *tiled_project; /**< For a map, the .tiled-project that it falls under, or NULL. */
} import_source;

typedef void import_group_visitor(import_source group, void *context);

/** Calls `found` for each numbered set among these pictures, and each strip. It leaves `place`
 * NULL. */
void import_find_groups(const GPtrArray *files, import_group_visitor *found, void *context);

typedef struct import_task {
    import_source source;
    import_options options;
    asset *made;   /**< After a mistake it has only its inputs and `error`. */
    bool is_fresh; /**< False if it came from the cache, as nothing that it uses had changed. */
} import_task;

/** Fills in each of an array of import_task, side by side. Of several, each must be of a format
 * that `is_reentrant`. `before` is called from any thread. */
void import_all(GArray *tasks, work_cache *cache, void (*before)(const char *path, void *context),
                void *context);

/* For importers. */

/** Sets the asset's kind and prefix, and a spelling that stands until all assets are named. */
void import_name(asset *into, asset_kind kind, const char *prefix);

/** Adds one of several assets that the file of `into` holds, to be filled like any other. It is
 *  named as if the file were a folder, with a file called `label` in it. */
asset *import_part(asset *into, const char *label);

/** Empties an asset, which is then left out with `error`, and frees that. */
void import_fail(asset *into, GError *error);

#endif
