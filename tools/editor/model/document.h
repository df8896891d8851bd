/* A level that is open: its tree, its history, and lists of what is in it. There is no window here.
 *
 *     g_autoptr(document) level = document_open("assets/cave.tmx", error);
 *     layer_add(level, NULL, "layer", "vines");
 *     document_commit(level, "Add layer");
 *     document_save(level, error);
 */
#ifndef TOOLS_EDITOR_MODEL_DOCUMENT_H
#define TOOLS_EDITOR_MODEL_DOCUMENT_H

#include "editor/model/catalog.h"
#include "editor/model/history.h"
#include "level/compiler.h"

#include <phosphor/draw.h>

/** A layer or group, with what it takes from the groups that it is in. */
typedef struct layer_entry {
    tiled_node *node, *parent;
    int depth;
    bool hidden, locked;
    tiled_point offset, parallax;
    double opacity;
    uint32_t tint; /**< 0xRRGGBB */
    solidity solid;
} layer_entry;

typedef struct tileset_entry {
    tiled_node *node; /**< In the map, or the root of a file of its own. */
    uint32_t first_gid;
    uint32_t id_count; /**< One past its highest id. */
    int columns;       /**< 0 for a collection of pictures */
} tileset_entry;

/** In the map's pixels. */
typedef struct map_box {
    double left, top, right, bottom;
} map_box;

typedef struct object_entry {
    tiled_node *node;
    tiled_object object;
    guint layer;            /**< Its place in `layers`. */
    const kind_entry *kind; /**< NULL unless its class is one of the game's. */
    GArray *points;         /**< Of a path or polygon, as in the file; or NULL. */
    tiled_point at;         /**< With its layer's offset. */
    tiled_point pivot;      /**< Where its kind's sprite goes. */
    map_box bounds;
    char *mistake; /**< NULL for none */
} object_entry;

typedef struct document {
    char *path;    /**< A full path. */
    char *project; /**< The full path of the game's folder, or NULL. */
    tiled_node *map;
    tiled_library *library;
    history *edits;
    catalog *game;
    int tile_width, tile_height;

    /* These are as of the last document_refresh. */
    GArray *layers;   /**< layer_entry, from the back; a group follows its members */
    GArray *tilesets; /**< tileset_entry, without those that cannot be read */
    GArray *objects;  /**< object_entry, from the back */
    GHashTable *object_ids;
    ph_point pictured; /**< With no tile layer, the columns and rows that backdrops cover. */
    char *problem;     /**< The first tileset or picture that cannot be read, or NULL. */
    unsigned refreshed;

    GHashTable *blocks; /**< for tiles.c */
    unsigned blocks_made;
    GArray *files; /**< for storage.c */
    unsigned saved_position;
} document;

#define LAYER_AT(level, index) (&g_array_index((level)->layers, layer_entry, index))
#define TILESET_AT(level, index) (&g_array_index((level)->tilesets, tileset_entry, index))
#define OBJECT_AT(level, index) (&g_array_index((level)->objects, object_entry, index))

/** NULL with `error` unless the file is an orthogonal map. A missing tileset or picture does not
 *  stop it opening. */
document *document_open(const char *path, GError **error);

void document_free(document *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(document, document_free)

/** Brings the lists up to date. Pointers into them last until it next has something to do. */
void document_refresh(document *level);

/** Reads the game's C and sprites again. */
void document_rescan(document *level);

/** Ends a step of the history, and refreshes. */
void document_commit(document *level, const char *name);

/** The entry for a node, or NULL if it is not in the level now. */
const layer_entry *document_layer(const document *level, const tiled_node *node);

/** The object with this id, or NULL. */
const object_entry *document_object(const document *level, int id);

/** The tile for a gid. Its tileset is NULL if it has none. */
tiled_tile document_tile(const document *level, uint32_t gid);

/** The cells that the map has; for an infinite one, those of its chunks too; and for one with no
 *  tile layer, those that its backdrops cover, since they are then the level's size. */
picture_area document_cells(document *level);

/** The way to the file at `path` from the level's folder. Free it. */
char *document_relative(const document *level, const char *path);

#endif
