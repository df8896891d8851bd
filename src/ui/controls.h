/* The page of the options that rebinds actions. */
#ifndef PH_UI_CONTROLS_H
#define PH_UI_CONTROLS_H

#include <phosphor/input.h>

void ph_controls_open(void);

/** Runs a tick of the page. False once the player has left it. */
bool ph_controls_tick(ph_input input, uint32_t pressed);

/** Offers a press of `button`. True if the page was waiting for one, and has taken it. */
bool ph_controls_take(ph_button button);

void ph_controls_draw(void);

#endif
