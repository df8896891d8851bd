/* The engine finds tweens through the tables of fields, so a game never ticks one itself. */
#ifndef PH_WORLD_TWEENS_H
#define PH_WORLD_TWEENS_H

/** Moves the tweens in the game's and the scene's fields on by a tick. */
void ph_scene_tweens_tick(void);

/** The same for those in actors' fields. */
void ph_actor_tweens_tick(void);

#endif
