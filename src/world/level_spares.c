#include "world/level_spares.h"

#include "base/bytes.h"
#include "gfx/gfx.h"

enum { SPARES = 3 };

typedef struct ph_spare_level {
    ph_level_data level;
    ph_level_sprites sprites;
    ph_arena memory;
} ph_spare_level;

static const char purpose[] = "its spare levels";

void ph_level_keep_spares(void) {
    if (!ph_world.prediction.spare_levels && ph_world.level_memory.size)
        ph_world.prediction.spare_levels = ph_reserve(SPARES * sizeof(ph_spare_level), purpose);
}

static ph_spare_level set_aside(void) {
    ph_spare_level spare = {ph_world.level,
                            {ph_sprites.level, ph_sprites.level_chunks, ph_sprites.level_art,
                             ph_sprites.level_chunk_count},
                            ph_world.level_memory};
    /* Levels made in code share their cells, and this has them made again from the state. */
    if (spare.level.layers == ph_world.made_level.layers.items) spare.level.header.width = 0;
    return spare;
}

/* The spares are in order of their last use. */
bool ph_level_swap_with_spare(void) {
    ph_spare_level *spares = ph_world.prediction.spare_levels;
    if (!spares) return false;
    int index = 0;
    while (index < SPARES - 1 && !ph_level_is_wanted(&spares[index].level)) index++;
    ph_spare_level taken = spares[index];
    ph_slide(spares + 1, spares, (size_t)index * sizeof *spares);
    spares[0] = set_aside();
    ph_world.level_memory =
        taken.memory.size ? taken.memory : ph_reserve_arena(ph_world.level_memory.size, purpose);
    if (!taken.memory.size || !ph_level_is_wanted(&taken.level)) return false;
    ph_world.level = taken.level;
    ph_level_solids_changed();
    return ph_gfx_resume_level(taken.sprites);
}
