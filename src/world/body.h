#ifndef PH_WORLD_BODY_H
#define PH_WORLD_BODY_H

#include "physics/mover.h"
#include "world/body_solids.h"

/** Moves every solid and body for a tick. */
void ph_bodies_move(void);

/** A mover for an actor that is a body. */
ph_mover ph_body_mover(const ph_terrain *terrain, const ph_actor *actor);

/** Moves the actor to where its mover has come. */
void ph_body_follow(ph_actor *actor, const ph_mover *mover);

/** Frees a mover that is inside something. False if it cannot, and the body is then `stuck`. */
bool ph_body_free(ph_mover *mover);

/** Converts between a speed against the body's gravity and one down the screen. */
static inline ph_fix ph_body_upwards(const ph_actor *actor, ph_fix speed) {
    return ph_actor_kind(actor)->body.gravity < 0 ? speed : -speed;
}

static inline bool ph_body_can_jump(const ph_body *body) {
    return body->grounded || body->grace || body->climbing;
}

#endif
