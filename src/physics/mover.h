/* Moves a box through terrain, which is all boxes too: a slope is a flight of one-pixel steps.
 *
 * The one basic operation is a cast, which finds how far the box can go along one axis and what
 * stops it. The box only ever moves by a cast's result, so it can neither end inside a solid nor
 * pass through one. A diagonal move is halved until each part, taken along x and then along y,
 * stays near the true line.
 *
 * Along x the box walks. When it is stopped, it tries to rise by up to `step` and go on; when it
 * leaves the end of its floor, it looks for another up to `step` below. Along y it rises or falls,
 * and if it only clips a corner, it is nudged aside by up to `corner` and goes on. */
#ifndef PH_PHYSICS_MOVER_H
#define PH_PHYSICS_MOVER_H

#include "physics/terrain.h"

#include <phosphor/body.h>

typedef struct ph_mover {
    const ph_terrain *terrain;
    ph_body *body; /**< Gets what it hits, whether it is grounded, and the end of a drop. */
    ph_bounds box; /**< In the world. */
    ph_fix step;   /**< The tallest that it walks up or down. */
    ph_fix corner; /**< How far it may still be nudged aside. */
    bool top_down; /**< It is nudged round corners whichever way it goes, and not only upwards. */
    /** Gravity pulls it up the screen, so it stands on ceilings. What is one-way is never ground.
     */
    bool upside_down;
} ph_mover;

/** The way to its feet. */
static inline ph_way ph_mover_down(const ph_mover *mover) {
    return mover->upside_down ? PH_WAY_UP : PH_WAY_DOWN;
}

/** Moves by as much of `motion` as it can, and returns the sides on which it was stopped. */
uint8_t ph_mover_move(ph_mover *mover, ph_vec2 motion);

/** Moves along one axis because a solid carries or pushes it, and notes nothing in the body. */
void ph_mover_push(ph_mover *mover, bool vertical, ph_fix distance);

/** Whether it would stay on the ground while walking `distance`, or until a wall. */
bool ph_mover_stays_grounded(ph_mover mover, ph_fix distance);

/** If it stands only on what is one-way, lets it fall through that, and returns true. */
bool ph_mover_drop(ph_mover *mover);

/** Has the solids, which have made their `motion`, carry and push it. False if that crushes it. A
 *  `crate` is not stopped by others, so that a stack is not crushed against itself. */
bool ph_mover_ride(ph_mover *mover, bool crate);

/** Whether it is dropping through `obstacle`. */
static inline bool ph_body_drops_through(const ph_body *body, const ph_obstacle *obstacle) {
    return body->dropping && obstacle->one_way &&
           (obstacle->box.top <= body->drop_line ||
            (obstacle->id && obstacle->id == body->drop_solid));
}

#endif
