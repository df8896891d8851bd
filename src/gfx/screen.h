/* The screen, and the clipping that all drawing shares. */
#ifndef PH_GFX_SCREEN_H
#define PH_GFX_SCREEN_H

#include "gfx/kernels.h"

#include <phosphor/draw.h>

/** Screen pixels from `left` and `top` up to, but not with, `right` and `bottom`. */
typedef struct ph_area {
    int32_t left, top, right, bottom;
} ph_area;

/** x + y * 2^32, so that one addition moves both, and one test finds if either is negative. */
typedef uint64_t ph_xy;

PH_INLINE ph_xy ph_xy_of(int32_t x, int32_t y) {
    return (ph_xy)x + ((ph_xy)y << 32);
}

/** Whether no part of either is negative. */
PH_INLINE bool ph_xy_none_negative(ph_xy one, ph_xy other) {
    return !((one | other) & 0x8000000080000000U);
}

/** A position, or a move, in both the forms that drawing wants: to test, and to find its pixel. */
typedef struct ph_spot {
    ph_xy place;
    uint32_t offset; /**< In bytes. It wraps, and is right again inside the room. */
} ph_spot;

/** The clip, and where that reaches the screen's edge, the unseen margin beyond. What lies inside
 *  needs no clipping. Spots count from its top left. */
typedef struct ph_room {
    uint8_t *pixels;
    ph_xy size;
    ph_spot origin, screen;
    ph_area area;
} ph_room;

typedef struct ph_surface {
    uint8_t *pixels;
    int32_t pitch, width, height;
    ph_point origin;
    ph_area clip;
    ph_room room;
    ph_draw_kernels kernels;
    uint8_t *scratch; /**< A block of PH_SCRATCH_SIDE pixels a side. */
} ph_surface;

extern ph_surface ph_screen;

/** Reserves the pixels, and takes up the current set of kernels. */
void ph_screen_start(int width, int height);

static inline uint8_t *ph_screen_at(int32_t x, int32_t y) {
    return ph_screen.pixels + (ptrdiff_t)y * ph_screen.pitch + x;
}

PH_INLINE ph_spot ph_spot_moved(ph_spot from, int32_t x, int32_t y) {
    return (ph_spot){from.place + ph_xy_of(x, y),
                     from.offset + (uint32_t)y * (uint32_t)ph_screen.pitch + (uint32_t)x};
}

/** The spot of a position on the screen. */
PH_INLINE ph_spot ph_spot_at(int32_t x, int32_t y) {
    return ph_spot_moved(ph_screen.room.screen, x, y);
}

/** Whether a rectangle lies inside the room. */
PH_INLINE bool ph_room_holds(ph_xy place, ph_xy size) {
    return ph_xy_none_negative(place, ph_screen.room.size - size - place);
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
