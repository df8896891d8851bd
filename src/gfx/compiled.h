/* Small frames as x86 instructions that store their pixels: a 486 then has no runs to decode and no
 * branches to take. This needs memory that can be both written and run, as it can under DOS. */
#ifndef PH_GFX_COMPILED_H
#define PH_GFX_COMPILED_H

#include "gfx/layer.h"

#ifndef PH_COMPILES_SPRITES
#define PH_COMPILES_SPRITES 0
#endif

enum {
    /** In larger layers the runs are long enough to pay for their decoding. */
    PH_MOST_COMPILED_PIXELS = 64 * 64,
    /** Resident frames, and then their mirror images, that do not fit in this many bytes of code
       are drawn from their runs. */
    PH_RESIDENT_CODE = 480 << 10,
};

/** The bytes for the blits and code of a level's art. One frame alone is a backdrop, and has none.
 */
size_t ph_level_code_room(const ph_sprite_header *header);

/* The plain blitter's `memory`, `prepare` and `tiles`. */

uint64_t ph_compiled_memory(const ph_sprite_header *header);
bool ph_compiled_prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena);
void ph_compiled_tiles(const ph_tile_grid *grid, const uint16_t *cells, int32_t count, ph_point at);

#endif
