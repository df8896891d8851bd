#ifndef PH_WORLD_ACTOR_DRAW_H
#define PH_WORLD_ACTOR_DRAW_H

#include "world/view.h"

/** Draws every actor, by layer and then age. */
void ph_actors_draw(const ph_view *view);

#endif
