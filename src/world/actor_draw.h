#ifndef PH_WORLD_ACTOR_DRAW_H
#define PH_WORLD_ACTOR_DRAW_H

#include "world/view.h"

#include <phosphor/actor.h>

/** Forgets where the last frame put the actors. */
void ph_actors_start_frame(void);

/** The pixel of the world that a view draws an actor at. Until the view's actors have been drawn,
 *  it may be one out. */
ph_point ph_actor_pixel(const ph_view *view, const ph_actor *actor);

/** Draws the actors, by layer and then age. In a lit scene it leaves out those that are unlit. */
void ph_actors_draw(const ph_view *view);

/** Draws those that were left out. */
void ph_actors_draw_unlit(void);

#endif
