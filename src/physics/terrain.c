#include "physics/terrain.h"

#include "physics/figure.h"

static bool sorts_before(const ph_solid *a, const ph_solid *b) {
    return a->sort_key != b->sort_key ? a->sort_key < b->sort_key : a->obstacle.id < b->obstacle.id;
}

void ph_terrain_sort(ph_terrain *terrain) {
    ph_solid *solids = terrain->solids;
    bool in_order = true;
    terrain->widest = terrain->drift = 0;
    for (int32_t i = 0; i < terrain->solid_count; i++) {
        solids[i].sort_key = solids[i].obstacle.box.left;
        int64_t width = (int64_t)solids[i].obstacle.box.right - solids[i].sort_key;
        if (width > terrain->widest) terrain->widest = width;
        int64_t drift = ph_magnitude(solids[i].motion.x);
        if (drift > terrain->drift) terrain->drift = drift;
        in_order &= i == 0 || sorts_before(&solids[i - 1], &solids[i]);
    }
    for (int32_t gap = terrain->solid_count; !in_order; in_order = gap == 1) { /* Shell's sort */
        gap = gap / 3 | 1;
        for (int32_t i = gap; i < terrain->solid_count; i++)
            for (int32_t j = i; j >= gap && sorts_before(&solids[j], &solids[j - gap]); j -= gap) {
                ph_solid later = solids[j - gap];
                solids[j - gap] = solids[j];
                solids[j] = later;
            }
    }
}

void ph_terrain_shift(ph_terrain *terrain, ph_solid *solid, ph_vec2 by) {
    solid->obstacle.box = ph_shifted(solid->obstacle.box, by);
    solid->motion = ph_vec_add(solid->motion, by);
    int64_t drift = ph_magnitude((int64_t)solid->obstacle.box.left - solid->sort_key);
    if (drift > terrain->drift) terrain->drift = drift;
}

ph_solid_run ph_terrain_near(const ph_terrain *terrain, const ph_bounds *region) {
    ph_fix least = ph_fix_saturated(region->left - terrain->widest - terrain->drift);
    ph_fix most = ph_fix_saturated(region->right + terrain->drift);
    int32_t first = 0;
    for (int32_t beyond = terrain->solid_count; first < beyond;) {
        int32_t middle = (first + beyond) / 2;
        if (terrain->solids[middle].sort_key < least)
            first = middle + 1;
        else
            beyond = middle;
    }
    int32_t end = first;
    while (end < terrain->solid_count && terrain->solids[end].sort_key <= most) end++;
    return (ph_solid_run){terrain->solids + first, terrain->solids + end};
}

/* A region in whole pixels, with `right` and `bottom` just outside it. */
typedef struct area {
    int32_t left, top, right, bottom;
} area;

static void visit_cell(const ph_tiles *layer, ph_tile_cell cell, int32_t column, int32_t row,
                       area region, ph_obstacle_visitor *visit, void *context) {
    int32_t x = column * layer->tile_width, y = row * layer->tile_height;
    region = (area){region.left - x, region.top - y, region.right - x, region.bottom - y};
    x += layer->left;
    y += layer->top;
    for (const ph_tile_block *block = cell.blocks; block < cell.blocks + cell.count; block++) {
        ph_tile_block at = *block;
        if (at.top >= region.bottom || at.left >= region.right || at.right <= region.left ||
            at.bottom <= region.top)
            continue;
        ph_bounds box = {(x + at.left) * PH_ONE, (y + at.top) * PH_ONE, (x + at.right) * PH_ONE,
                         (y + at.bottom) * PH_ONE};
        visit(context, &(ph_obstacle){box, .one_way = block->one_way});
    }
}

