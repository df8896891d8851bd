/* Terrain brushes, from Tiled's Wang sets: painting a cell chooses its tile and its neighbours'. */
#ifndef TOOLS_EDITOR_MODEL_TERRAIN_H
#define TOOLS_EDITOR_MODEL_TERRAIN_H

#include "editor/model/tiles.h"

/** One colour of one Wang set. */
typedef struct terrain {
    const char *name;
    int color;    /**< from 1 */
    uint32_t gid; /**< A tile that shows it. */
    bool corners, edges;
    GArray *tiles; /**< The set's, for terrain.c. */
} terrain;

/** The terrain of all the level's tilesets. Free it. */
GArray *terrains_list(const document *level);

void terrain_paint(document *level, tiled_node *layer, ph_point at, const terrain *brush,
                   bool erase);

#endif
