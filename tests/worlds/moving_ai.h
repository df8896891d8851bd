/* Grids with journeys across them, as in the Moving AI benchmarks, and the engine's answers. */
#ifndef TESTS_WORLDS_MOVING_AI_H
#define TESTS_WORLDS_MOVING_AI_H

#include <glib.h>
#include <phosphor.h>

typedef struct journey {
    ph_point from, to;
    double length; /**< in cells */
} journey;

typedef struct grid_map {
    int width, height;
    bool *open;
    GArray *journeys;
} grid_map;

/** A map with every cell blocked. */
grid_map *grid_map_new(int width, int height);

/** Reads a .map file, and the .scen file beside it. NULL if either is not one. */
grid_map *grid_map_read(const char *path);

void grid_map_free(grid_map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(grid_map, grid_map_free)

/** Makes it the open level, from a tileset of 16-pixel tiles that has the class "solid". */
void grid_map_open(const grid_map *map, ph_level_id tileset);

/** The length in cells of the path that ph_find_path gives in that level; -1 if it has none. */
double journey_length(const journey *trip);

#endif
