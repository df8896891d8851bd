/* Where the game's picture goes in a window. */
#ifndef PH_PLATFORM_HOSTED_VIEWPORT_H
#define PH_PLATFORM_HOSTED_VIEWPORT_H

#include <phosphor/draw.h>

/** The largest whole scale that leaves room round a window for `game` on `desktop`. */
int ph_viewport_scale(ph_point game, ph_point desktop);

/** Centred at the largest whole scale, or shrunk to fit a window that is smaller than the game. */
ph_rect ph_viewport_in(ph_point game, ph_point window);

/** The game's pixel that is nearest to the window's `pixel`. */
ph_point ph_viewport_pixel(ph_point game, ph_point window, ph_point pixel);

#endif
