#ifndef PH_WORLD_ACTOR_DRAW_H
#define PH_WORLD_ACTOR_DRAW_H

#include "world/stage.h"

/** Reserves the memory for sorting `actors` into layers. */
void ph_actors_draw_start(int32_t actors);

/** Draws every actor, by layer and then age. */
void ph_actors_draw(const ph_view *view);

/** Draws every particle. */
void ph_particles_draw(const ph_view *view);

/** The pixel that is `between` of the way from `from` to `to`. */
static inline int ph_pixel_between(ph_fix from, ph_fix to, ph_fix between) {
    return ph_round(between == PH_ONE ? to : ph_lerp(from, to, between));
}

#endif
