/* Several players, the mouse, typing, rumble and prompts, from the platform's events on. */
#include "desk.h"
#include "runtime/game.h"
#include "ui/choices.h"

#include <stdio.h>

enum { NEXT = PH_OWN_ACTIONS };

PH_FIELDS(game, (int32_t, fired, PH_MAX_PLAYERS), (int32_t, joins), (ph_vec2, clicks, 4),
          (int32_t, click_count), (int32_t, wheel), (int32_t, nexts), (char, typed, 64),
          (ph_text_field, name), (int32_t, names_done));

static char prompts[2][32], join_prompt[32];

static void tick(void) {
    game *seen = PH_GAME_STATE();
    for (int player = 0; player < PH_MAX_PLAYERS; player++) {
        seen->fired[player] += ph_player_pressed(player, PH_FIRE);
        seen->joins += ph_player_joined(player);
        if (ph_player_released(player, PH_BACK)) ph_player_remove(player);
        if (ph_player_pressed(player, PH_JUMP)) ph_rumble(player, PH_FIX(0.5), ph_seconds(0.5));
    }
    if (ph_pressed(PH_CLICK) || ph_released(PH_CLICK))
        seen->clicks[seen->click_count++ % 4] = ph_mouse();
    seen->wheel += ph_wheel();
    seen->nexts += ph_pressed(NEXT);
}

static void draw(void) {
    for (int player = 0; player < 2; player++)
        g_snprintf(prompts[player], sizeof prompts[player], "%s %s", ph_prompt(player, PH_UP),
                   ph_prompt(player, PH_JUMP));
    g_strlcpy(join_prompt, ph_join_prompt(PH_PLAYER_2), sizeof join_prompt);
}

static void read_typing(void) {
    g_strlcat(PH_GAME_STATE()->typed, ph_typed(), sizeof PH_GAME_STATE()->typed);
}

static ph_text_field_def name_def;

static void edit_name(void) {
    PH_GAME_STATE()->names_done += ph_text_field_tick(&PH_GAME_STATE()->name, &name_def).done;
}

static void draw_name(void) {
    ph_text_field_draw(&PH_GAME_STATE()->name, &name_def);
}

PH_SCENE(closed, .pausable = true);
PH_SCENE(lobby, .joinable = true, .pausable = true);
PH_SCENE(typing, .tick = read_typing);
PH_SCENE(form, .joinable = true, .pausable = true, .tick = edit_name, .draw = draw_name);
PH_GAME(.first = &lobby_scene, .players = 4, .tick = tick, .draw = draw,
        .actions = {[NEXT] = {.name = "next", .buttons = {PH_WHEEL_DOWN, PH_MOUSE_FORWARD}}});

/* With NULL it stays in the lobby, and so its recording can be played. */
static game *launch(const ph_scene *scene) {
    launch_in(scene, "--record", fixture_path("players.rec"));
    return PH_GAME_STATE();
}

/* Ends the run, and plays what it recorded with no devices. */
static void assert_it_replays(void) {
    uint32_t hash = ph_simulation_hash();
    assert_int_equal(ph_engine_stop(), 0);
    assert_true(ph_game_play_back(fixture_path("players.rec")) && ph_game_begin(0, NULL, NULL));
    while (!ph_game_over()) ph_game_tick(&(ph_inputs){0});
    assert_true(ph_game_end() && !ph_running.diverged);
    assert_int_equal(ph_simulation_hash(), hash);
}

static void type(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        send(PH_EVENT_TEXT, 0, (int)g_utf8_get_char(text), 0, 0);
}

