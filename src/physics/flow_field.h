/* A flow field holds, for each cell, the first step of a shortest path to the nearest goal.
 *
 * It is Dijkstra's algorithm from the goals outwards. Steps have only two costs, so a queue for
 * each stays in order by itself, and no heap is needed. The search goes only as far as the cells
 * that have been asked about, and takes up from there. Its answers do not depend on where it
 * paused.
 */
#ifndef PH_PHYSICS_FLOW_FIELD_H
#define PH_PHYSICS_FLOW_FIELD_H

#include "physics/cell_map.h"

/** A cell is known by its bit in the map's rows. */
typedef struct ph_flow_entry {
    uint32_t cell, cost;
} ph_flow_entry;

typedef struct ph_flow_queue {
    PH_ARRAY(ph_flow_entry) entries;
    int32_t first;
} ph_flow_queue;

/** It starts zeroed. */
typedef struct ph_flow_field {
    PH_ARRAY(uint32_t) costs;
    ph_bytes steps;
    ph_flow_queue straight, diagonal;
} ph_flow_field;

/** Starts afresh for `count` open cells as goals. Do so again whenever the map changes. */
void ph_flow_field_start(ph_flow_field *field, const ph_cell_map *map, const ph_point *goals,
                         int32_t count);

/** Gives the step to take from an open cell, which is zero at a goal. False if there is no path. */
bool ph_flow_field_step(ph_flow_field *field, const ph_cell_map *map, ph_point from,
                        ph_point *step);

#endif
