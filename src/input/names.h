/* What is printed on the keys and gamepads that the players really have. */
#ifndef PH_INPUT_NAMES_H
#define PH_INPUT_NAMES_H

#include "input/seats.h"

/** Notes the character that `key` types in the player's layout. */
void ph_names_set_key(ph_button key, uint32_t character);

/** Notes what sort of gamepad `pad` is, or with PH_NO_PAD that it has gone. */
void ph_names_set_pad(ph_device pad, ph_pad_style style);

/** What `button` says on the keyboard or the gamepad of `player`; NULL for no button. */
const char *ph_button_label(int player, ph_button button);

/** The first place with a gamepad's button for `action`, or else with a key that no other player
 *  has taken; -1 if there is none. */
int ph_first_place(int player, ph_action action, bool pad);

/** What ph_prompt, ph_direction_prompt and ph_join_prompt give while drawing. */
const char *ph_names_prompt(int player, ph_action action);
const char *ph_names_direction_prompt(int player);
const char *ph_names_join_prompt(int player);

#endif
