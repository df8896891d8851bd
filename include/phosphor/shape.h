/* Hit shapes are boxes, circles and lines. One call tests any two, exactly, in either order.
 *
 *     ph_shape blast = ph_circle_fix(self->pos, PH_FIX(24)), door = ph_box(96, 40, 16, 32);
 *     if (ph_shape_overlaps(&blast, &door)) open_door();
 *
 * The rim of a box or circle is not part of it, so two boxes side by side do not overlap. Two lines
 * overlap if they have any point in common.
 */
#ifndef PHOSPHOR_SHAPE_H
#define PHOSPHOR_SHAPE_H

#include "fields.h"
#include "id.h"
#include "vector.h"

/** The greatest radius of a circle, in pixels. */
#define PH_MAX_RADIUS 8192

typedef enum ph_form { PH_NO_FORM, PH_BOX, PH_CIRCLE, PH_LINE } ph_form;

/** Packs store shapes as they are here. One with no form, or a negative size, overlaps nothing. */
typedef struct ph_shape {
    uint32_t form;    /**< a ph_form */
    ph_shape_id name; /**< 0 for none */
    ph_vec2 a;        /**< A box's top left, a circle's centre, or a line's start. */
    ph_vec2 b;        /**< A box's size, a circle's radius in `x`, or a line's end. */
} ph_shape;

/** An upright rectangle, by its edges. */
typedef struct ph_bounds {
    ph_fix left, top, right, bottom;
} ph_bounds;

/** Initializers, in pixels, for tables and descriptors. */
#define PH_BOX_SHAPE(x, y, width, height)                                                          \
    { .form = PH_BOX, .a = PH_VEC(x, y), .b = PH_VEC(width, height) }
#define PH_CIRCLE_SHAPE(x, y, radius)                                                              \
    { .form = PH_CIRCLE, .a = PH_VEC(x, y), .b = PH_VEC(radius, 0) }
#define PH_LINE_SHAPE(x1, y1, x2, y2)                                                              \
    { .form = PH_LINE, .a = PH_VEC(x1, y1), .b = PH_VEC(x2, y2) }

/** Shapes from pixels: whole numbers, or constants with a fraction. */
#define ph_box(x, y, width, height) ph_box_fix(ph_vec(x, y), ph_vec(width, height))
#define ph_circle(x, y, radius) ph_circle_fix(ph_vec(x, y), PH_FIX(radius))
#define ph_line(x1, y1, x2, y2) ph_line_fix(ph_vec(x1, y1), ph_vec(x2, y2))

/** A box from fixed-point numbers. */
static inline ph_shape ph_box_fix(ph_vec2 top_left, ph_vec2 size) {
    return (ph_shape){.form = PH_BOX, .a = top_left, .b = size};
}

/** A circle from fixed-point numbers. */
static inline ph_shape ph_circle_fix(ph_vec2 center, ph_fix radius) {
    return (ph_shape){.form = PH_CIRCLE, .a = center, .b = {radius, 0}};
}

/** A line from fixed-point numbers. With both ends the same, it is a point. */
static inline ph_shape ph_line_fix(ph_vec2 start, ph_vec2 end) {
    return (ph_shape){.form = PH_LINE, .a = start, .b = end};
}

/** Whether the form is known, no size is negative, and a radius is within PH_MAX_RADIUS. */
bool ph_shape_valid(const ph_shape *shape);

/** The least rectangle that holds `shape`. */
ph_bounds ph_shape_bounds(const ph_shape *shape);

/** Whether two shapes overlap. */
bool ph_shape_overlaps(const ph_shape *a, const ph_shape *b);

/** Whether `a` overlaps `b` anywhere on its way as it moves by `motion`, in pixels. If so, `time`
 *  gets how far along they first meet, from 0 to PH_ONE; it may be NULL. If both move, pass the
 *  motion of `a` minus that of `b`. */
bool ph_shape_sweep(const ph_shape *a, ph_vec2 motion, const ph_shape *b, ph_fix *time);

/** The least rectangle that holds `bounds` all the way as it moves by `motion`. */
ph_bounds ph_bounds_swept(ph_bounds bounds, ph_vec2 motion);

/** A list of shapes, each at an offset from `pos`, and mirrored about it as asked. */
typedef struct ph_shapes {
    const ph_shape *list;
    int32_t count;
    ph_vec2 pos;
    bool flip_x, flip_y;
} ph_shapes;

/** Where two lists of shapes met. */
/* clang-format off */
PH_STRUCT_(ph_shapes_hit,
    (int32_t, a), (int32_t, b), /**< The index of the shape in each list. */
    (ph_fix, time));            /**< How far along the motion, from 0 to PH_ONE. */
/* clang-format on */

/** Shape number `index`, mirrored and moved to where it is in the world. */
ph_shape ph_shapes_at(const ph_shapes *shapes, int32_t index);

/** The least rectangle that holds them all; just `pos` if there are none. */
ph_bounds ph_shapes_bounds(const ph_shapes *shapes);

/** Whether any shape of `a` overlaps any of `b`. If so, `hit` gets the first such shape of `a`, and
 *  the first of `b` that it overlaps; it may be NULL. */
bool ph_shapes_overlap(const ph_shapes *a, const ph_shapes *b, ph_shapes_hit *hit);

/** ph_shape_sweep for lists. `hit` gets the two shapes that meet soonest, and among equals the
 *  first in their lists; it may be NULL. */
bool ph_shapes_sweep(const ph_shapes *a, ph_vec2 motion, const ph_shapes *b, ph_shapes_hit *hit);

#endif
