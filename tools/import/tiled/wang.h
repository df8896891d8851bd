/* Reads a tileset's terrains, which Tiled stores as Wang sets. */
#ifndef TOOLS_IMPORT_TILED_WANG_H
#define TOOLS_IMPORT_TILED_WANG_H

#include "level/model/model.h"

/** Adds a level_terrain to `list` for each colour of the tileset that some tile shows. */
void tiled_read_terrains(const level_tileset *tileset, GArray *list);

/** An empty list for them, which frees what they hold. */
GArray *tiled_terrains_new(void);

#endif
