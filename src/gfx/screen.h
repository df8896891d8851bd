/* The screen, and the clipping that all drawing shares. */
#ifndef PH_GFX_SCREEN_H
#define PH_GFX_SCREEN_H

#include "gfx/rgba.h"

#include <phosphor/draw.h>

/** Screen pixels from `left` and `top` up to, but not with, `right` and `bottom`. */
typedef struct ph_area {
    int32_t left, top, right, bottom;
} ph_area;

PH_INLINE ph_xy ph_xy_of(int32_t x, int32_t y) {
    return (ph_xy)x + ((ph_xy)y << 32);
}

/** The parts of a ph_xy in which neither is negative. */
PH_INLINE int32_t ph_xy_x(ph_xy xy) {
    return (int32_t)(uint32_t)xy;
}

PH_INLINE int32_t ph_xy_y(ph_xy xy) {
    return (int32_t)(xy >> 32);
}

/** The guard band is the clip, widened by the blitter's margin wherever it reaches the screen's
 *  edge. What lies inside it needs no clipping. Its points count from its top left. */
typedef struct ph_guard_band {
    uint8_t *pixels;
    ph_xy size;
    ph_xy origin, screen; /**< The drawing origin, and the screen's top left. */
    ph_area area;
} ph_guard_band;

/** Where drawing goes, and the blitter that suits its pixels. */
typedef struct ph_surface {
    uint8_t *pixels, *memory;
    int32_t pitch, width, height;
    ph_point screen_size; /**< The real screen's, even if this surface is off it. */
    ph_point origin;
    ph_area clip;
    ph_guard_band guard;
    ph_blend blend;
    ph_blitter blitter;
    const ph_rgba_kernels *rgba; /**< NULL in 256 colours */
    int32_t pixel_shift;
    int32_t blit_pitch; /**< The screen's own, which compiled and full-colour blits are for. */
    uint8_t *scratch;   /**< A block of PH_SCRATCH_SIDE pixels a side. */
} ph_surface;

extern ph_surface ph_screen;

/** Whether the screen is in full colour: never, as the compiler can see, under DOS. */
#define PH_FULL_COLOR (PH_HAS_FULL_COLOR && ph_screen.rgba)

/** A pixel takes 1 << this many bytes. */
#define PH_PIXEL_SHIFT (PH_HAS_FULL_COLOR ? ph_screen.pixel_shift : 0)

/** Reserves the pixels, and takes the blitter of the current set of kernels. */
void ph_screen_start(int width, int height, bool full_color);

/** Gives ph_screen new, clear pixels of this size, and resets its view. */
void ph_screen_reserve(int32_t width, int32_t height, const char *purpose);

/** `mode`, or if it cannot be drawn the normal one, with a complaint. */
ph_blend ph_blend_checked(ph_blend mode);

/** A colour in the current blend mode. */
ph_brush ph_brush_of(ph_color color);

/** Fills what the clip leaves of a rectangle of screen pixels. */
void ph_brush_fill(ph_brush brush, ph_rect rect);

/** The same, as far as each pixel is covered: from 0 for not at all to 255. In 256 colours it fills
 *  those that are at least half covered. */
void ph_brush_cover(ph_brush brush, ph_rect rect, const uint8_t *coverage, ptrdiff_t stride);

static inline uint8_t *ph_screen_at(int32_t x, int32_t y) {
    return ph_screen.pixels + (ptrdiff_t)y * ph_screen.pitch + x * ((ptrdiff_t)1 << PH_PIXEL_SHIFT);
}

/** `area` is on the screen, and is not empty. */
PH_INLINE ph_target ph_screen_target(ph_area area) {
    return (ph_target){ph_screen_at(area.left, area.top), ph_screen.pitch, area.right - area.left,
                       area.bottom - area.top};
}

/** A screen position as a point of the guard band. */
PH_INLINE ph_xy ph_guard_point(int32_t x, int32_t y) {
    return ph_screen.guard.screen + ph_xy_of(x, y);
}

/** Whether a rectangle lies inside the guard band. */
PH_INLINE bool ph_guard_holds(ph_xy corner, ph_xy size) {
    return !((corner | (ph_screen.guard.size - size - corner)) & 0x8000000080000000U);
}

/** The pixel at a point inside the guard band. */
PH_INLINE uint8_t *ph_guard_at(ph_xy point) {
    return ph_screen.guard.pixels + ((uint32_t)ph_xy_y(point) * (uint32_t)ph_screen.pitch +
                                     ((uint32_t)ph_xy_x(point) << PH_PIXEL_SHIFT));
}

static inline bool ph_area_is_empty(ph_area area) {
    return area.left >= area.right || area.top >= area.bottom;
}

/** Where `length` pixels from `start` end, held between `low` and `high`. */
static inline int32_t ph_end_within(int32_t start, int32_t length, int32_t low, int32_t high) {
    int32_t end = 0;
    if (__builtin_add_overflow(start, length, &end)) return length < 0 ? low : high;
    return end < high ? ph_max(end, low) : high;
}

static inline ph_area ph_area_shared(ph_area a, ph_area b) {
    return (ph_area){ph_max(a.left, b.left), ph_max(a.top, b.top), ph_min(a.right, b.right),
                     ph_min(a.bottom, b.bottom)};
}

/** The smallest area that holds both. */
static inline ph_area ph_area_joined(ph_area a, ph_area b) {
    return (ph_area){ph_min(a.left, b.left), ph_min(a.top, b.top), ph_max(a.right, b.right),
                     ph_max(a.bottom, b.bottom)};
}

/** The part of `rect` that is inside `area`. */
static inline ph_area ph_area_cut(ph_area area, ph_rect rect) {
    return (ph_area){ph_max(area.left, rect.x), ph_max(area.top, rect.y),
                     ph_end_within(rect.x, rect.width, area.left, area.right),
                     ph_end_within(rect.y, rect.height, area.top, area.bottom)};
}

/** A position, with the origin added. */
static inline ph_point ph_on_screen(int32_t x, int32_t y) {
    return (ph_point){x + ph_screen.origin.x, y + ph_screen.origin.y};
}

/** `dividend` / `divisor`, rounded down; `divisor` is above zero. */
static inline int32_t ph_divide_down(int32_t dividend, int32_t divisor) {
    return dividend < 0 ? ~(~dividend / divisor) : dividend / divisor;
}

#endif
