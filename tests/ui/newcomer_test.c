/* What a player does without meaning to: looks away, mashes a button, or taps with a thumb. */
#include "desk.h"
#include "runtime/game.h"
#include "ui/choices.h"
#include "ui/menu.h"
#include "ui/options.h"
#include "ui/rebind.h"
#include "world/snapshot.h"
#include "world/world.h"

PH_FIELDS(game, (ph_menu, menu), (int32_t, choices), (int32_t, chosen), (int32_t, presses),
          (bool, cut_scene), (char, typed, 16));

static const ph_menu_def three = {.items = {{.label = "A"}, {.label = "B"}, {.label = "C"}}};
static char steering[48];

static void tick_title(void) {
    game *seen = PH_GAME_STATE();
    ph_menu_event event = ph_menu_tick(&seen->menu, &three);
    seen->choices += event.chosen;
    if (event.chosen) seen->chosen = event.item;
}

static void tick_play(void) {
    if (PH_GAME_STATE()->cut_scene) ph_pause_hold_off();
}

static void draw_play(void) {
    g_strlcpy(steering, ph_direction_prompt(PH_PLAYER_1), sizeof steering);
}

static void tick_over(void) {
    game *seen = PH_GAME_STATE();
    seen->presses += ph_fresh_press(PH_FIRE) || ph_fresh_press(PH_CLICK);
    g_strlcat(seen->typed, ph_typed(), sizeof seen->typed);
}

PH_SCENE(title, .tick = tick_title);
PH_SCENE(play, .pausable = true, .tick = tick_play, .draw = draw_play);
PH_SCENE(over, .tick = tick_over);
PH_GAME(.first = &play_scene);

static void blur(void) {
    send(PH_EVENT_BLUR, 0, 0, 0, 0);
    frames(3);
}

static void tap_at(int device, int x, int y) {
    send(PH_EVENT_MOUSE, device, 0, x, y);
    tap_on(device, PH_MOUSE_LEFT);
}

static void use_touch(void) {
    send(PH_EVENT_TOUCH, PH_TOUCH_SCREEN, PH_CLICK, 0, 0);
    frames(3);
}

