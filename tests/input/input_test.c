#include "input/devices.h"
#include "support/check.h"
#include "world/actions.h"
#include "world/world.h"

enum { DASH = PH_OWN_ACTIONS };

static const ph_action_def actions[PH_MAX_ACTIONS] = {
    [PH_JUMP] = {.buttons = {PH_KEY_C}}, [DASH] = {.name = "dash", .buttons = {PH_KEY_LEFT_SHIFT}}};

static void start(void) {
    ph_bindings_start(actions);
    ph_devices_reset();
    ph_world.run.input[0] = (ph_input_state){0};
}

static void send(ph_event_type type, int device, int code, int x, int y) {
    ph_devices_handle(&(ph_event){type, device, code, x, y});
}

static void key(ph_button button, bool down) {
    send(PH_EVENT_BUTTON, 0, (int)button, down, 0);
}

static void tick(void) {
    ph_inputs inputs = ph_devices_sample();
    ph_input_advance(&inputs);
}

TEST(a_press_is_pressed_then_held_then_released) {
    start();
    key(PH_KEY_X, true);
    tick();
    assert_true(ph_pressed(PH_FIRE) && ph_held(PH_FIRE) && ph_any_pressed());
    tick();
    assert_true(!ph_pressed(PH_FIRE) && ph_held(PH_FIRE) && !ph_any_pressed());
    key(PH_KEY_X, false);
    tick();
    assert_true(ph_released(PH_FIRE) && !ph_held(PH_FIRE));
    tick();
    assert_false(ph_released(PH_FIRE));
}

TEST(each_tap_between_two_ticks_is_seen_exactly_once) {
    for (int taps = 1; taps <= 40; taps++) {
        start();
        for (int i = 0; i < taps * 2; i++) key(PH_KEY_X, i % 2 == 0);
        int presses = 0;
        for (int i = 0; i < 20; i++) {
            tick();
            presses += ph_pressed(PH_FIRE);
        }
        assert_int_equal(presses, ph_min(taps, 4));
        assert_false(ph_held(PH_FIRE));
    }
}

TEST(a_key_that_was_down_when_focus_went_reads_as_released) {
    start();
    key(PH_KEY_LEFT, true);
    tick();
    send(PH_EVENT_BLUR, 0, 0, 0, 0);
    tick();
    assert_true(ph_released(PH_LEFT));
}

TEST(an_action_is_held_until_its_last_button_is_up) {
    start();
    key(PH_KEY_LEFT, true);
    key(PH_KEY_A, true);
    key(PH_KEY_LEFT, false);
    tick();
    tick();
    assert_true(ph_held(PH_LEFT));
}

TEST(unplugging_a_pad_lets_go_of_its_buttons_and_stick_alone) {
    start();
    key(PH_KEY_X, true);
    send(PH_EVENT_BUTTON, 0, PH_PAD_START, 1, 0);
    send(PH_EVENT_BUTTON, 1, PH_PAD_EAST, 1, 0);
    send(PH_EVENT_STICK, 0, 0, 32767, 0);
    tick();
    assert_int_equal(ph_direction().x, PH_ONE);
    send(PH_EVENT_UNPLUG, 0, 0, 0, 0);
    tick();
    assert_int_equal(ph_player_input(PH_PLAYER_1).held, PH_HOLD(PH_FIRE) | PH_HOLD(PH_BACK));
    assert_int_equal(ph_direction().x, 0);
}

TEST(a_stick_is_still_at_rest_grows_smoothly_and_does_not_chatter) {
    start();
    ph_fix last = 0;
    for (int push = 0; push <= 32767; push += 151) {
        send(PH_EVENT_STICK, 2, 0, 0, -push);
        tick();
        assert_in_range(-ph_direction().y - last, 0, push < 7000 ? 0 : PH_ONE / 50);
        last = -ph_direction().y;
    }
    assert_near(last, PH_ONE, PH_ONE / 50);
    for (int i = 0; i < 10; i++) {
        send(PH_EVENT_STICK, 2, 0, 0, i % 2 ? -14000 : -16000);
        tick();
        assert_true(ph_held(PH_UP) && !ph_pressed(PH_UP));
    }
}

TEST(diagonals_are_no_faster_than_straight_lines) {
    start();
    ph_input_advance(&(ph_inputs){{{.held = PH_HOLD(PH_RIGHT) | PH_HOLD(PH_UP)}}});
    assert_near(ph_direction().x, PH_FIX(0.70711), 2);
    assert_near(ph_direction().y, PH_FIX(-0.70711), 2);
    assert_int_equal(ph_direction_x(), PH_ONE);
}

TEST(games_add_actions_and_players_rebind_them) {
    start();
    assert_int_equal(ph_action_named("Dash"), DASH);
    assert_string_equal(ph_button_name(ph_binding(DASH, 0)), "Left Shift");
    assert_string_equal(ph_button_name(PH_PAD_RIGHT), "Pad Right");
    assert_string_equal(ph_button_name(PH_KEY_F12), "F12");
    assert_int_equal(ph_bindings_actions(ph_bindings_of(PH_PLAYER_1), PH_KEY_Z), 0);
    ph_bind(DASH, 0, PH_MOUSE_RIGHT);
    send(PH_EVENT_MOUSE, 0, 0, 31, 7);
    key(PH_MOUSE_RIGHT, true);
    tick();
    assert_true(ph_pressed(DASH));
    assert_true(ph_vec_equal(ph_mouse(), ph_vec(31, 7)));
    ph_bindings_reset();
    assert_int_equal(ph_binding(DASH, 0), PH_KEY_LEFT_SHIFT);
    assert_stops(ph_held(DASH + 1), "is not an action");
}

TEST(pretended_input_has_its_own_presses) {
    start();
    for (int i = 0; i < 2; i++) {
        tick();
        ph_input_pretend((ph_input){.held = PH_HOLD(PH_FIRE)});
        assert_int_equal(ph_pressed(PH_FIRE), i == 0);
        assert_false(ph_any_pressed());
    }
}
