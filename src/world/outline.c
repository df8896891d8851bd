#include "world/outline.h"

#include "base/kernels.h"
#include "gfx/gfx.h"

/* The public call reports a sprite or frame that does not exist. */
PH_INLINE const ph_frame *frame_shown(const ph_anim *anim, const ph_shape **shapes) {
    static const ph_frame missing;
    if (!anim->sprite) return NULL;
    const ph_sprite *sprite = ph_sprite_find(anim->sprite);
    if (!sprite || anim->frame >= sprite->frame_count) {
        ph_sprite_canvas(anim->sprite, anim->frame);
        return &missing;
    }
    const ph_frame *frame = &sprite->frames[anim->frame];
    *shapes = &sprite->shapes[frame->first_shape];
    return frame;
}

/* Gives the actor's shapes and their number; or NULL, for one that it puts in `box`. */
PH_INLINE const ph_shape *shapes_of(const ph_actor *actor, const ph_kind *kind, ph_shape *box,
                                    int *count) {
    *count = 1;
    if (actor->size.x || actor->size.y) {
        *box = ph_box_fix((ph_vec2){-actor->size.x / 2, -actor->size.y / 2}, actor->size);
        return NULL;
    }
    if (kind->shapes.count) {
        *count = kind->shapes.count;
        return kind->shapes.list;
    }
    const ph_shape *list = NULL;
    const ph_frame *frame = frame_shown(&actor->anim, &list);
    if (frame && frame->shape_count) {
        *count = frame->shape_count;
        return list;
    }
    if (kind->body.box.form) {
        ph_bounds body = ph_actor_body(actor)->box;
        ph_fix left = actor->flip_x ? -body.right : body.left; /* A body is never mirrored. */
        ph_fix top = actor->flip_y ? -body.bottom : body.top;
        *box = ph_box_fix((ph_vec2){left, top},
                          (ph_vec2){body.right - body.left, body.bottom - body.top});
    } else if (frame) {
        *box = ph_box(-frame->pivot_x, -frame->pivot_y, frame->width, frame->height);
    } else if (kind->solid.box.form) {
        *box = kind->solid.box;
        ph_shape_mirror(box, actor->flip_x, actor->flip_y); /* Nor is a solid. */
    } else {
        *box = (ph_shape){0};
        *count = kind->shape != NULL;
    }
    return NULL;
}

ph_outline ph_outline_of(const ph_actor *actor) {
    ph_outline outline = {.actor = actor};
    outline.list = shapes_of(actor, ph_actor_kind(actor), &outline.box, &outline.count);
    return outline;
}

bool ph_outline_is_nameless(const ph_actor *actor) {
    ph_outline outline = ph_outline_of(actor);
    for (int i = 0; i < outline.count; i++)
        if ((outline.list ? &outline.list[i] : &outline.box)->name) return false;
    return !ph_actor_kind(actor)->shape;
}

static ph_vec2 scaled_and_turned(ph_vec2 point, const ph_actor *actor) {
    point = ph_vec_scale(point, actor->scale);
    return actor->angle ? ph_vec_rotate(point, actor->angle) : point;
}

/* A box stays upright: its middle turns, and it swaps its sides when nearer upright that way. */
static void scale_and_turn(ph_shape *shape, const ph_actor *actor) {
    if (shape->form == PH_BOX) {
        ph_vec2 middle = ph_vec_add(shape->a, ph_vec_scale(shape->b, PH_ONE / 2));
        shape->b = ph_vec_scale(shape->b, actor->scale);
        if ((actor->angle + PH_DEGREES(45)) & PH_DEGREES(90))
            shape->b = (ph_vec2){shape->b.y, shape->b.x};
        shape->a = ph_vec_sub(scaled_and_turned(middle, actor), ph_vec_scale(shape->b, PH_ONE / 2));
        return;
    }
    shape->a = scaled_and_turned(shape->a, actor);
    if (shape->form == PH_LINE)
        shape->b = scaled_and_turned(shape->b, actor);
    else
        shape->b.x = ph_mul(shape->b.x, actor->scale);
}

__attribute__((noinline)) static void alter(ph_shape *shape, const ph_actor *actor,
                                            const ph_kind *kind) {
    if (kind->shape) kind->shape(actor, shape);
    ph_shape_mirror(shape, actor->flip_x, actor->flip_y);
    if (actor->scale <= 0)
        shape->form = PH_NO_FORM;
    else if (actor->scale != PH_ONE || actor->angle)
        scale_and_turn(shape, actor);
}

/* Makes a shape what it is for this actor, about its position. */
PH_INLINE void fit(ph_shape *shape, const ph_actor *actor, const ph_kind *kind) {
    if (kind->shape || actor->scale != PH_ONE || actor->angle)
        alter(shape, actor, kind);
    else
        ph_shape_mirror(shape, actor->flip_x, actor->flip_y);
}

