#include "physics/figure.h"

bool ph_shape_valid(const ph_shape *shape) {
    if (shape->form == PH_BOX) return (shape->b.x | shape->b.y) >= 0;
    if (shape->form == PH_CIRCLE) return (uint32_t)shape->b.x <= PH_MAX_RADIUS * PH_ONE;
    return shape->form <= PH_LINE;
}

static ph_fix held_sum(ph_fix a, ph_fix b) {
    ph_fix sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? (b < 0 ? PH_FIX_MIN : PH_FIX_MAX) : sum;
}

ph_bounds ph_shape_bounds(const ph_shape *shape) {
    ph_shape_require(shape);
    ph_vec2 a = shape->a, b = shape->b;
    switch (shape->form) {
    case PH_BOX: return (ph_bounds){a.x, a.y, held_sum(a.x, b.x), held_sum(a.y, b.y)};
    case PH_CIRCLE:
        return (ph_bounds){held_sum(a.x, -b.x), held_sum(a.y, -b.x), held_sum(a.x, b.x),
                           held_sum(a.y, b.x)};
    case PH_LINE:
        return (ph_bounds){ph_min(a.x, b.x), ph_min(a.y, b.y), ph_max(a.x, b.x), ph_max(a.y, b.y)};
    default: return (ph_bounds){a.x, a.y, a.x, a.y};
    }
}

ph_bounds ph_bounds_swept(ph_bounds bounds, ph_vec2 motion) {
    return (ph_bounds){
        held_sum(bounds.left, ph_min(motion.x, 0)), held_sum(bounds.top, ph_min(motion.y, 0)),
        held_sum(bounds.right, ph_max(motion.x, 0)), held_sum(bounds.bottom, ph_max(motion.y, 0))};
}

/* Places one axis of a shape, whose numbers on that axis are `a` and `b`. */
static void place(ph_form form, ph_fix *a, ph_fix *b, ph_fix origin, bool flip) {
    if (flip) *a = ph_fix_held(-(int64_t)*a - (form == PH_BOX ? *b : 0));
    *a = held_sum(origin, *a);
    if (form == PH_LINE) *b = held_sum(origin, flip ? ph_fix_held(-(int64_t)*b) : *b);
}

ph_shape ph_shapes_at(const ph_shapes *shapes, int32_t index) {
    PH_REQUIRE(index >= 0 && index < shapes->count, "there is no shape %d in a list of %d",
               (int)index, (int)shapes->count);
    ph_shape shape = shapes->list[index];
    place(shape.form, &shape.a.x, &shape.b.x, shapes->pos.x, shapes->flip_x);
    place(shape.form, &shape.a.y, &shape.b.y, shapes->pos.y, shapes->flip_y);
    return shape;
}

ph_bounds ph_shapes_bounds(const ph_shapes *shapes) {
    ph_bounds all = {shapes->pos.x, shapes->pos.y, shapes->pos.x, shapes->pos.y};
    bool first = true;
    for (int32_t i = 0; i < shapes->count; i++) {
        ph_shape shape = ph_shapes_at(shapes, i);
        if (shape.form == PH_NO_FORM) continue;
        ph_bounds one = ph_shape_bounds(&shape);
        all = first ? one
                    : (ph_bounds){ph_min(all.left, one.left), ph_min(all.top, one.top),
                                  ph_max(all.right, one.right), ph_max(all.bottom, one.bottom)};
        first = false;
    }
    return all;
}

bool ph_shapes_sweep(const ph_shapes *a, ph_vec2 motion, const ph_shapes *b, ph_shapes_hit *hit) {
    bool met = false;
    for (int32_t i = 0; i < a->count; i++) {
        ph_shape mover = ph_shapes_at(a, i);
        for (int32_t j = 0; j < b->count; j++) {
            ph_shape target = ph_shapes_at(b, j);
            ph_fix time = 0;
            if (!ph_shape_sweep(&mover, motion, &target, hit ? &time : NULL)) continue;
            if (hit && (!met || time < hit->time)) *hit = (ph_shapes_hit){i, j, time};
            if (time == 0) return true;
            met = true;
        }
    }
    return met;
}

bool ph_shapes_overlap(const ph_shapes *a, const ph_shapes *b, ph_shapes_hit *hit) {
    return ph_shapes_sweep(a, (ph_vec2){0, 0}, b, hit);
}
