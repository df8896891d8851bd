/* A level's solid tiles, as movement and rays see them.
 *
 * Whatever was drawn for a tile's collision (rectangles, ellipses, any polygon) becomes blocks of
 * whole pixels, so a slope is a flight of one-pixel steps. All movement is then boxes against
 * boxes, which is exact.
 */
#ifndef PH_PHYSICS_TILES_H
#define PH_PHYSICS_TILES_H

#include <phosphor/vector.h>

/** In pixels from the cell's top left, with `right` and `bottom` just outside. Packs store blocks
 *  as they are here. */
typedef struct ph_tile_block {
    uint16_t left, top, right, bottom;
    uint16_t one_way; /**< 1 if it stops only what comes down on it, otherwise 0. */
} ph_tile_block;

/** What is solid in one cell: nothing if `count` is 0. */
typedef struct ph_tile_cell {
    const ph_tile_block *blocks;
    uint16_t count;
} ph_tile_cell;

/** One layer. All is open outside it. */
typedef struct ph_tiles {
    int32_t left, top; /**< Where the first cell is in the world, in pixels. */
    int32_t columns, rows;
    int32_t tile_width, tile_height;
    /** The cell as it is now, changes included. It is asked only for cells inside the layer. */
    ph_tile_cell (*cell_at)(const struct ph_tiles *tiles, int32_t column, int32_t row);
    const void *context;         /**< For `cell_at`. */
    const struct ph_tiles *next; /**< Another solid layer, or NULL. */
} ph_tiles;

/** Whether blocks from a pack are fit to use in cells of this size. */
bool ph_tile_blocks_valid(const ph_tile_block *blocks, size_t count, int32_t tile_width,
                          int32_t tile_height);

/* For the level compiler. */

typedef enum ph_outline_form {
    PH_OUTLINE_POLYGON, /**< Convex or not, wound either way. A rectangle is four points. */
    PH_OUTLINE_PATH,    /**< An open polyline, solid for one pixel under or right of the line. */
} ph_outline_form;

/** One collision object of a tile, in pixels from the cell's top left. */
typedef struct ph_tile_outline {
    ph_outline_form form;
    const ph_vec2 *points;
    int32_t count;
    bool one_way;
} ph_tile_outline;

/** Turns a tile's outlines into blocks: the pixels of the cell whose centres they cover. Returns
 *  how many blocks that takes, and writes them if that is no more than `capacity`. */
int32_t ph_tile_blocks_from(const ph_tile_outline *outlines, int32_t count, int32_t tile_width,
                            int32_t tile_height, ph_tile_block *blocks, int32_t capacity);

#endif
