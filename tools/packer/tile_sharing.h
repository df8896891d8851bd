/* Levels that use many of the same tiles are given one sheet with all of them, so that the pack
 * stores each tile once. Tiles are matched by their pixels, whichever files they came from. */
#ifndef TOOLS_PACKER_TILE_SHARING_H
#define TOOLS_PACKER_TILE_SHARING_H

#include "packer/asset.h"

/** Replaces the tile sheets of `levels`, and renumbers the frames in their chunks. A level loads
 * its whole sheet, so none grows past `most_pixels`. */
void tiles_share(const GPtrArray *levels, size_t most_pixels);

#endif