TEST(every_pad_is_the_first_players_until_it_joins_where_that_is_allowed) {
    const game *seen = launch(&closed_scene);
    tap(PH_KEY_X);
    tap(PH_KEY_PERIOD);
    for (int pad = 0; pad < 4; pad++) tap_on(pad, PH_PAD_WEST);
    tap_on(0, PH_PAD_START);
    assert_true(seen->fired[PH_PLAYER_1] == 5 && seen->joins == 0 && ph_frozen());
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(four_pads_join_fire_and_leave_each_for_itself_and_it_all_replays) {
    const game *seen = launch(NULL);
    tap_on(2, PH_PAD_WEST);
    const int pads[] = {2, 3, 0, 1};
    for (int player = 1; player < 4; player++) tap_on(pads[player], PH_PAD_START);
    assert_true(seen->joins == 3 && !ph_frozen());
    for (int player = 0; player < 4; player++)
        for (int i = 0; i < player; i++) tap_on(pads[player], PH_PAD_WEST);
    assert_memory_equal(seen->fired, ((int32_t[]){1, 1, 2, 3}), sizeof seen->fired);
    send(PH_EVENT_STICK, 0, 0, -32767, 0);
    send(PH_EVENT_STICK, 0, 1, 0, 20000);
    send(PH_EVENT_TRIGGER, 0, 0, 255, 0);
    send(PH_EVENT_UNPLUG, 3, 0, 0, 0);
    tap_on(1, PH_PAD_EAST);
    assert_true(!ph_player_present(PH_PLAYER_2) && !ph_player_present(PH_PLAYER_4));
    assert_int_equal(ph_player_direction_x(PH_PLAYER_3), -PH_ONE);
    assert_true(ph_vec_equal(ph_aim(PH_PLAYER_3, ph_vec(9, 9)), ph_vec(0, 1)));
    assert_near(ph_right_stick(PH_PLAYER_3).y, PH_FIX(0.49), PH_FIX(0.02));
    assert_int_equal(ph_trigger(PH_PLAYER_3, PH_PAD_LEFT_TRIGGER), PH_ONE);
    assert_true(ph_vec_equal(ph_direction(), ph_vec(0, 0)));
    tap_on(1, PH_PAD_WEST);
    assert_int_equal(seen->fired[PH_PLAYER_1], 2);
    assert_it_replays();
}

TEST(a_player_who_joins_at_the_keyboard_takes_those_keys_from_the_first) {
    const game *seen = launch(NULL);
    assert_string_equal(join_prompt, ".");
    assert_string_equal(prompts[0], "Up Space");
    tap(PH_KEY_PERIOD);
    send(PH_EVENT_BUTTON, 0, PH_KEY_LEFT, 1, 0);
    send(PH_EVENT_BUTTON, 0, PH_KEY_S, 1, 0);
    frames(3);
    assert_int_equal(seen->fired[PH_PLAYER_2], 0);
    assert_true(ph_vec_equal(ph_player_direction(PH_PLAYER_2), ph_vec(-1, 0)));
    assert_true(ph_vec_equal(ph_direction(), ph_vec(0, 1)));
    assert_string_equal(prompts[0], "W Space");
    assert_string_equal(prompts[1], "Up /");
    assert_string_equal(join_prompt, "");
    assert_it_replays();
}

TEST(a_pad_that_was_only_nudged_still_joins_and_one_that_is_played_with_pauses) {
    for (int pushes = 1; pushes <= 3; pushes += 2) {
        const game *seen = launch(NULL);
        tap(PH_KEY_X);
        for (int i = 0; i < 2 * pushes; i++) send(PH_EVENT_STICK, 1, 0, i % 2 ? 0 : 30000, 0);
        tap_on(1, PH_PAD_START);
        assert_true(seen->joins == (pushes == 1) && ph_frozen() == (pushes == 3));
        if (pushes == 1) assert_string_equal(prompts[0], "Up Space");
        assert_it_replays();
    }
}

TEST(a_player_who_joins_in_a_pause_is_announced_after_it) {
    const game *seen = launch(NULL);
    tap(PH_KEY_ESCAPE);
    tap_on(1, PH_PAD_START);
    assert_true(ph_frozen() && seen->joins == 0);
    tap_on(1, PH_PAD_START);
    assert_true(!ph_frozen() && seen->joins == 1);
    assert_stops(ph_player_held(4, PH_FIRE), "there is no player 4");
}

TEST(clicks_within_one_tick_are_each_reported_where_they_happened) {
    const game *seen = launch(NULL);
    for (int i = 0; i < 4; i++) {
        send(PH_EVENT_MOUSE, 0, 0, 10 * i, 7);
        send(PH_EVENT_BUTTON, 0, PH_MOUSE_LEFT, i % 2 == 0, 0);
    }
    send(PH_EVENT_MOUSE, 0, 0, 300, 100);
    frames(8);
    for (int i = 0; i < 4; i++) assert_true(ph_vec_equal(seen->clicks[i], ph_vec(10 * i, 7)));
    assert_true(ph_vec_equal(ph_aim(PH_PLAYER_1, ph_vec(100, 100)), ph_vec(1, 0)));
    send(PH_EVENT_STICK, 1, 1, -32767, 0);
    frames(3);
    send(PH_EVENT_STICK, 1, 1, 0, 0);
    frames(3);
    assert_true(ph_vec_equal(ph_aim(PH_PLAYER_1, ph_vec(100, 100)), ph_vec(0, 0)));
    assert_it_replays();
}

TEST(parts_of_a_notch_add_up_and_the_wheel_and_side_buttons_press_actions) {
    const game *seen = launch(NULL);
    for (int i = 0; i < 7; i++) send(PH_EVENT_WHEEL, 0, 0, -40, 0);
    frames(6);
    tap(PH_MOUSE_FORWARD);
    assert_true(seen->wheel == -2 && seen->nexts == 3);
    assert_it_replays();
}

TEST(the_cursor_is_drawn_or_hidden_and_the_stock_menus_always_have_one) {
    launch(&lobby_scene);
    const int *hidden = &ph_headless.latest[PH_REQUEST_HIDE_CURSOR].value;
    ph_cursor_set(SPRITE_BLOCK);
    send(PH_EVENT_MOUSE, 0, 0, 50, 60);
    frames(3);
    assert_true(*hidden && fixture_pixel(PH_ONE, 52, 62) == PH_RED);
    ph_cursor_hide();
    frames(3);
    assert_true(*hidden && fixture_pixel(PH_ONE, 52, 62) == PH_BLACK);
    tap(PH_KEY_ESCAPE);
    assert_false(*hidden);
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(a_rumble_goes_once_to_the_pad_in_use_unless_the_options_forbid_it) {
    launch(NULL);
    ph_request *sent = &ph_headless.latest[PH_REQUEST_RUMBLE];
    *sent = (ph_request){0};
    tap(PH_KEY_SPACE);
    assert_int_equal(sent->value, 0);
    tap_on(3, PH_PAD_SOUTH);
    assert_true(sent->device == 3 && sent->value == 32768 && sent->milliseconds == 500);
    sent->value = 0;
    ph_chosen.no_rumble = true;
    tap_on(3, PH_PAD_SOUTH);
    assert_int_equal(sent->value, 0);
    assert_it_replays();
}

TEST(prompts_follow_the_device_and_the_layout_and_a_tick_cannot_see_that) {
    launch(NULL);
    send(PH_EVENT_KEY_LABEL, 0, PH_KEY_W, 'z', 0);
    send(PH_EVENT_KEY_LABEL, 0, PH_KEY_SLASH, 0xf9, 0);
    tap(PH_KEY_PERIOD);
    assert_string_equal(prompts[0], "Z Space");
    assert_string_equal(prompts[1], "Up Ù");
    send(PH_EVENT_PLUG, 1, PH_PAD_PLAYSTATION, 0, 0);
    tap_on(1, PH_PAD_NORTH);
    assert_string_equal(prompts[0], "Pad Up Cross");
    send(PH_EVENT_TOUCH, PH_TOUCH_SCREEN, PH_FIRE, 1, 0);
    frames(3);
    assert_true(ph_held(PH_FIRE));
    assert_string_equal(prompts[0], "Stick Jump");
    tap(PH_KEY_DELETE);
    assert_string_equal(join_prompt, "Options");
    assert_string_equal(ph_prompt(PH_PLAYER_1, PH_UP), "Up");
    assert_string_equal(ph_join_prompt(PH_PLAYER_2), "");
    assert_it_replays();
}

TEST(typing_is_heard_whole_and_only_while_the_game_asks) {
    const game *seen = launch(&closed_scene);
    type("secret");
    frames(1);
    ph_scene_go(&typing_scene);
    frames(5);
    assert_int_equal(ph_headless.latest[PH_REQUEST_TYPING].value, 1);
    type("Grüße\t, 世界 😀\b");
    frames(5);
    assert_string_equal(seen->typed, "Grüße, 世界 😀\b");
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(a_field_takes_keys_as_text_and_confirms_after_the_last_of_them) {
    name_def = (ph_text_field_def){.rect = {10, 10, 60, 20}, .length = 20};
    const game *seen = launch(&form_scene);
    const ph_button keys[] = {PH_KEY_P, PH_KEY_SPACE, PH_KEY_W, PH_KEY_PERIOD, PH_KEY_BACKSPACE};
    for (int i = 0; i < PH_COUNT(keys); i++) tap(keys[i]);
    assert_true(!ph_frozen() && !seen->joins && !seen->names_done && !seen->name.text[0]);
    type("Zoë Willoughby-Hx\baigh of Bath");
    tap(PH_KEY_ENTER);
    assert_string_equal(seen->name.text, "Zoë Willoughby-Haigh");
    assert_int_equal(seen->names_done, 1);
    for (int x = 70; x < 200; x++) assert_int_equal(fixture_pixel(PH_ONE, x, 20), PH_BLACK);
    tap(PH_KEY_ESCAPE);
    assert_false(ph_frozen());
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(a_field_is_filled_in_with_a_pad_and_keeps_to_its_letters) {
    name_def = (ph_text_field_def){.length = 3, .letters = "ABÇ"};
    const game *seen = launch(&form_scene);
    const ph_button presses[] = {PH_PAD_UP,    PH_PAD_UP, PH_PAD_RIGHT, PH_PAD_UP, PH_PAD_DOWN,
                                 PH_PAD_RIGHT, PH_PAD_UP, PH_PAD_RIGHT, PH_PAD_UP};
    for (int i = 0; i < PH_COUNT(presses); i++) tap(presses[i]);
    assert_string_equal(seen->name.text, "BÇB");
    tap(PH_PAD_WEST);
    tap(PH_PAD_LEFT);
    type("xa");
    tap(PH_PAD_SOUTH);
    assert_string_equal(seen->name.text, "BAÇ");
    assert_int_equal(seen->names_done, 1);
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(the_press_that_opens_a_field_does_not_close_it) {
    name_def = (ph_text_field_def){0};
    fixture_start(NULL);
    ph_text_field field = {.text = "Ann "};
    for (int press = 0; press < 3; press++) {
        fixture_run(1);
        ph_simulation_tick((ph_input){.held = PH_HOLD(PH_CONFIRM)});
        ph_text_field_event event = ph_text_field_tick(&field, &name_def);
        assert_true(event.done == (press == 1) && event.changed == (press == 1));
    }
    assert_string_equal(field.text, "Ann");
}

static int run_file(const char *text) {
    const char *path = fixture_path("keys.txt");
    remove(path);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    char *arguments[] = {"game", "--headless", "--input", (char *)path};
    log_capture();
    fixture_pack(NULL);
    int status = ph_engine_start(4, arguments);
    if (status != PH_ENGINE_RUNNING) return status;
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    return ph_engine_stop();
}

TEST(an_input_file_has_players_the_mouse_the_wheel_and_sticks) {
    assert_int_equal(
        run_file("9 Wheel -1\r\n5 2:+fire\n5 3 : +fire -fire 1:+fire\n6 3:+fire\n"
                 "7 mouse 40, -4 +click -click mouse 9 9\n8 wheel +3 # up\n"
                 "20 4:join\n21 4:leave\n22 2:stick -127 0 right_stick 0 127 triggers 0 255\n"
                 "23 3:+back -back\n30 -fire"),
        0);
    const game *seen = PH_GAME_STATE();
    assert_memory_equal(seen->fired, ((int32_t[]){1, 1, 2, 0}), sizeof seen->fired);
    assert_true(seen->joins == 3 && seen->wheel == 2);
    assert_true(!ph_player_present(PH_PLAYER_3) && !ph_player_present(PH_PLAYER_4));
    assert_true(ph_vec_equal(seen->clicks[1], ph_vec(40, -4)) && ph_mouse().x == PH_FIX(9));
    assert_int_equal(ph_player_direction_x(PH_PLAYER_2), -PH_ONE);
    assert_int_equal(ph_right_stick(PH_PLAYER_2).y, PH_ONE);
    assert_int_equal(ph_trigger(PH_PLAYER_2, PH_PAD_RIGHT_TRIGGER), PH_ONE);
}

TEST(an_input_file_types_the_rest_of_its_line_or_what_is_quoted) {
    const char *const cases[][2] = {{"1 type Ann  # her name", "Ann"},
                                    {"1 type C#  +é \r\n", "C#  +é"},
                                    {"1 type \" #\\\"\\b\" +fire", " #\"\b"},
                                    {"1 type 1234567ü9", "ü9"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(run_file(cases[i][0]), 0);
        assert_string_equal(ph_typed(), cases[i][1]);
    }
}

TEST(a_mistake_in_those_lines_is_named) {
    const char *const cases[][2] = {{"\n1 5:+fire", "keys.txt:2: a player is a number from 1 to 4"},
                                    {"1 mouse 40", "mouse needs two whole numbers"},
                                    {"1 mouse 4.5 2", "mouse needs two whole numbers"},
                                    {"1 wheel 999", "from -127 to 127"},
                                    {"1 triggers -1 0", "from 0 to 255"},
                                    {"1 type", "nothing to type"},
                                    {"1 type \"Ann", "not closed"},
                                    {"1 type Zo\xeb", "not UTF-8"},
                                    {"1 leave", "player 1 cannot leave"},
                                    {"1 2:", "has no action"},
                                    {"1 moose 1 1", "\"moose\" is not"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(run_file(cases[i][0]), PH_EXIT_BAD_INPUT);
        assert_logged(cases[i][1]);
    }
}
