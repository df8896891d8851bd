/* Collision. A tile's shapes become its blocks. Solid objects, and shapes that leave their tile's
 * cell, are cut along the grid and stamped into one hidden layer. */
#include "compiler.h"

#include <math.h>

enum { ARC_STEPS = 12, MAX_SHAPE_WORK = 100000000 };

typedef struct outline {
    GArray *points; /**< tiled_point */
    bool open, one_way;
} outline;

static void outline_clear(void *shape) {
    g_array_unref(((outline *)shape)->points);
}

static GArray *outlines_new(void) {
    GArray *outlines = g_array_new(false, false, sizeof(outline));
    g_array_set_clear_func(outlines, outline_clear);
    return outlines;
}

solidity solidity_of_class(const char *name, solidity otherwise) {
    ph_id id = ph_id_of(name);
    if (id == ph_id_of("one_way") || id == ph_id_of("oneway")) return SOLID_ONE_WAY;
    return id == ph_id_of("solid") ? SOLID_FULLY : otherwise;
}

solidity solidity_of(const tiled_node *node, solidity otherwise) {
    const tiled_node *one_way = property_named(node, "one_way");
    if (tiled_flag(one_way ? one_way : property_named(node, "oneway"), "value", false))
        return SOLID_ONE_WAY;
    const tiled_node *solid = property_named(node, "solid");
    if (solid) return tiled_flag(solid, "value", false) ? SOLID_FULLY : SOLID_NEVER;
    return solidity_of_class(tiled_class(node), otherwise);
}

/** A rectangle, with corners that are rounded for an ellipse or a capsule. */
static GArray *box_points(const tiled_object *object) {
    tiled_point half = {object->width / 2, object->height / 2}, radius = {0, 0};
    if (tiled_is(object->shape, "ellipse")) radius = half;
    if (tiled_is(object->shape, "capsule")) radius.x = radius.y = MIN(half.x, half.y);
    GArray *points = g_array_new(false, false, sizeof(tiled_point));
    for (int corner = 0; half.x != 0 && half.y != 0 && corner < 4; corner++) {
        tiled_point side = {corner == 0 || corner == 3 ? 1 : -1, corner < 2 ? 1 : -1};
        for (int step = 0; step <= (radius.x != 0 ? ARC_STEPS : 0); step++) {
            tiled_point rim =
                point_turned((tiled_point){1, 0}, 90.0 * corner + 90.0 * step / ARC_STEPS);
            tiled_point point = {
                object->left + half.x + side.x * (half.x - radius.x) + rim.x * radius.x,
                object->top + half.y + side.y * (half.y - radius.y) + rim.y * radius.y};
            g_array_append_val(points, point);
        }
    }
    return points;
}

static void add_outline(GArray *outlines, const tiled_object *object, solidity solid) {
    GArray *points = object_points(object);
    outline shape = {points ? points : box_points(object), tiled_is(object->shape, "polyline"),
                     solid == SOLID_ONE_WAY};
    for (guint i = 0; i < shape.points->len; i++) {
        tiled_point *point = &g_array_index(shape.points, tiled_point, i);
        *point = point_turned(*point, object->rotation);
        *point = (tiled_point){point->x + object->x, point->y + object->y};
    }
    guint count = solid == SOLID_NEVER ? 0 : shape.points->len;
    guint size = shape.open ? 2 : MAX(count, 2); /* Each stretch of a polyline stands alone. */
    for (guint i = 0; i + size <= count; i++) {
        outline part = {g_array_new(false, false, sizeof(tiled_point)), shape.open, shape.one_way};
        g_array_append_vals(part.points, &g_array_index(shape.points, tiled_point, i), size);
        g_array_append_val(outlines, part);
    }
    outline_clear(&shape);
}

/** Adds the tile's collision shapes, placed as the tile is. */
static bool add_tile_outlines(compiler *build, GArray *outlines, tiled_tile tile, tiled_point size,
                              placement place, solidity solid) {
    TILED_EACH(node, tiled_child(tile.node, "objectgroup")) {
        tiled_object object;
        if (!tiled_is(node, "object")) continue;
        if (!tiled_object_of(build->library, NULL, node, &object, build->error)) return false;
        add_outline(outlines, &object, solidity_of(node, solid));
    }
    for (guint i = 0; i < outlines->len; i++) {
        GArray *points = g_array_index(outlines, outline, i).points;
        for (guint j = 0; j < points->len; j++) {
            tiled_point *point = &g_array_index(points, tiled_point, j);
            *point = placement_apply(place, tile, size, *point);
        }
    }
    return true;
}

static bool spend_work(compiler *build, const tiled_node *at, int64_t steps) {
    build->shape_work += steps;
    return build->shape_work <= MAX_SHAPE_WORK ||
           tiled_mistake(build->error, at,
                         "the collision shapes are past the limit of detail; give large shapes "
                         "fewer points, or use solid tiles");
}

