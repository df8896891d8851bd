/* Making a level, and changing its size and its layers. */
#ifndef TOOLS_EDITOR_MODEL_LAYERS_H
#define TOOLS_EDITOR_MODEL_LAYERS_H

#include "editor/model/document.h"

typedef struct level_settings {
    const char *path;     /**< Its ending chooses TMX or JSON. It must not exist. */
    const char *backdrop; /**< A picture, which then gives the size; or NULL. */
    int columns, rows, tile_side;
} level_settings;

/** Saves and opens a level with a tile layer, an object layer, and the project's tilesets, or if
 *  none suits the starter blocks. NULL with `error`. */
document *level_create(level_settings settings, GError **error);

/** Gives the map a new size, and moves what is in it by whole cells. */
bool level_resize(document *level, picture_area wanted, GError **error);

/** Adds a tile or object layer in front of `above`, or of all. */
tiled_node *layer_add(document *level, const tiled_node *above, layer_type type, const char *name);

/** Adds an image layer behind all the others. NULL with `error`. */
tiled_node *layer_add_picture(document *level, const char *path, GError **error);

/** Moves a layer one place forward (1) or back (-1) in its group, if it can. */
void layer_reorder(document *level, const level_layer *layer, int direction);

/** A new <image> for the `picture` at `path`. A picture from outside the project is first copied
 *  beside the level, so that the project stays whole. NULL with `error`. */
tiled_node *level_import_picture(const document *level, const char *path,
                                 const rgba_picture *picture, GError **error);

#endif
