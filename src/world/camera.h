#ifndef PH_WORLD_CAMERA_H
#define PH_WORLD_CAMERA_H

#include "world/view.h"

#include <phosphor/camera.h>
#include <phosphor/kind.h>

/** Follows the target, once the actors have moved. */
void ph_camera_tick(void);

/** At the very end of every tick: finishes a cut, and notes the move that frames will show. */
void ph_camera_finish_tick(void);

/** How a player's camera sees the world: in the frame that is being drawn, or else at this tick.
 *  The view's `background` and `covered` are left for the level. */
ph_view ph_camera_look(int player);

/** Cuts to the top left of a level that has just opened. The style stays. With
 *  `travellers`, the actors that have come from the last level, cameras go on following those. */
void ph_camera_enter_level(const ph_kind *travellers);

/** Whether the engine can work with a camera that has been read from a file. */
bool ph_camera_valid(void);

#endif
