/* Which scene is on, with its state and the game's. */
#ifndef PH_WORLD_SCENES_H
#define PH_WORLD_SCENES_H

#include <phosphor/scene.h>

/** Adds the scene and game to the state. False, with an error logged, if there is no first scene.
 */
bool ph_scenes_start(void);

/** Runs the game's `start`, and asks for the first scene or for `level`. `opening` gets the level
 *  that stands in for the scene's own, or 0. False if the game does not know `level`. */
bool ph_scenes_begin(const char *level, ph_level_id *opening);

/** The level that the current scene starts with, or 0. */
ph_level_id ph_scenes_level(void);

/** Brings a change of scene that waits for its fade one tick nearer. */
void ph_scenes_count_down(void);

/** Runs the game's and the scene's hooks for a tick. */
void ph_scenes_tick(void);

/** Makes a change of scene due now: the one that was asked for, or else, giving false, one to the
 *  current scene. */
bool ph_scenes_hurry(void);

/** Whether a change of scene is due now. */
bool ph_scenes_change_due(void);

/** Makes the scene that was asked for the current one, and clears what does not outlive a scene. */
void ph_scenes_change(void);

#endif
