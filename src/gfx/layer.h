/* Drawing the layers of a level. Positions have the drawing origin added, like all others, and the
 * work depends only on how much is inside the clip rectangle. */
#ifndef PH_GFX_LAYER_H
#define PH_GFX_LAYER_H

#include "gfx/gfx.h"

/** Flips, tint and opacity are already in the frames, so every tile takes the fastest way. */
typedef struct ph_tile_grid {
    const uint16_t *cells; /**< Row by row. 0 is empty, and so is a cell past `tile_count`. */
    int32_t columns, rows, cell_width, cell_height;
    const ph_sprite *sprite;
    /** The frame that each value of a cell shows now, with its pivot at the cell's top left.
     *  A frame that the sprite lacks draws nothing. */
    const uint16_t *frames;
    uint32_t tile_count; /**< The length of `frames`. */
    /** The most pixels by which any of this grid's tiles reaches out of its cell. */
    int32_t spill_left, spill_top, spill_right, spill_bottom;
    bool leftwards, upwards; /**< The order of drawing, which shows where tiles overlap. */
} ph_tile_grid;

static inline bool ph_cell_is_filled(uint32_t cell, uint32_t tile_count) {
    return cell - 1 < tile_count - 1;
}

/** Draws a grid with its top left at `at`. */
void ph_tile_grid_draw(const ph_tile_grid *grid, ph_point at);

/** Draws a frame with its pivot at `at`, and if asked repeats its canvas without end. This also
 *  serves for tile objects. A frame that the sprite lacks draws nothing. */
void ph_image_layer_draw(const ph_sprite *sprite, uint32_t frame, ph_point at, bool repeat_x,
                         bool repeat_y);

#endif
