/* The engine, with its loop and saves, against a bare session whose input the test writes. */
#include "fixture/fixture.h"
#include "net/network.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "runtime/online.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/world.h"

#include <glib/gstdio.h>

enum { OTHER = 0, ENGINE = 1, MENU = PH_OWN_ACTIONS };

PH_FIELDS(game, (int32_t, coins), (int32_t, steps, 2), (ph_vec2, aim));
PH_KIND(pawn, .health = 1);

static void start(void) {
    PH_LOAD("coins", int32_t, &PH_GAME_STATE()->coins);
    PH_SAVE("started", bool, &(bool){true});
    for (int player = 0; player < 2; player++)
        ph_camera_split(player, ph_spawn(&pawn_kind, ph_vec(1000 * player, 0)));
}

static int32_t outside_the_state = -1;

static void tick(void) {
    game *me = PH_GAME_STATE();
    if (outside_the_state >= 0 && ph_scene_age() == 20) me->coins = ++outside_the_state;
    for (int player = 0; player < 2; player++)
        me->steps[player] += ph_player_held(player, PH_RIGHT);
    if (ph_player_held(PH_ANY_PLAYER, PH_FIRE)) me->coins++;
    PH_SAVE("coins", int32_t, &me->coins);
    if (ph_player_pressed(PH_ANY_PLAYER, MENU)) ph_options_open();
    me->aim = ph_aim(PH_PLAYER_2, ph_vec(1000, 0));
}

PH_SCENE(table, .start = start, .tick = tick);
PH_GAME(.players = 2, .actions = {[MENU] = {.name = "menu", .buttons = {PH_KEY_M}}});

static ph_session *const other = &machines[OTHER].session;

static void start_engine(void) {
    static char *arguments[] = {"table", "--record", NULL};
    arguments[2] = (char *)fixture_path("online.rec");
    fixture_pack(NULL);
    g_remove(fixture_path("SAVES.DAT"));
    g_remove(fixture_path("SAVES.BAK"));
    ph_hosted_set_saves(fixture_path(""));
    assert_int_equal(g_chdir(fixture_path("")), 0);
    log_capture();
    network_start(1, 2);
    network.delay = 100000;
    ph_headless = (ph_headless_machine){.time = network.time};
    assert_int_equal(ph_engine_start(PH_COUNT(arguments), arguments), PH_ENGINE_RUNNING);
}

static ph_session_setup other_setup(void) {
    ph_session_setup setup = switch_on(OTHER);
    setup.build = ph_online_build();
    machines[OTHER].quiet = true;
    return setup;
}

static void run(int frames, uint32_t others_actions) {
    for (uint64_t wake = 0; frames > 0; frames--) {
        ph_input input = {.held = others_actions, .present = true};
        if (other->playing && other->turn)
            ph_track_fill(&other->tracks[other->seat], input, ++other->tick);
        run_frame();
        ph_headless.time = network.time;
        assert_true(ph_engine_step(&wake));
    }
}

static void engine_hosts(void) {
    start_engine();
    ph_online_host(transport_of(ENGINE), 2);
    ph_session_setup setup = other_setup();
    ph_address address = address_of(ENGINE);
    ph_session_join(other, &setup, &address, false);
    run(2, 0);
    assert_int_equal(ph_online_current_stage(), PH_ONLINE_WAITING);
    assert_string_equal(ph_online_status(), "Waiting for players: 1 of 2");
    run(SECOND, 0);
    assert_int_equal(ph_online_players(), 2);
}

static void engine_joins(void) {
    ph_session_setup setup = other_setup();
    ph_session_host(other, &setup, 2, &(ph_replay_start){.seed = 9}, sizeof(ph_replay_start));
    ph_address address = address_of(OTHER);
    ph_online_join(transport_of(ENGINE), &address, false);
    run(2 * SECOND, 0);
    assert_int_equal(ph_online_current_stage(), PH_ONLINE_PLAYING);
}

static void press(ph_button button, int frames) {
    ph_headless_send((ph_event){PH_EVENT_BUTTON, .code = (int)button, .x = 1});
    run(frames, 0);
    ph_headless_send((ph_event){PH_EVENT_BUTTON, .code = (int)button});
}

static int32_t coins_on_disk(void) {
    ph_store store = {.name = "SAVES"};
    int32_t coins = -1;
    ph_store_open(&store);
    ph_store_get(&store, "coins", PH_TYPE(int32_t), &coins);
    ph_store_supply(&store, NULL, 0);
    return coins;
}

