/* Where the cells of a map are, in each of Tiled's orientations.
 *
 * The diamonds or hexagons of a map that is not orthogonal lie in lines across the screen, and
 * every other line is shifted sideways by half a step:
 *
 *     a   a   a       The even lines alone are an ordinary grid of boxes, and so are the odd ones.
 *       b   b   b     A tile layer is therefore stored as two halves, each an ordinary layer, and
 *     a   a   a       collision needs to know nothing more. Drawing takes a row from each in turn.
 *
 * A cell's slot is its place in half steps, across and down.
 */
#ifndef PH_WORLD_TILING_H
#define PH_WORLD_TILING_H

#include "pack/level_format.h"

#include <phosphor/draw.h>

/** Whether a tiling from a pack is fit for the calls below. */
bool ph_tiling_is_valid(const ph_tiling *tiling);

/** From one box to the next in the same half. */
ph_point ph_tiling_step(const ph_tiling *tiling);

/** The width and height of the triangle that a cell lacks at each corner of its box. */
ph_point ph_tiling_bevel(const ph_tiling *tiling);

/** The slot of the cell at a column and row, each of which is within 2^29 of 0. */
ph_point ph_tiling_slot(const ph_tiling *tiling, ph_point cell);

/** How far a slot's box is from that of slot 0, along an axis with this `step`. */
static inline int64_t ph_tiling_distance(int32_t slot, int32_t step) {
    return ((int64_t)slot * step + 1) >> 1;
}

/** Whether the slots across are odd (1) or even (0) in the even half (0) or the odd half (1). */
static inline int32_t ph_tiling_shift(const ph_tiling *tiling, int32_t half) {
    return half ^ (int32_t)tiling->shifts_even;
}

/** Whether a cell covers this pixel, which is counted from the top left of its box. */
bool ph_tiling_covers(const ph_tiling *tiling, ph_point pixel);

/** Which half covers this pixel, which is counted from the top left of any box of the even half. */
int32_t ph_tiling_half_at(const ph_tiling *tiling, ph_point pixel);

/** The column and row of the cell that covers a pixel of the level. */
ph_point ph_tiling_cell_at(const ph_tiling *tiling, ph_point pixel);

#endif
