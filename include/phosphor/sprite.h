/* A sprite is a list of frames from a picture in assets/. It is drawn with its pivot, by default
 * its centre, at the position that you give, and it flips, scales and turns about that pivot.
 *
 *     ph_sprite_draw(SPRITE_HEART, 0, 12, 12);
 *     ph_sprite_draw_styled(SPRITE_SHIP, frame, x, y, &(ph_sprite_style){.flash = PH_WHITE});
 *
 * Frames count from 0. Actors draw their own sprites; these calls are for everything else.
 */
#ifndef PHOSPHOR_SPRITE_H
#define PHOSPHOR_SPRITE_H

#include "draw.h"
#include "fields.h"
#include "shape.h"

/** One colour of the art, and what to draw in its place. */
PH_STRUCT_(ph_color_swap, (ph_color, from), (ph_color, to));

typedef struct ph_sprite_style {
    bool flip_x, flip_y;        /**< Mirrors left to right, or top to bottom, before turning. */
    ph_angle angle;             /**< Clockwise. */
    ph_fix scale;               /**< Up to 256; 0 for PH_ONE. Below 0 nothing is drawn. */
    ph_vec2 stretch;            /**< A further scale for each axis, by the same rule. */
    ph_fix transparency;        /**< 0 is solid and PH_ONE unseen; see ph_color_translucent. */
    ph_color flash;             /**< Draws every pixel in this colour. */
    ph_color tint;              /**< Multiplies every colour by this one. */
    ph_blend blend;             /**< 0 for that of ph_draw_set_blend. */
    const ph_color_swap *remap; /**< A list that ends with {0}. */
} ph_sprite_style;

/** Draws a frame with its pivot at (x, y). */
void ph_sprite_draw(ph_sprite_id sprite, int frame, int x, int y);

/** The same in a style. NULL is the plain style. */
void ph_sprite_draw_styled(ph_sprite_id sprite, int frame, int x, int y,
                           const ph_sprite_style *style);

/** Fills `rect` with a frame as a nine-slice window: corners stay, and edges and middle repeat.
 *  A sprite with no nine-slice rectangle is cut in thirds. */
void ph_sprite_draw_window(ph_sprite_id sprite, int frame, ph_rect rect);

/** Whether the game has this sprite, for an id from ph_id_of. */
bool ph_sprite_exists(ph_sprite_id sprite);

/** The number of frames. */
int ph_sprite_frame_count(ph_sprite_id sprite);

/** A frame's whole canvas in pixels, as it lies when the pivot is at (0, 0). */
ph_rect ph_sprite_canvas(ph_sprite_id sprite, int frame);

/** A frame's pivot, in pixels from the top left of its canvas. */
ph_point ph_sprite_pivot(ph_sprite_id sprite, int frame);

/** A frame's hit shapes, relative to the pivot, and in `count` how many there are. */
const ph_shape *ph_sprite_shapes(ph_sprite_id sprite, int frame, int *count);

#endif
