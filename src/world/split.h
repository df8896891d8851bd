/* How the screen is shared among the players' cameras. A set of views has a bit for each player.
 *
 * The size of a view affects the game, through the camera's bounds and what it sees, so it follows
 * from the state alone. Online, a machine draws only its own player's view, widened to the whole
 * screen, and ticks still see the split. */
#ifndef PH_WORLD_SPLIT_H
#define PH_WORLD_SPLIT_H

#include "world/world.h"

/** Runs the statement that follows for each player in a set of views, as the variable `name`. */
#define PH_EACH_VIEW(name, views)                                                                  \
    for (int name##_left_ = (int)(views), (name) = 0; name##_left_; name##_left_ >>= 1, (name)++)  \
        if (name##_left_ & 1)

/** The views that the state has. There is at least one. */
static inline uint32_t ph_views_in_state(void) {
    return ph_world.scene.views ? ph_world.scene.views : 1;
}

/** The views that are on the screen. */
static inline uint32_t ph_views_shown(void) {
    bool only_own =
        PH_HAS_NETWORK && ph_world.drawing.active && ph_world.scene.views & ph_world.local.bit;
    return only_own ? ph_world.local.bit : ph_views_in_state();
}

/** The view that ph_camera_select chose, or else all that are on the screen. */
static inline uint32_t ph_views_chosen(void) {
    return ph_world.chosen_camera ? ph_world.chosen_camera : ph_views_shown();
}

/** A player's bit. If there is no such player the game stops, and names `call`. */
uint32_t ph_view_bit(int player, const char *call);

/** A player's part of the screen, or all of it if they have none. */
ph_rect ph_view_area(int player);

/** The nearest place to `corner` at which a player's view is inside its camera's bounds. */
ph_vec2 ph_view_bounded(int player, ph_vec2 corner);

/** The top left of a player's view as it is shown, for a camera that the state has at `corner`. */
ph_vec2 ph_view_corner(int player, ph_vec2 corner);

/** What a player's camera has in view, in whole pixels of the world and without shake. */
ph_rect ph_view_in_world(int player);

/** The player whose view is nearest to a pixel of the screen, among the chosen views. */
int ph_view_at(ph_point pixel);

#endif
