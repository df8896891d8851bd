/* The screen, and the clipping that all drawing shares. */
#ifndef PH_GFX_SCREEN_H
#define PH_GFX_SCREEN_H

#include "gfx/kernels.h"

#include <phosphor/draw.h>

/** Screen pixels from `left` and `top` up to, but not with, `right` and `bottom`. */
typedef struct ph_area {
    int32_t left, top, right, bottom;
} ph_area;

typedef struct ph_surface {
    uint8_t *pixels;
    int32_t pitch, width, height;
    ph_point origin;
    ph_area clip;
    /** The clip, and where that reaches the screen's edge, the unseen margin beyond. A stamp that
     *  lies inside needs no clipping. */
    ph_area loose;
    ph_draw_kernels kernels;
} ph_surface;

extern ph_surface ph_screen;

/** Reserves the pixels, and takes up the current set of kernels. */
void ph_screen_start(int width, int height);

static inline uint8_t *ph_screen_at(int32_t x, int32_t y) {
    return ph_screen.pixels + (ptrdiff_t)y * ph_screen.pitch + x;
}

static inline bool ph_area_is_empty(ph_area area) {
    return area.left >= area.right || area.top >= area.bottom;
}

/** The part of `rect` that is inside `area`. */
static inline ph_area ph_area_cut(ph_area area, ph_rect rect) {
    int64_t right = (int64_t)rect.x + rect.width, bottom = (int64_t)rect.y + rect.height;
    return (ph_area){
        ph_max(area.left, rect.x),
        ph_max(area.top, rect.y),
        right < area.right ? (int32_t)(right < area.left ? area.left : right) : area.right,
        bottom < area.bottom ? (int32_t)(bottom < area.top ? area.top : bottom) : area.bottom,
    };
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
