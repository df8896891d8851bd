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

void box_include(level_box *box, level_box other) {
    *box = (level_box){MIN(box->left, other.left), MIN(box->top, other.top),
                       MAX(box->right, other.right), MAX(box->bottom, other.bottom)};
}

void box_include_point(level_box *box, level_point point) {
    box_include(box, (level_box){point.x, point.y, point.x, point.y});
}

level_point object_point(const level_object *object, level_point offset, level_point point) {
    point = point_rotate(point, object->rotation);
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
    level_point box = tile->tileset->fits_grid
                          ? (level_point){model->tile_width, model->tile_height}
                          : level_tile_size(tile, NULL);
    if (flips & CELL_SWAP_XY) box = (level_point){box.y, box.x};
    return (placement){.top = model->tile_height - box.y,
                       .width = box.x,
                       .height = box.y,
                       .flips = flips & (CELL_FLIP_X | CELL_FLIP_Y | CELL_SWAP_XY)};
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

GArray *cell_solids(const level_model *model, const level_tile *tile, uint32_t flips,
                    solidity layer) {
    solidity solid = tile->solid && layer != SOLID_NEVER ? tile->solid : layer;
    GArray *outlines =
        tile_solids(tile, cell_placement(model, tile, flips), (level_point){0, 0}, solid);
    level_object whole = {.width = model->tile_width, .height = model->tile_height};
    if (!outlines->len && solid) add_outline(outlines, &whole, solid);
    return outlines;
}

GArray *object_solids(const level_object *object) {
    GArray *outlines = tile_solids(object->tile, object_placement(object, (rgba){0}),
                                   (level_point){object->x, object->y}, object->solid);
    if (!outlines->len) add_outline(outlines, object, object->solid);
    return outlines;
}
