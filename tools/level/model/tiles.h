/* Finds the tile that a cell holds, and its pixels. */
#ifndef TOOLS_LEVEL_MODEL_TILES_H
#define TOOLS_LEVEL_MODEL_TILES_H

#include "level/model/model.h"

/** The image's picture, which it owns. NULL for a NULL image, or with `error`. */
const rgba_picture *level_picture(level_image *image, GError **error);
void level_image_free(level_image *image);

/** The columns by which a sheet's tiles are numbered, and the rows that its picture has. */
picture_area level_sheet_grid(const level_tileset *tileset);

/** How many tiles fit along `pixels` of a sheet, if each takes `side` of them. */
int level_tiles_along(const level_tileset *tileset, int side, int pixels);

/** One past the highest id that has a picture. */
uint32_t level_tile_count(const level_tileset *tileset);

/** The tile with this id. It need not have a picture. */
level_tile *level_tile_in(const level_tileset *tileset, uint32_t id);

/** The tile that a cell holds, or NULL if the cell is empty or in no tileset. */
const level_tile *level_tile_of(const level_model *model, uint32_t cell);

/** The size of a tile's picture; or 0 by 0, with `error`, if it has none. */
level_point level_tile_size(const level_tile *tile, GError **error);

/** A copy of the tile's pixels, or NULL with `error`. */
rgba_picture *level_tile_picture(const level_tile *tile, GError **error);

#endif
