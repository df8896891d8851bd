/* A canvas is a picture off the screen. Draw on it with the usual calls, and then draw it as you
 * would a sprite. It keeps its pixels from frame to frame.
 *
 *     static const ph_canvas minimap = {.width = 64, .height = 40, .paint = paint_walls};
 *     ph_canvas_draw(&minimap, 4, 4, NULL);
 *
 *     ph_canvas_begin(&floor);
 *     ph_sprite_draw(SPRITE_STAIN, 0, x, y);
 *     ph_canvas_end();
 *
 * A canvas is no part of the game's state, and nothing can read its pixels, so any hook may draw on
 * one. It starts afresh whenever time jumps (a rewind, a loaded world, a reload) and with each
 * scene or level: it is cleared, and its `paint` hook runs before it is next used.
 */
#ifndef PHOSPHOR_CANVAS_H
#define PHOSPHOR_CANVAS_H

#include "sprite.h"

enum { PH_MAX_CANVAS_SIDE = 4096 };

/** Declare it `static const`, since the engine knows it by its address. */
typedef struct ph_canvas {
    int32_t width, height; /**< in pixels; 0 for the screen's */
    ph_point pivot;        /**< What it is placed by and turns about. Zero is its top left. */
    void (*paint)(void);   /**< Draws what it starts with, from the state. May be NULL. */
    bool lasting;          /**< It keeps its pixels through changes of scene and level. */
} ph_canvas;

/** Sends all drawing to `canvas`, with (0, 0) at its top left, until ph_canvas_end in the same
 *  hook. Pairs of these may be nested. */
void ph_canvas_begin(const ph_canvas *canvas);

/** Goes back to where drawing went before, with its origin, clip and blend mode. */
void ph_canvas_end(void);

/** Draws a canvas with its pivot at (x, y), in a sprite's style. NULL is the plain style. */
void ph_canvas_draw(const ph_canvas *canvas, int x, int y, const ph_sprite_style *style);

/** Has it start afresh: call this when something that `paint` draws has changed. */
void ph_canvas_reset(const ph_canvas *canvas);

/** Makes all of it more transparent, by `amount` from 0 to PH_ONE, as a trail fades. */
void ph_canvas_fade(const ph_canvas *canvas, ph_fix amount);

/** Keeps only the part of `canvas` that `mask` covers, with their top left corners together. With
 *  `inverted` it keeps the rest, so that the mask cuts holes. */
void ph_canvas_mask(const ph_canvas *canvas, const ph_canvas *mask, bool inverted);

/** Copies the screen into it, from the pixel (x, y) rightwards and down. A draw hook gets what has
 *  been drawn so far. A tick gets the picture that it ends with, before any change of scene. */
void ph_canvas_capture(const ph_canvas *canvas, int x, int y);

#endif
