/* What the files of the SDL platform share. */
#ifndef PH_PLATFORM_SDL_H
#define PH_PLATFORM_SDL_H

#include "platform/hosted/hosted.h"

#include <SDL.h>
#include <phosphor/draw.h>

/** Opens the window. False, with an error logged, if there is no display. */
bool ph_sdl_window_open(const ph_platform_setup *setup);

/** The game's pixel under a point of the window. */
ph_point ph_sdl_window_pixel(int x, int y);

/** What PH_EVENT_DISPLAY should say of the display that the window is on. */
int ph_sdl_window_rate(void);

#endif
