#include "field.h"

#include <glib.h>

int field_index(const field *map, ph_vec2 place) {
    return ph_clamp(ph_floor(place.y) / FIELD_CELL, 0, map->rows - 1) * map->columns +
           ph_clamp(ph_floor(place.x) / FIELD_CELL, 0, map->columns - 1);
}

static ph_vec2 middle_of(int column, int row) {
    return ph_vec(column * FIELD_CELL + FIELD_CELL / 2, row * FIELD_CELL + FIELD_CELL / 2);
}

static bool is_barred(ph_vec2 place) {
    PH_EACH (door, &door_kind)
        if (!(PH_SCENE_STATE(play)->keys & lock_bit(door)) &&
            ph_abs(place.x - door->pos.x) < PH_FIX(8) &&
            ph_actor_touches(door, ph_circle_fix(place, 1)))
            return true;
    return ph_level_touches("hazard", place, ph_vec(1, 1));
}

static void spread(field *map, int cell, GQueue *changed) {
    int column = cell % map->columns, row = cell / map->columns;
    for (int y = ph_max(row - 1, 0); y <= ph_min(row + 1, map->rows - 1); y++) {
        for (int x = ph_max(column - 1, 0); x <= ph_min(column + 1, map->columns - 1); x++) {
            int32_t *known = &map->pixels[y * map->columns + x];
            int32_t distance =
                map->pixels[cell] + (x != column && y != row ? FIELD_CELL * 7 / 5 : FIELD_CELL);
            if (distance >= *known || is_barred(middle_of(x, y)) ||
                !ph_line_of_sight(middle_of(column, row), middle_of(x, y)))
                continue;
            *known = distance;
            g_queue_push_tail(changed, known);
        }
    }
}

field field_towards(ph_vec2 goal) {
    field map = {ph_ceil(ph_level_size().x / FIELD_CELL), ph_ceil(ph_level_size().y / FIELD_CELL),
                 NULL};
    map.pixels = g_new(int32_t, (size_t)(map.columns * map.rows));
    for (int i = 0; i < map.columns * map.rows; i++) map.pixels[i] = FIELD_FAR;
    GQueue changed = G_QUEUE_INIT;
    int32_t *next = &map.pixels[field_index(&map, goal)];
    for (*next = 0; next; next = g_queue_pop_head(&changed))
        spread(&map, (int)(next - map.pixels), &changed);
    return map;
}
