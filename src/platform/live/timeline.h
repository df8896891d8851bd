/* Moving through the history with the keys and the mouse, and the bar that shows where. */
#ifndef PH_LIVE_TIMELINE_H
#define PH_LIVE_TIMELINE_H

#include "runtime/debug.h"

/** Acts on a button, with the mouse at `mouse`. True if the press was the timeline's alone. */
bool ph_timeline_take(ph_debug *debug, ph_button button, bool down, ph_point mouse);

/** Stops scrubbing, as if every button had been let go. */
void ph_timeline_release(void);

/** Scrubs, if a key or the mouse is held. Call it before each frame. */
void ph_timeline_frame(const ph_debug *debug, ph_point mouse);

/** The y at which it begins. */
int ph_timeline_top(void);

void ph_timeline_draw(void);

#endif