static int replay(const char *path) {
    char *arguments[] = {"table", "--headless", "--replay", (char *)path};
    assert_int_equal(ph_engine_start(PH_COUNT(arguments), arguments), PH_ENGINE_RUNNING);
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    return ph_engine_stop();
}

TEST(the_hosts_saves_and_recording_have_only_confirmed_ticks) {
    engine_hosts();
    run(5, PH_HOLD(PH_FIRE));
    int32_t most_shown = 0;
    for (int i = 0; i < SECOND; i++) {
        run(1, 0);
        most_shown = ph_max(most_shown, PH_GAME_STATE()->coins);
        assert_true(coins_on_disk() <= 5);
    }
    assert_true(most_shown > 5);
    assert_int_equal(coins_on_disk(), 5);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
    assert_int_equal(replay(fixture_path("online.rec")), PH_EXIT_SUCCESS);
    assert_int_equal(PH_GAME_STATE()->coins, 5);
}

TEST(a_guest_plays_from_the_hosts_saves_and_gets_its_own_back_untouched) {
    start_engine();
    PH_SAVE("coins", int32_t, &(int32_t){70});
    engine_joins();
    assert_int_equal(ph_running.start.seed, 9);
    run(5, PH_HOLD(PH_FIRE));
    run(SECOND, 0);
    assert_int_equal(PH_GAME_STATE()->coins, 5);
    switch_off(OTHER);
    run(SECOND, 0);
    assert_string_equal(ph_online_status(), "Player 1 has gone");
    ph_online_leave();
    assert_int_equal(PH_GAME_STATE()->coins, 70);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
    assert_int_equal(coins_on_disk(), 70);
}

TEST(the_options_open_only_for_the_one_who_asked_and_the_game_goes_on) {
    engine_hosts();
    run(SECOND, PH_HOLD(MENU));
    assert_false(ph_options_showing());
    run(SECOND, 0);
    press(PH_KEY_M, 10);
    assert_true(ph_options_showing());
    press(PH_KEY_RIGHT, 10);
    run(100, PH_HOLD(PH_RIGHT));
    run(SECOND, 0);
    assert_true(ph_options_showing());
    assert_int_equal(PH_GAME_STATE()->steps[PH_PLAYER_1], 0);
    assert_int_equal(PH_GAME_STATE()->steps[PH_PLAYER_2], 100);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(a_guests_mouse_aims_at_what_it_points_to_on_its_own_screen) {
    start_engine();
    engine_joins();
    ph_headless_send((ph_event){PH_EVENT_MOUSE, .x = 160, .y = 30});
    run(SECOND, 0);
    assert_int_equal(PH_GAME_STATE()->aim.x, 0);
    assert_near(PH_GAME_STATE()->aim.y, -PH_ONE, 2);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(a_difference_stops_play_names_the_tick_and_leaves_a_replay) {
    start_engine();
    engine_joins();
    ph_bytes_add(&other->hashes, "four", 4);
    run(SECOND, 0);
    assert_int_equal(ph_online_current_stage(), PH_ONLINE_STOPPED);
    assert_logged("differ at tick 0, so play has stopped; this side's replay is "
                  "difference-0-player-2.rec");
    assert_int_equal(ph_engine_stop(), PH_EXIT_BAD_INPUT);
    assert_int_equal(replay("difference-0-player-2.rec"), PH_EXIT_SUCCESS);
    assert_true(ph_running.ticks > 30);
}

TEST(back_leaves_a_game_that_has_stopped) {
    engine_hosts();
    ph_online_stop("The line is down");
    assert_string_equal(ph_online_status(), "The line is down");
    press(PH_KEY_ESCAPE, 2);
    assert_int_equal(ph_online_current_stage(), PH_OFFLINE);
    run(10, 0);
    assert_in_range(ph_running.ticks, 10, 12);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(the_rollback_flag_names_the_tick_that_depends_on_a_static_variable) {
    char *arguments[] = {"table", "--headless", "--ticks", "50", "--rollback"};
    outside_the_state = 0;
    assert_int_equal(ph_engine_start(PH_COUNT(arguments), arguments), PH_ENGINE_RUNNING);
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    assert_int_equal(ph_engine_stop(), PH_EXIT_BAD_INPUT);
    assert_logged("tick 20 came out differently");
}