/** What is left of a polygon where `towards` times a point is at most `most`. */
static GArray *cut_off(const GArray *points, tiled_point towards, double most) {
    GArray *rest = g_array_new(false, false, sizeof(tiled_point));
    for (guint i = 0; i < points->len; i++) {
        tiled_point a = g_array_index(points, tiled_point, i);
        tiled_point b = g_array_index(points, tiled_point, i + 1 < points->len ? i + 1 : 0);
        double a_over = a.x * towards.x + a.y * towards.y - most;
        double b_over = b.x * towards.x + b.y * towards.y - most;
        if (a_over <= 0) g_array_append_val(rest, a);
        if ((a_over <= 0) == (b_over <= 0)) continue;
        double share = a_over / (a_over - b_over);
        tiled_point crossing = {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
        g_array_append_val(rest, crossing);
    }
    return rest;
}

/** The part of `shape`, moved by `by`, that is near the cell at (0, 0), as ph_vec2. */
static GArray *near_cell(const compiler *build, const outline *shape, tiled_point by) {
    const double margin = 2;
    const tiled_point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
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
        tiled_point point = g_array_index(rest, tiled_point, i);
        ph_vec2 moved = {nearest_fix(point.x + by.x), nearest_fix(point.y + by.y)};
        g_array_append_val(points, moved);
    }
    return points;
}

static ph_tile_block whole_cell(const compiler *build, bool one_way) {
    return (ph_tile_block){0, 0, (uint16_t)build->header.tile_width,
                           (uint16_t)build->header.tile_height, one_way};
}

static GArray *blocks_from(const compiler *build, const ph_tile_outline *cut) {
    int32_t width = build->header.tile_width, height = build->header.tile_height;
    GArray *blocks = g_array_new(false, false, sizeof(ph_tile_block));
    for (int32_t room = -1, count = width; count > room;) {
        room = count;
        g_array_set_size(blocks, (guint)room);
        count = ph_tile_blocks_from(cut, 1, width, height, (void *)blocks->data, room);
        g_array_set_size(blocks, (guint)count);
    }
    return blocks;
}

/** Adds the blocks that `shape`, moved by `by`, makes in the cell at (0, 0). Most cells under a
 *  large shape get the same piece of it, so each piece is worked out once. */
static bool add_blocks(compiler *build, const tiled_node *at, const outline *shape, tiled_point by,
                       GArray *blocks) {
    if (!spend_work(build, at, 32 + shape->points->len)) return false;
    g_autoptr(GArray) points = near_cell(build, shape, by);
    if (!points->len) return true;
    char topic = (char)('0' + 2 * shape->open + shape->one_way);
    uint32_t *count = compiler_recall(build, topic, points->data, points->len * sizeof(ph_vec2));
    if (!*count) {
        ph_tile_outline cut = {shape->open ? PH_OUTLINE_PATH : PH_OUTLINE_POLYGON,
                               (void *)points->data, (int32_t)points->len, shape->one_way};
        if (!spend_work(build, at,
                        (int64_t)build->header.tile_width * build->header.tile_height * cut.count))
            return false;
        g_ptr_array_add(build->pieces, blocks_from(build, &cut));
        *count = build->pieces->len;
    }
    const GArray *piece = build->pieces->pdata[*count - 1];
    g_array_append_vals(blocks, piece->data, piece->len);
    return true;
}

static bool store_blocks(compiler *build, const tiled_node *at, const GArray *blocks,
                         ph_span *span) {
    if (blocks->len > UINT16_MAX) return spend_work(build, at, MAX_SHAPE_WORK + 1);
    uint32_t *end = compiler_recall(build, 'k', blocks->data, blocks->len * sizeof(ph_tile_block));
    if (!*end) *end = g_array_append_vals(build->table.blocks, blocks->data, blocks->len)->len;
    *span = (ph_span){*end - blocks->len, blocks->len};
    return true;
}

static bool leaves_cell(const compiler *build, tiled_tile tile, tiled_point size, placement place) {
    tiled_point a = placement_apply(place, tile, size, (tiled_point){0, 0});
    tiled_point b = placement_apply(place, tile, size, size);
    return MIN(MIN(a.x, b.x), MIN(a.y, b.y)) < -0.5 ||
           MAX(a.x, b.x) > build->header.tile_width + 0.5 ||
           MAX(a.y, b.y) > build->header.tile_height + 0.5;
}

