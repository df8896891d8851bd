/* Makes the level model from a Tiled map. Each source's handle is its tiled_node. */
#ifndef TOOLS_IMPORT_TILED_READER_H
#define TOOLS_IMPORT_TILED_READER_H

#include "library.h"

/** The model, which lasts until `map` or `library` changes in anything but its cells. NULL with
 *  `error` unless it is a map. Other mistakes are kept in the model. */
level_model *tiled_read_model(const tiled_node *map, tiled_library *library, GError **error);

/** The same for the map at `path`, which `library` then owns, with the classes of its project. */
level_model *tiled_read_level(tiled_library *library, const char *path, GError **error);

/* The same two for a tileset by itself, as a map of one cell with no layers. */
level_model *tiled_tileset_model(const tiled_node *node, tiled_library *library, GError **error);
level_model *tiled_read_tileset(tiled_library *library, const char *path, GError **error);

level_point tiled_layer_offset(const tiled_node *layer);

/** The level_property of `owners`, a list that ends with NULL in which earlier ones override later
 *  ones, with the defaults of their classes filled in. NULL if there are none. */
GArray *tiled_properties(level_model *model, const tiled_library *library,
                         const tiled_node *const *owners);

#endif
