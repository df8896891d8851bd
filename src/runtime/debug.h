/* The debug keys of a development build, and what they show. */
#ifndef PH_RUNTIME_DEBUG_H
#define PH_RUNTIME_DEBUG_H

#include "runtime/meters.h"
#include "world/view.h"

#include <phosphor/button.h>

typedef struct ph_debug {
    bool overlay, shapes, paused;
    int slowdown; /**< as ph_pacer takes it */
    int steps;    /**< Ticks that were asked for while paused. */
} ph_debug;

/** Acts on a press of `button`, if it is a debug key. */
void ph_debug_press(ph_debug *debug, ph_button button);

/** Draws whatever is switched on, over a frame that was drawn with `view`. */
void ph_debug_draw(const ph_debug *debug, const ph_meters *meters);

#endif
