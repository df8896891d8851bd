/* In development, an object whose class is no kind yet shows as a box with the class's name. */
#ifndef PH_WORLD_LEVEL_MARKERS_H
#define PH_WORLD_LEVEL_MARKERS_H

#include <phosphor/draw.h>

/** `origin` is the screen pixel of the level's (0, 0). */
void ph_level_draw_markers(ph_point origin);

#endif
