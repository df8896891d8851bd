#ifndef PH_WORLD_FADE_H
#define PH_WORLD_FADE_H

#include <phosphor/fade.h>

/** Whether the engine can work with fades that have been read from a file. */
bool ph_fade_valid(void);

void ph_fade_tick(void);

/** How far the palette is moved just now, and towards what. */
ph_fix ph_fade_now(ph_color *color);

#endif
