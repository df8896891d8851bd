/* What enemies have in common: arriving, moving, aiming, firing and dying. */
#ifndef ENDLESS_ENEMY_H
#define ENDLESS_ENEMY_H

#include "effects.h"
#include "game.h"

/** The fields of PH_KIND that make an actor a target, and deadly to touch. */
#define ENEMY .group = ENEMIES, .mask = SHIP, .damage = 1

#define DOWNWARD PH_DEGREES(90)

/** Spawns an enemy with its health for this wave. */
ph_actor *enemy_spawn(const ph_kind *kind, ph_vec2 pos);

/** A `died` hook: explodes, scores, and drops credits. */
void enemy_died(ph_actor *self);

/** A random place in the top of the field. */
ph_vec2 enemy_station(void);

/** Sets the velocity to ease towards `target`, at no more than `speed` pixels a tick. */
void enemy_glide(ph_actor *self, ph_vec2 target, ph_fix speed);

/** A `tick` hook: turns the actor back at the edges of the field. */
void enemy_bounce(ph_actor *self);

/** Where the ship nearest to `from` is, or with none where the next will appear. */
ph_vec2 enemy_target(ph_vec2 from);

/** The direction of that from `from`. */
ph_angle enemy_aim(ph_vec2 from);

/** Which of a sheet's sixteen directions is nearest to `angle`. */
int direction_frame(ph_angle angle);

/** A velocity of `speed` times this wave's pace. */
ph_vec2 paced(ph_angle direction, ph_fix speed);

/** Shots that leave together, evenly either side of a direction. */
typedef struct volley {
    int count;        /**< 0 for one */
    ph_angle apart;   /**< 0 for a full ring */
    ph_fix speed;     /**< Pixels a tick in wave 1. */
    ph_anim_id color; /**< 0 for orange */
    bool large;
} volley;

/** Fires a volley from `from`. */
void enemy_fire(ph_vec2 from, ph_angle direction, volley shots);

/** Spawns a flight of Moths, by a route that follows from its number. */
void moths_send(int32_t flight);

/** Has `owner` mark a wedge around the ship, and then sweep a laser across it from `muzzle`, which
 *  is an offset from the owner. That takes BEAM_TICKS. */
void beam_fire(const ph_actor *owner, ph_vec2 muzzle);

enum { BEAM_WARNING_TICKS = 70, BEAM_TICKS = 140 };

/** How many pixels `pos` is inside the wedge that a beam has yet to sweep; negative if outside. */
int32_t beam_depth(const ph_actor *actor, ph_vec2 pos);

#endif
