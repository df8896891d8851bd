#include "world/world.h"

#include <phosphor/player.h>

ph_vec2 ph_aim(int player, ph_vec2 from) {
    ph_vec2 stick = ph_right_stick(player);
    const ph_input_state *seen = &ph_world.run.input[player];
    if (!seen->uses_mouse) return ph_vec_toward(ph_vec(0, 0), stick, PH_ONE);
    int chosen = ph_camera_select(player);
    ph_vec2 target = ph_screen_to_world(ph_vec(seen->now.mouse_x, seen->now.mouse_y));
    ph_camera_select(chosen);
    return ph_vec_toward(from, target, PH_ONE);
}
