#include "desk.h"

#include "runtime/game.h"
#include "runtime/render.h"
#include "ui/choices.h"
#include "ui/menu.h"
#include "ui/options.h"
#include "world/view.h"

PH_KIND(dot, .vel = PH_VEC(1, 0));

static void spawn_dot(void) {
    ph_spawn(&dot_kind, ph_vec(0, 0));
}

static void draw_box(void) {
    ph_menu_draw_window((ph_rect){0, 0, 20, 20});
}

PH_SCENE(title, .draw = draw_box);
PH_SCENE(play, .start = spawn_dot, .pausable = true, .restartable = true);
PH_GAME(.first = &title_scene, .actions = {[PH_JUMP] = {.unused = true}},
        .menu_style = {.fill = PH_BROWN});

static const ph_menu_def three = {.items = {{.label = "One"},
                                            {.label = "Two", .disabled = true},
                                            {.label = "Three", .level = 2, .levels = 8}}};

static ph_menu_event step(ph_menu *menu, const ph_menu_def *def, ph_input input) {
    ph_simulation_tick(input);
    return ph_menu_tick(menu, def);
}

static ph_menu_event press(ph_menu *menu, const ph_menu_def *def, ph_action action) {
    step(menu, def, (ph_input){0});
    return step(menu, def, (ph_input){.held = PH_HOLD(action)});
}

TEST(keys_move_round_the_items_that_can_be_chosen) {
    fixture_start(NULL);
    ph_menu menu = {0};
    assert_int_equal(press(&menu, &three, PH_DOWN).item, 2);
    assert_int_equal(press(&menu, &three, PH_LEFT).change, -1);
    assert_int_equal(press(&menu, &three, PH_DOWN).item, 0);
    assert_int_equal(press(&menu, &three, PH_UP).item, 2);
    assert_true(press(&menu, &three, PH_CONFIRM).chosen);
    assert_true(press(&menu, &three, PH_BACK).back);
    assert_int_equal(fixture_pixel(PH_ONE, 10, 10), PH_BROWN);
}

TEST(a_held_direction_repeats_unless_it_was_held_before_the_menu) {
    fixture_start(NULL);
    const ph_input right = {.held = PH_HOLD(PH_RIGHT)};
    for (int held_before = 0; held_before < 2; held_before++) {
        ph_menu menu = {0};
        int changes = 0;
        for (int tick = 0; tick < 60; tick++) changes += step(&menu, &three, right).change;
        assert_int_equal(changes, held_before ? 0 : 1 + (60 - 24) / 6);
    }
}

TEST(the_mouse_selects_when_it_moves_and_clicks_items_and_bars) {
    fixture_start(NULL);
    ph_menu menu = {0};
    ph_rect row = ph_menu_layout_of(&three).row;
    ph_input mouse = {.mouse_x = (int16_t)row.x, .mouse_y = (int16_t)(row.y + 2 * row.height)};
    assert_int_equal(step(&menu, &three, mouse).item, 0);
    mouse.mouse_x++;
    assert_int_equal(step(&menu, &three, mouse).item, 2);
    mouse.held = PH_HOLD(PH_CLICK);
    assert_true(step(&menu, &three, mouse).chosen);
    step(&menu, &three, (ph_input){0});
    mouse.mouse_x = (int16_t)(row.x + row.width - 6);
    assert_int_equal(step(&menu, &three, mouse).change, 6);
    step(&menu, &three, (ph_input){0});
    mouse.mouse_y = (int16_t)(row.y + row.height);
    assert_false(step(&menu, &three, mouse).chosen);
}

TEST(a_long_menu_scrolls_to_keep_the_selection_on_the_screen) {
    fixture_start(NULL);
    ph_menu_def def = {.title = "Long"};
    for (int i = 0; i < PH_MAX_MENU_ITEMS; i++) def.items[i].label = "Item";
    ph_menu_layout layout = ph_menu_layout_of(&def);
    assert_true(layout.window.y >= 0 && layout.in_view < PH_MAX_MENU_ITEMS);
    ph_menu menu = {0};
    for (int i = 0; i < 50; i++) {
        press(&menu, &def, PH_DOWN);
        ph_menu_draw(&menu, &def);
        ph_platform_frame frame = ph_rendered_frame();
        int y = layout.row.y + (menu.selected - menu.top) * layout.row.height;
        assert_in_range(y, layout.row.y, 200 - layout.row.height);
        assert_int_equal(PH_RGB(frame.palette[frame.pixels[y * frame.pitch + layout.row.x]]),
                         PH_BLUE);
    }
}

static void launch(char *flag, const char *value) {
    launch_in(&play_scene, flag, value);
}

TEST(pausing_stops_the_game_and_can_resume_restart_or_quit) {
    launch("--seed", "1");
    tap(PH_KEY_ESCAPE);
    ph_fix x = ph_first(NULL)->pos.x;
    frames(20);
    assert_int_equal(ph_first(NULL)->pos.x, x);
    tap(PH_KEY_ESCAPE);
    assert_true(ph_first(NULL)->pos.x > x);
    frames(100);
    tap(PH_PAD_START);
    choose(2);
    frames(20);
    assert_in_range(ph_first(NULL)->pos.x, PH_ONE, PH_FIX(20));
    tap(PH_KEY_P);
    choose(3);
    frames(20);
    assert_ptr_equal(ph_scene_current(), &title_scene);
}

