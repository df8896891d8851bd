#ifndef PH_WORLD_BODY_H
#define PH_WORLD_BODY_H

#include "physics/mover.h"
#include "world/body_solids.h"

/** A mover for an actor that is a body. */
ph_mover ph_body_mover(const ph_terrain *terrain, const ph_actor *actor);

/** Moves the actor to where its mover has come. */
void ph_body_follow(ph_actor *actor, const ph_mover *mover);

/** Frees a mover that is inside something. False if it cannot, and the body is then `stuck`. */
bool ph_body_free(ph_mover *mover);

static inline bool ph_body_can_jump(const ph_body *body) {
    return body->grounded || body->grace;
}

/** Whether `box` is a box with a width and a height. */
static inline bool ph_body_box_valid(const ph_shape *box) {
    return box->form == PH_BOX && box->b.x > 0 && box->b.y > 0;
}

#endif
