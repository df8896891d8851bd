/* A fade blends the whole screen towards one colour, while the game goes on.
 *
 *     ph_fade_to(PH_RGB(0x000020), PH_FIX(0.5), ph_seconds(2));
 *     ph_screen_flash(PH_RGB(0xffffff), ph_ticks(12));
 */
#ifndef PHOSPHOR_FADE_H
#define PHOSPHOR_FADE_H

#include "color.h"
#include "timer.h"

/** Fades from the current amount to `amount` (0 to PH_ONE) of `color` over `length`, and stays. */
void ph_fade_to(ph_color color, ph_fix amount, ph_duration length);

/** Fades back to the true colours over `length`. */
void ph_fade_clear(ph_duration length);

/** Whether a fade is still on its way. */
bool ph_fading(void);

/** Turns the screen to `color` at once, and back over `length`. A fade goes on under it. */
void ph_screen_flash(ph_color color, ph_duration length);

#endif
