/* Shortest paths in eight directions, cutting no corners, by jump point search.
 *
 * Most shortest paths on a grid have many twins that take the same steps in another order. The
 * search considers only the twin that takes its diagonal steps first. Such a path leaves a straight
 * line only just after it has passed the end of a wall, at a "jump point". So this is A* in which
 * the only nodes are jump points. It finds the next one along a row or a column by looking at 56
 * cells of that line and its two neighbours at once, and along a diagonal by doing so at each cell.
 * Nothing is worked out beforehand, so the map may change between searches.
 *
 * Nodes wait in buckets by their estimates, and within a bucket in no order. So a cell may be
 * reached again by a shorter way, and the search ends when no bucket is left that could hold one.
 */
#ifndef PH_PHYSICS_PATH_SEARCH_H
#define PH_PHYSICS_PATH_SEARCH_H

#include "physics/cell_map.h"

typedef struct ph_path_node {
    int16_t x, y;
    int8_t dx, dy; /**< The step by which it was reached. */
    uint32_t cost;
    int32_t parent; /**< -1 for the start */
    int32_t next;   /**< in its bucket */
} ph_path_node;

/** Working memory, which starts zeroed. */
typedef struct ph_path_search {
    PH_ARRAY(uint32_t) costs; /**< For each cell. All are UINT32_MAX between searches. */
    PH_ARRAY(ph_path_node) nodes;
    PH_ARRAY(int32_t) buckets;  /**< The first node of each. */
    PH_ARRAY(ph_point) corners; /**< The result: its ends and where it turns, from the last. */
} ph_path_search;

/** Finds a shortest path between two open cells. It has no corners if there is none. */
void ph_path_search_run(ph_path_search *search, const ph_cell_map *map, ph_point from, ph_point to);

#endif
