/* Collision. A tile's shapes become its blocks. Solid objects, and shapes that leave their tile's
 * cell, are cut along the grid and gathered in one hidden layer. */
#include "compiler.h"

enum { MAX_SHAPE_WORK = 100000000 };

static bool count_work(compiler *build, level_source at, int64_t steps) {
    build->shape_work += steps;
    return build->shape_work <= MAX_SHAPE_WORK ||
           level_mistake(build->error, at,
                         "the collision shapes are past the limit of detail; give large shapes "
                         "fewer points, or use solid tiles");
}

/** What is left of a polygon where `towards` times a point is at most `most`. */
static GArray *cut_off(const GArray *points, level_point towards, double most) {
    GArray *rest = g_array_new(false, false, sizeof(level_point));
    for (guint i = 0; i < points->len; i++) {
        level_point a = g_array_index(points, level_point, i);
        level_point b = g_array_index(points, level_point, i + 1 < points->len ? i + 1 : 0);
        double a_over = a.x * towards.x + a.y * towards.y - most;
        double b_over = b.x * towards.x + b.y * towards.y - most;
        if (a_over <= 0) g_array_append_val(rest, a);
        if ((a_over <= 0) == (b_over <= 0)) continue;
        double share = a_over / (a_over - b_over);
        level_point crossing = {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
        g_array_append_val(rest, crossing);
    }
    return rest;
}

/** The part of `shape`, moved by `by`, that is near the cell at (0, 0), as ph_vec2. */
static GArray *near_cell(const compiler *build, const outline *shape, level_point by) {
    const double margin = 2;
    const level_point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const double most[] = {build->header.tile_width - by.x, by.x, build->header.tile_height - by.y,
                           by.y};
    g_autoptr(GArray) rest = g_array_ref(shape->points);
    for (int i = 0; i < 4; i++) {
        GArray *whole = rest;
        rest = cut_off(whole, sides[i], most[i] + margin);
        g_array_unref(whole);
    }
    GArray *points = g_array_new(false, false, sizeof(ph_vec2));
    for (guint i = 0; i < rest->len; i++) {
        level_point point = g_array_index(rest, level_point, i);
        ph_vec2 moved = {nearest_fix(point.x + by.x), nearest_fix(point.y + by.y)};
        g_array_append_val(points, moved);
    }
    return points;
}

static GArray *blocks_from(const compiler *build, const ph_tile_outline *cut) {
    int32_t width = build->header.tile_width, height = build->header.tile_height;
    GArray *blocks = g_array_new(false, false, sizeof(ph_tile_block));
    for (int32_t capacity = -1, count = width; count > capacity;) {
        capacity = count;
        g_array_set_size(blocks, (guint)capacity);
        count = ph_tile_blocks_from(cut, 1, width, height, (void *)blocks->data, capacity);
        g_array_set_size(blocks, (guint)count);
    }
    return blocks;
}

/** Adds the blocks that a polygon or a single line, moved by `by`, makes in the cell at (0, 0).
 * Most cells under a large shape get the same piece of it, so each piece is worked out once. */
static bool add_piece(compiler *build, level_source at, const outline *shape, level_point by,
                      GArray *blocks) {
    if (!count_work(build, at, 32 + shape->points->len)) return false;
    g_autoptr(GArray) points = near_cell(build, shape, by);
    if (!points->len) return true;
    char topic = (char)('0' + 2 * shape->open + shape->one_way);
    uint32_t *count = compiler_memo(build, topic, points->data, points->len * sizeof(ph_vec2));
    if (!*count) {
        ph_tile_outline cut = {shape->open ? PH_OUTLINE_PATH : PH_OUTLINE_POLYGON,
                               (void *)points->data, (int32_t)points->len, shape->one_way};
        if (!count_work(build, at,
                        (int64_t)build->header.tile_width * build->header.tile_height * cut.count))
            return false;
        g_ptr_array_add(build->pieces, blocks_from(build, &cut));
        *count = build->pieces->len;
    }
    const GArray *piece = build->pieces->pdata[*count - 1];
    g_array_append_vals(blocks, piece->data, piece->len);
    return true;
}

/* Each stretch of an open outline is clipped alone, or clipping would join its ends. */
static bool add_blocks(compiler *build, level_source at, const outline *shape, level_point by,
                       GArray *blocks) {
    if (!shape->open) return add_piece(build, at, shape, by, blocks);
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(level_point));
    for (guint i = 0; i + 1 < shape->points->len; i++) {
        g_array_append_vals(g_array_set_size(ends, 0),
                            &g_array_index(shape->points, level_point, i), 2);
        if (!add_piece(build, at, &(outline){ends, true, shape->one_way}, by, blocks)) return false;
    }
    return true;
}

static bool store_blocks(compiler *build, level_source at, const GArray *blocks, ph_span *span) {
    if (blocks->len > UINT16_MAX) return count_work(build, at, MAX_SHAPE_WORK + 1);
    uint32_t *end = compiler_memo(build, 'k', blocks->data, blocks->len * sizeof(ph_tile_block));
    if (!*end) *end = g_array_append_vals(build->table.blocks, blocks->data, blocks->len)->len;
    *span = (ph_span){*end - blocks->len, blocks->len};
    return true;
}

