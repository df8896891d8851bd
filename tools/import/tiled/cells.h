/* The cells of tile layers. In the model they are gids, whatever the file's encoding, and a layer
 * is saved in the encoding that its <data> names.
 *
 *     tiled_cell_set(map, layer, x, y, tiled_cell(layer, x, y) ^ TILED_FLIP_X);
 */
#ifndef TOOLS_IMPORT_TILED_CELLS_H
#define TOOLS_IMPORT_TILED_CELLS_H

#include "node.h"

#define TILED_FLIP_X 0x80000000U
#define TILED_FLIP_Y 0x40000000U
#define TILED_SWAP_XY 0x20000000U /**< Applied before the flips. */
#define TILED_FLAGS 0xf0000000U

enum { TILED_CHUNK_SIDE = 16 };

/** A rectangle of cells: a finite layer, or a chunk of an infinite one. */
typedef struct tiled_block {
    int x, y, width, height;
    tiled_node *node; /**< has the cells */
} tiled_block;

/** The tiled_block of a tile layer, in the file's order. */
GArray *tiled_blocks(const tiled_node *layer);

/** The gid at a column and row; 0 outside the layer. */
uint32_t tiled_cell(const tiled_node *layer, int x, int y);

/** Sets a gid. In an infinite map this adds a chunk if need be; in others it is false outside the
 *  layer. */
bool tiled_cell_set(const tiled_node *map, tiled_node *layer, int x, int y, uint32_t gid);

/** Adds an empty tile layer, of the map's size, to the map or to a group in it. */
tiled_node *tiled_add_tile_layer(tiled_node *map, tiled_node *parent, const char *name);

/** Turns the text of every tile layer into cells, once the limits have been checked. */
bool tiled_cells_decode(tiled_node *map, GError **error);

/** The cells of `block`, which is `data` or one of its chunks, as base64 in data's compression. */
char *tiled_cells_base64(const tiled_node *data, const tiled_node *block);

#endif
