#include "level/model/geometry.h"

#include "level/model/tiles.h"

enum { ARC_STEPS = 12 };

int32_t nearest_pixel(double pixels) {
    return (int32_t)floor(CLAMP(pixels, -INT32_MAX, INT32_MAX - 1) + 0.5);
}

ph_fix nearest_fix(double number) {
    return nearest_pixel(number * PH_ONE);
}

level_point point_rotate(level_point point, double degrees) {
    if (degrees == 0) return point;
    /* Rounded, so that quarter turns are exact and every maths library gives the same pack. */
    const double steps = 1 << 30, radians = fmod(degrees, 360) * G_PI / 180;
    double sine = round(sin(radians) * steps) / steps, cosine = round(cos(radians) * steps) / steps;
    return (level_point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

level_point point_project(level_point point, double aspect) {
    if (aspect == 0) return point;
    return (level_point){(point.x - point.y) * aspect / 2, (point.x + point.y) / 2};
}

/* The left corner of an isometric map is at x = 0, which puts its first cell further right. */
ph_tiling level_tiling(const level_model *model) {
    ph_tiling tiling = {model->orientation, model->shifts_even, model->tile_width,
                        model->tile_height, .side = model->hexagon_side};
    double top_corner = floor((double)model->rows * tiling.width / 2);
    if (model->orientation == PH_ISOMETRIC)
        tiling.x = nearest_pixel(top_corner - floor(tiling.width / 2.0));
    return tiling;
}

level_box cells_bounds(const level_model *model, level_box cells) {
    ph_tiling tiling = level_tiling(model);
    level_point step = {ph_tiling_step(&tiling).x, ph_tiling_step(&tiling).y};
    level_point size = {cells.right - cells.left, cells.bottom - cells.top};
    if (size.x <= 0 || size.y <= 0) return (level_box){0};
    /* The least and the greatest slots. */
    level_box slots = {2 * cells.left, 2 * cells.top, 2 * cells.right - 2, 2 * cells.bottom - 2};
    if (model->orientation == PH_ISOMETRIC)
        slots = (level_box){cells.left - cells.bottom + 1, cells.top + cells.left,
                            cells.right - cells.top - 1, cells.bottom + cells.right - 2};
    if (model->orientation == PH_STAGGERED_ROWS)
        slots = (level_box){slots.left, cells.top, slots.right + (size.y > 1), cells.bottom - 1};
    if (model->orientation == PH_STAGGERED_COLUMNS)
        slots = (level_box){cells.left, slots.top, cells.right - 1, slots.bottom + (size.x > 1)};
    return (level_box){tiling.x + ceil(slots.left * step.x / 2), ceil(slots.top * step.y / 2),
                       tiling.x + ceil(slots.right * step.x / 2) + tiling.width,
                       ceil(slots.bottom * step.y / 2) + tiling.height};
}

level_point cell_size(const level_model *model, const level_tile *tile) {
    int side = tile->tileset->cell_side;
    return side ? (level_point){side, side} : (level_point){model->tile_width, model->tile_height};
}

void box_include(level_box *box, level_box other) {
    *box = (level_box){MIN(box->left, other.left), MIN(box->top, other.top),
                       MAX(box->right, other.right), MAX(box->bottom, other.bottom)};
}

void box_include_point(level_box *box, level_point point) {
    box_include(box, (level_box){point.x, point.y, point.x, point.y});
}

level_point object_point(const level_object *object, level_point offset, level_point point) {
    point = point_rotate(point_project(point, object->isometric), object->rotation);
    return (level_point){point.x + object->x + offset.x, point.y + object->y + offset.y};
}

level_point object_anchor(const level_object *object) {
    if (object->points && object->points->len) return g_array_index(object->points, level_point, 0);
    return (level_point){object->left + object->width / 2, object->top + object->height / 2};
}

level_point object_corner(const level_object *object, int index) {
    return (level_point){object->left + (index & 1) * object->width,
                         object->top + (index >> 1) * object->height};
}

/* An ellipse and a capsule are boxes with rounded corners. */
GArray *object_outline(const level_object *object) {
    if (object->points) return g_array_copy(object->points);
    level_point half = {object->width / 2, object->height / 2}, radius = {0, 0};
    if (object->shape == SHAPE_ELLIPSE) radius = half;
    if (object->shape == SHAPE_CAPSULE) radius.x = radius.y = MIN(half.x, half.y);
    GArray *points = g_array_new(false, false, sizeof(level_point));
    for (int corner = 0; half.x != 0 && half.y != 0 && corner < 4; corner++) {
        level_point side = {corner == 0 || corner == 3 ? 1 : -1, corner < 2 ? 1 : -1};
        for (int step = 0; step <= (radius.x != 0 ? ARC_STEPS : 0); step++) {
            level_point rim =
                point_rotate((level_point){1, 0}, 90.0 * corner + 90.0 * step / ARC_STEPS);
            level_point point = {
                object->left + half.x + side.x * (half.x - radius.x) + rim.x * radius.x,
                object->top + half.y + side.y * (half.y - radius.y) + rim.y * radius.y};
            g_array_append_val(points, point);
        }
    }
    return points;
}

level_box object_bounds(const level_object *object, level_point offset) {
    level_box box = EMPTY_BOX;
    box_include_point(&box, object_point(object, offset, object_anchor(object)));
    ARRAY_EACH (const level_point, point, object->points)
        box_include_point(&box, object_point(object, offset, *point));
    for (int i = 0; !object->points && i < 4; i++)
        box_include_point(&box, object_point(object, offset, object_corner(object, i)));
    return box;
}

/* A tile that is larger than its cell stands on the cell's bottom left corner. */
placement cell_placement(const level_model *model, const level_tile *tile, uint32_t flips) {
    level_point cell = cell_size(model, tile), size = level_tile_size(tile, NULL);
    level_point box = tile->tileset->fits_grid ? cell : size;
    uint32_t swap = model->is_hexagonal ? 0 : flips & CELL_SWAP_XY;
    if (swap) box = (level_point){box.y, box.x};
    placement place = {.top = cell.y - box.y,
                       .width = box.x,
                       .height = box.y,
                       .flips = (flips & (CELL_FLIP_X | CELL_FLIP_Y)) | swap};
    if (!model->is_hexagonal) return place;
    /* It turns about its middle, so it is moved to where the turn brings that back. */
    level_point middle = placement_apply(place, tile, point_scale(size, 0.5));
    place.degrees = (flips & CELL_TURN_60 ? 60 : 0) + (flips & CELL_TURN_120 ? 120 : 0);
    level_point move = point_subtract(point_rotate(middle, -place.degrees), middle);
    place.left += move.x;
    place.top += move.y;
    return place;
}

placement object_placement(const level_object *object, rgba tint) {
    tint.a = (uint8_t)nearest_pixel(tint.a * object->opacity);
    return (placement){object->left,     object->top,   object->width, object->height,
                       object->rotation, object->flips, tint};
}

level_point placement_apply(placement place, const level_tile *tile, level_point point) {
    bool swap = place.flips & CELL_SWAP_XY;
    level_point size = level_tile_size(tile, NULL), offset = tile->tileset->offset;
    level_point scale = {(swap ? place.height : place.width) / size.x,
                         (swap ? place.width : place.height) / size.y};
    if (tile->tileset->keeps_aspect) scale.x = scale.y = MIN(scale.x, scale.y);
    point = (level_point){(point.x - size.x / 2) * scale.x, (point.y - size.y / 2) * scale.y};
    if (swap) point = (level_point){point.y, point.x};
    if (place.flips & CELL_FLIP_X) point.x = -point.x;
    if (place.flips & CELL_FLIP_Y) point.y = -point.y;
    point.x += place.left + place.width / 2 + offset.x * scale.x;
    point.y += place.top + place.height / 2 + offset.y * scale.y;
    return point_rotate(point, place.degrees);
}

level_box placement_bounds(placement place, const level_tile *tile) {
    level_point size = level_tile_size(tile, NULL);
    level_box box = EMPTY_BOX;
    for (int i = 0; i < 4; i++)
        box_include_point(
            &box, placement_apply(place, tile, (level_point){(i & 1) * size.x, (i >> 1) * size.y}));
    return box;
}

static void outline_clear(void *shape) {
    g_array_unref(((outline *)shape)->points);
}

static void add_outline(GArray *outlines, const level_object *object, solidity solid) {
    if (solid == SOLID_NEVER) return;
    outline shape = {object_outline(object), object->shape == SHAPE_POLYLINE,
                     solid == SOLID_ONE_WAY};
    ARRAY_EACH (level_point, point, shape.points)
        *point = object_point(object, (level_point){0, 0}, *point);
    g_array_append_val(outlines, shape);
    if (shape.points->len < 2) g_array_set_size(outlines, outlines->len - 1);
}

/* The collision shapes of a tile, which may be NULL, placed as it is and then moved `by`. */
static GArray *tile_solids(const level_tile *tile, placement place, level_point by,
                           solidity solid) {
    GArray *outlines = g_array_new(false, false, sizeof(outline));
    g_array_set_clear_func(outlines, outline_clear);
    if (!tile || solid == SOLID_NEVER) return outlines;
    ARRAY_EACH (const level_object, shape, tile->shapes)
        add_outline(outlines, shape, shape->solid ? shape->solid : solid);
    ARRAY_EACH (const outline, shape, outlines)
        ARRAY_EACH (level_point, point, shape->points)
            *point = point_add(placement_apply(place, tile, *point), by);
    return outlines;
}

/* A box, less a triangle at each corner for a diamond or hexagon. */
static GArray *cell_outline(const level_model *model, const level_tile *tile) {
    ph_tiling tiling = level_tiling(model);
    ph_point bevel = ph_tiling_bevel(&tiling);
    level_point size = cell_size(model, tile);
    double right = size.x - bevel.x, bottom = size.y - bevel.y;
    level_point corners[] = {{bevel.x, 0},     {right, 0},      {size.x, bevel.y},
                             {size.x, bottom}, {right, size.y}, {bevel.x, size.y},
                             {0, bottom},      {0, bevel.y}};
    return g_array_append_vals(g_array_new(false, false, sizeof(level_point)), corners,
                               G_N_ELEMENTS(corners));
}

GArray *cell_solids(const level_model *model, const level_tile *tile, uint32_t flips,
                    solidity layer) {
    solidity solid = tile->solid && layer != SOLID_NEVER ? tile->solid : layer;
    GArray *outlines =
        tile_solids(tile, cell_placement(model, tile, flips), (level_point){0, 0}, solid);
    g_autoptr(GArray) whole = cell_outline(model, tile);
    if (!outlines->len && solid) add_outline(outlines, &(level_object){.points = whole}, solid);
    return outlines;
}

GArray *object_solids(const level_object *object) {
    GArray *outlines = tile_solids(object->tile, object_placement(object, (rgba){0}),
                                   (level_point){object->x, object->y}, object->solid);
    if (!outlines->len) add_outline(outlines, object, object->solid);
    return outlines;
}
