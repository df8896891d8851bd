/* No sequence of rebindings, made as a player would on the controls page, breaks the menus. */
#include "desk.h"
#include "input/names.h"
#include "ui/controls.h"
#include "ui/options.h"
#include "world/world.h"

enum { DASH = PH_OWN_ACTIONS, PLAYERS = 3, CONTROLS_ROW = 6 };

/* The controls page has a row for the player, and then one for each direction, fire, jump, pause
 * and dash. */
enum { ACTION_ROWS = 8 };

PH_FIELDS(title, (ph_menu, menu), (int32_t, chosen));

/* Like many a title screen, it takes fire for confirm. */
static void tick_title(void) {
    static const ph_menu_def def = {.items = {{.label = "A"}, {.label = "B"}, {.label = "C"}}};
    title *me = PH_SCENE_STATE(title);
    me->chosen += ph_menu_tick(&me->menu, &def).chosen || ph_player_pressed(PH_ANY_PLAYER, PH_FIRE);
}

PH_SCENE(title, .tick = tick_title);
PH_SCENE(play, .pausable = true, .joinable = true);
PH_GAME(.first = &title_scene, .players = PLAYERS,
        .actions = {[DASH] = {.name = "dash", .buttons = {PH_KEY_LEFT_SHIFT}}});

static void open_controls(int player) {
    ph_options_open();
    frames(1);
    choose(CONTROLS_ROW);
    for (; player > 0; player--) tap(PH_KEY_RIGHT);
}

static void close_controls(void) {
    for (int page = 0; page < 2; page++) tap(PH_KEY_ESCAPE);
    assert_false(ph_options_showing());
}

static void rebind(int player, int row, ph_button button) {
    open_controls(player);
    choose(1 + row);
    assert_true(ph_controls_waiting());
    if (button == PH_MOUSE_LEFT) frames(40);
    tap(button);
    assert_false(ph_controls_waiting());
    close_controls();
}

static ph_button first_button(int player, ph_action action, bool pad) {
    int place = ph_first_place(player, action, pad);
    assert_true(place >= 0);
    return (ph_button)ph_bindings_of(player)->buttons[action][place];
}

/* From play, through the pause screen to the title, with the buttons that menus start out with. */
static void assert_menus_work(bool pad) {
    const ph_button up = pad ? PH_PAD_UP : PH_KEY_UP, down = pad ? PH_PAD_DOWN : PH_KEY_DOWN;
    const ph_button confirm = pad ? PH_PAD_SOUTH : PH_KEY_ENTER;
    tap(pad ? PH_PAD_RIGHT_STICK : PH_KEY_F12); /* The device is now the first player's. */
    tap(first_button(PH_PLAYER_1, PH_PAUSE, pad));
    assert_true(ph_world.scene.pause.open);
    tap(pad ? PH_PAD_EAST : PH_KEY_ESCAPE);
    assert_false(ph_world.scene.pause.open);
    tap(first_button(PH_PLAYER_1, PH_PAUSE, pad));
    tap(up);
    tap(confirm);
    frames(20);
    assert_ptr_equal(ph_scene_current(), &title_scene);
    const title *me = PH_SCENE_STATE(title);
    tap(up);
    assert_true(me->menu.selected == 2 && me->chosen == 0);
    tap(down);
    tap(confirm);
    assert_true(me->menu.selected == 0 && me->chosen == 1);
    ph_scene_go(&play_scene);
    frames(3);
}

static void touch(ph_action action) {
    for (int down = 1; down >= 0; down--) {
        send(PH_EVENT_TOUCH, PH_TOUCH_SCREEN, action, down, 0);
        frames(3);
    }
}

/* On a phone, BACK ends the wait for a button, and OK and BACK then work as before. */
static void assert_touch_works(int row) {
    open_controls(PH_PLAYER_1);
    choose(1 + row);
    touch(PH_BACK);
    for (int page = 0; page < 2; page++) touch(PH_BACK);
    assert_false(ph_options_showing());
    touch(PH_PAUSE);
    assert_true(ph_world.scene.pause.open);
    touch(PH_CONFIRM);
    assert_false(ph_world.scene.pause.open);
}

