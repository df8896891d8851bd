/* Collision. Outlines are cut along the grid, and each piece becomes blocks of whole pixels. A
 * tile's blocks are stored with it, and those of solid objects become the tiles of a hidden layer.
 */
#include "compiler.h"

#include <phosphor/draw.h>

enum { MAX_SHAPE_WORK = 100000000 };

/* A cell's key in a tree holds its row and column, each made positive by adding KEY_BIAS. */
enum { KEY_BIAS = 1 << 15 };

static int compare_keys(const void *a, const void *b, void *context G_GNUC_UNUSED) {
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static void *key_of(int column, int row) {
    return GUINT_TO_POINTER((guint)(row + KEY_BIAS) << 16 | (guint)(column + KEY_BIAS));
}

static ph_point cell_of(GTreeNode *node) {
    guint key = GPOINTER_TO_UINT(g_tree_node_key(node));
    return (ph_point){(int)(key & 0xffff) - KEY_BIAS, (int)(key >> 16) - KEY_BIAS};
}

GTree *solids_new(void) {
    return g_tree_new_full(compare_keys, NULL, NULL, (GDestroyNotify)g_array_unref);
}

static bool count_work(compiler *build, level_source at, int64_t steps) {
    build->shape_work += steps;
    return build->shape_work <= MAX_SHAPE_WORK ||
           level_mistake(build->error, at,
                         "the collision shapes are past the limit of detail; give large shapes "
                         "fewer points, or use solid tiles");
}

/** The cells that outlines are cut along, and what has been cut so far. */
typedef struct cutting {
    level_source at;
    ph_point size;
    level_box within; /**< The first and last columns and rows that take part. */
    GTree *cells;
} cutting;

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
static GArray *near_cell(ph_point size, const outline *shape, level_point by) {
    const double margin = 2;
    const level_point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const double most[] = {size.x - by.x, by.x, size.y - by.y, by.y};
    g_autoptr(GArray) rest = g_array_ref(shape->points);
    for (int i = 0; i < 4; i++) {
        GArray *whole = rest;
        rest = cut_off(whole, sides[i], most[i] + margin);
        g_array_unref(whole);
    }
    GArray *points = g_array_new(false, false, sizeof(ph_vec2));
    ARRAY_EACH (const level_point, point, rest) {
        ph_vec2 moved = {nearest_fix(point->x + by.x), nearest_fix(point->y + by.y)};
        g_array_append_val(points, moved);
    }
    return points;
}

static GArray *blocks_from(ph_point size, const ph_tile_outline *cut) {
    int32_t width = size.x, height = size.y;
    GArray *blocks = g_array_new(false, false, sizeof(ph_tile_block));
    for (int32_t capacity = -1, count = width; count > capacity;) {
        capacity = count;
        g_array_set_size(blocks, (guint)capacity);
        count = ph_tile_blocks_from(cut, 1, width, height, (void *)blocks->data, capacity);
        g_array_set_size(blocks, (guint)count);
    }
    return blocks;
}

/* The blocks that a polygon or a single line, moved by `by`, makes in the cell at (0, 0); or NULL
 * with an error. Most cells under a large shape get the same piece, which is worked out once. */
static const GArray *blocks_in_cell(compiler *build, const cutting *job, const outline *shape,
                                    level_point by) {
    if (!count_work(build, job->at, 32 + shape->points->len)) return NULL;
    g_autoptr(GArray) points = near_cell(job->size, shape, by);
    char topic = (char)('0' + 2 * shape->open + shape->one_way);
    g_array_append_vals(points, &(ph_vec2){job->size.x, job->size.y}, 1); /* for the key alone */
    uint32_t *count = compiler_memo(build, topic, points->data, points->len * sizeof(ph_vec2));
    if (!*count) {
        ph_tile_outline cut = {shape->open ? PH_OUTLINE_PATH : PH_OUTLINE_POLYGON,
                               (void *)points->data, (int32_t)points->len - 1, shape->one_way};
        if (!count_work(build, job->at, (int64_t)job->size.x * job->size.y * cut.count))
            return NULL;
        g_ptr_array_add(build->pieces, blocks_from(job->size, &cut));
        *count = build->pieces->len;
    }
    return build->pieces->pdata[*count - 1];
}

/* Adds the blocks of a polygon or a single line, moved by `by`, to the cells. */
static bool cut_shape(compiler *build, const cutting *job, const outline *shape, level_point by) {
    level_box box = EMPTY_BOX, within = job->within;
    ARRAY_EACH (const level_point, point, shape->points)
        box_include_point(&box, point_add(*point, by));
    if (shape->open) box.right++, box.bottom++; /* A line is solid for a pixel under it. */
    double width = job->size.x, height = job->size.y;
    int left = nearest_pixel(MAX(floor(box.left / width), within.left));
    int top = nearest_pixel(MAX(floor(box.top / height), within.top));
    for (int row = top; row <= MIN(box.bottom / height, within.bottom); row++)
        for (int column = left; column <= MIN(box.right / width, within.right); column++) {
            level_point corner = {column * width, row * height};
            const GArray *piece = blocks_in_cell(build, job, shape, point_subtract(by, corner));
            if (!piece || !count_work(build, job->at, piece->len ? 100 : 0)) return false;
            if (!piece->len) continue;
            GArray *blocks = g_tree_lookup(job->cells, key_of(column, row));
            if (blocks)
                g_array_append_vals(blocks, piece->data, piece->len);
            else
                g_tree_insert(job->cells, key_of(column, row), g_array_copy((GArray *)piece));
        }
    return true;
}

/* Each stretch of an open outline is cut alone, or clipping would join its ends. */
static bool cut_outlines(compiler *build, const cutting *job, const GArray *outlines,
                         level_point by) {
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(level_point));
    ARRAY_EACH (const outline, shape, outlines) {
        if (!shape->open && !cut_shape(build, job, shape, by)) return false;
        for (guint i = 0; shape->open && i + 1 < shape->points->len; i++) {
            const level_point *from = &g_array_index(shape->points, level_point, i);
            outline line = {g_array_append_vals(g_array_set_size(ends, 0), from, 2), true,
                            shape->one_way};
            if (!cut_shape(build, job, &line, by)) return false;
        }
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

static ph_point level_step(const compiler *build) {
    return (ph_point){build->header.tile_width, build->header.tile_height};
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
    /* The shapes of a tile that keeps to its cell end at the cell's edges. */
    int side = tile->tileset->cell_side;
    ph_point size = side ? (ph_point){side, side} : level_step(build);
    bool is_oversized =
        MIN(box.left, box.top) < -0.5 || box.right > size.x + 0.5 || box.bottom > size.y + 0.5;
    level_box within = {-build->columns, -build->rows, build->columns, build->rows};
    level_source at = tile->tileset->source;
    g_autoptr(GTree) cells = solids_new();
    cutting job = {at, size, is_oversized ? within : (level_box){0}, cells};
    if (!cut_outlines(build, &job, outlines, (level_point){0, 0})) return false;
    ph_level_tile *stored = TABLE_ROW(build, ph_level_tile, tiles, number);
    stored->overhangs.first = build->table.overhangs->len;
    for (GTreeNode *node = g_tree_node_first(cells); node; node = g_tree_node_next(node)) {
        ph_point cell = cell_of(node);
        ph_span blocks = {0};
        if (!store_blocks(build, at, g_tree_node_value(node), &blocks) ||
            !compiler_count_cells(build, at, 4 * (int64_t)blocks.count))
            return false;
        if (!cell.x && !cell.y) stored->blocks = blocks;
        for (uint32_t i = 0; (cell.x || cell.y) && i < blocks.count;
             i++, stored->overhangs.count++) {
            ph_level_overhang overhang = {(int16_t)cell.x, (int16_t)cell.y, blocks.first + i};
            g_array_append_val(build->table.overhangs, overhang);
        }
    }
    return true;
}

bool solids_add_object(compiler *build, const level_object *object, level_point offset) {
    if (object->tile && !check_shapes(build, object->tile)) return false;
    g_autoptr(GArray) outlines = object_solids(object);
    level_box within = {0, 0, build->columns - 1, build->rows - 1};
    cutting job = {object->source, level_step(build), within, build->solid_cells};
    return cut_outlines(build, &job, outlines, offset);
}

bool solids_finish(compiler *build) {
    if (!g_tree_nnodes(build->solid_cells)) return true;
    int count = build->columns * build->rows;
    if (!compiler_count_cells(build, build->model->source, count)) return false;
    ph_level_layer layer = {.type = PH_TILE_LAYER,
                            .flags = PH_LAYER_HIDDEN | PH_LAYER_HAS_SOLIDS,
                            .parallax = {PH_ONE, PH_ONE},
                            .columns = build->columns,
                            .rows = build->rows,
                            .cell_width = build->header.tile_width,
                            .cell_height = build->header.tile_height,
                            .first = build->table.cells->len};
    g_array_append_val(build->table.layers, layer);
    g_array_set_size(build->table.cells, layer.first + (guint)count);
    uint16_t *cells = TABLE_ROW(build, uint16_t, cells, layer.first);
    for (GTreeNode *node = g_tree_node_first(build->solid_cells); node;
         node = g_tree_node_next(node)) {
        ph_level_tile tile = {0};
        if (!store_blocks(build, build->model->source, g_tree_node_value(node), &tile.blocks))
            return false;
        uint32_t *known = compiler_memo(build, 'K', &tile.blocks, sizeof tile.blocks);
        uint16_t *cell = &cells[cell_of(node).y * build->columns + cell_of(node).x];
        *cell = (uint16_t)*known;
        if (!*known && !tile_add(build, tile, PH_NO_FRAME, cell)) return false;
        *known = *cell;
    }
    return true;
}
