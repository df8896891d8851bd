/* Bodies that keep apart. Two that overlap are eased apart along the axis on which they overlap
 * least, and sideways too, so that they slip past each other and form no queues. Neither walks
 * further into the other, or those at the back of a crowd would squeeze the front rows together.
 * The older of two may still shove a little, so that they cannot hold each other in a doorway for
 * ever. */
#ifndef PH_WORLD_BODY_SPACING_H
#define PH_WORLD_BODY_SPACING_H

#include "world/actors.h"

/** Finds the bodies that overlap, before any moves. `groups` are all that any body keeps from. */
void ph_spacing_update(uint32_t groups);

/** The move that a body makes on this tick in place of its `vel`. */
ph_vec2 ph_spacing_motion(const ph_actor *actor);

#endif
