#include "moving_ai.h"

#include <math.h>
#include <string.h>

enum { TILE = 16, MOST_TURNS = 4096 };

grid_map *grid_map_new(int width, int height) {
    grid_map map = {width, height, g_new0(bool, (size_t)width *(size_t)height),
                    g_array_new(false, false, sizeof(journey))};
    return g_memdup2(&map, sizeof map);
}

void grid_map_free(grid_map *map) {
    g_free(map->open);
    g_array_unref(map->journeys);
    g_free(map);
}

static char **lines_of(const char *path, const char *ending) {
    g_autofree char *whole = g_strconcat(path, ending, NULL), *text = NULL;
    return g_file_get_contents(whole, &text, NULL, NULL) ? g_strsplit(text, "\n", -1) : NULL;
}

static int number(const char *text) {
    return (int)g_ascii_strtoll(text + strcspn(text, "0123456789"), NULL, 10);
}

grid_map *grid_map_read(const char *path) {
    g_auto(GStrv) rows = lines_of(path, ""), lines = lines_of(path, ".scen");
    if (!rows || !lines || g_strv_length(rows) < 4) return NULL;
    grid_map *map = grid_map_new(number(rows[2]), number(rows[1]));
    for (int y = 0; y < map->height && rows[4 + y]; y++)
        for (int x = 0; x < map->width && rows[4 + y][x]; x++)
            map->open[y * map->width + x] = strchr(".GS", rows[4 + y][x]);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit_set(g_strstrip(*line), "\t ", -1);
        if (g_strv_length(words) != 9) continue;
        journey trip = {{number(words[4]), number(words[5])},
                        {number(words[6]), number(words[7])},
                        g_ascii_strtod(words[8], NULL)};
        g_array_append_val(map->journeys, trip);
    }
    return map;
}

void grid_map_open(const grid_map *map, ph_level_id tileset) {
    ph_level_create(tileset, map->width, map->height);
    ph_level_add_layer("walls", false);
    ph_tile wall = ph_tile_of_class("solid");
    for (int i = 0; i < map->width * map->height; i++)
        if (!map->open[i])
            ph_level_fill("walls", wall, (ph_rect){i % map->width, i / map->width, 1, 1});
}

double journey_length(const journey *trip) {
    static ph_vec2 turns[MOST_TURNS];
    int count = ph_find_path(ph_cell_center(trip->from), ph_cell_center(trip->to),
                             ph_vec(TILE, TILE), turns, MOST_TURNS);
    double length = 0;
    for (int i = 1; i < MIN(count, MOST_TURNS); i++) {
        double across = turns[i].x - turns[i - 1].x, down = turns[i].y - turns[i - 1].y;
        length += sqrt(across * across + down * down);
    }
    return count ? length / PH_FIX(TILE) : -1;
}
