/* Which buttons press which actions, for each player. None of this is part of the state. */
#ifndef PH_INPUT_BINDINGS_H
#define PH_INPUT_BINDINGS_H

#include <phosphor/player.h>

/** The actions that choose in menus and leave them. The options do not rebind these. */
#define PH_MENU_CHOICES (PH_HOLD(PH_CONFIRM) | PH_HOLD(PH_BACK) | PH_HOLD(PH_CLICK))

static inline bool ph_is_pad_button(ph_button button) {
    return button >= PH_PAD_SOUTH;
}

static inline bool ph_is_mouse_button(ph_button button) {
    return button >= PH_MOUSE_LEFT && button < PH_PAD_SOUTH;
}

/** One player's buttons, by action and place. */
typedef struct ph_bindings {
    uint8_t buttons[PH_MAX_ACTIONS][PH_MAX_BINDINGS];
} ph_bindings;

/** Takes the game's PH_MAX_ACTIONS definitions, or NULL, and binds every action afresh. */
void ph_bindings_start(const ph_action_def *actions);

/** A player's bindings, which the caller may change. */
ph_bindings *ph_bindings_of(int player);

/** The same as they started out. */
const ph_bindings *ph_default_bindings(int player);

/** The actions that `button` is bound to, as PH_HOLD bits. */
uint32_t ph_bindings_actions(const ph_bindings *bindings, ph_button button);

/** What `button` does while a menu is showing, however the options have rebound it; or 0 if menus
 *  have no use for it. */
uint32_t ph_bindings_menu_actions(int player, ph_button button);

/** The action with this name in any letter case, or -1. */
ph_action ph_action_named(const char *name);

/** What players know an action as, such as "Fire". */
const char *ph_action_label(ph_action action);

#endif
