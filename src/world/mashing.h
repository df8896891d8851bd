/* A player who is mashing a button as a menu appears has not yet seen the menu. So quick presses of
 * each action are counted, until a screen takes one. Once a run is long enough to be mashing, no
 * screen takes a press of it, and it ends only with a rest. */
#ifndef PH_WORLD_MASHING_H
#define PH_WORLD_MASHING_H

#include <phosphor/input.h>

/** Counts this tick's presses. */
void ph_mashing_tick(void);

/** Takes this tick's presses of `actions`, by any player, and gives those that are not mashing.
 * Both are PH_HOLD bits. */
uint32_t ph_take_fresh_presses(uint32_t actions);

#endif
