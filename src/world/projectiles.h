/* Projectiles that walls stop. One ends its move at the wall, so it can still hit what was on the
 * way there and nothing beyond, and dies once the tick's contacts are done. */
#ifndef PH_WORLD_PROJECTILES_H
#define PH_WORLD_PROJECTILES_H

/** Cuts short the moves that have met a wall. */
void ph_projectiles_stop(void);

/** Kills the projectiles that made those moves. */
void ph_projectiles_end(void);

#endif
