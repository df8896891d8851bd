/* Up to four players, each with a gamepad or a part of the keyboard. The first is always there,
 * and has the mouse and every device that nobody else has. The others join in a `.joinable` scene.
 *
 *     PH_GAME(.players = 2);
 *
 *     if (ph_player_joined(PH_PLAYER_2)) spawn_hero(PH_PLAYER_2);
 *     self->vel = ph_vec_scale(ph_player_direction(me->player), PH_FIX(2));
 *     if (ph_player_held(me->player, PH_FIRE)) shoot(self, ph_aim(me->player, self->pos));
 *
 * A player who is not there holds nothing.
 */
#ifndef PHOSPHOR_PLAYER_H
#define PHOSPHOR_PLAYER_H

#include "input.h"
#include "timer.h"

/** Players count from 0, so that they can index an array. PH_ANY_PLAYER asks about all at once. */
enum { PH_ANY_PLAYER = -1, PH_PLAYER_1, PH_PLAYER_2, PH_PLAYER_3, PH_PLAYER_4 };

/** Whether `player` is in the game. */
bool ph_player_present(int player);

/** Whether `player` came into the game on this tick, or in the pause before it. The first never
 * does. */
bool ph_player_joined(int player);

/** Has any player but the first leave before the next tick, as unplugging their gamepad does. */
void ph_player_remove(int player);

/** ph_held for any player. */
bool ph_player_held(int player, ph_action action);

/** ph_pressed for any player. */
bool ph_player_pressed(int player, ph_action action);

/** ph_released for any player. */
bool ph_player_released(int player, ph_action action);

/** ph_direction for any player. */
ph_vec2 ph_player_direction(int player);

/** ph_direction_x for any player. */
ph_fix ph_player_direction_x(int player);

/** All of a player's input on this tick. PH_ANY_PLAYER gives the first's, with everyone's actions.
 */
ph_input ph_player_input(int player);

/** Where `player` aims from the point `from` of the world, as a vector of length PH_ONE: along the
 *  right stick, or at the mouse if that was used last. Zero while they aim with neither. */
ph_vec2 ph_aim(int player, ph_vec2 from);

/** Where the right stick points: a vector of length PH_ONE at most. */
ph_vec2 ph_right_stick(int player);

/** How far PH_PAD_LEFT_TRIGGER or PH_PAD_RIGHT_TRIGGER is pulled, from 0 to PH_ONE. */
ph_fix ph_trigger(int player, ph_button trigger);

/** Shakes the gamepad or phone that `player` is using, with a `strength` of up to PH_ONE. */
void ph_rumble(int player, ph_fix strength, ph_duration length);

/** While drawing: the name of the key, button or touch control that `player` would use for `action`
 *  now, such as "Space". In a tick it is the action's label, so that it cannot change the game. */
const char *ph_prompt(int player, ph_action action);

/** The same for the four directions at once, such as "Arrows", "WASD" or "Stick". */
const char *ph_direction_prompt(int player);

/** The same for the button with which `player` would join; "" if there is none, and in a tick. */
const char *ph_join_prompt(int player);

#endif
