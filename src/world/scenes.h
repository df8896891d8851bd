/* Which scene is on, and changes from one to the next. */
#ifndef PH_WORLD_SCENES_H
#define PH_WORLD_SCENES_H

#include "world/registry.h"
#include "world/world.h"

/** Lists the scenes, and reserves their fields and the game's. False, with an error logged, if the
 *  first scene is not known. */
bool ph_scenes_start(void);

/** Runs the game's `start`, and asks for the first scene or for `level`, which may be NULL. False
 *  if the game does not know `level`. */
bool ph_scenes_begin(const char *level);

/** The scene whose name has this id, or NULL. */
const ph_scene *ph_scene_named(ph_id name);

/** The table of the game's own fields, or NULL. */
static inline const ph_type *ph_game_fields_type(void) {
    return ph_own_fields(ph_world.game->own_fields);
}

/** The table of the current scene's own fields, or NULL. */
static inline const ph_type *ph_scene_fields_type(void) {
    return ph_world.current_scene ? ph_own_fields(ph_world.current_scene->own_fields) : NULL;
}

/** Opens `level`, or with 0 the level that the current scene starts with, and runs its `start`. */
void ph_scenes_enter(ph_level_id level);

/** Brings a change of scene that waits for its fade one tick nearer. */
void ph_scenes_count_down(void);

/** Runs the game's and the scene's hooks for a tick. */
void ph_scenes_tick(void);

/** Whether a change of scene is due now. */
bool ph_scenes_change_due(void);

/** Makes the scene that was asked for the current one. */
void ph_scenes_change(void);

#endif
