/* An actor's outline: its hit shapes, as they lie in the world just now. */
#ifndef PH_WORLD_OUTLINE_H
#define PH_WORLD_OUTLINE_H

#include "physics/shape.h"
#include "world/actors.h"

typedef struct ph_outline {
    const ph_actor *actor;
    const ph_shape *list; /**< NULL for `box` alone */
    int count;
    ph_shape box;
} ph_outline;

/** Where two actors met. */
typedef struct ph_meeting {
    ph_fix time;          /**< How far into their last move, from 0 to PH_ONE. */
    ph_shape_id shape[2]; /**< The name of the shape of each. */
} ph_meeting;

ph_outline ph_outline_of(const ph_actor *actor);

/** Whether it is certain that none of the actor's shapes has a name. */
bool ph_outline_is_nameless(const ph_actor *actor);

/** Shape number `index`, with the actor at `pos`. It may have no form. */
ph_shape ph_outline_shape(const ph_outline *outline, int index, ph_vec2 pos);

/** Fills in a trail, and the space that its shapes crossed. False if the actor has no shapes. */
bool ph_trail_of(const ph_actor *actor, ph_trail *trail, ph_bounds *bounds);

/** ph_actors_touch. */
static inline bool ph_trails_touch(const ph_trail *a, const ph_trail *b) {
    if (a->shape.form == PH_BOX && b->shape.form == PH_BOX)
        return ph_boxes_overlap(ph_saturated_point(a->to, a->shape.a), a->shape.b,
                                ph_saturated_point(b->to, b->shape.a), b->shape.b);
    if (!a->shape.form || !b->shape.form)
        return ph_actors_touch(ph_actor_at(a->index), ph_actor_at(b->index));
    ph_shape first = ph_shape_moved(a->shape, a->to), second = ph_shape_moved(b->shape, b->to);
    return ph_shape_overlaps(&first, &second);
}

/** ph_outlines_met, for the time alone. */
bool ph_trails_met(const ph_trail *a, const ph_trail *b, ph_fix *time);

/** Whether the two met at any time in their last move, and if so where they did first. */
bool ph_outlines_met(const ph_actor *a, const ph_actor *b, ph_meeting *meeting);

#endif
