/* Surfaces off the screen, in the screen's own kind of pixel. To draw on one, put it in the place
 * of ph_screen. A pixel of 0 is clear in both kinds. */
#ifndef PH_GFX_SURFACE_H
#define PH_GFX_SURFACE_H

#include "gfx/screen.h"
#include "pack/palette_format.h"

/** A clear surface, with no clip and its origin at its top left. Release its `memory`. */
ph_surface ph_surface_make(int32_t width, int32_t height, const char *purpose);

/** Makes the pixels inside the clip clear. */
void ph_surface_erase(const ph_surface *surface);

/** Draws a surface as a sprite, with its `pivot` at the screen pixel `at`. */
void ph_surface_draw(const ph_surface *surface, ph_point pivot, ph_point at,
                     const ph_sprite_style *style);

/** Replaces `to` with the part of `from` that has its top left at `corner`. */
void ph_surface_copy(const ph_surface *to, const ph_surface *from, ph_point corner);

/** Takes `amount` of each pixel's opacity away. In 256 colours it clears that share of the pixels,
 *  which `seed` chooses. */
void ph_surface_fade(const ph_surface *surface, ph_fix amount, uint32_t seed);

/** Multiplies each pixel by the opacity of the mask's, or if `inverted` by its transparency. */
void ph_surface_mask(const ph_surface *surface, const ph_surface *mask, bool inverted);

/** Converts pixels that were drawn in the palette `old` to the current one. */
void ph_surface_convert(const ph_surface *surface, const ph_palette *old);

#endif
