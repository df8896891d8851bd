/* A light's mask: its shadows and its cone.
 *
 * Light spreads outwards from cell to cell, in each quarter round the source. The ray to a cell
 * passes between two cells that are one step nearer the source, so the cell gets a mix of what
 * those two let through, by how near the ray passes to each. That takes the same few steps for a
 * cell however intricate the walls are, and shadows grow softer with distance. A solid cell lets
 * nothing through. It shows a little less light than its brighter neighbour, so that a wall's face
 * is lit, fading to darkness inside. */
#include "base/bytes.h"
#include "gfx/light_map.h"

enum {
    FULL = 255,
    FRAMES_KEPT = 2,
    MOST_KEPT = 128, /* Masks past these are made on every frame, to keep the search short. */
    ESCAPE = 24,     /* A light inside a wall shines from an open place within so many pixels. */
};

static const char purpose[] = "its shadows";

static void fill_grid(ph_light_cell_bytes *grid, ph_area cells, uint8_t value) {
    size_t size = (size_t)(cells.right - cells.left) * (size_t)(cells.bottom - cells.top);
    grid->cells = cells;
    grid->bytes.count = 0;
    ph_fill(PH_ARRAY_EXTEND(&grid->bytes, size, purpose), value, size);
}

void ph_light_map_age_masks(ph_light_map *map, bool all) {
    map->next_mask = 0;
    for (int32_t i = 0; i < map->masks.count; i++) {
        ph_light_mask *mask = &map->masks.items[i];
        if (mask->frames_left)
            mask->frames_left = all || i >= MOST_KEPT ? 0 : mask->frames_left - 1;
    }
}

static bool suits(const ph_light_source *had, const ph_light_source *light) {
    if (had->at.x != light->at.x || had->at.y != light->at.y) return false;
    ph_area both = ph_area_shared(had->cells, light->cells);
    return had->radius == light->radius && had->cone == light->cone &&
           (!had->cone || had->direction == light->direction) && had->shadows == light->shadows &&
           ph_same_bytes(&both, &light->cells, sizeof both);
}

int32_t ph_light_mask_find(ph_light_map *map, const ph_light_source *light, ph_area wanted) {
    int32_t kept = ph_min(map->masks.count, MOST_KEPT), place = kept;
    for (int32_t i = 0; i < kept; i++) {
        ph_light_mask *mask = &map->masks.items[i];
        if (!mask->frames_left) place = i;
        if (!mask->frames_left || !suits(&mask->light, light)) continue;
        mask->frames_left = FRAMES_KEPT;
        return i;
    }
    if (place == MOST_KEPT) place += map->next_mask++;
    if (place == map->masks.count) *PH_ARRAY_PUSH(&map->masks, purpose) = (ph_light_mask){0};
    ph_light_mask *mask = &map->masks.items[place];
    *mask = (ph_light_mask){*light, mask->grid, .frames_left = FRAMES_KEPT};
    mask->light.cells = wanted;
    return place;
}

/* The cells that may stand between a light and those that it lights. */
static ph_area cells_crossed(const ph_light_map *map, const ph_light_source *light) {
    return ph_area_joined(light->cells,
                          ph_light_cells_around(map, light->at, ESCAPE + (2 << map->shift)));
}

ph_area ph_light_map_clear_solids(ph_light_map *map) {
    ph_area cells = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < map->masks.count; i++) {
        const ph_light_mask *mask = &map->masks.items[i];
        if (mask->frames_left && !mask->is_made && mask->light.shadows)
            cells = ph_area_joined(cells, cells_crossed(map, &mask->light));
    }
    if (ph_area_is_empty(cells)) return (ph_area){0};
    fill_grid(&map->solids, cells, 0);
    int32_t side = 1 << map->shift;
    return (ph_area){cells.left * side, cells.top * side, cells.right * side, cells.bottom * side};
}

typedef struct span {
    int32_t first, end;
} span;

PH_INLINE span cells_between(const ph_light_map *map, int32_t start, int32_t end) {
    span cells = {ph_light_cell_from(map, start), ph_light_cell_from(map, end)};
    int32_t middle = ph_light_cell_of(map, (start + end - 1) >> 1);
    return cells.first < cells.end ? cells : (span){middle, middle + 1};
}

