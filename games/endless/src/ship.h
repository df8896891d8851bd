/* The players' ships, their bolts, and the credits that they gather. */
#ifndef ENDLESS_SHIP_H
#define ENDLESS_SHIP_H

#include "game.h"

/** SHIP_MARGIN is how near it can come to the edges of the field. */
enum { SHIP_HOME_Y = 168, SHIP_MARGIN = 10, BOLT_SPEED = 6 };

/** Flies a ship for `player` in from below, briefly invulnerable. */
void ship_launch(int player);

/** The ship that `player` is flying, or NULL. */
ph_actor *ship_of(int player);

/** The ship that is nearest to `pos`, or NULL. */
const ph_actor *ship_nearest(ph_vec2 pos);

/** Takes the ship out of the player's hands, and off the top of the screen. */
void ship_depart(ph_actor *self);

/** Whether a ship, or with none the place where the next will appear, is within `reach`. */
bool ship_within(ph_vec2 pos, ph_fix reach);

/** Fires one bolt with the damage and piercing that the player has bought. */
ph_actor *bolt_fire(ph_vec2 from, ph_angle direction);

/** Scatters crystals worth `amount` credits. */
void credits_drop(ph_vec2 pos, int32_t amount);

#endif
