/* What the game sees of a tick's input. */
#include "world/actions.h"

#include "base/bytes.h"
#include "input/names.h"
#include "world/world.h"

void ph_require_player(int player) {
    if (player < 0 || player >= PH_MAX_PLAYERS)
        ph_fail("there is no player %d; give one from PH_PLAYER_1, which is 0, to PH_PLAYER_4",
                player);
}

static const ph_input_state *seen_by(int player) {
    ph_require_player(player);
    return &ph_world.run.input[player];
}

static void advance(ph_input_state *seen, ph_input input) {
    bool mouse_used = input.mouse_x != seen->now.mouse_x || input.mouse_y != seen->now.mouse_y ||
                      input.held & PH_HOLD(PH_CLICK);
    bool stick_used = input.right_stick_x || input.right_stick_y;
    *seen = (ph_input_state){.now = input,
                             .held_before = seen->now.held,
                             .really_held = input.held,
                             .really_pressed = input.held & ~seen->really_held,
                             .joined = input.present && (!seen->now.present || seen->join_deferred),
                             .uses_mouse = (seen->uses_mouse || mouse_used) && !stick_used};
}

void ph_input_advance(const ph_inputs *inputs) {
    ph_world.requests = (ph_device_requests){0};
    advance(&ph_world.run.input[PH_PLAYER_1], inputs->players[PH_PLAYER_1]);
    for (int player = PH_PLAYER_2; player < PH_MAX_PLAYERS; player++) {
        ph_input_state *seen = &ph_world.run.input[player];
        if (inputs->players[player].present)
            advance(seen, inputs->players[player]);
        else if (seen->now.present || seen->held_before)
            *seen = (ph_input_state){.held_before = seen->now.held};
    }
}

void ph_input_defer_joins(void) {
    for (int player = PH_PLAYER_2; player < PH_MAX_PLAYERS; player++)
        ph_world.run.input[player].join_deferred = ph_world.run.input[player].joined;
}

void ph_input_pretend(ph_input input) {
    ph_require_ticking("ph_input_pretend");
    ph_world.run.input[PH_PLAYER_1].now = input;
}

/* Players */

bool ph_player_present(int player) {
    return player == PH_PLAYER_1 || seen_by(player)->now.present;
}

bool ph_player_joined(int player) {
    return player != PH_PLAYER_1 && seen_by(player)->joined;
}

void ph_player_remove(int player) {
    ph_require_ticking("ph_player_remove");
    ph_require_player(player);
    if (player != PH_PLAYER_1) ph_world.requests.removals[player] = true;
}

/* Actions */

typedef struct actions {
    uint32_t held, pressed, released;
} actions;

static actions actions_of(int player) {
    bool any = player == PH_ANY_PLAYER;
    actions all = {0};
    for (int one = any ? 0 : player; one <= (any ? PH_PLAYER_4 : player); one++) {
        const ph_input_state *seen = seen_by(one);
        all.held |= seen->now.held;
        all.pressed |= seen->now.held & ~seen->held_before;
        all.released |= ~seen->now.held & seen->held_before;
    }
    return all;
}

static void require_action(ph_action action) {
    PH_REQUIRE(ph_action_name(action),
               "%d is not an action; use one such as PH_FIRE, or name it in PH_GAME's .actions",
               action);
}

static bool has(uint32_t bits, ph_action action) {
    require_action(action);
    uint32_t bit = PH_HOLD(action & (PH_MAX_ACTIONS - 1));
    ph_world.requests.actions |= bit;
    return bits & bit;
}

/* Online, every player has a mouse, and a click has to happen where the one who clicks points. */
static ph_input merged_input(void) {
    ph_input shared = seen_by(PH_PLAYER_1)->now;
    for (int player = PH_PLAYER_2; player < PH_MAX_PLAYERS; player++) {
        const ph_input_state *seen = seen_by(player);
        shared.touch |= seen->now.touch;
        bool clicks = (seen->now.held | seen->held_before) & PH_HOLD(PH_CLICK);
        if (!(clicks || seen->now.wheel) || !(seen->now.mouse_x | seen->now.mouse_y)) continue;
        shared.mouse_x = seen->now.mouse_x;
        shared.mouse_y = seen->now.mouse_y;
        shared.wheel = seen->now.wheel;
    }
    return shared;
}

static ph_input input_of(int player) {
    ph_input input = player == PH_ANY_PLAYER ? merged_input() : seen_by(player)->now;
    input.held = actions_of(player).held;
    return input;
}

ph_input ph_shared_input(void) {
    return input_of(PH_ANY_PLAYER);
}

/* A game may look at any action in this. Menus and text fields have requests of their own. */
ph_input ph_player_input(int player) {
    ph_device_requests *requests = &ph_world.requests;
    if (!requests->menu && !requests->text_field) requests->actions = UINT32_MAX;
    return input_of(player);
}

uint32_t ph_player_presses(int player) {
    return actions_of(player).pressed;
}

