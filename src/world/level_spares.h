/* Once ticks are predicted, the last few levels stay in memory beside the loaded one. A rollback
 * across a change of level or scene then reads nothing. */
#ifndef PH_WORLD_LEVEL_SPARES_H
#define PH_WORLD_LEVEL_SPARES_H

#include "world/world.h"

/** Whether `level` is what the state needs to have loaded. */
static inline bool ph_level_is_wanted(const ph_level_data *level) {
    ph_level_id id = ph_world.scene.level.id;
    return level->id == id && (id || level->scene == ph_world.current_scene);
}

/** Keeps spares from now on. Each takes its memory when it is first needed. */
void ph_level_keep_spares(void);

/** Sets the loaded level aside, if spares are kept. True if the wanted one was among them, and is
 *  now loaded. */
bool ph_level_swap_with_spare(void);

#endif