void ph_light_map_add_solid(ph_light_map *map, ph_area pixels) {
    span across = cells_between(map, pixels.left, pixels.right);
    span down = cells_between(map, pixels.top, pixels.bottom);
    ph_area cells = ph_area_shared(map->solids.cells,
                                   (ph_area){across.first, down.first, across.end, down.end});
    for (int32_t row = cells.top; row < cells.bottom && cells.left < cells.right; row++)
        ph_fill(ph_light_cell_byte(&map->solids, cells.left, row), 1,
                (size_t)(cells.right - cells.left));
}

/* A torch on a wall, or at the feet of one who stands on a floor, is inside a solid. Its shadows
 * are cast from the nearest open cell, and of those that are as near, from the one below. */
static ph_point way_out(const ph_light_map *map, ph_point at) {
    static const ph_point ways[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    ph_point cell = {ph_light_cell_of(map, at.x), ph_light_cell_of(map, at.y)};
    if (!*ph_light_cell_byte(&map->solids, cell.x, cell.y)) return at;
    for (int32_t steps = 1; steps <= ESCAPE >> map->shift; steps++)
        for (int i = 0; i < PH_COUNT(ways); i++) {
            int32_t column = cell.x + ways[i].x * steps, row = cell.y + ways[i].y * steps;
            if (!*ph_light_cell_byte(&map->solids, column, row))
                return (ph_point){ph_light_cell_middle(map, column),
                                  ph_light_cell_middle(map, row)};
        }
    return at;
}

/* Mixing blurs an edge more than looks right, so what is shown has more contrast. */
PH_INLINE uint8_t sharpened(int32_t passed) {
    return (uint8_t)ph_clamp(2 * passed - 96, 0, FULL);
}

/* A wall keeps most of its light for about half of the depth, and then loses the rest. */
PH_INLINE uint8_t deeper(int32_t shown, int32_t loss) {
    return (uint8_t)ph_max(shown - (shown > 208 ? loss / 3 : loss + loss / 2), 0);
}

/* One row of a quarter, outwards. The source's own row and column are in the quarters on both
 * sides. */
typedef struct sweep {
    const uint8_t *solids;
    uint8_t *shown;
    const uint8_t *shown_before; /* the row that is one nearer the source */
    uint8_t *passed;             /* What each cell of that row let through, and then of this one. */
    int32_t count, lit_before;   /* The row before was dark from the cell `lit_before` on. */
    int32_t x, y, side; /* From the source to the first cell, and to the next, in pixels. */
    int32_t loss;       /* on average, for each solid cell */
} sweep;

/* What passes through the open cell number `i`, from what passed the three cells next to it. */
PH_INLINE int32_t mixed(const sweep *row, int32_t i, int32_t beside, int32_t diagonal,
                        int32_t before) {
    int32_t x = row->x + i * row->side;
    return x > row->y ? beside + (diagonal - beside) * row->y / x
                      : before + (diagonal - before) * x / ph_max(row->y, 1);
}

/* Gives the number of cells up to the last that is lit. */
PH_INLINE int32_t sweep_row(const sweep *row, int32_t direction) {
    const uint8_t *solids = row->solids;
    uint8_t *shown = row->shown, *passed = row->passed, beside = passed[0], diagonal = beside;
    int32_t i = 0, count = row->count;
    while (i < count) {
        uint8_t before = passed[i], value = 0;
        bool is_even = before == diagonal && before == beside;
        if (solids[i * direction]) {
            value = deeper(
                ph_max(i ? shown[(i - 1) * direction] : before, row->shown_before[i * direction]),
                row->loss);
            beside = 0;
        } else {
            if (!is_even) beside = (uint8_t)mixed(row, i, beside, diagonal, before);
            value = sharpened(beside);
        }
        if (!(value | beside) && i >= row->lit_before) break;
        passed[i] = beside;
        shown[i++ * direction] = value;
        diagonal = before;
        /* Most cells are far from any edge, and are like the one before. */
        if (beside && beside == before)
            for (; i < count && passed[i] == beside && !solids[i * direction]; i++)
                shown[i * direction] = value;
    }
    while (i > 0 && !shown[(i - 1) * direction] && !passed[i - 1]) i--;
    return i;
}

__attribute__((noinline)) static int32_t sweep_any_row(const sweep *row, bool leftwards) {
    return leftwards ? sweep_row(row, -1) : sweep_row(row, 1);
}

static void sweep_quarter(ph_light_map *map, const ph_light_cell_bytes *grid, ph_point source,
                          int32_t radius, bool leftwards, bool upwards) {
    ph_area cells = grid->cells;
    int32_t column = ph_light_cell_of(map, source.x);
    int32_t line = ph_light_cell_of(map, source.y);
    sweep row = {.count = leftwards ? column + 1 - cells.left : cells.right - column,
                 .lit_before = 1,
                 .x = (ph_light_cell_middle(map, column) - source.x) * (leftwards ? -1 : 1),
                 .side = 1 << map->shift,
                 .loss = (FULL << map->shift) / map->depth + 1};
    map->row.count = 0;
    row.passed = PH_ARRAY_EXTEND(&map->row, (size_t)row.count, purpose);
    ph_fill(row.passed, 0, (size_t)row.count);
    row.passed[0] = FULL;
    row.solids = ph_light_cell_byte(&map->solids, column, line);
    row.shown_before = row.shown = ph_light_cell_byte(grid, column, line);
    int32_t way = upwards ? -1 : 1, y = (ph_light_cell_middle(map, line) - source.y) * way;
    int32_t rows = upwards ? line + 1 - cells.top : cells.bottom - line;
    int32_t last_x = row.x + (row.count - 1) * row.side;
    for (;; row.y = y += row.side) {
        for (; row.count > 1 && last_x * last_x + y * y > radius * radius; last_x -= row.side)
            row.count--;
        row.lit_before = sweep_any_row(&row, leftwards);
        if (!row.lit_before || --rows == 0) return;
        row.shown_before = row.shown;
        row.shown += way * (cells.right - cells.left);
        row.solids += way * (map->solids.cells.right - map->solids.cells.left);
    }
}

static void cast_shadows(ph_light_map *map, ph_light_cell_bytes *grid,
                         const ph_light_source *light) {
    ph_point source = way_out(map, light->at);
    int32_t moved = ph_abs(source.x - light->at.x) + ph_abs(source.y - light->at.y);
    fill_grid(grid,
              ph_area_joined(light->cells, ph_light_cells_around(map, source, 1 << map->shift)), 0);
    for (int quarter = 0; quarter < 4; quarter++)
        sweep_quarter(map, grid, source, ph_ceil(light->radius) + moved, quarter & 1, quarter & 2);
}

/* A cone is what lies inside its two edges, and in front of the light; one of more than half a turn
 * is what lies inside either edge. Each of those is a distance from a line, which changes steadily
 * along a row. */
static void cut_cone(const ph_light_map *map, const ph_light_cell_bytes *grid,
                     const ph_light_source *light) {
    const ph_area lit = light->cells;
    int32_t turn = PH_DEGREES(90) - light->cone / 2, side = 1 << map->shift;
    ph_fix per_pixel = (FULL + 1) / ph_light_cone_blur(map) * 256;
    const ph_vec2 normals[] = {ph_vec_polar((ph_angle)(light->direction + turn), per_pixel),
                               ph_vec_polar((ph_angle)(light->direction - turn), per_pixel),
                               ph_vec_polar(light->direction, per_pixel)};
    int32_t x = ph_light_cell_middle(map, lit.left) - light->at.x;
    for (int32_t row = lit.top; row < lit.bottom; row++) {
        int32_t y = ph_light_cell_middle(map, row) - light->at.y, inside[PH_COUNT(normals)];
        for (int i = 0; i < PH_COUNT(normals); i++)
            inside[i] = normals[i].x * x + normals[i].y * y + 128 * 256;
        uint8_t *mask = ph_light_cell_byte(grid, lit.left, row);
        for (uint8_t *end = mask + (lit.right - lit.left); mask < end; mask++) {
            int32_t share = turn < 0 ? ph_max(inside[0], inside[1])
                                     : ph_min(ph_min(inside[0], inside[1]), inside[2]);
            if (share < 1 << 16) *mask = share > 0 ? (uint8_t)(*mask * share >> 16) : 0;
            PH_UNROLL for (int i = 0; i < PH_COUNT(normals); i++) inside[i] += normals[i].x * side;
        }
    }
}

void ph_light_mask_make(ph_light_map *map, ph_light_mask *mask) {
    const ph_light_source *light = &mask->light;
    if (light->shadows)
        cast_shadows(map, &mask->grid, light);
    else
        fill_grid(&mask->grid, light->cells, FULL);
    if (light->cone) cut_cone(map, &mask->grid, light);
    mask->is_made = true;
}
