#include "physics/shape.h"

bool ph_shape_valid(const ph_shape *shape) {
    if (shape->form == PH_BOX) return (shape->b.x | shape->b.y) >= 0;
    if (shape->form == PH_CIRCLE) return (uint32_t)shape->b.x <= PH_MAX_RADIUS * PH_ONE;
    return shape->form <= PH_LINE;
}

ph_bounds ph_shape_bounds(const ph_shape *shape) {
    return ph_bounds_of(*shape);
}

ph_bounds ph_bounds_swept(ph_bounds bounds, ph_vec2 motion) {
    return ph_bounds_along(bounds, motion);
}

ph_shape ph_shapes_at(const ph_shapes *shapes, int32_t index) {
    PH_REQUIRE(index >= 0 && index < shapes->count, "there is no shape %d in a list of %d",
               (int)index, (int)shapes->count);
    ph_shape shape = shapes->list[index];
    ph_shape_mirror(&shape, shapes->flip_x, shapes->flip_y);
    return ph_shape_moved(shape, shapes->pos);
}

ph_bounds ph_shapes_bounds(const ph_shapes *shapes) {
    ph_bounds all = {shapes->pos.x, shapes->pos.y, shapes->pos.x, shapes->pos.y};
    bool first = true;
    for (int32_t i = 0; i < shapes->count; i++) {
        ph_shape shape = ph_shapes_at(shapes, i);
        if (ph_shape_is_empty(&shape)) continue;
        ph_bounds one = ph_shape_bounds(&shape);
        all = first ? one : ph_bounds_union(all, one);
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
