/* The stock options, which the loop runs in place of the game's ticks. */
#ifndef PH_UI_OPTIONS_H
#define PH_UI_OPTIONS_H

#include <phosphor/input.h>

/** Closes the options, and says whether ph_options_open may show them from now on. */
void ph_options_allow(bool allowed);

/** While muted, ph_options_open does nothing. It is for ticks that are not this player's doing. */
void ph_options_mute(bool muted);

bool ph_options_showing(void);

void ph_options_tick(ph_input input, uint32_t pressed);

void ph_options_draw(void);

#endif
