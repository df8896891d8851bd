#ifndef PH_PHYSICS_SCAN_H
#define PH_PHYSICS_SCAN_H

#include "physics/grid.h"

/** Writes the pairs among the grid's entries, then those between them and the colliders that
 *  `visitors` lists, and returns their number. It stops once that is past `room`; `pairs` has
 *  PH_GRID_LANES more to spare. */
int32_t ph_grid_scan(const ph_grid *grid, const ph_collider *colliders, const uint32_t *visitors,
                     uint32_t visitor_count, ph_pair *pairs, int32_t room);

#endif
