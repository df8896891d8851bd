#include "gfx/light_map.h"

#include "base/bytes.h"
#include "gfx/palette.h"

static const char purpose[] = "its lights";

static ph_light_level level_of(ph_color color) {
    return ph_light_level_of(color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff);
}

static int32_t cell_count(ph_area cells) {
    return (cells.right - cells.left) * (cells.bottom - cells.top);
}

/* A 486 has time for cells of 8 pixels, and shade.c smooths them. */
void ph_light_map_start(ph_light_map *map, ph_color ambient) {
    ph_area clip = ph_screen.clip;
    ph_point origin = map->origin = ph_screen.origin;
    int32_t border = !PH_FULL_COLOR;
    map->shift = PH_FULL_COLOR ? 1 : 3;
    map->cells = (ph_area){ph_light_cell_of(map, clip.left - origin.x) - border,
                           ph_light_cell_of(map, clip.top - origin.y) - border,
                           ph_light_cell_of(map, clip.right - 1 - origin.x) + 1 + border,
                           ph_light_cell_of(map, clip.bottom - 1 - origin.y) + 1 + border};
    int32_t count = cell_count(map->cells);
    ph_light_level level = level_of(ph_color_blend(PH_BLACK, ambient, (ambient >> 24) * 257 + 1));
    if (!PH_FULL_COLOR) level = ph_shade_nearest(level);
    map->levels.count = 0;
    ph_light_level *levels = PH_ARRAY_EXTEND(&map->levels, (size_t)count + PH_RGBA_PIECE, purpose);
    int32_t columns = map->cells.right - map->cells.left;
    for (int32_t i = 0; i < columns; i++) levels[i] = level;
    for (int32_t done = columns; done < count; done += columns)
        ph_copy(levels + done, levels, (size_t)columns * sizeof *levels);
}

/* A cone reaches furthest at its two edges, and along any axis that lies between them. */
static ph_area cells_of_cone(const ph_light_map *map, const ph_light_source *light) {
    ph_area cells = ph_light_cells_around(map, light->at, ph_light_cone_blur(map));
    ph_angle first = (ph_angle)(light->direction - light->cone / 2);
    const ph_angle ways[] = {first,           (ph_angle)(first + light->cone),
                             PH_DEGREES(0),   PH_DEGREES(90),
                             PH_DEGREES(180), PH_DEGREES(270)};
    for (int i = 0; i < PH_COUNT(ways); i++) {
        if ((ph_angle)(ways[i] - first) > light->cone) continue;
        ph_vec2 out = ph_vec_polar(ways[i], light->radius);
        ph_point end = {light->at.x + ph_round(out.x), light->at.y + ph_round(out.y)};
        cells = ph_area_joined(cells, ph_light_cells_around(map, end, ph_light_cone_blur(map)));
    }
    return cells;
}

/* A mask covers the whole of its light, so that it stays good as the camera moves, unless the light
 * is larger than the view. */
bool ph_light_map_place(ph_light_map *map, ph_light_source *light) {
    ph_area whole = ph_light_cells_around(map, light->at, ph_floor(light->radius));
    if (light->radius < PH_ONE || ph_area_is_empty(ph_area_shared(map->cells, whole))) return false;
    if (light->cone) whole = ph_area_shared(whole, cells_of_cone(map, light));
    light->cells = ph_area_shared(map->cells, whole);
    if (ph_area_is_empty(light->cells)) return false;
    light->mask = -1;
    if (light->shadows || light->cone)
        light->mask = ph_light_mask_find(
            map, light, cell_count(whole) <= cell_count(map->cells) ? whole : light->cells);
    return true;
}

/* Brightness is (1 - distance^2 / radius^2)^2, which is level in the middle and at the edge. The
 * ramp does the outer squaring. */
