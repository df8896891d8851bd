/* The picture of the state. */
#ifndef PH_RUNTIME_RENDER_H
#define PH_RUNTIME_RENDER_H

#include "platform/platform.h"
#include "world/view.h"

/** Draws the state, `between` of the way from the tick before, and gives the first view. */
ph_view ph_render(ph_fix between);

/** The screen as it was last drawn, with the fade in its palette. */
ph_platform_frame ph_rendered_frame(void);

#endif
