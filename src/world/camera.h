#ifndef PH_WORLD_CAMERA_H
#define PH_WORLD_CAMERA_H

#include <phosphor/camera.h>
#include <phosphor/draw.h>

/** The screen pixel of the world's (0, 0), shake included, `between` of the way from the tick
 *  before. */
ph_point ph_camera_origin(ph_fix between);

/** Cuts to the top left of a level that has just opened. The style stays. */
void ph_camera_enter_level(void);

#endif
