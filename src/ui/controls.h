/* The page of the options that rebinds actions. */
#ifndef PH_UI_CONTROLS_H
#define PH_UI_CONTROLS_H

#include <phosphor/input.h>

/** Puts the page back as it opens. */
void ph_controls_reset(void);

/** Runs a tick of the page. False once the player has left it. */
bool ph_controls_tick(ph_input input, uint32_t pressed);

/** Whether the page is waiting for a button, which it takes from ph_devices_captured. */
bool ph_controls_waiting(void);

void ph_controls_draw(void);

#endif