TEST(options_and_bindings_take_effect_last_and_run_no_tick) {
    g_autofree char *folder = g_path_get_dirname(fixture_path("any"));
    ph_hosted_set_saves(folder);
    launch("--seed", "1");
    tap(PH_KEY_ESCAPE);
    choose(1);
    uint32_t ticks = ph_running.ticks;
    choose(4);
    assert_true(ph_comfort.less_flashing);
    choose(2);
    choose(4); /* Fire, since there is no jump between it and Pause. */
    tap(PH_KEY_P);
    assert_int_equal(ph_bindings_actions(ph_bindings_of(PH_PLAYER_1), PH_KEY_P), PH_HOLD(PH_FIRE));
    assert_int_equal(ph_bindings_actions(ph_bindings_of(PH_PLAYER_1), PH_KEY_X), PH_HOLD(PH_PAUSE));
    choose(0);
    tap(PH_KEY_ESCAPE);
    assert_int_equal(ph_binding(PH_FIRE, 0), PH_KEY_P);
    tap(PH_KEY_ESCAPE);
    assert_int_equal(ph_running.ticks, ticks);
    tap(PH_KEY_ESCAPE);
    assert_true(!ph_options_showing() && ph_frozen());
    assert_int_equal(ph_engine_stop(), 0);

    ph_comfort.less_flashing = false;
    launch("--seed", "1");
    assert_true(ph_comfort.less_flashing);
    assert_int_equal(ph_binding(PH_FIRE, 0), PH_KEY_P);
    ph_options_open();
    choose(6);
    choose(6);
    assert_int_equal(ph_binding(PH_FIRE, 0), PH_KEY_X);
}

TEST(a_game_for_one_has_no_online_screen) {
    launch("--seed", "1");
    ph_online_open();
    assert_false(ph_options_showing());
    ph_options_open();
    assert_true(ph_options_showing());
}

TEST(rebinding_leaves_the_menus_and_every_action_usable) {
    launch("--seed", "1");
    ph_bindings_reset();
    ph_options_open();
    choose(6);
    choose(4);
    for (int i = 0; i < 2; i++) tap(PH_KEY_F11);
    tap(PH_KEY_ESCAPE);
    assert_int_equal(ph_binding(PH_FIRE, 0), PH_KEY_X);
    choose(1); /* Pause, whose Escape also backs out of menus. */
    tap(PH_KEY_UP);
    assert_int_equal(ph_bindings_actions(ph_bindings_of(PH_PLAYER_1), PH_KEY_UP),
                     PH_HOLD(PH_PAUSE));
    assert_int_equal(ph_binding(PH_UP, 1), PH_KEY_W);
    assert_int_equal(ph_bindings_actions(ph_bindings_of(PH_PLAYER_1), PH_KEY_ESCAPE),
                     PH_HOLD(PH_BACK));
}

TEST(a_double_click_does_not_pass_from_the_pause_screen_to_the_options_or_back) {
    launch("--seed", "1");
    tap(PH_PAD_START);
    ph_headless_send((ph_event){.type = PH_EVENT_MOUSE, .x = 160, .y = 101});
    tap(PH_MOUSE_LEFT);
    assert_true(ph_options_showing());
    ph_choices before = ph_chosen;
    tap(PH_MOUSE_LEFT);
    assert_memory_equal(&ph_chosen, &before, sizeof before);
    frames(60);
    tap(PH_MOUSE_LEFT);
    assert_memory_not_equal(&ph_chosen, &before, sizeof before);
    tap(PH_KEY_ESCAPE);
    tap(PH_MOUSE_LEFT);
    assert_false(ph_options_showing());
}

TEST(the_fullscreen_flag_lasts_for_one_run) {
    g_autofree char *folder = g_path_get_dirname(fixture_path("any"));
    ph_hosted_set_saves(folder);
    launch("--fullscreen", "--seed=1");
    ph_options_open();
    choose(5);
    assert_true(ph_headless.fullscreen && ph_comfort.less_shake);
    assert_int_equal(ph_engine_stop(), 0);
    launch("--seed", "1");
    assert_true(!ph_headless.fullscreen && ph_comfort.less_shake);
}

TEST(a_menu_with_no_items_is_drawn_and_can_be_left_and_chooses_nothing) {
    static const ph_menu_def empty = {.title = "Bag"};
    fixture_start(NULL);
    ph_menu menu = {.selected = 3, .top = 2};
    const ph_action presses[] = {PH_DOWN, PH_CONFIRM, PH_UP, PH_CLICK, PH_RIGHT, PH_BACK};
    for (int i = 0; i < PH_COUNT(presses); i++) {
        ph_input input = {.held = PH_HOLD(presses[i]), .mouse_x = 160, .mouse_y = 100};
        ph_menu_event event = step(&menu, &empty, input);
        assert_false(event.chosen || event.change || event.item);
        assert_int_equal(event.back, presses[i] == PH_BACK);
    }
    ph_menu_draw(&menu, &empty);
    ph_platform_frame frame = ph_rendered_frame();
    ph_rect window = ph_menu_layout_of(&empty).window;
    assert_int_equal(
        PH_RGB(frame.palette[frame.pixels[(window.y + 3) * frame.pitch + window.x + 3]]), PH_BROWN);
}
