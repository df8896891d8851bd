#include "world/split.h"

#include <phosphor/level.h>
#include <phosphor/player.h>

enum { GAP = 2, OFF_SCREEN = -16384 };

uint32_t ph_view_bit(int player, const char *call) {
    if (player < 0 || player >= PH_MAX_VIEWS)
        ph_fail("%s was given the player %d; use one from PH_PLAYER_1 to PH_PLAYER_4", call,
                player);
    return 1U << player;
}

/* One of two equal halves. */
static ph_rect half_of(ph_rect whole, bool stacked, bool second) {
    int32_t *start = stacked ? &whole.y : &whole.x, *side = stacked ? &whole.height : &whole.width;
    int32_t half = ph_max((*side - GAP) / 2, 1);
    if (second) *start += *side - half;
    *side = half;
    return whole;
}

/* Three or four views lie in two rows. The third of three has the whole of the lower row. */
static ph_rect area_among(uint32_t views, int player) {
    ph_rect screen = ph_screen_rect();
    if (!(views & (views - 1))) return screen;
    int count = 0, place = -1;
    PH_EACH_VIEW(each, views) {
        if (each == player) place = count;
        count++;
    }
    if (place < 0) return screen;
    const ph_scene *scene = ph_world.current_scene;
    if (count == 2) return half_of(screen, scene && scene->stacked_views, place == 1);
    ph_rect row = half_of(screen, true, place >= 2);
    return count == 3 && place == 2 ? row : half_of(row, false, place % 2 == 1);
}

ph_rect ph_view_area(int player) {
    return area_among(ph_views_shown(), player);
}

static ph_fix clamp_to_bounds(ph_fix corner, ph_fix start, ph_fix size, int screen) {
    if (size <= 0) return corner;
    int64_t slack = (int64_t)size - PH_FIX(screen);
    int64_t most = start + (slack < 0 ? slack / 2 : slack);
    return slack < 0 || corner > most ? ph_fix_narrow(most, "the camera") : ph_max(corner, start);
}

ph_vec2 ph_view_bounded(int player, ph_vec2 corner) {
    const ph_camera_state *camera = &ph_world.scene.cameras[player];
    bool limited = camera->limit_size.x > 0 || camera->limit_size.y > 0;
    ph_vec2 start = limited ? camera->limit_corner : (ph_vec2){0, 0};
    ph_vec2 size = limited ? camera->limit_size : ph_level_size();
    ph_rect area = ph_view_area(player);
    return (ph_vec2){clamp_to_bounds(corner.x, start.x, size.x, area.width),
                     clamp_to_bounds(corner.y, start.y, size.y, area.height)};
}

ph_vec2 ph_view_corner(int player, ph_vec2 corner) {
    if (ph_views_shown() == ph_views_in_state()) return corner;
    ph_rect part = area_among(ph_views_in_state(), player), whole = ph_screen_rect();
    ph_vec2 growth = ph_vec(whole.width / 2 - part.width / 2, whole.height / 2 - part.height / 2);
    return ph_view_bounded(player, ph_vec_sub(corner, growth));
}

ph_rect ph_view_in_world(int player) {
    ph_vec2 corner = ph_view_corner(player, ph_world.scene.cameras[player].corner);
    ph_rect area = ph_view_area(player);
    return (ph_rect){ph_floor(corner.x), ph_floor(corner.y), area.width, area.height};
}

int ph_view_at(ph_point pixel) {
    int nearest = 0;
    int32_t least = INT32_MAX;
    PH_EACH_VIEW(player, ph_views_chosen()) {
        ph_rect area = ph_view_area(player);
        int32_t distance = ph_abs(pixel.x - ph_clamp(pixel.x, area.x, area.x + area.width - 1)) +
                           ph_abs(pixel.y - ph_clamp(pixel.y, area.y, area.y + area.height - 1));
        if (distance >= least) continue;
        least = distance;
        nearest = player;
    }
    return nearest;
}

/* What a game draws in the view of a player at another machine falls off the screen. */
ph_rect ph_camera_view(int player) {
    uint32_t bit = ph_view_bit(player, "ph_camera_view");
    if (ph_views_shown() & bit) return ph_view_area(player);
    return ph_views_in_state() & bit ? (ph_rect){OFF_SCREEN, OFF_SCREEN, 0, 0} : (ph_rect){0};
}

int ph_camera_select(int player) {
    int before = ph_world.chosen_camera ? __builtin_ctz(ph_world.chosen_camera) : PH_ANY_PLAYER;
    ph_world.chosen_camera = player == PH_ANY_PLAYER ? 0 : ph_view_bit(player, "ph_camera_select");
    return before;
}
