/* Ladders are tiles of the class that a body names. For that body, the top of each is a one-way
 * ledge, and while it climbs it has no weight and passes what is one-way. */
#ifndef PH_WORLD_BODY_LADDERS_H
#define PH_WORLD_BODY_LADDERS_H

#include "physics/mover.h"
#include "world/actors.h"

/** `terrain` with the tops of the actor's ladders added. It lasts until the next call. */
const ph_terrain *ph_ladders_added(const ph_terrain *terrain, const ph_actor *actor);

/** Whether a ladder is behind the middle of the body, or for going `down` just under its feet. */
bool ph_ladder_leads(const ph_actor *actor, bool down);

/** Readies a climbing body for `motion`, and gives that with a drift to the ladder's middle. */
ph_vec2 ph_ladder_motion(const ph_actor *actor, const ph_mover *mover, ph_vec2 motion);

#endif
