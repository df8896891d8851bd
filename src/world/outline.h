/* An actor's outline: its hit shapes, as they lie in the world just now. */
#ifndef PH_WORLD_OUTLINE_H
#define PH_WORLD_OUTLINE_H

#include <phosphor/kind.h>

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

/** Shape number `index`, with the actor at `pos`. It may have no form. */
ph_shape ph_outline_shape(const ph_outline *outline, int index, ph_vec2 pos);

/** All the space that the actor's shapes crossed in its last move. False if it has none. */
bool ph_outline_swept_bounds(const ph_actor *actor, ph_bounds *bounds);

/** Whether the two met at any time in their last move, and if so where they did first. */
bool ph_outlines_met(const ph_actor *a, const ph_actor *b, ph_meeting *meeting);

#endif
