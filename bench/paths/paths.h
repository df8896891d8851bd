#ifndef BENCH_PATHS_PATHS_H
#define BENCH_PATHS_PATHS_H

#include "worlds/moving_ai.h"

/* Maps of the sorts that the Moving AI benchmarks have, and of their sizes, with no journeys. */
grid_map *map_of_caves(void);
grid_map *map_of_rooms(int side);
grid_map *map_of_a_maze(void);
grid_map *map_of_an_arena(void);
grid_map *map_of_noise(void);

/** A plain A*: octile estimates, a binary heap, ties towards the goal, and nothing cleared between
 *  searches. */
typedef struct a_star a_star;

a_star *a_star_new(const grid_map *map);
void a_star_free(a_star *self);

/** The length in cells of a shortest path; -1 if there is none. */
double a_star_length(a_star *self, const journey *trip);

#endif
