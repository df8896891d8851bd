#include "world/outline.h"

#include "world/kinds.h"

#include <phosphor/sprite.h>

ph_outline ph_outline_of(const ph_actor *actor) {
    const ph_kind *kind = ph_kinds[actor->kind_index].kind;
    ph_outline outline = {.actor = actor, .count = 1};
    if (actor->size.x || actor->size.y) {
        outline.box = ph_box_fix((ph_vec2){-actor->size.x / 2, -actor->size.y / 2}, actor->size);
    } else if (kind->shapes.count) {
        outline.list = kind->shapes.list;
        outline.count = kind->shapes.count;
    } else {
        int count = 0;
        const ph_anim *anim = &actor->anim;
        const ph_shape *list =
            anim->sprite ? ph_sprite_shapes(anim->sprite, anim->frame, &count) : 0;
        const ph_body *body = ph_actor_body(actor);
        if (count) {
            outline.list = list;
            outline.count = count;
        } else if (body) {
            ph_bounds box = body->box;
            ph_fix left = actor->flip_x ? -box.right : box.left; /* A body is never mirrored. */
            ph_fix top = actor->flip_y ? -box.bottom : box.top;
            outline.box = ph_box_fix((ph_vec2){left, top},
                                     (ph_vec2){box.right - box.left, box.bottom - box.top});
        } else if (anim->sprite) {
            ph_rect box = ph_sprite_canvas(anim->sprite, anim->frame);
            outline.box = ph_box(box.x, box.y, box.width, box.height);
        } else {
            outline.count = kind->shape != NULL;
        }
    }
    return outline;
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

static ph_shape placed(const ph_shape *shape, ph_vec2 pos, bool flip_x, bool flip_y) {
    return ph_shapes_at(&(ph_shapes){shape, 1, pos, flip_x, flip_y}, 0);
}

ph_shape ph_outline_shape(const ph_outline *outline, int index, ph_vec2 pos) {
    const ph_actor *actor = outline->actor;
    ph_shape shape = outline->list ? outline->list[index] : outline->box;
    const ph_kind *kind = ph_kinds[actor->kind_index].kind;
    if (kind->shape) kind->shape(actor, &shape);
    if (!actor->scale && !actor->angle) return placed(&shape, pos, actor->flip_x, actor->flip_y);
    shape = placed(&shape, ph_vec(0, 0), actor->flip_x, actor->flip_y);
    scale_and_turn(&shape, actor);
    return placed(&shape, pos, false, false);
}

static ph_vec2 last_move(const ph_actor *actor) {
    return ph_vec_sub(actor->pos, actor->moved_from);
}

bool ph_outline_swept_bounds(const ph_actor *actor, ph_bounds *bounds) {
    ph_outline outline = ph_outline_of(actor);
    ph_bounds all = {PH_FIX_MAX, PH_FIX_MAX, PH_FIX_MIN, PH_FIX_MIN};
    for (int i = 0; i < outline.count; i++) {
        ph_shape shape = ph_outline_shape(&outline, i, actor->moved_from);
        if (!shape.form) continue;
        ph_bounds one = ph_shape_bounds(&shape);
        all = (ph_bounds){ph_min(all.left, one.left), ph_min(all.top, one.top),
                          ph_max(all.right, one.right), ph_max(all.bottom, one.bottom)};
    }
    if (all.left > all.right) return false;
    *bounds = ph_bounds_swept(all, last_move(actor));
    return true;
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
