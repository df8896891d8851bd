/* Painting tile layers. Places are columns and rows, and each call adds to the open step. */
#ifndef TOOLS_EDITOR_MODEL_TILES_H
#define TOOLS_EDITOR_MODEL_TILES_H

#include "editor/model/document.h"

/** A rectangle of gids. Its empty cells paint nothing. */
typedef struct tile_stamp {
    int width, height;
    uint32_t gids[];
} tile_stamp;

/** Empty. Free it with g_free. */
tile_stamp *stamp_new(int width, int height);
tile_stamp *stamp_copy(const tile_stamp *pattern);

typedef enum stamp_turn { STAMP_FLIP_X, STAMP_FLIP_Y, STAMP_CLOCKWISE } stamp_turn;

/** A copy, in which the tiles have turned as well as moved. */
tile_stamp *stamp_turned(const tile_stamp *pattern, stamp_turn turn);

/** Gives a layer a new size, and moves its cells by the area's x and y. */
void tiles_resize(document *level, tiled_node *layer, picture_area wanted);

uint32_t tiles_get(document *level, const tiled_node *layer, int x, int y);

/** Outside the map it does nothing, unless the map is infinite. */
void tiles_set(document *level, tiled_node *layer, int x, int y, uint32_t gid);

tile_stamp *tiles_copy(document *level, const tiled_node *layer, picture_area area);

/* With a NULL pattern, these erase. */

/** Repeats the pattern over an area, from its top left. */
void tiles_rectangle(document *level, tiled_node *layer, picture_area area,
                     const tile_stamp *pattern);

/** Paints once, with the pattern's top left at `at`. */
void tiles_stamp(document *level, tiled_node *layer, ph_point at, const tile_stamp *pattern);

/** The ph_point of the cells that join `at` and have its gid, inside `limit`. Free it. */
GArray *tiles_patch(document *level, const tiled_node *layer, ph_point at, picture_area limit);

/** Repeats the pattern over the cells that join `at` and have its gid, inside `limit`. */
void tiles_fill(document *level, tiled_node *layer, ph_point at, picture_area limit,
                const tile_stamp *pattern);

/** The ph_point of a line, with both ends. Free it. */
GArray *tiles_line(ph_point from, ph_point to);

/** The area with these cells at two of its corners. */
picture_area tiles_between(ph_point one, ph_point other);

#endif
