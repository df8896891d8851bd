/* Moving and bounding shapes. These are inline because every actor needs them on every tick. */
#ifndef PH_PHYSICS_SHAPE_H
#define PH_PHYSICS_SHAPE_H

#include "physics/figure.h"

static inline ph_fix ph_saturated_sum(ph_fix a, ph_fix b) {
    ph_fix sum = 0;
    if (__builtin_expect(!__builtin_add_overflow(a, b, &sum), true)) return sum;
    return b < 0 ? PH_FIX_MIN : PH_FIX_MAX;
}

/** Mirrors one axis of a shape, whose numbers on that axis are `a` and `b`, about zero. */
static inline void ph_axis_mirror(uint32_t form, ph_fix *a, ph_fix *b) {
    *a = ph_fix_saturated(-(int64_t)*a - (form == PH_BOX ? *b : 0));
    if (form == PH_LINE) *b = ph_fix_saturated(-(int64_t)*b);
}

static inline void ph_shape_mirror(ph_shape *shape, bool flip_x, bool flip_y) {
    if (flip_x) ph_axis_mirror(shape->form, &shape->a.x, &shape->b.x);
    if (flip_y) ph_axis_mirror(shape->form, &shape->a.y, &shape->b.y);
}

static inline ph_vec2 ph_saturated_point(ph_vec2 a, ph_vec2 b) {
    return (ph_vec2){ph_saturated_sum(a.x, b.x), ph_saturated_sum(a.y, b.y)};
}

static inline ph_shape ph_shape_moved(ph_shape shape, ph_vec2 by) {
    shape.a = ph_saturated_point(by, shape.a);
    if (shape.form == PH_LINE) shape.b = ph_saturated_point(by, shape.b);
    return shape;
}

/** ph_shape_bounds. */
static inline ph_bounds ph_bounds_of(ph_shape shape) {
    ph_vec2 a = shape.a, b = shape.b;
    switch (ph_shape_is_empty(&shape) ? PH_NO_FORM : shape.form) {
    case PH_BOX:
        return (ph_bounds){a.x, a.y, ph_saturated_sum(a.x, b.x), ph_saturated_sum(a.y, b.y)};
    case PH_CIRCLE:
        return (ph_bounds){ph_saturated_sum(a.x, -b.x), ph_saturated_sum(a.y, -b.x),
                           ph_saturated_sum(a.x, b.x), ph_saturated_sum(a.y, b.x)};
    case PH_LINE:
        return (ph_bounds){ph_min(a.x, b.x), ph_min(a.y, b.y), ph_max(a.x, b.x), ph_max(a.y, b.y)};
    default: return (ph_bounds){a.x, a.y, a.x, a.y};
    }
}

static inline ph_bounds ph_bounds_union(ph_bounds a, ph_bounds b) {
    return (ph_bounds){ph_min(a.left, b.left), ph_min(a.top, b.top), ph_max(a.right, b.right),
                       ph_max(a.bottom, b.bottom)};
}

/** ph_bounds_swept. */
static inline ph_bounds ph_bounds_along(ph_bounds bounds, ph_vec2 motion) {
    return (ph_bounds){ph_saturated_sum(bounds.left, ph_min(motion.x, 0)),
                       ph_saturated_sum(bounds.top, ph_min(motion.y, 0)),
                       ph_saturated_sum(bounds.right, ph_max(motion.x, 0)),
                       ph_saturated_sum(bounds.bottom, ph_max(motion.y, 0))};
}

/** Whether two boxes overlap. The answer is hard to predict, so it takes no branches. */
static inline bool ph_boxes_overlap(ph_vec2 a, ph_vec2 a_size, ph_vec2 b, ph_vec2 b_size) {
    int64_t x = (int64_t)a.x - b.x, y = (int64_t)a.y - b.y;
    return ((x - b_size.x) & (-x - a_size.x) & (y - b_size.y) & (-y - a_size.y)) < 0;
}

#endif
