#include "world/outline.h"

#include "gfx/gfx.h"

#define INLINE static inline __attribute__((always_inline))

/* The public call reports a sprite or frame that does not exist. */
INLINE const ph_frame *frame_shown(const ph_anim *anim, const ph_shape **shapes) {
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

INLINE ph_outline outline_of(const ph_actor *actor, const ph_kind *kind) {
    ph_outline outline = {.actor = actor, .count = 1};
    if (actor->size.x || actor->size.y) {
        outline.box = ph_box_fix((ph_vec2){-actor->size.x / 2, -actor->size.y / 2}, actor->size);
        return outline;
    }
    if (kind->shapes.count) {
        outline.list = kind->shapes.list;
        outline.count = kind->shapes.count;
        return outline;
    }
    const ph_shape *list = NULL;
    const ph_frame *frame = frame_shown(&actor->anim, &list);
    if (frame && frame->shape_count) {
        outline.list = list;
        outline.count = frame->shape_count;
    } else if (kind->body.box.form) {
        ph_bounds box = ph_actor_body(actor)->box;
        ph_fix left = actor->flip_x ? -box.right : box.left; /* A body is never mirrored. */
        ph_fix top = actor->flip_y ? -box.bottom : box.top;
        outline.box =
            ph_box_fix((ph_vec2){left, top}, (ph_vec2){box.right - box.left, box.bottom - box.top});
    } else if (frame) {
        ph_rect box = {-frame->pivot_x, -frame->pivot_y, frame->width, frame->height};
        outline.box = ph_box(box.x, box.y, box.width, box.height);
    } else if (kind->solid.box.form) {
        outline.box = kind->solid.box;
        ph_shape_mirror(&outline.box, actor->flip_x, actor->flip_y); /* Nor is a solid. */
    } else {
        outline.count = kind->shape != NULL;
    }
    return outline;
}

ph_outline ph_outline_of(const ph_actor *actor) {
    return outline_of(actor, ph_kinds[actor->kind_index].kind);
}

static ph_vec2 scaled_and_turned(ph_vec2 point, const ph_actor *actor) {
    if (actor->scale) point = ph_vec_scale(point, actor->scale);
    return actor->angle ? ph_vec_rotate(point, actor->angle) : point;
}

/* A box stays upright: its middle turns, and it swaps its sides when nearer upright that way. */
static void scale_and_turn(ph_shape *shape, const ph_actor *actor) {
    if (shape->form == PH_BOX) {
        ph_vec2 middle = ph_vec_add(shape->a, ph_vec_scale(shape->b, PH_ONE / 2));
        if (actor->scale) shape->b = ph_vec_scale(shape->b, actor->scale);
        if ((actor->angle + PH_DEGREES(45)) & PH_DEGREES(90))
            shape->b = (ph_vec2){shape->b.y, shape->b.x};
        shape->a = ph_vec_sub(scaled_and_turned(middle, actor), ph_vec_scale(shape->b, PH_ONE / 2));
        return;
    }
    shape->a = scaled_and_turned(shape->a, actor);
    if (shape->form == PH_LINE)
        shape->b = scaled_and_turned(shape->b, actor);
    else if (actor->scale)
        shape->b.x = ph_mul(shape->b.x, actor->scale);
}

__attribute__((noinline)) static ph_shape altered(ph_shape shape, const ph_actor *actor,
                                                  const ph_kind *kind) {
    if (kind->shape) kind->shape(actor, &shape);
    ph_shape_mirror(&shape, actor->flip_x, actor->flip_y);
    if (actor->scale || actor->angle) scale_and_turn(&shape, actor);
    return shape;
}

/* Shape number `index`, about the actor's position. */
INLINE ph_shape own_shape(const ph_outline *outline, const ph_kind *kind, int index) {
    const ph_actor *actor = outline->actor;
    ph_shape shape = outline->list ? outline->list[index] : outline->box;
    if (kind->shape || actor->scale || actor->angle) return altered(shape, actor, kind);
    ph_shape_mirror(&shape, actor->flip_x, actor->flip_y);
    return shape;
}

ph_shape ph_outline_shape(const ph_outline *outline, int index, ph_vec2 pos) {
    const ph_kind *kind = ph_kinds[outline->actor->kind_index].kind;
    return ph_shape_moved(own_shape(outline, kind, index), pos);
}

static ph_vec2 last_move(const ph_actor *actor) {
    return ph_vec_sub(actor->pos, actor->moved_from);
}

static bool bounds_of_several(const ph_actor *actor, ph_bounds *bounds) {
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
    const ph_kind *kind = ph_kinds[actor->kind_index].kind;
    ph_outline outline = outline_of(actor, kind);
    trail->from = actor->moved_from;
    trail->to = actor->pos;
    trail->handle = actor->handle;
    trail->record = ph_actor_offset(actor);
    if (outline.count != 1) {
        trail->shape.form = PH_NO_FORM;
        return bounds_of_several(actor, bounds);
    }
    ph_shape shape = trail->shape = own_shape(&outline, kind, 0);
    if (!shape.form) return false;
    *bounds =
        ph_bounds_along(ph_bounds_of(ph_shape_moved(shape, actor->moved_from)), last_move(actor));
    return true;
}

bool ph_trails_met(const ph_trail *a, const ph_trail *b, ph_fix *time) {
    if (!a->shape.form || !b->shape.form) {
        ph_meeting meeting;
        bool met = ph_outlines_met(ph_actor_at(a->record), ph_actor_at(b->record), &meeting);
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
    ph_outline outline = ph_outline_of(actor);
    return outline_touches(&outline, &sensor);
}

bool ph_actors_touch(const ph_actor *a, const ph_actor *b) {
    ph_outline first = ph_outline_of(a), second = ph_outline_of(b);
    for (int i = 0; i < first.count; i++) {
        ph_shape shape = ph_outline_shape(&first, i, a->pos);
        if (outline_touches(&second, &shape)) return true;
    }
    return false;
}
