/* The stock pause screen. It is part of the simulation, since it can restart or leave a scene. */
#ifndef PH_UI_PAUSE_H
#define PH_UI_PAUSE_H

#include <stdbool.h>

/** Whether a press of PH_PAUSE on the next tick would open the screen. */
bool ph_pause_available(void);

/** Opens the screen if the player asks, and runs it. While this gives true, nothing else ticks. */
bool ph_pause_tick(void);

/** Draws it, if it is open. */
void ph_pause_draw(void);

#endif
