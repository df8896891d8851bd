/* Finding the way through the open level, for things that are seen from above or that fly.
 *
 *     static void hunt(ph_actor *self) {
 *         self->vel = ph_chase(self, HEROES, PH_FIX(0.75));
 *     }
 *
 * Paths go from cell to cell in eight directions, cut no corners, and stay inside the level. A cell
 * is blocked if any of it is solid or one-way: a tile, or a solid actor that has no body. Every
 * answer follows from the level as it is now, so there is nothing to set up, update or save.
 */
#ifndef PHOSPHOR_PATHFINDING_H
#define PHOSPHOR_PATHFINDING_H

#include "actor.h"

/** Finds a shortest path for a box of `size` whose middle goes between two places. It gives the
 *  number of its points, or 0 if there is no path, and writes the first `capacity` of them: the
 *  place on the grid nearest `from`, each turn, and the place nearest `to`. */
int ph_find_path(ph_vec2 from, ph_vec2 to, ph_vec2 size, ph_vec2 *points, int capacity);

/** The velocity, of at most `speed`, that takes the middle of the actor's body along a shortest
 *  path to `place`. Zero once it is there, or if there is no path. Each call is a search. */
ph_vec2 ph_seek(const ph_actor *actor, ph_vec2 place, ph_fix speed);

/** The same towards the actor in any of `groups` that is the shortest walk away. All the chasers of
 *  one size share a flow field, so thousands cost little more than one. */
ph_vec2 ph_chase(const ph_actor *actor, uint32_t groups, ph_fix speed);

/** Calls `see` once for each cell within `radius` cells that can be seen from the cell at `from`,
 *  walls included. Of two open cells, each sees the other or neither does. */
void ph_field_of_view(ph_vec2 from, int radius, void (*see)(int column, int row));

#endif
