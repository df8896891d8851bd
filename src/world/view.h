/* How a frame looks at the world. */
#ifndef PH_WORLD_VIEW_H
#define PH_WORLD_VIEW_H

#include <phosphor/draw.h>
#include <phosphor/input.h>
#include <phosphor/vector.h>

enum { PH_MAX_VIEWS = PH_MAX_PLAYERS };

typedef struct ph_view {
    int player;
    ph_rect area;    /**< of the screen */
    ph_fix between;  /**< How far things are drawn along their last move, up to PH_ONE. */
    ph_vec2 corner;  /**< The camera's, that far along, without shake. */
    ph_vec2 move;    /**< Things that last moved by this keep their place on the screen. */
    ph_point origin; /**< The screen pixel of the world's (0, 0), shake included. */
    ph_color background;
    bool covered; /**< Every pixel will be painted, so the screen need not be cleared. */
} ph_view;

/** The player's options, which change what is drawn and never the state. */
typedef struct ph_comfort_options {
    bool less_flashing, less_shake;
} ph_comfort_options;

extern ph_comfort_options ph_comfort;

/** The place that is `between`, 0 to PH_ONE, of the way from `from` to `to`. */
static inline ph_fix ph_place_between(ph_fix from, ph_fix to, ph_fix between) {
    return from + (ph_fix)((int64_t)(to - from) * between >> 16);
}

/** The pixel of `pos`, rounded so that it steps just when that of `leader` does. */
static inline int ph_pixel_beside(ph_fix pos, ph_fix leader) {
    ph_fix leader_error = (ph_fix)((uint32_t)(leader + PH_ONE / 2) % PH_ONE) - PH_ONE / 2;
    return ph_round(pos - leader_error);
}

#endif
