/* Drawing goes to the screen, in whole pixels, with x to the right and y down.
 *
 *     ph_draw_rect((ph_rect){8, 8, fuel, 4}, PH_ORANGE);
 *     ph_draw_rect_outline((ph_rect){7, 7, 66, 6}, PH_WHITE);
 *
 * Every position has the origin added to it, and nothing is drawn outside the clip rectangle.
 * Both, and the blend mode, are put back at the start of each frame. Positions and sizes may be
 * anything within a million pixels of zero.
 */
#ifndef PHOSPHOR_DRAW_H
#define PHOSPHOR_DRAW_H

#include "color.h"

typedef struct ph_point {
    int32_t x, y;
} ph_point;

/** Whole pixels from a top left corner. It is empty unless both sides are above zero. */
typedef struct ph_rect {
    int32_t x, y, width, height;
} ph_rect;

/** The screen's width in pixels. */
int ph_screen_width(void);

/** The screen's height in pixels. */
int ph_screen_height(void);

/** The whole screen. */
ph_rect ph_screen_rect(void);

/** Puts position (0, 0) at this screen pixel, and returns where it was. */
ph_point ph_draw_set_origin(ph_point origin);

/** Keeps drawing inside `clip`, in screen pixels whatever the origin. Returns the old one. */
ph_rect ph_draw_set_clip(ph_rect clip);

/** Draws shapes, text and sprites in this mode from now on. Returns the old one. */
ph_blend ph_draw_set_blend(ph_blend mode);

/** Fills the clip rectangle. */
void ph_draw_clear(ph_color color);

/** One pixel. */
void ph_draw_point(int x, int y, ph_color color);

/** Fills `rect` from a colour for each of its pixels, row by row. Zeros are left as they were. */
void ph_draw_pixels(ph_rect rect, const ph_color *colors);

/** A line one pixel thick, with both ends. It is the same in either direction. */
void ph_draw_line(int from_x, int from_y, int to_x, int to_y, ph_color color);

/** A line `thickness` pixels across, with round ends, so that lines join smoothly. */
void ph_draw_thick_line(int from_x, int from_y, int to_x, int to_y, int thickness, ph_color color);

/** Fills the outline through `count` points, which may be concave or cross itself. A point is the
 *  top left corner of its pixel, so polygons that share an edge meet with no gap or overlap. */
void ph_draw_polygon(const ph_point *points, int count, ph_color color);

/** A filled rectangle. */
void ph_draw_rect(ph_rect rect, ph_color color);

/** The outermost pixels of a rectangle. */
void ph_draw_rect_outline(ph_rect rect, ph_color color);

/** A filled circle around the pixel (x, y), 2 * `radius` + 1 pixels across; `radius` is at most
 *  32,767. */
void ph_draw_circle(int x, int y, int radius, ph_color color);

/** The outermost pixels of that circle. */
void ph_draw_circle_outline(int x, int y, int radius, ph_color color);

#endif
