/* Turns the platform's events into one ph_input a tick. */
#ifndef PH_INPUT_INPUT_H
#define PH_INPUT_INPUT_H

#include "platform/platform.h"

#include <phosphor/input.h>

/** Takes the game's PH_MAX_ACTIONS definitions, or NULL, and binds every action afresh. */
void ph_bindings_start(const ph_action_def *actions);

/** The actions that `button` is bound to, as PH_HOLD bits. */
uint32_t ph_bindings_actions(ph_button button);

/** The action with this name in any letter case, or -1. */
ph_action ph_action_named(const char *name);

/** Queues changes to what is held, and hands them out at one an action a tick. Zero it to start. */
typedef struct ph_taps {
    uint32_t held, handed_out;
    uint8_t changes[PH_MAX_ACTIONS];
} ph_taps;

/** Notes that `held` is what is held now. */
void ph_taps_hold(ph_taps *taps, uint32_t held);

/** What the next tick should see held. */
uint32_t ph_taps_next(ph_taps *taps);

/** Lets go of everything, and forgets presses that no tick has seen. */
void ph_devices_reset(void);

/** Takes in a button, stick, mouse, unplug or blur event, and ignores any other. */
void ph_devices_handle(const ph_event *event);

/** The next tick's input. */
ph_input ph_devices_sample(void);

#endif
