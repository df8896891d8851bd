#include "paths.h"

enum { SIDE = 512 };

static void set_box(grid_map *map, ph_rect box, bool open) {
    for (int y = MAX(box.y, 1); y < MIN(box.y + box.height, map->height - 1); y++)
        for (int x = MAX(box.x, 1); x < MIN(box.x + box.width, map->width - 1); x++)
            map->open[y * map->width + x] = open;
}

/* Winding tunnels that swell into halls, as in a role-playing game. */
grid_map *map_of_caves(void) {
    grid_map *map = grid_map_new(400, 400);
    ph_stream random = ph_stream_from(1);
    ph_vec2 at = ph_vec(200, 200);
    ph_angle heading = 0;
    for (int step = 0, side = 8; step < 1500; step++) {
        side = CLAMP(side + ph_stream_range(&random, -2, 2), 5, 20);
        heading = (ph_angle)(heading + ph_stream_range(&random, -4000, 4000));
        ph_vec2 next = ph_vec_add(at, ph_vec_polar(heading, PH_FIX(3)));
        if (MIN(next.x, next.y) > PH_FIX(12) && MAX(next.x, next.y) < PH_FIX(388))
            at = next;
        else
            heading = (ph_angle)(heading + PH_DEGREES(100));
        set_box(map, (ph_rect){ph_floor(at.x) - side / 2, ph_floor(at.y) - side / 2, side, side},
                true);
    }
    return map;
}

/* Rooms of 16 cells, with a door in four of every five walls. */
grid_map *map_of_rooms(int side) {
    grid_map *map = grid_map_new(side, side);
    ph_stream random = ph_stream_from(2);
    for (int y = 0; y < side; y += 16)
        for (int x = 0; x < side; x += 16) {
            set_box(map, (ph_rect){x + 1, y + 1, 15, 15}, true);
            for (int way = 0; way < 2; way++) {
                int along = ph_stream_range(&random, 1, 15);
                set_box(map, (ph_rect){x + way * along, y + !way * along, 1, 1},
                        ph_stream_range(&random, 0, 4));
            }
        }
    return map;
}

/* Passages 8 cells wide, dug depth first. */
grid_map *map_of_a_maze(void) {
    enum { PITCH = 9, JUNCTIONS = SIDE / PITCH };
    grid_map *map = grid_map_new(SIDE, SIDE);
    ph_stream random = ph_stream_from(3);
    ph_point trail[JUNCTIONS * JUNCTIONS + 1] = {{1, 1}};
    for (int depth = 0; depth >= 0; depth--) {
        ph_point at = trail[depth];
        for (int way = ph_stream_range(&random, 0, 3), end = way + 4; way < end; way++) {
            int step = way & 2 ? PITCH : -PITCH;
            ph_point to = {at.x + (way & 1 ? step : 0), at.y + (way & 1 ? 0 : step)};
            if (MIN(to.x, to.y) < 0 || MAX(to.x, to.y) > JUNCTIONS * PITCH ||
                map->open[to.y * SIDE + to.x])
                continue;
            set_box(map,
                    (ph_rect){MIN(at.x, to.x), MIN(at.y, to.y), ABS(to.x - at.x) + PITCH - 1,
                              ABS(to.y - at.y) + PITCH - 1},
                    true);
            trail[depth + 1] = to;
            depth += 2;
            break;
        }
    }
    return map;
}

/* One small hall with four pillars. */
grid_map *map_of_an_arena(void) {
    grid_map *map = grid_map_new(49, 49);
    set_box(map, (ph_rect){0, 0, 49, 49}, true);
    for (int i = 0; i < 4; i++)
        set_box(map, (ph_rect){15 + i % 2 * 16, 15 + i / 2 * 16, 4, 4}, false);
    return map;
}

/* A fifth of the cells are blocked, at random. */
grid_map *map_of_noise(void) {
    grid_map *map = grid_map_new(SIDE, SIDE);
    ph_stream random = ph_stream_from(4);
    for (int i = 0; i < SIDE * SIDE; i++) map->open[i] = ph_stream_range(&random, 0, 4);
    return map;
}