static void assert_everyone_can_play(void) {
    for (int player = 0; player < PLAYERS; player++)
        for (ph_action action = PH_LEFT; action <= PH_JUMP && ph_player_present(player); action++) {
            ph_button key = first_button(player, action, false);
            send(PH_EVENT_BUTTON, 0, (int)key, 1, 0);
            frames(2);
            assert_true(ph_player_held(player, action) && !ph_world.scene.pause.open);
            send(PH_EVENT_BUTTON, 0, (int)key, 0, 0);
            frames(2);
            first_button(player, action, true);
        }
}

static void launch(void) {
    ph_settings tiny = PH_DEFAULT_SETTINGS;
    tiny.width = 96; /* Frames are then quick to draw. */
    tiny.height = 64;
    char *arguments[] = {"game"};
    fixture_pack(&tiny);
    assert_int_equal(ph_engine_start(1, arguments), PH_ENGINE_RUNNING);
    ph_scene_go(&play_scene);
    frames(5);
}

TEST(any_sequence_of_rebindings_leaves_the_menus_and_every_action_usable) {
    static const ph_button buttons[] = {
        PH_KEY_ENTER,  PH_KEY_ESCAPE, PH_KEY_SPACE, PH_KEY_BACKSPACE, PH_KEY_UP,     PH_KEY_DOWN,
        PH_KEY_LEFT,   PH_KEY_W,      PH_KEY_S,     PH_KEY_X,         PH_KEY_J,      PH_KEY_P,
        PH_KEY_PERIOD, PH_KEY_SLASH,  PH_KEY_U,     PH_KEY_Q,         PH_MOUSE_LEFT, PH_MOUSE_RIGHT,
        PH_PAD_SOUTH,  PH_PAD_EAST,   PH_PAD_WEST,  PH_PAD_START,     PH_PAD_UP,     PH_PAD_DOWN};
    for (uint32_t seed = 0; seed < 30; seed++) {
        ph_stream dice = ph_stream_from(seed);
        launch();
        ph_bindings_reset();
        send(PH_EVENT_MOUSE, 0, 0, -50, -50);
        for (int player = 1; player <= (int)(seed % PLAYERS); player++)
            tap(ph_seat_join_key(player));
        for (int step = 0; step < 20; step++) {
            int player = ph_max(ph_stream_range(&dice, -2, PLAYERS - 1), 0);
            int row = ph_stream_range(&dice, 0, ACTION_ROWS - 1);
            rebind(player, row, buttons[ph_stream_range(&dice, 0, PH_COUNT(buttons) - 1)]);
            assert_menus_work(step % 2);
            assert_everyone_can_play();
            if (step % 5 == 0) assert_touch_works(row);
        }
        assert_int_equal(ph_engine_stop(), 0);
    }
}

TEST(a_double_click_or_a_touch_binds_nothing) {
    launch();
    ph_bindings_reset();
    open_controls(PH_PLAYER_1);
    choose(1 + PH_FIRE);
    tap(PH_MOUSE_LEFT);
    assert_true(ph_controls_waiting());
    send(PH_EVENT_TOUCH, PH_TOUCH_SCREEN, PH_BACK, 1, 0);
    frames(3);
    assert_true(!ph_controls_waiting() && ph_options_showing());
    assert_memory_equal(ph_bindings_of(PH_PLAYER_1), ph_default_bindings(PH_PLAYER_1),
                        sizeof(ph_bindings));
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(opening_the_options_afresh_ends_the_wait_for_a_button) {
    launch();
    open_controls(PH_PLAYER_1);
    choose(1 + PH_FIRE);
    ph_options_open();
    tap(PH_KEY_ESCAPE);
    assert_false(ph_options_showing());
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(each_player_has_bindings_of_their_own_which_last) {
    g_autofree char *folder = g_path_get_dirname(fixture_path("any"));
    ph_hosted_set_saves(folder);
    launch();
    ph_bindings_reset();
    rebind(PH_PLAYER_2, PH_FIRE, PH_KEY_M);
    rebind(PH_PLAYER_2, PH_FIRE, PH_PAD_NORTH);
    assert_int_equal(ph_engine_stop(), 0);
    launch();
    assert_int_equal(ph_seat_join_key(PH_PLAYER_2), PH_KEY_M);
    assert_int_equal(first_button(PH_PLAYER_2, PH_FIRE, true), PH_PAD_NORTH);
    assert_int_equal(first_button(PH_PLAYER_1, PH_FIRE, true), PH_PAD_WEST);
}
