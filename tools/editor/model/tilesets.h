/* Adding tilesets, and marking what their tiles do to a body. Each call adds to the open step. */
#ifndef TOOLS_EDITOR_MODEL_TILESETS_H
#define TOOLS_EDITOR_MODEL_TILESETS_H

#include "editor/model/document.h"

typedef enum tile_mark {
    MARK_PASSABLE,
    MARK_SOLID,
    MARK_ONE_WAY,
    MARK_RISING, /**< Slopes, as met from the left. */
    MARK_FALLING,
    MARK_RISING_LOW, /**< The halves of slopes that take two tiles. */
    MARK_RISING_HIGH,
    MARK_FALLING_HIGH,
    MARK_FALLING_LOW,
    MARK_COUNT,
} tile_mark;

/** The height of a mark's surface at the tile's left and right, in halves of the tile. */
extern const int mark_heights[MARK_COUNT][2];

/** Replaces the tile's marks and collision shapes. */
void tileset_mark(document *level, uint32_t gid, tile_mark mark);

/** Adds a tileset of Tiled's, or a picture that is cut to the map's grid. */
bool tileset_add(document *level, const char *path, GError **error);

/** Adds a tile for each mark, ready to paint with. Their picture is saved beside the level. */
bool tileset_add_blocks(document *level, GError **error);

/** Adds the project's tilesets that suit the grid, or if there are none the blocks. */
bool tilesets_add_defaults(document *level, GError **error);

/** A tileset whose picture has grown needs more gids than the map left for it. This moves the later
 *  tilesets up, with the cells and objects that use them. It is no edit, and cannot be undone. */
void tilesets_renumber(document *level);

#endif
