#ifndef PH_WORLD_FADE_H
#define PH_WORLD_FADE_H

#include <phosphor/fade.h>

/** Adds the fade to the state. */
void ph_fade_start(void);

void ph_fade_tick(void);

/** How far the palette is moved just now, and towards what. */
ph_fix ph_fade_now(ph_color *color);

#endif
