#ifndef PH_WORLD_ACTIONS_H
#define PH_WORLD_ACTIONS_H

#include <phosphor/player.h>

/** Makes `inputs` the current tick's. */
void ph_input_advance(const ph_inputs *inputs);

/** For a tick that runs no hooks: has ph_player_joined give the same on the next. */
void ph_input_defer_joins(void);

/** The actions that `player`, or PH_ANY_PLAYER, pressed on this tick, as PH_HOLD bits. */
uint32_t ph_player_presses(int player);

/** ph_player_input of PH_ANY_PLAYER, without counting as the game's reading of every action. */
ph_input ph_shared_input(void);

/** Stops any build unless `player` is one of the four. */
void ph_require_player(int player);

#endif