TEST(losing_the_focus_pauses_once_and_the_replay_agrees) {
    const char *path = fixture_path("away.rec");
    launch_in(NULL, "--record", path);
    use_touch();
    blur();
    blur();
    assert_true(ph_world.scene.pause.open);
    tap(PH_KEY_ENTER);
    frames(10);
    assert_false(ph_world.scene.pause.open);
    uint32_t hash = ph_world_hash();
    assert_int_equal(ph_engine_stop(), 0);

    launch_in(NULL, "--replay", path);
    for (uint64_t wake = 0; ph_engine_step(&wake); ph_headless.time = wake)
        send(PH_EVENT_BLUR, 0, 0, 0, 0);
    assert_int_equal(ph_world_hash(), hash);
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(the_pause_waits_for_a_fade_or_a_cut_scene_unless_the_player_comes_back) {
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        launch_in(&title_scene, "--seed", "1");
        ph_scene_fade(&play_scene, ph_ticks(10));
        blur();
        if (comes_back) tap(PH_KEY_Q);
        frames(20);
        assert_int_equal(ph_world.scene.pause.open, !comes_back);
        assert_int_equal(ph_engine_stop(), 0);
    }
    launch_in(NULL, "--seed", "1");
    PH_GAME_STATE()->cut_scene = true;
    frames(2);
    blur();
    assert_false(ph_world.scene.pause.open);
    PH_GAME_STATE()->cut_scene = false;
    frames(3);
    assert_true(ph_world.scene.pause.open);
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(mashing_into_a_screen_does_nothing_there_until_it_stops) {
    static const ph_button buttons[] = {PH_KEY_SPACE, PH_PAD_SOUTH, PH_MOUSE_LEFT, PH_KEY_X};
    for (int i = 0; i < PH_COUNT(buttons); i++) {
        launch_in(NULL, "--seed", "1");
        const game *seen = PH_GAME_STATE();
        send(PH_EVENT_MOUSE, 0, 0, 160, 100);
        for (int taps = 0; taps < 10; taps++, frames(20)) {
            if (taps == 2) ph_scene_go(buttons[i] == PH_KEY_X ? &over_scene : &title_scene);
            tap(buttons[i]);
        }
        assert_int_equal(seen->choices + seen->presses, 0);
        frames(20);
        for (int taps = 0; taps < 4; taps++) tap(buttons[i]);
        assert_int_equal(seen->choices + seen->presses, 4);
        assert_int_equal(ph_engine_stop(), 0);
    }
}

TEST(a_double_click_reaches_only_the_first_screen_whichever_has_a_menu) {
    for (int from_menu = 0; from_menu < 2; from_menu++) {
        launch_in(from_menu ? &title_scene : &over_scene, "--seed", "1");
        tap_at(0, 160, 100);
        ph_scene_go(from_menu ? &over_scene : &title_scene);
        frames(2);
        tap_at(0, 161, 101);
        assert_int_equal(PH_GAME_STATE()->choices + PH_GAME_STATE()->presses, 1);
        assert_int_equal(ph_engine_stop(), 0);
    }
}

TEST(a_key_that_was_down_before_typing_began_types_nothing) {
    launch_in(NULL, "--seed", "1");
    send(PH_EVENT_BUTTON, 0, PH_KEY_X, 1, 0);
    frames(2);
    ph_scene_go(&over_scene);
    frames(3);
    send(PH_EVENT_TEXT, 0, 'x', 0, 0);
    send(PH_EVENT_BUTTON, 0, PH_KEY_B, 1, 0);
    send(PH_EVENT_TEXT, 0, 'b', 0, 0);
    frames(3);
    assert_string_equal(PH_GAME_STATE()->typed, "b");
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(rows_grow_for_a_thumb_but_only_after_its_first_tap_has_landed) {
    launch_in(&title_scene, "--seed", "1");
    ph_rect small = ph_menu_layout_of(&three).row;
    tap_at(PH_TOUCH_SCREEN, 160, small.y + 2 * small.height);
    assert_true(ph_touch_in_use() && PH_GAME_STATE()->chosen == 2);
    ph_rect large = ph_menu_layout_of(&three).row;
    frames(40);
    tap_at(PH_TOUCH_SCREEN, 160, large.y);
    assert_true(PH_GAME_STATE()->choices == 2 && PH_GAME_STATE()->chosen == 0);

    ph_menu_def low = {.title = "Low", .offset = {0, 60}};
    for (int count = 0; count < PH_MAX_MENU_ITEMS; count++) {
        low.items[count].label = "Row";
        ph_menu_layout layout = ph_menu_layout_of(&low);
        assert_in_range(layout.row.height, 22, 29);
        assert_in_range(layout.window.y, 0, 200 - layout.window.height);
    }
    tap(PH_KEY_DOWN);
    assert_int_equal(ph_menu_layout_of(&three).row.height, small.height);
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(the_prompt_for_steering_names_the_device_and_its_keys) {
    static const ph_button wasd[] = {PH_KEY_A, PH_KEY_D, PH_KEY_W, PH_KEY_S};
    launch_in(NULL, "--seed", "1");
    assert_string_equal(steering, "Arrows");
    assert_string_equal(ph_direction_prompt(PH_PLAYER_1), "Directions");
    for (ph_action action = PH_LEFT; action <= PH_DOWN; action++) {
        assert_true(ph_rebind(PH_PLAYER_1, action, wasd[action]));
        frames(1);
        if (action == PH_LEFT) assert_string_equal(steering, "Up A Down Right");
    }
    assert_string_equal(steering, "WASD");
    tap(PH_PAD_NORTH);
    assert_string_equal(steering, "Stick");
    tap(PH_KEY_Q);
    use_touch();
    assert_string_equal(steering, "Stick");
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(a_machine_with_no_fullscreen_has_no_row_for_it) {
    launch_in(NULL, "--seed", "1");
    ph_options_omit_fullscreen();
    ph_options_open();
    choose(2);
    assert_true(ph_chosen.meters && !ph_chosen.fullscreen);
    choose(4);
    assert_false(ph_options_showing());
    assert_int_equal(ph_engine_stop(), 0);
}