bool solids_of_tile(compiler *build, tiled_tile tile, tiled_point size, placement place,
                    solidity layer, uint16_t number) {
    solidity solid = solidity_of(tile.node, layer);
    if (layer == SOLID_NEVER || solid == SOLID_NEVER || build->options.preview) return true;
    g_autoptr(GArray) outlines = outlines_new();
    if (!add_tile_outlines(build, outlines, tile, size, place, solid)) return false;
    if (outlines->len && leaves_cell(build, tile, size, place)) {
        g_hash_table_insert(build->outsized, g_memdup2(&(int){number}, sizeof(int)),
                            g_steal_pointer(&outlines));
        return true;
    }
    g_autoptr(GArray) blocks = g_array_new(false, false, sizeof(ph_tile_block));
    ph_tile_block whole = whole_cell(build, solid == SOLID_ONE_WAY);
    if (!outlines->len && solid != SOLID_UNSAID) g_array_append_val(blocks, whole);
    for (guint i = 0; i < outlines->len; i++)
        if (!add_blocks(build, tile.tileset, &g_array_index(outlines, outline, i),
                        (tiled_point){0, 0}, blocks))
            return false;
    return store_blocks(build, tile.tileset, blocks,
                        &TABLE_ROW(build, ph_level_tile, tiles, number)->blocks);
}

static int cell_holding(double pixel, int side, int count) {
    return (int)CLAMP(floor(pixel / side), 0, count - 1);
}

static bool stamp_cell(compiler *build, const tiled_node *at, const outline *shape, tiled_point by,
                       int cell) {
    GArray *blocks = g_hash_table_lookup(build->stamped, &cell);
    if (!blocks) {
        if (!spend_work(build, at, 100)) return false;
        blocks = g_array_new(false, false, sizeof(ph_tile_block));
        g_hash_table_insert(build->stamped, g_memdup2(&cell, sizeof cell), blocks);
    }
    if (!add_blocks(build, at, shape, by, blocks)) return false;
    if (!blocks->len) g_hash_table_remove(build->stamped, &cell);
    return true;
}

static bool stamp(compiler *build, const tiled_node *at, const GArray *outlines, tiled_point by) {
    int width = build->header.tile_width, height = build->header.tile_height;
    for (guint i = 0; i < outlines->len; i++) {
        const outline *shape = &g_array_index(outlines, outline, i);
        tiled_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
        for (guint j = 0; j < shape->points->len; j++) {
            tiled_point point = g_array_index(shape->points, tiled_point, j);
            low = (tiled_point){MIN(low.x, point.x + by.x), MIN(low.y, point.y + by.y)};
            high = (tiled_point){MAX(high.x, point.x + by.x), MAX(high.y, point.y + by.y)};
        }
        int left = cell_holding(low.x, width, build->columns);
        int right = cell_holding(high.x, width, build->columns);
        int bottom = cell_holding(high.y, height, build->rows);
        for (int row = cell_holding(low.y, height, build->rows); row <= bottom; row++)
            for (int column = left; column <= right; column++)
                if (!stamp_cell(build, at, shape,
                                (tiled_point){by.x - column * width, by.y - row * height},
                                row * build->columns + column))
                    return false;
    }
    return true;
}

bool solids_stamp_tile(compiler *build, const tiled_node *user, uint16_t number, tiled_point at) {
    return stamp(build, user, g_hash_table_lookup(build->outsized, &(int){number}), at);
}

bool solids_stamp_object(compiler *build, const tiled_object *object, tiled_point offset,
                         solidity solid) {
    g_autoptr(GArray) outlines = outlines_new();
    if (tiled_child(object->tile.node, "objectgroup")) {
        g_autoptr(rgba_picture) picture =
            tiled_tile_picture(build->library, object->tile, build->error);
        if (!picture || !add_tile_outlines(build, outlines, object->tile,
                                           (tiled_point){picture->width, picture->height},
                                           object_placement(object, (rgba){0}), solid))
            return false;
    }
    if (outlines->len)
        offset = (tiled_point){offset.x + object->x, offset.y + object->y};
    else
        add_outline(outlines, object, solid);
    return stamp(build, object->node, outlines, offset);
}

bool solids_finish(compiler *build) {
    if (!g_hash_table_size(build->stamped)) return true;
    int count = build->columns * build->rows;
    if (!compiler_spend_cells(build, build->map, count)) return false;
    ph_level_layer layer = {.type = PH_TILE_LAYER,
                            .flags = PH_LAYER_HIDDEN | PH_LAYER_HAS_SOLIDS,
                            .parallax = {PH_ONE, PH_ONE},
                            .columns = build->columns,
                            .rows = build->rows,
                            .first = build->table.cells->len};
    g_array_append_val(build->table.layers, layer);
    for (int cell = 0; cell < count; cell++) {
        const GArray *blocks = g_hash_table_lookup(build->stamped, &cell);
        uint16_t number = 0;
        if (blocks) {
            ph_level_tile tile = {0};
            if (!store_blocks(build, build->map, blocks, &tile.blocks)) return false;
            uint32_t *known = compiler_recall(build, 'K', &tile.blocks, sizeof tile.blocks);
            if (!*known && !tile_add(build, tile, PH_NO_FRAME, &number)) return false;
            if (!*known) *known = number;
            number = (uint16_t)*known;
        }
        g_array_append_val(build->table.cells, number);
    }
    return true;
}
