#include "gfx/light_map.h"

#include "base/bytes.h"
#include "gfx/palette.h"

enum { LANES = 4 };

static const char purpose[] = "its lights";

static ph_light_level level_of(ph_color color) {
    return ph_light_level_of(color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff);
}

/* A 486 has time for cells of 4 pixels, and dithering hides their edges. */
void ph_light_map_start(ph_light_map *map, ph_color ambient) {
    ph_area clip = ph_screen.clip;
    ph_point origin = map->origin = ph_screen.origin;
    map->shift = PH_FULL_COLOR ? 1 : 2;
    map->cells = (ph_area){ph_light_cell_of(map, clip.left - origin.x),
                           ph_light_cell_of(map, clip.top - origin.y),
                           ph_light_cell_of(map, clip.right - 1 - origin.x) + 1,
                           ph_light_cell_of(map, clip.bottom - 1 - origin.y) + 1};
    int32_t count = (map->cells.right - map->cells.left) * (map->cells.bottom - map->cells.top);
    ph_light_level level = level_of(ph_color_blend(PH_BLACK, ambient, (ambient >> 24) * 257 + 1));
    if (!PH_FULL_COLOR) level = ph_shade_nearest(level);
    map->levels.count = 0;
    ph_light_level *levels = PH_ARRAY_EXTEND(&map->levels, (size_t)count + LANES, purpose);
    PH_UNROLL_SCALAR for (int32_t i = 0; i < count; i++) levels[i] = level;
}

static ph_area cells_lit(const ph_light_map *map, const ph_light_source *light) {
    return ph_area_shared(map->cells,
                          ph_light_cells_around(map, light->at, ph_floor(light->radius)));
}

bool ph_light_map_reached(const ph_light_map *map, const ph_light_source *light) {
    return light->radius >= PH_ONE && !ph_area_is_empty(cells_lit(map, light));
}

/* Brightness is (1 - distance^2 / radius^2)^2, which is level in the middle and at the edge. The
 * ramp does the outer squaring. */
static void make_ramp(ph_light_map *map, ph_color color) {
    if (color == map->ramp_color) return;
    map->ramp_color = color;
    uint32_t strength = (color >> 24) + (color >> 31);
    for (uint32_t i = 0; i < PH_COUNT(map->ramp); i++) {
        uint32_t share = (i * (i + 2) * strength + 0x8000) >> 16; /* up to 256 */
        uint32_t outer = (color & 0xff00ff) * share >> 8, green = (color & 0xff00) * share >> 16;
        map->ramp[i] = ph_light_level_of(outer >> 16 & 0xff, green, outer & 0xff);
    }
}

enum { NEARNESS_BITS = 30 };

/* 1 - distance^2 / radius^2 along a row of cells, by its first and second differences. */
typedef struct nearness {
    uint32_t value, step, change;
} nearness;

PH_INLINE void add_row(ph_light_level *to, int32_t count, const ph_light_level *ramp, nearness near,
                       const uint8_t *mask, bool masked) {
    for (int32_t i = 0; i < count; i++, near.value -= near.step, near.step += near.change) {
        uint32_t place = near.value >> (NEARNESS_BITS - 8);
        ph_light_level sum = to[i] + ramp[masked ? (place * mask[i] + place) >> 8 : place];
        ph_light_level over = sum & PH_EACH_CHANNEL << 8;
        if (__builtin_expect(over != 0, false)) sum = (sum ^ over) | (over - (over >> 8));
        to[i] = sum;
    }
}

__attribute__((noinline)) static void add_any_row(ph_light_level *to, int32_t count,
                                                  const ph_light_level *ramp, nearness near,
                                                  const uint8_t *mask) {
    if (mask)
        add_row(to, count, ramp, near, mask, true);
    else
        add_row(to, count, ramp, near, NULL, false);
}

void ph_light_map_add(ph_light_map *map, const ph_light_source *light) {
    ph_area lit = cells_lit(map, light);
    bool masked = light->shadows || light->cone;
    if (masked) ph_light_mask_make(map, light, lit);
    make_ramp(map, light->color);
    int32_t limit = (int32_t)((int64_t)light->radius * light->radius >> 32);
    uint32_t scale = (1U << NEARNESS_BITS) / (uint32_t)limit, side = 1U << map->shift;
    int32_t columns = map->cells.right - map->cells.left, reach = 0;
    for (int32_t row = lit.top; row < lit.bottom; row++) {
        int32_t y = ph_light_cell_middle(map, row) - light->at.y, room = limit - y * y;
        while (reach * reach < room) reach++;
        while (reach >= 0 && reach * reach >= room) reach--;
        int32_t first = ph_max(ph_light_cell_from(map, light->at.x - reach), lit.left);
        int32_t end = ph_min(ph_light_cell_from(map, light->at.x + reach + 1), lit.right);
        if (first >= end) continue;
        int32_t x = ph_light_cell_middle(map, first) - light->at.x;
        add_any_row(map->levels.items + (row - map->cells.top) * columns +
                        (first - map->cells.left),
                    end - first, map->ramp,
                    (nearness){(1U << NEARNESS_BITS) - 1 - (uint32_t)(x * x + y * y) * scale,
                               (2 * (uint32_t)x + side) * side * scale, 2 * side * side * scale},
                    masked ? ph_light_cell_byte(&map->mask, first, row) : NULL);
    }
}

typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* Writes two pixels for each cell. It may go on past the last. */
static void widen_row(uint32_t *pixels, const ph_light_level *levels, int32_t count) {
    for (int32_t i = 0; i < count; i += LANES, pixels += 2 * LANES) {
        lanes level;
        ph_copy(&level, levels + i, sizeof level);
        level = 0xff000000 | (level >> 4 & 0xff0000) | (level >> 2 & 0xff00) | (level & 0xff);
        lanes first = __builtin_shufflevector(level, level, 0, 0, 1, 1);
        lanes second = __builtin_shufflevector(level, level, 2, 2, 3, 3);
        ph_copy(pixels, &first, sizeof first);
        ph_copy(pixels + LANES, &second, sizeof second);
    }
}

static void multiply_screen(ph_light_map *map) {
    int32_t columns = map->cells.right - map->cells.left;
    PH_ARRAY_RESERVE(&map->row, (size_t)(2 * (columns + LANES) + PH_RGBA_PIECE) * sizeof(uint32_t),
                     purpose);
    uint32_t *pixels = (void *)map->row.items;
    const ph_light_level *levels = map->levels.items;
    ph_rect band = {map->cells.left * 2 + map->origin.x, map->cells.top * 2 + map->origin.y,
                    2 * columns, 2};
    for (; band.y < ph_screen.clip.bottom; band.y += 2, levels += columns) {
        ph_area shown = ph_area_cut(ph_screen.clip, band);
        ph_target to = ph_screen_target(shown);
        widen_row(pixels, levels, columns);
        ph_screen.rgba->combine(&to, pixels + (shown.left - band.x), 0, PH_OP_LIGHT);
    }
}

void ph_light_map_apply(ph_light_map *map) {
    (PH_FULL_COLOR ? multiply_screen : ph_shade_screen)(map);
}
