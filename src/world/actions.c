/* What the game sees of a tick's input. */
#include "world/actions.h"

#include "world/world.h"

static ph_input_state *const seen = &ph_world.run.input;

void ph_input_advance(ph_input input) {
    *seen = (ph_input_state){.now = input,
                             .held_before = seen->now.held,
                             .really_held = input.held,
                             .really_pressed = input.held & ~seen->really_held};
}

void ph_input_pretend(ph_input input) {
    ph_require_ticking("ph_input_pretend");
    seen->now = input;
}

static bool has(uint32_t actions, ph_action action) {
    PH_REQUIRE(ph_action_name(action),
               "%d is not an action; use one such as PH_FIRE, or name it in PH_GAME's .actions",
               action);
    return actions >> (action & (PH_MAX_ACTIONS - 1)) & 1;
}

bool ph_held(ph_action action) {
    return has(seen->now.held, action);
}

bool ph_pressed(ph_action action) {
    return has(seen->now.held & ~seen->held_before, action);
}

bool ph_released(ph_action action) {
    return has(~seen->now.held & seen->held_before, action);
}

bool ph_any_pressed(void) {
    return seen->really_pressed != 0;
}

static ph_fix axis(int8_t stick, ph_action less, ph_action more) {
    if (stick) return ph_max(stick, -INT8_MAX) * PH_ONE / INT8_MAX;
    return (ph_held(more) - ph_held(less)) * PH_ONE;
}

ph_fix ph_direction_x(void) {
    return axis(seen->now.stick_x, PH_LEFT, PH_RIGHT);
}

ph_vec2 ph_direction(void) {
    ph_vec2 direction = {ph_direction_x(), axis(seen->now.stick_y, PH_UP, PH_DOWN)};
    if (ph_vec_dot(direction, direction) <= (int64_t)PH_ONE * PH_ONE) return direction;
    return ph_vec_toward(ph_vec(0, 0), direction, PH_ONE);
}

ph_vec2 ph_mouse(void) {
    return ph_vec_fix(seen->now.mouse_x * PH_ONE, seen->now.mouse_y * PH_ONE);
}
