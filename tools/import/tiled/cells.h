/* The cells of tile layers. In the tree they are gids, whatever the file's encoding, and a layer is
 * saved in the encoding that its <data> names. A gid is the same as a cell of the level model. */
#ifndef TOOLS_IMPORT_TILED_CELLS_H
#define TOOLS_IMPORT_TILED_CELLS_H

#include "node.h"

enum { TILED_CHUNK_SIDE = 16 };

/** The level_block of a tile layer, in the file's order. */
GArray *tiled_blocks(const tiled_node *layer);

/** Turns the text of every tile layer into cells, once the limits have been checked. */
bool tiled_cells_decode(tiled_node *map, GError **error);

/** The cells of `block`, which is `data` or one of its chunks, as base64 in data's compression. */
char *tiled_cells_base64(const tiled_node *data, const tiled_node *block);

#endif
