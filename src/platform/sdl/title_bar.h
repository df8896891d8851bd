/* A title bar that the game draws itself, for Wayland desktops on which nothing else would: the
 * compositor leaves it to each program, and libdecor has no plugin to do it with. */
#ifndef PH_PLATFORM_SDL_TITLE_BAR_H
#define PH_PLATFORM_SDL_TITLE_BAR_H

#include "platform/sdl/sdl.h"

enum { PH_SDL_TITLE_BAR_HEIGHT = 30 };

/** Whether a new window would have no title bar. Call it once SDL's video has started. */
bool ph_sdl_title_bar_needed(void);

/** Gives a borderless window the bar, and edges to resize it by. The calls below do nothing for any
 *  other window, or in full screen. */
void ph_sdl_title_bar_attach(SDL_Window *window);

/** The height that the bar takes from the top of the window, in the window's units. */
int ph_sdl_title_bar_height(SDL_Window *window);

/** `density` is the display's pixels for each of the window's units. */
void ph_sdl_title_bar_draw(SDL_Window *window, float density);

/** Works the bar's buttons, each as it is let go. False if the event is the game's. */
bool ph_sdl_title_bar_click(SDL_Window *window, const SDL_MouseButtonEvent *click);

#endif
