/* The rules by which players rebind their actions. No sequence of rebindings leaves an action with
 * no key or no gamepad button, if it had one. ph_bindings_menu_actions keeps the menus working. */
#ifndef PH_UI_REBIND_H
#define PH_UI_REBIND_H

#include <phosphor/input.h>

/** How many players the game has bindings for. */
int ph_rebind_players(void);

/** Whether the options offer to rebind `action`. */
bool ph_rebind_offers(ph_action action);

/** Puts `button` in place of the action's first key or gamepad button. An action that had it gets
 *  the replaced one in return. False, with nothing changed, if the rules forbid that. */
bool ph_rebind(int player, ph_action action, ph_button button);

#endif