static const ph_light_level *ramp_of(ph_light_map *map, ph_color color) {
    for (int i = 0; i < PH_LIGHT_RAMPS; i++)
        if (map->ramp_colors[i] == color) return map->ramps[i];
    uint32_t place = map->next_ramp++ % PH_LIGHT_RAMPS;
    ph_light_level *ramp = map->ramps[place];
    map->ramp_colors[place] = color;
    uint32_t strength = (color >> 24) + (color >> 31);
    for (uint32_t i = 0; i < PH_COUNT(map->ramps[0]); i++) {
        uint32_t share = (i * (i + 2) * strength + 0x8000) >> 16; /* up to 256 */
        uint32_t outer = (color & 0xff00ff) * share >> 8, green = (color & 0xff00) * share >> 16;
        ramp[i] = ph_light_level_of(outer >> 16 & 0xff, green, outer & 0xff);
    }
    return ramp;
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

PH_INLINE int32_t square(int32_t number) {
    return number * number;
}

/* The cells of a row that are inside the circle follow from those of the row before. They run from
 * `first` to before `end`, and `left` and `right` are how far those two are from the light. */
void ph_light_map_add(ph_light_map *map, const ph_light_source *light) {
    const ph_area lit = light->cells;
    ph_light_mask *mask = light->mask < 0 ? NULL : &map->masks.items[light->mask];
    if (mask && !mask->is_made) ph_light_mask_make(map, mask);
    const ph_light_level *ramp = ramp_of(map, light->color);
    int32_t limit = (int32_t)((int64_t)light->radius * light->radius >> 32), side = 1 << map->shift;
    uint32_t scale = (1U << NEARNESS_BITS) / (uint32_t)limit, step = (uint32_t)side * scale;
    int32_t middle = ph_clamp(ph_light_cell_from(map, light->at.x), lit.left, lit.right);
    int32_t first = middle, left = ph_light_cell_middle(map, middle) - light->at.x;
    int32_t end = middle, right = left, y = ph_light_cell_middle(map, lit.top) - light->at.y;
    int32_t columns = map->cells.right - map->cells.left;
    for (int32_t row = lit.top; row < lit.bottom; row++, y += side) {
        int32_t room = limit - y * y;
        for (; first > lit.left && square(left - side) < room; first--) left -= side;
        for (; first < middle && square(left) >= room; first++) left += side;
        for (; end < lit.right && square(right) < room; end++) right += side;
        for (; end > middle && square(right - side) >= room; end--) right -= side;
        if (first == end) continue;
        add_any_row(map->levels.items + (row - map->cells.top) * columns +
                        (first - map->cells.left),
                    end - first, ramp,
                    (nearness){(1U << NEARNESS_BITS) - 1 - (uint32_t)(square(left) + y * y) * scale,
                               (uint32_t)(2 * left + side) * step, 2 * (uint32_t)side * step},
                    mask ? ph_light_cell_byte(&mask->grid, first, row) : NULL);
    }
}

static void multiply_screen(ph_light_map *map) {
    int32_t columns = map->cells.right - map->cells.left;
    const ph_light_level *levels = map->levels.items;
    ph_rect band = {map->cells.left * 2 + map->origin.x, map->cells.top * 2 + map->origin.y,
                    2 * columns, 2};
    for (; band.y < ph_screen.clip.bottom; band.y += 2, levels += columns) {
        ph_target to = ph_screen_target(ph_area_cut(ph_screen.clip, band));
        bool starts_mid_cell = band.x < ph_screen.clip.left;
        if (starts_mid_cell) {
            ph_screen.rgba->light(&(ph_target){to.pixels, to.pitch, 1, to.height}, levels);
            to.pixels += sizeof(uint32_t);
            to.width--;
        }
        if (to.width) ph_screen.rgba->light(&to, levels + starts_mid_cell);
    }
}

void ph_light_map_apply(ph_light_map *map) {
    (PH_FULL_COLOR ? multiply_screen : ph_shade_screen)(map);
}
