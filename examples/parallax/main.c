/* A level with a panorama and two tile layers that scroll at different speeds, all set up in Tiled.
 * The camera travels back and forth along a path that is drawn in the map. */
#include "assets.h"
#include <phosphor.h>

PH_FIELDS(valley, (ph_fix, travelled));

static void tour(void) {
    valley *scene = PH_SCENE_STATE(valley);
    ph_camera_move_to(ph_path_advance(ph_object_named("tour"), &scene->travelled, PH_FIX(2)));
}

PH_SCENE(valley, .level = LEVEL_VALLEY, .start = tour, .tick = tour);