ph_shape ph_outline_shape(const ph_outline *outline, int index, ph_vec2 pos) {
    ph_shape shape = outline->list ? outline->list[index] : outline->box;
    fit(&shape, outline->actor, ph_actor_kind(outline->actor));
    return ph_shape_moved(shape, pos);
}

static ph_vec2 last_move(const ph_actor *actor) {
    return ph_vec_sub(actor->pos, actor->moved_from);
}

__attribute__((noinline)) static bool bounds_of_several(const ph_actor *actor, ph_bounds *bounds) {
    ph_outline outline = ph_outline_of(actor);
    ph_bounds all = {PH_FIX_MAX, PH_FIX_MAX, PH_FIX_MIN, PH_FIX_MIN};
    for (int i = 0; i < outline.count; i++) {
        ph_shape shape = ph_outline_shape(&outline, i, actor->moved_from);
        if (shape.form) all = ph_bounds_union(all, ph_shape_bounds(&shape));
    }
    if (all.left > all.right) return false;
    *bounds = ph_bounds_swept(all, last_move(actor));
    return true;
}

bool ph_trail_of(const ph_actor *actor, ph_trail *trail, ph_bounds *bounds) {
    const ph_kind *kind = ph_actor_kind(actor);
    int count = 0;
    const ph_shape *list = shapes_of(actor, kind, &trail->shape, &count);
    trail->from = actor->moved_from;
    trail->to = actor->pos;
    trail->handle = actor->handle;
    trail->index = actor->index;
    if (count != 1) {
        trail->shape.form = PH_NO_FORM;
        return count && bounds_of_several(actor, bounds);
    }
    if (list) trail->shape = *list;
    fit(&trail->shape, actor, kind);
    if (!trail->shape.form) return false;
    ph_bounds own = ph_bounds_of(trail->shape);
    bounds->left = ph_saturated_sum(own.left, ph_min(trail->from.x, trail->to.x));
    bounds->right = ph_saturated_sum(own.right, ph_max(trail->from.x, trail->to.x));
    bounds->top = ph_saturated_sum(own.top, ph_min(trail->from.y, trail->to.y));
    bounds->bottom = ph_saturated_sum(own.bottom, ph_max(trail->from.y, trail->to.y));
    return true;
}

bool ph_trails_met(const ph_trail *a, const ph_trail *b, ph_fix *time) {
    if (!a->shape.form || !b->shape.form) {
        ph_meeting meeting;
        bool met = ph_outlines_met(ph_actor_at(a->index), ph_actor_at(b->index), &meeting);
        *time = meeting.time;
        return met;
    }
    ph_shape moving = ph_shape_moved(a->shape, a->from), still = ph_shape_moved(b->shape, b->from);
    ph_vec2 motion = ph_vec_sub(ph_vec_sub(a->to, a->from), ph_vec_sub(b->to, b->from));
    return ph_shape_sweep(&moving, motion, &still, time);
}

bool ph_outlines_met(const ph_actor *a, const ph_actor *b, ph_meeting *meeting) {
    ph_outline first = ph_outline_of(a), second = ph_outline_of(b);
    ph_vec2 motion = ph_vec_sub(last_move(a), last_move(b));
    meeting->time = PH_FIX_MAX;
    for (int i = 0; i < first.count; i++) {
        ph_shape moving = ph_outline_shape(&first, i, a->moved_from);
        for (int j = 0; j < second.count; j++) {
            ph_shape still = ph_outline_shape(&second, j, b->moved_from);
            ph_fix time = 0;
            if (ph_shape_sweep(&moving, motion, &still, &time) && time < meeting->time)
                *meeting = (ph_meeting){time, {moving.name, still.name}};
        }
    }
    return meeting->time != PH_FIX_MAX;
}

static bool outline_touches(const ph_outline *outline, const ph_shape *sensor) {
    for (int i = 0; i < outline->count; i++) {
        ph_shape shape = ph_outline_shape(outline, i, outline->actor->pos);
        if (ph_shape_overlaps(&shape, sensor)) return true;
    }
    return false;
}

bool ph_actor_touches(const ph_actor *actor, ph_shape sensor) {
    ph_require_actor(actor, "ph_actor_touches");
    ph_outline outline = ph_outline_of(actor);
    return outline_touches(&outline, &sensor);
}

bool ph_actors_touch(const ph_actor *a, const ph_actor *b) {
    ph_require_actor(a, "ph_actors_touch");
    ph_require_actor(b, "ph_actors_touch");
    ph_outline first = ph_outline_of(a), second = ph_outline_of(b);
    for (int i = 0; i < first.count; i++) {
        ph_shape shape = ph_outline_shape(&first, i, a->pos);
        if (outline_touches(&second, &shape)) return true;
    }
    return false;
}