bool ph_player_held(int player, ph_action action) {
    return has(actions_of(player).held, action);
}

bool ph_player_pressed(int player, ph_action action) {
    return has(actions_of(player).pressed, action);
}

bool ph_player_released(int player, ph_action action) {
    return has(actions_of(player).released, action);
}

bool ph_held(ph_action action) {
    return ph_player_held(PH_PLAYER_1, action);
}

bool ph_pressed(ph_action action) {
    return ph_player_pressed(PH_PLAYER_1, action);
}

bool ph_released(ph_action action) {
    return ph_player_released(PH_PLAYER_1, action);
}

bool ph_any_pressed(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        if (ph_world.run.input[player].really_pressed) return true;
    return false;
}

/* Sticks and triggers */

static ph_fix stick_axis(int8_t push) {
    return ph_max(push, -INT8_MAX) * PH_ONE / INT8_MAX;
}

static ph_fix axis(int8_t push, uint32_t held, ph_action less, ph_action more) {
    int keys = has(held, more) - has(held, less);
    return push ? stick_axis(push) : keys * PH_ONE;
}

static ph_vec2 within_circle(ph_vec2 vector) {
    if (ph_vec_dot(vector, vector) <= (int64_t)PH_ONE * PH_ONE) return vector;
    return ph_vec_toward(ph_vec(0, 0), vector, PH_ONE);
}

ph_fix ph_player_direction_x(int player) {
    ph_input input = input_of(player);
    return axis(input.stick_x, input.held, PH_LEFT, PH_RIGHT);
}

ph_vec2 ph_player_direction(int player) {
    ph_input input = input_of(player);
    return within_circle(ph_vec_fix(axis(input.stick_x, input.held, PH_LEFT, PH_RIGHT),
                                    axis(input.stick_y, input.held, PH_UP, PH_DOWN)));
}

ph_fix ph_direction_x(void) {
    return ph_player_direction_x(PH_PLAYER_1);
}

ph_vec2 ph_direction(void) {
    return ph_player_direction(PH_PLAYER_1);
}

ph_vec2 ph_right_stick(int player) {
    const ph_input *input = &seen_by(player)->now;
    ph_world.requests.right_stick = true;
    return within_circle(
        ph_vec_fix(stick_axis(input->right_stick_x), stick_axis(input->right_stick_y)));
}

ph_fix ph_trigger(int player, ph_button trigger) {
    PH_REQUIRE(trigger == PH_PAD_LEFT_TRIGGER || trigger == PH_PAD_RIGHT_TRIGGER,
               "%d is no trigger; give PH_PAD_LEFT_TRIGGER or PH_PAD_RIGHT_TRIGGER", trigger);
    return ph_ratio(seen_by(player)->now.triggers[trigger == PH_PAD_RIGHT_TRIGGER], UINT8_MAX);
}

/* The mouse and typing */

ph_vec2 ph_mouse(void) {
    const ph_input *input = &seen_by(PH_PLAYER_1)->now;
    return ph_vec_fix(input->mouse_x * PH_ONE, input->mouse_y * PH_ONE);
}

int ph_wheel(void) {
    return seen_by(PH_PLAYER_1)->now.wheel;
}

const char *ph_typed(void) {
    ph_world.requests.typing = true;
    ph_copy(ph_world.typed, seen_by(PH_PLAYER_1)->now.typed, PH_TYPED_PER_TICK);
    return ph_world.typed;
}

/* What goes back to the players */

/* The stronger of two on one tick stands. */
void ph_rumble(int player, ph_fix strength, ph_duration length) {
    ph_require_ticking("ph_rumble");
    if (player != PH_ANY_PLAYER) ph_require_player(player);
    for (int one = 0; one < PH_MAX_PLAYERS; one++) {
        ph_rumble_request *request = &ph_world.requests.rumbles[one];
        if ((one == player || player == PH_ANY_PLAYER) && strength > request->strength)
            *request = (ph_rumble_request){strength, ph_duration_ticks(length)};
    }
}

const char *ph_prompt(int player, ph_action action) {
    ph_require_player(player);
    require_action(action);
    if (!ph_action_name(action)) return "";
    if (ph_world.local.online) player = PH_PLAYER_1; /* whose bindings this machine uses */
    return ph_world.drawing.active ? ph_names_prompt(player, action) : ph_action_label(action);
}

const char *ph_direction_prompt(int player) {
    ph_require_player(player);
    if (ph_world.local.online) player = PH_PLAYER_1;
    return ph_world.drawing.active ? ph_names_direction_prompt(player) : "Directions";
}

bool ph_touch_in_use(void) {
    return merged_input().touch;
}

const char *ph_join_prompt(int player) {
    bool may_join =
        !ph_player_present(player) && player < ph_world.game->players && !ph_world.local.online;
    return ph_world.drawing.active && may_join && ph_world.current_scene->joinable
               ? ph_names_join_prompt(player)
               : "";
}
