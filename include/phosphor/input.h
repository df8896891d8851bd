/* A game asks about actions, and the player's keys, mouse and gamepads are bound to them.
 *
 *     self->vel = ph_vec_scale(ph_direction(), PH_FIX(2));
 *     if (ph_pressed(PH_FIRE)) shoot(self);
 *
 * The answers stay the same for a whole tick. A tap between two ticks is seen exactly once. These
 * calls are about the first player; player.h has the others.
 */
#ifndef PHOSPHOR_INPUT_H
#define PHOSPHOR_INPUT_H

#include "button.h"
#include "fields.h"
#include "id.h"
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
    PH_MAX_PLAYERS = 4,
    PH_TYPED_PER_TICK = 7, /**< In bytes. Any more wait for the next tick. */
};

typedef struct ph_action_def {
    const char *name;                         /**< as in an --input file */
    ph_button buttons[PH_MAX_BINDINGS];       /**< What it starts out bound to. */
    const char *label;                        /**< What the options call it, if not its name. */
    bool unused;                              /**< The options leave it out. */
    ph_button other_keys[PH_MAX_PLAYERS - 1]; /**< Its key for players 2, 3 and 4. */
} ph_action_def;

/** All of one player's input on one tick. It has no padding, so its bytes can be compared. */
/* clang-format off */
PH_STRUCT_(ph_input,
    (uint32_t, held),  /**< PH_HOLD of each action that is held */
    (int8_t, stick_x), /**< -127 to 127, and 0 at rest */
    (int8_t, stick_y),
    (int16_t, mouse_x),
    (int16_t, mouse_y),
    (int8_t, right_stick_x),
    (int8_t, right_stick_y),
    (uint8_t, triggers, 2), /**< Left and right, from 0 to 255. */
    (int8_t, wheel),
    (bool, present),                  /**< The player has joined. The first need not say so. */
    (char, typed, PH_TYPED_PER_TICK), /**< Whole characters of UTF-8, and then zeros if there is room. */
    (bool, touch));                   /**< They play by touch, so menus have room for a thumb. */
/* clang-format on */

/** Every player's input on one tick. */
PH_STRUCT_(ph_inputs, (ph_input, players, PH_MAX_PLAYERS));

/** An action's bit in ph_input. */
#define PH_HOLD(action) ((uint32_t)1 << (action))

/** Whether `action` is down. */
bool ph_held(ph_action action);

/** Whether `action` went down on this tick. */
bool ph_pressed(ph_action action);

/** Whether any player pressed `action` on this tick, and meant it for this screen. It is false for
 *  the second half of a double click on another screen, and for mashing that began before the game
 *  asked, until that stops. Ask on each tick of a screen such as "Game over". Menus do. */
bool ph_fresh_press(ph_action action);

/** Whether `action` came up on this tick. */
bool ph_released(ph_action action);

/** Where the stick or the four direction actions point: a vector of length PH_ONE at most. */
ph_vec2 ph_direction(void);

/** Left and right alone, from -PH_ONE to PH_ONE, whatever else is held. */
ph_fix ph_direction_x(void);

/** The mouse's position on the screen. On a tick when one of its buttons goes down or comes up,
 *  this is where that happened. */
ph_vec2 ph_mouse(void);

/** Whether any player is using a touch screen. Menus then have taller rows, and buttons of your own
 *  should be at least a fourteenth of the screen's width each way. */
bool ph_touch_in_use(void);

/** The notches that the mouse's wheel turned on this tick: above 0 is up, away from the player. */
int ph_wheel(void);

/** The UTF-8 that was typed on this tick, in the player's own layout, with "\b" for Backspace.
 *  Typing is heard only while the game asks on each tick. */
const char *ph_typed(void);

/** From now on, draws `sprite` with its pivot at the mouse. 0 brings back the system's cursor. */
void ph_cursor_set(ph_sprite_id sprite);

/** Shows no cursor until the next ph_cursor_set, except over the stock menus. */
void ph_cursor_hide(void);

/** Has the calls above answer from `input` for the rest of this tick, as a demo or cut scene needs.
 */
void ph_input_pretend(ph_input input);

/** Whether any player really pressed any action on this tick, whatever is pretended. */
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