static bool check_shapes(compiler *build, const level_tile *tile) {
    ARRAY_EACH (const level_object, shape, tile->shapes)
        if (shape->mistake) return compiler_fail(build, shape->mistake);
    return !tile->shapes || level_tile_size(tile, build->error).x != 0;
}

bool solids_of_tile(compiler *build, const level_tile *tile, uint32_t flips, solidity layer,
                    uint16_t number) {
    if (build->options.preview || layer == SOLID_NEVER || tile->solid == SOLID_NEVER) return true;
    if (!check_shapes(build, tile)) return false;
    g_autoptr(GArray) outlines = cell_solids(build->model, tile, flips, layer);
    level_box box = placement_bounds(cell_placement(build->model, tile, flips), tile);
    if (outlines->len && tile->shapes &&
        (MIN(box.left, box.top) < -0.5 || box.right > build->header.tile_width + 0.5 ||
         box.bottom > build->header.tile_height + 0.5)) {
        g_hash_table_insert(build->oversized, g_memdup2(&(int){number}, sizeof(int)),
                            g_steal_pointer(&outlines));
        return true;
    }
    g_autoptr(GArray) blocks = g_array_new(false, false, sizeof(ph_tile_block));
    level_source at = tile->tileset->source;
    ARRAY_EACH (const outline, shape, outlines)
        if (!add_blocks(build, at, shape, (level_point){0, 0}, blocks)) return false;
    return store_blocks(build, at, blocks, &TABLE_ROW(build, ph_level_tile, tiles, number)->blocks);
}

static int cell_holding(double pixel, int side, int count) {
    return (int)CLAMP(floor(pixel / side), 0, count - 1);
}

static bool stamp_cell(compiler *build, level_source at, const outline *shape, level_point by,
                       int cell) {
    GArray *blocks = g_hash_table_lookup(build->solid_cells, &cell);
    if (!blocks) {
        if (!count_work(build, at, 100)) return false;
        blocks = g_array_new(false, false, sizeof(ph_tile_block));
        g_hash_table_insert(build->solid_cells, g_memdup2(&cell, sizeof cell), blocks);
    }
    if (!add_blocks(build, at, shape, by, blocks)) return false;
    if (!blocks->len) g_hash_table_remove(build->solid_cells, &cell);
    return true;
}

static bool stamp(compiler *build, level_source at, const GArray *outlines, level_point by) {
    int width = build->header.tile_width, height = build->header.tile_height;
    for (guint i = 0; i < outlines->len; i++) {
        const outline *shape = &g_array_index(outlines, outline, i);
        level_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
        for (guint j = 0; j < shape->points->len; j++) {
            level_point point = g_array_index(shape->points, level_point, j);
            low = (level_point){MIN(low.x, point.x + by.x), MIN(low.y, point.y + by.y)};
            high = (level_point){MAX(high.x, point.x + by.x), MAX(high.y, point.y + by.y)};
        }
        int left = cell_holding(low.x, width, build->columns);
        int right = cell_holding(high.x, width, build->columns);
        int bottom = cell_holding(high.y, height, build->rows);
        for (int row = cell_holding(low.y, height, build->rows); row <= bottom; row++)
            for (int column = left; column <= right; column++)
                if (!stamp_cell(build, at, shape,
                                (level_point){by.x - column * width, by.y - row * height},
                                row * build->columns + column))
                    return false;
    }
    return true;
}

bool solids_add_tile(compiler *build, level_source at, uint16_t number, level_point by) {
    return stamp(build, at, g_hash_table_lookup(build->oversized, &(int){number}), by);
}

bool solids_add_object(compiler *build, const level_object *object, level_point offset) {
    if (object->tile && !check_shapes(build, object->tile)) return false;
    g_autoptr(GArray) outlines = object_solids(object);
    return stamp(build, object->source, outlines, offset);
}

bool solids_finish(compiler *build) {
    if (!g_hash_table_size(build->solid_cells)) return true;
    int count = build->columns * build->rows;
    if (!compiler_count_cells(build, build->model->source, count)) return false;
    ph_level_layer layer = {.type = PH_TILE_LAYER,
                            .flags = PH_LAYER_HIDDEN | PH_LAYER_HAS_SOLIDS,
                            .parallax = {PH_ONE, PH_ONE},
                            .columns = build->columns,
                            .rows = build->rows,
                            .first = build->table.cells->len};
    g_array_append_val(build->table.layers, layer);
    for (int cell = 0; cell < count; cell++) {
        const GArray *blocks = g_hash_table_lookup(build->solid_cells, &cell);
        uint16_t number = 0;
        if (blocks) {
            ph_level_tile tile = {0};
            if (!store_blocks(build, build->model->source, blocks, &tile.blocks)) return false;
            uint32_t *known = compiler_memo(build, 'K', &tile.blocks, sizeof tile.blocks);
            if (!*known && !tile_add(build, tile, PH_NO_FRAME, &number)) return false;
            if (!*known) *known = number;
            number = (uint16_t)*known;
        }
        g_array_append_val(build->table.cells, number);
    }
    return true;
}
