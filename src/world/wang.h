/* Terrain brushes, for games and for the editor. A terrain is one colour of a Wang set, in which
 * each tile says what colour it has at each edge and corner. Painting works out the colours that a
 * cell should have, and chooses the tile that differs least. */
#ifndef PH_WORLD_WANG_H
#define PH_WORLD_WANG_H

#include "pack/level_format.h"

#include <phosphor/draw.h>

typedef struct ph_wang_brush {
    const ph_level_terrain *terrain;
    const ph_wang_tile *tiles; /**< The table that the terrain's `tiles` are a span of. */
    /* The layer. Tile 0 is the empty one. */
    uint32_t (*get)(void *context, ph_point cell);
    void (*set)(void *context, ph_point cell, uint32_t tile);
    void *context;
} ph_wang_brush;

/** Paints or erases `cells`, and fits the ring of cells around them. */
void ph_wang_paint(const ph_wang_brush *brush, ph_rect cells, bool erase);

#endif
