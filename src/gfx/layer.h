/* Drawing the layers of a level. Positions have the drawing origin added, like all others, and the
 * work depends only on how much is inside the clip rectangle. */
#ifndef PH_GFX_LAYER_H
#define PH_GFX_LAYER_H

#include "gfx/gfx.h"

/** As in Tiled, the diagonal flip swaps x and y, and comes before the other two. */
enum { PH_FLIP_DIAGONAL = 1, PH_FLIP_Y = 2, PH_FLIP_X = 4 };

/** A cell is a tile's number shifted left by this, with its flips below. Tile 0 is empty. */
enum { PH_CELL_SHIFT = 3 };

typedef struct ph_layer_look {
    uint8_t opacity; /**< 0 to PH_OPAQUE */
    ph_color tint;   /**< 0 for none */
} ph_layer_look;

/** What a tile's number shows now; animation changes `frame`. The bottom left of the frame's
 *  canvas, once flipped, goes at the bottom left of the cell plus the offset. */
typedef struct ph_tile_picture {
    const ph_sprite *sprite; /**< NULL draws nothing, and so does a frame that it lacks. */
    uint32_t frame;
    int16_t offset_x, offset_y;
} ph_tile_picture;

typedef struct ph_tile_grid {
    const void *cells; /**< Row by row: uint16_t, or with `wide_cells` uint32_t. */
    bool wide_cells;
    bool leftwards, upwards; /**< The order of drawing, which shows where tiles overlap. */
    int32_t columns, rows, cell_width, cell_height;
    const ph_tile_picture *tiles; /**< By number. A number past `tile_count` is empty. */
    uint32_t tile_count;
    int32_t overhang; /**< At least the greatest ph_tile_overhang of the tiles. */
} ph_tile_grid;

/** The most pixels by which a tile, however it is flipped, reaches out of a cell. */
int32_t ph_tile_overhang(ph_tile_picture tile, int32_t cell_width, int32_t cell_height);

/** Draws a grid with its top left at `at`. */
void ph_tile_grid_draw(const ph_tile_grid *grid, ph_point at, ph_layer_look look);

/** Draws a frame with the top left of its canvas at `at`, repeated without end if asked. */
void ph_image_layer_draw(const ph_sprite *sprite, uint32_t frame, ph_point at, bool repeat_x,
                         bool repeat_y, ph_layer_look look);

/** Draws a tile object: a frame flipped and stretched to fill `box`, which is relative to `at`,
 *  and then turned about `at`. */
void ph_tile_object_draw(const ph_sprite *sprite, uint32_t frame, unsigned flips, ph_point at,
                         ph_rect box, ph_angle angle, ph_layer_look look);

#endif
