/* The camera chooses the part of the world that is on screen. It stays inside the open level.
 *
 *     ph_camera_follow(hero);
 *     ph_camera_tune((ph_camera_style){.dead_zone = PH_VEC(24, 40), .look_ahead = PH_VEC(40, 0)});
 *     ph_camera_shake(PH_FIX(4), ph_seconds(0.3));
 *
 * It is part of the game's state. Each scene starts with it at rest at the world's top left. For a
 * split screen, give each player a camera:
 *
 *     ph_camera_split(PH_PLAYER_2, second_hero);
 */
#ifndef PHOSPHOR_CAMERA_H
#define PHOSPHOR_CAMERA_H

#include "draw.h"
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

/** The point of the world at the top left of the screen, without shake. */
ph_vec2 ph_camera_corner(void);

/** Whether `point` is on screen, or at most `margin` pixels off it. */
bool ph_camera_sees(ph_vec2 point, int margin);

/* Between the world and the screen. All three include shake. In a draw hook they match the frame
 * that is being drawn, which lies between ticks; in a tick they are the same on every machine. */

/** The point of the world that is shown at a point of the screen, such as ph_mouse(). */
ph_vec2 ph_screen_to_world(ph_vec2 point);

/** The pixel of the screen that shows a point of the world. */
ph_point ph_world_to_screen(ph_vec2 point);

/** The pixel of the screen that an actor is drawn at, for a label that keeps up with it. */
ph_point ph_actor_to_screen(const struct ph_actor *actor);

/* A split screen */

/** Gives `player` a part of the screen, and a camera that follows `actor` there. NULL takes both
 *  away. Each scene and level starts with the whole screen given to the first player. */
void ph_camera_split(int player, const struct ph_actor *actor);

/** The part of the screen that `player` has, for placing a status bar. Empty if they have none. */
ph_rect ph_camera_view(int player);

/** Has the calls above mean the camera of `player` alone, and gives the choice that held before.
 *  Each tick starts with PH_ANY_PLAYER: then tuning, limits, shake and ph_camera_sees cover all
 *  cameras, ph_screen_to_world uses the one under its point, and the rest use the first. Hooks that
 *  draw the world run once for each camera, with that one chosen. */
int ph_camera_select(int player);

#endif