static void visit_layer(const ph_tiles *layer, const ph_bounds *bounds, ph_obstacle_visitor *visit,
                        void *context) {
    area region = {ph_floor(bounds->left) - layer->left, ph_floor(bounds->top) - layer->top,
                   ph_ceil(bounds->right) - layer->left, ph_ceil(bounds->bottom) - layer->top};
    if (region.right <= 0 || region.bottom <= 0) return;
    int32_t first_column = ph_max(region.left, 0) / layer->tile_width;
    int32_t last_column = ph_min((region.right - 1) / layer->tile_width, layer->columns - 1);
    int32_t last_row = ph_min((region.bottom - 1) / layer->tile_height, layer->rows - 1);
    for (int32_t row = ph_max(region.top, 0) / layer->tile_height; row <= last_row; row++)
        for (int32_t column = first_column; column <= last_column; column++) {
            ph_tile_cell cell = layer->cell_at(layer, column, row);
            if (cell.count) visit_cell(layer, cell, column, row, region, visit, context);
        }
}

void ph_terrain_visit(const ph_terrain *terrain, const ph_bounds *region,
                      ph_obstacle_visitor *visit, void *context) {
    ph_solid_run run = {NULL, NULL};
    if (terrain->solid_count) run = ph_terrain_near(terrain, region);
    for (const ph_solid *solid = run.first; solid != run.end; solid++) {
        if (ph_overlapping(region, &solid->obstacle.box) && !solid->absent && !solid->ignored)
            visit(context, &solid->obstacle);
    }
    for (const ph_tiles *layer = terrain->tiles; layer; layer = layer->next)
        visit_layer(layer, region, visit, context);
}

static void note_obstacle(void *context, const ph_obstacle *obstacle) {
    bool *found = context;
    found[obstacle->one_way] = true;
}

bool ph_terrain_overlaps(const ph_terrain *terrain, const ph_bounds *region, bool one_way_too) {
    bool found[2] = {false, false};
    ph_terrain_visit(terrain, region, note_obstacle, found);
    return found[false] || (one_way_too && found[true]);
}

/* How far a box must go one way to leave the first, and the last, of what it is in. */
typedef struct escape {
    ph_bounds box;
    ph_way way;
    int64_t first, last;
} escape;

static void note_clearance(void *context, const ph_obstacle *obstacle) {
    escape *self = context;
    if (obstacle->one_way) return;
    int64_t distance = ph_clearance(&self->box, self->way, &obstacle->box);
    if (!self->first || distance < self->first) self->first = distance;
    if (distance > self->last) self->last = distance;
}

static escape escape_from(const ph_terrain *terrain, ph_bounds box, ph_way way, int64_t gone) {
    escape found = {ph_shifted(box, ph_way_vector(way, (ph_fix)gone)), way, 0, 0};
    ph_terrain_visit(terrain, &found.box, note_clearance, &found);
    return found;
}

/* The distance straight up or down to open space; negative if there is none within `range`. */
static ph_fix vertical_way_out(const ph_terrain *terrain, ph_bounds box, ph_way way, ph_fix range) {
    range = ph_distance_in_range(&box, way, range);
    for (int64_t gone = 0; gone <= range;) {
        int64_t more = escape_from(terrain, box, way, gone).last;
        if (!more) return (ph_fix)gone;
        gone += more;
    }
    return -1;
}

/* Tries up and down from each place to the side at which the box leaves something behind. */
bool ph_terrain_way_out(const ph_terrain *terrain, ph_bounds box, ph_fix range, ph_vec2 *move) {
    int64_t best = INT64_MAX;
    for (ph_way aside = PH_WAY_LEFT; aside <= PH_WAY_RIGHT; aside += 2)
        for (int64_t gone = 0, more = 1;
             more && gone < best && gone <= ph_distance_in_range(&box, aside, range);
             gone += more) {
            ph_vec2 across = ph_way_vector(aside, (ph_fix)gone);
            for (ph_way way = PH_WAY_UP; way <= PH_WAY_DOWN; way += 2) {
                ph_fix distance = vertical_way_out(terrain, ph_shifted(box, across), way, range);
                if (distance < 0 || gone + distance >= best) continue;
                best = gone + distance;
                *move = (ph_vec2){across.x, ph_way_vector(way, distance).y};
            }
            more = escape_from(terrain, box, aside, gone).first;
        }
    return best != INT64_MAX;
}
