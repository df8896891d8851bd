/* A level that is open. Edits change Tiled's tree, so that saving loses nothing, and all that the
 * editor shows comes from the level model, which is then read again. There is no window here.
 *
 *     g_autoptr(document) level = document_open("assets/cave.tmx", error);
 *     layer_add(level, NULL, LAYER_TILES, "vines");
 *     document_commit(level, "Add layer");
 *     document_save(level, error);
 */
#ifndef TOOLS_EDITOR_MODEL_DOCUMENT_H
#define TOOLS_EDITOR_MODEL_DOCUMENT_H

#include "editor/model/catalog.h"
#include "editor/model/history.h"
#include "import/tiled/reader.h"
#include "import/tiled/value.h"
#include "level/model/geometry.h"
#include "level/model/tiles.h"

#include <phosphor/draw.h>

/** An object of the model, with what the game makes of it. */
typedef struct object_entry {
    tiled_node *node;
    const level_object *object;
    const level_layer *layer;
    const kind_entry *kind; /**< NULL unless its class is one of the game's. */
    level_point at;         /**< With its layer's offset. */
    level_point pivot;      /**< Where its kind's sprite goes. */
    level_box bounds;
    char *mistake; /**< NULL for none */
} object_entry;

typedef struct document {
    char *path;    /**< A full path. */
    char *project; /**< The full path of the game's folder, or NULL. */
    tiled_node *map;
    tiled_library *library;
    history *edits;
    catalog *game;

    /* These are as of the last document_refresh. */
    level_model *model;
    GArray *objects; /**< object_entry, from the back */
    GHashTable *object_ids;
    ph_point backdrop_cells; /**< With no tile layer, the columns and rows that backdrops cover. */
    char *problem;           /**< The first mistake that is not an object's, or NULL. */
    unsigned refreshed;

    GHashTable *blocks; /**< for tiles.c */
    unsigned blocks_made;
    GArray *files; /**< for storage.c */
    char *draft;
    unsigned saved_position;
} document;

#define LAYER_AT(level, index) (&g_array_index((level)->model->layers, level_layer, index))
#define TILESET_AT(level, index) ((const level_tileset *)(level)->model->tilesets->pdata[index])
#define OBJECT_AT(level, index) (&g_array_index((level)->objects, object_entry, index))

/** Refuses a map that is not orthogonal. */
bool document_can_edit(const level_model *model, GError **error);

/** NULL with `error` unless the file is an orthogonal map. A missing tileset or picture does not
 *  stop it opening. */
document *document_open(const char *path, GError **error);

void document_free(document *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(document, document_free)

/** Reads the model again if the tree has changed. Pointers into the old one are then invalid. */
void document_refresh(document *level);

/** Reads the game's C and sprites again. */
void document_rescan(document *level);

/** Ends a step of the history, and refreshes. */
void document_commit(document *level, const char *name);

/** The entry for a node, or NULL if it is not in the level now. */
const level_layer *document_layer(const document *level, const tiled_node *node);

/** The object with this id, or NULL. */
const object_entry *document_object(const document *level, int id);

/** The map or group that a layer is in. */
tiled_node *document_parent(const document *level, const level_layer *layer);

/** The cells that the map has; for an infinite one, those of its chunks too; and for one with no
 *  tile layer, those that its backdrops cover, since they are then the level's size. */
picture_area document_cells(const document *level);

/** The path of a file, relative to the level's folder. Free it. */
char *document_relative(const document *level, const char *path);

#endif
