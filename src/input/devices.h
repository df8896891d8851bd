/* Turns the platform's events into each player's input for each tick. */
#ifndef PH_INPUT_DEVICES_H
#define PH_INPUT_DEVICES_H

#include "input/seats.h"

/** What is on the screen, as far as that changes what a press means. */
typedef struct ph_input_mode {
    int joinable_players; /**< How many may be in the game, if they may join now; or 0. */
    bool menu;            /**< See ph_bindings_menu_actions. */
    bool typing;          /**< Typed text is passed on. */
    bool text_field;      /**< Keys that type do nothing else. */
    bool capturing;       /**< Presses go to ph_devices_captured, and nowhere else. */
} ph_input_mode;

/** Lets go of everything, has players leave, and forgets presses that no tick has seen. */
void ph_devices_reset(void);

void ph_devices_set_mode(ph_input_mode mode);

/** Takes in an event, and ignores any that is not about input. */
void ph_devices_handle(const ph_event *event);

/** The next tick's input. */
ph_inputs ph_devices_sample(void);

/** Has a player other than the first leave. */
void ph_devices_remove_player(int player);

/** Takes the first button that was pressed while capturing, which for a touch is PH_NO_BUTTON.
 *  False if there has been none. */
bool ph_devices_captured(ph_button *button);

#endif
