/* The camera chooses the part of the world that is on screen. It stays inside the open level.
 *
 *     ph_camera_follow(hero);
 *     ph_camera_tune((ph_camera_style){.dead_zone = PH_VEC(24, 40), .look_ahead = PH_VEC(40, 0)});
 *     ph_camera_shake(PH_FIX(4), ph_seconds(0.3));
 *
 * It is part of the game's state. Each scene starts with it at rest at the world's top left.
 */
#ifndef PHOSPHOR_CAMERA_H
#define PHOSPHOR_CAMERA_H

#include "fields.h"
#include "timer.h"
#include "vector.h"

struct ph_actor;

/** How the camera follows. With all zeros it keeps the actor exactly in the middle. */
/* clang-format off */
PH_STRUCT_(ph_camera_style,
    (ph_vec2, dead_zone),  /**< The size of a box in which the actor moves without being followed. */
    (ph_vec2, look_ahead), /**< How far to lead in the direction that the actor last moved. */
    (ph_vec2, offset),     /**< From the actor to the point to keep in the middle. */
    (int32_t, lag));       /**< In ticks: each tick closes 1 / (lag + 1) of the way. */
/* clang-format on */

/** Follows `actor` for as long as it lives, starting with a cut to it. NULL stops following. */
void ph_camera_follow(const struct ph_actor *actor);

/** Sets how the camera follows, for the rest of the scene. */
void ph_camera_tune(ph_camera_style style);

/** Moves the middle of the screen to `point`, smoothly between this tick and the last. It stops
 *  following, as ph_camera_cut_to does. */
void ph_camera_move_to(ph_vec2 point);

/** Cuts to `point`, with no motion shown on the way. */
void ph_camera_cut_to(ph_vec2 point);

/** Keeps the view inside a box instead of the level. A zero size goes back to the level. A view
 *  that is larger than its bounds is centred on them. */
void ph_camera_limit(ph_vec2 top_left, ph_vec2 size);

/** Shakes the picture by up to `pixels`, dying away over `length`. A stronger shake that is under
 *  way goes on. Positions in the game are not affected. */
void ph_camera_shake(ph_fix pixels, ph_duration length);

/** The point of the world in the middle of the screen. */
ph_vec2 ph_camera_center(void);

/** The point of the world at the top left of the screen. Add it to a place on the screen, such as
 *  the mouse's, for the place in the world. */
ph_vec2 ph_camera_corner(void);

/** Whether `point` is on screen, or at most `margin` pixels off it. */
bool ph_camera_sees(ph_vec2 point, int margin);

#endif
