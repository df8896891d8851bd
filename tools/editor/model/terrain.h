/* Terrain brushes, from Tiled's Wang sets: painting a cell chooses its tile and its neighbours'. */
#ifndef TOOLS_EDITOR_MODEL_TERRAIN_H
#define TOOLS_EDITOR_MODEL_TERRAIN_H

#include "editor/model/tiles.h"

typedef level_terrain terrain;

/** The terrain of all the level's tilesets. Free it. */
GArray *terrains_list(const document *level);

void terrain_paint(document *level, tiled_node *layer, ph_point at, const terrain *brush,
                   bool erase);

#endif
