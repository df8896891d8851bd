/* The solid actors, as the terrain has them. Between one tick's movement and the next, a solid is
 * where its `solid_box` says, whatever the game does to the actor: so the list follows from the
 * state, and a hook never sees a lift that has moved without its passengers. */
#ifndef PH_WORLD_BODY_SOLIDS_H
#define PH_WORLD_BODY_SOLIDS_H

#include "physics/terrain.h"
#include "world/actors.h"

/** `box` at `pos`, or as near to it as the range of ph_fix allows. */
ph_bounds ph_body_box_at(ph_bounds box, ph_vec2 pos);

/** The level's tiles and the solids. */
ph_terrain *ph_solids_terrain(void);

/** The terrain's entry for `actor`, or NULL. */
ph_solid *ph_solid_of(const ph_actor *actor);

/** Moves the actors that are solids and not bodies, and gives the terrain. */
ph_terrain *ph_solids_set_off(void);

/** Brings a crate's solid to where the crate now is. */
void ph_solid_catch_up(ph_solid *solid, const ph_actor *crate);

/** Keeps where the solids have come to. */
void ph_solids_arrive(void);

/** Whether the actor is a living solid with no body that is not yet in the terrain. If so, `box` is
 *  where it stands. */
bool ph_solid_awaits_placing(const ph_actor *actor, ph_bounds *box);

/** Makes solid, where they stand, those that have been spawned since. */
void ph_solids_place_new(void);

#endif
