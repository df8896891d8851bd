/* One file of a project once it has been imported: all that can be known without the others. */
#ifndef TOOLS_PACKER_ASSET_H
#define TOOLS_PACKER_ASSET_H

#include "packer/art.h"
#include "world/level_data.h"
#include "writer/writer.h"

typedef struct finished_chunk {
    char *spelling;
    uint32_t part;
    ph_chunk_type type;
    GBytes *bytes;
} finished_chunk;

/** Chunks that are ready for the pack, and what to tell the user about them. */
typedef struct finished_work {
    GArray *chunks; /**< of finished_chunk */
    GPtrArray *warnings;
} finished_work;

finished_work *finished_new(void);
void finished_free(finished_work *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(finished_work, finished_free)

/** Adds a chunk, and takes over the caller's reference to `bytes`. */
void finished_add(finished_work *work, const char *spelling, uint32_t part, ph_chunk_type type,
                  GBytes *bytes);

/** Adds the chunks to a pack, and copies of the warnings to `warnings`. */
void finished_deliver(const finished_work *work, pack_writer *writer, GPtrArray *warnings);

archive_describer finished_describe;

typedef enum asset_kind {
    ASSET_NONE, /**< A file that only serves others, such as a tileset. */
    ASSET_SPRITE,
    ASSET_FONT,
    ASSET_LEVEL,
    ASSET_RECORDING,
    ASSET_SONG,
    ASSET_DATA,
    ASSET_TRANSLATIONS,
    ASSET_BANK,
} asset_kind;

/** An object of a level that spawns a kind. */
typedef struct asset_object {
    uint32_t id;
    char *file; /**< NULL if it is in the file of its asset. */
    long line;
    char *class_name;
} asset_object;

typedef struct asset {
    char *path;
    asset_kind kind;
    char *key;        /**< as in naming.h */
    char *label;      /**< For one of several in a file; otherwise NULL. */
    char *prefix;     /**< Such as "SPRITE"; NULL for a file that would have no name. */
    char *spelling;   /**< The name that its id is the hash of; NULL for ASSET_NONE. */
    char *error;      /**< Why it is left out, or NULL. */
    bool yields;      /**< It gets only the names that no other asset wants. */
    bool on_demand;   /**< For a part: it is no asset unless the game names it. */
    bool used;        /**< The game names it. This is known once all assets are named. */
    GPtrArray *parts; /**< of asset: the others that its file holds, until they are collected. */
    const GPtrArray *members; /**< While several files are imported as one: their paths. */
    GPtrArray *references;    /**< Its texts that may be the names or paths of other assets. */
    char *letters;            /**< Those past ASCII that fonts need for it, or NULL. */
    GPtrArray *inputs;        /**< Every path that the importer asked about... */
    GPtrArray *digests;       /**< ...and what was there. */
    GPtrArray *names;         /**< The ANIM_, EVENT_ and SHAPE_ spellings inside it. */
    finished_work *finished;
    GArray *sheets;       /**< of art_sheet */
    GArray *objects;      /**< of asset_object */
    ph_rect frame;        /**< The part of a level that a preview shows. */
    ph_level_place place; /**< A level's, in its map; or if `world` is not 0, in its project. */
} asset;

asset *asset_new(const char *path);
void asset_free(asset *old);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(asset, asset_free)

/** Makes it an ASSET_NONE that keeps only its place and its inputs. */
void asset_empty(asset *old);

/** Changes its spelling, and that of its chunks and sheets. */
void asset_respell(asset *named, const char *spelling);

/** The tables of a level's chunk, which must not be written to. */
ph_level_data asset_level_tables(const asset *level);

/** A copy of that chunk, which may be. */
GBytes *asset_level_copy(const asset *level);

/** Replaces the chunk, and takes over the caller's reference. */
void asset_level_replace(asset *level, GBytes *chunk);

/** Adds a sheet with the asset's spelling, ready for pictures. It moves when another is added. */
art_sheet *asset_add_sheet(asset *owner, const char *path, uint32_t part);

archive_describer asset_describe;

#endif
