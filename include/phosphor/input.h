/* A game asks about actions, and the player's keys, mouse and gamepads are bound to them.
 *
 *     self->vel = ph_vec_scale(ph_direction(), PH_FIX(2));
 *     if (ph_pressed(PH_FIRE)) shoot(self);
 *
 * The answers stay the same for a whole tick. A tap between two ticks is seen exactly once.
 */
#ifndef PHOSPHOR_INPUT_H
#define PHOSPHOR_INPUT_H

#include "button.h"
#include "fields.h"
#include "vector.h"

/** One of the stock actions, or one of the game's own. */
typedef int ph_action;

enum {
    PH_LEFT,
    PH_RIGHT,
    PH_UP,
    PH_DOWN,
    PH_FIRE,
    PH_JUMP,
    PH_CONFIRM,
    PH_BACK,
    PH_PAUSE,
    PH_CLICK,
    PH_OWN_ACTIONS, /**< The first number for a game's own actions. */
    PH_MAX_ACTIONS = 32,
    PH_MAX_BINDINGS = 6,
};

typedef struct ph_action_def {
    const char *name;                   /**< as in an --input file */
    ph_button buttons[PH_MAX_BINDINGS]; /**< What it starts out bound to. */
    const char *label;                  /**< What the options call it, if not its name. */
    bool unused;                        /**< The options leave it out. */
} ph_action_def;

/** All of one tick's input. */
/* clang-format off */
PH_STRUCT_(ph_input,
    (uint32_t, held),  /**< PH_HOLD of each action that is held */
    (int8_t, stick_x), /**< -127 to 127, and 0 at rest */
    (int8_t, stick_y),
    (int16_t, mouse_x),
    (int16_t, mouse_y));
/* clang-format on */

/** An action's bit in ph_input. */
#define PH_HOLD(action) ((uint32_t)1 << (action))

/** Whether `action` is down. */
bool ph_held(ph_action action);

/** Whether `action` went down on this tick. */
bool ph_pressed(ph_action action);

/** Whether `action` came up on this tick. */
bool ph_released(ph_action action);

/** Where the stick or the four direction actions point: a vector of length PH_ONE at most. */
ph_vec2 ph_direction(void);

/** Left and right alone, from -PH_ONE to PH_ONE, whatever else is held. */
ph_fix ph_direction_x(void);

/** The mouse's position on the screen. */
ph_vec2 ph_mouse(void);

/** Has the calls above answer from `input` for the rest of this tick, as a demo or cut scene needs.
 */
void ph_input_pretend(ph_input input);

/** Whether the player really pressed any action on this tick, whatever is pretended. */
bool ph_any_pressed(void);

/** The button in one of an action's PH_MAX_BINDINGS places, or PH_NO_BUTTON. Bindings are the
 *  player's own, so use them for drawing only. */
ph_button ph_binding(ph_action action, int place);

/** Puts `button`, or PH_NO_BUTTON, in one of an action's places. */
void ph_bind(ph_action action, int place, ph_button button);

/** Binds every action as it started out. */
void ph_bindings_reset(void);

/** The action's name, such as "fire"; NULL if there is no such action. */
const char *ph_action_name(ph_action action);

#endif
