#include "runtime/game.h"
#include "runtime/swarm.h"

#include <stdio.h>
#include <string.h>

static int finish(int status) {
    if (status != PH_ENGINE_RUNNING) return status;
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    return ph_engine_stop();
}

#define RUN(...) finish(START(__VA_ARGS__))

static const char *file_with(const char *name, const char *text, gssize size) {
    const char *path = fixture_path(name);
    remove(path); /* GLib waits for the disk when it replaces a file. */
    assert_true(g_file_set_contents(path, text, size, NULL));
    return path;
}

static const char *recorded(void) {
    const char *path = fixture_path("swarm.rec");
    fixture_pack(NULL);
    drift_from_tick = 0;
    assert_int_equal(RUN("--headless", "--seed", "7", "--ticks", "1000", "--record", path,
                         "--input", file_with("keys.txt", "100 +fire\n300 -fire\n500 +fire\n", -1)),
                     0);
    assert_true(PH_GAME_STATE()->kills > 50);
    return path;
}

TEST(a_replay_ends_on_the_same_state_and_frame) {
    const char *path = recorded();
    uint32_t state = ph_simulation_hash(), frame = ph_simulation_draw();
    assert_int_equal(RUN("--headless", "--replay", path), 0);
    assert_int_equal(ph_running.ticks, 1000);
    assert_int_equal(ph_simulation_hash(), state);
    assert_int_equal(ph_simulation_draw(), frame);
    assert_int_equal(RUN("--headless", "--seed", "8", "--ticks=1000"), 0);
    assert_int_not_equal(ph_simulation_hash(), state);
    assert_int_not_equal(ph_simulation_draw(), frame);
}

TEST(a_replay_keeps_sticks_and_the_mouse) {
    fixture_start(NULL);
    static ph_input inputs[1000];
    for (int16_t i = 0; i < 1000; i++)
        inputs[i] = (ph_input){.stick_x = (int8_t)(i / 9), .mouse_x = i, .mouse_y = 5};
    assert_true(ph_simulation_record(fixture_path("moves.rec"), 3, NULL, inputs, 1000));
    assert_int_equal(RUN("--headless", "--replay", fixture_path("moves.rec")), 0);
    assert_true(ph_vec_equal(ph_mouse(), ph_vec(999, 5)));
}

TEST(a_divergence_names_the_first_tick_known_to_differ) {
    const char *path = recorded();
    drift_from_tick = 700;
    assert_int_equal(RUN("--headless", "--replay", path), 1);
    assert_logged("differs from the replay at tick 704");
    assert_logged("last agreed at tick 640");
    drift_from_tick = 999;
    assert_int_equal(RUN("--headless", "--replay", path), 1);
    assert_logged("at tick 1000");
}

TEST(a_replay_made_with_other_assets_is_still_compared) {
    ph_replay original, copy;
    assert_true(ph_replay_open(&original, recorded()));
    ph_replay_start start = original.header.start;
    start.data++;
    const char *path = fixture_path("repainted.rec");
    assert_true(ph_replay_create(&copy, path, &start, NULL, 0));
    for (uint32_t tick = 0, hash = 0; tick < original.header.ticks; tick++) {
        if (ph_replay_hash(&original, tick, &hash)) ph_replay_add_hash(&copy, hash);
        ph_replay_add_input(&copy, ph_replay_input(&original, tick));
    }
    ph_replay_close(&original);
    assert_true(ph_replay_finish(&copy));
    assert_int_equal(RUN("--headless", "--replay", path), PH_EXIT_SUCCESS);
    drift_from_tick = 700;
    assert_int_equal(RUN("--headless", "--replay", path), PH_EXIT_BAD_INPUT);
    assert_logged("at tick 704");
    assert_logged("it was made with other assets");
}

TEST(a_replay_made_under_other_rules_opens_and_says_so) {
    const char *path = recorded();
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.rules = 2;
    fixture_pack(&settings);
    drift_from_tick = 700;
    assert_int_equal(RUN("--headless", "--replay", path), PH_EXIT_NOT_COMPARED);
    assert_logged("was made with other rules");
    assert_int_equal(ph_running.ticks, 1000);
}

/* It is never made again: every later version must open it. */
TEST(a_stored_replay_of_format_1_opens_and_plays_its_input) {
    fixture_pack(NULL);
    drift_from_tick = 0;
    const char *path = SAMPLES "/format_1.rec";
    assert_int_equal(RUN("--headless", "--replay", path), PH_EXIT_NOT_COMPARED);
    assert_int_equal(ph_running.ticks, 200);
    assert_int_equal(PH_GAME_STATE()->presses, 2);
}

TEST(a_stored_replay_of_format_1_gives_its_stick_and_mouse_to_the_first_player_alone) {
    ph_replay replay;
    assert_true(ph_replay_open(&replay, SAMPLES "/format_1_analog.rec"));
    const ph_inputs wanted = {{{PH_HOLD(PH_CLICK), -127, 90, .mouse_x = 300, .mouse_y = -9}}};
    assert_memory_equal(ph_replay_input(&replay, 9), &wanted, sizeof wanted);
    ph_replay_close(&replay);
}

TEST(a_stored_replay_of_format_2_opens_in_the_middle_of_its_run) {
    const char *path = SAMPLES "/format_2.rec";
    assert_int_equal(RUN("--headless", "--replay", path), PH_EXIT_NOT_COMPARED);
    assert_int_equal(ph_running.ticks, 18048);
    assert_int_equal(PH_GAME_STATE()->presses, 672);
}

TEST(a_replay_that_is_cut_or_changed_anywhere_is_refused) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(recorded(), &bytes, &size, NULL));
    for (gsize at = 0; at < size; at++) {
        log_capture();
        assert_false(ph_game_play_back(file_with("cut.rec", bytes, (gssize)at)));
        assert_logged("cut.rec: the replay is cut off");
        bytes[at] ^= 0x10;
        assert_false(ph_game_play_back(file_with("bent.rec", bytes, (gssize)size)));
        bytes[at] ^= 0x10;
    }
    assert_int_equal(RUN("--headless", "--replay", fixture_path("cut.rec")), 1);
    assert_int_equal(RUN("--headless", "--replay", fixture_path("none.rec")), 1);
    assert_logged("No such file");
}

TEST(a_failure_leaves_a_replay_that_leads_to_it) {
    const char *path = fixture_path("crash.rec"), *keys = file_with("keys.txt", "70 +pause", -1);
    fixture_pack(NULL);
    ph_headless.on_exit = NULL;
    assert_int_equal(START("--headless", "--record", path, "--input", keys), PH_ENGINE_RUNNING);
    assert_stops(finish(PH_ENGINE_RUNNING), "the swarm has failed");
    assert_int_equal(START("--headless", "--replay", path), PH_ENGINE_RUNNING);
    assert_stops(finish(PH_ENGINE_RUNNING), "the swarm has failed");
    ph_game_end();
}

TEST(a_restored_snapshot_plays_on_exactly_as_before) {
    fixture_start(NULL);
    const ph_input firing = {.held = PH_HOLD(PH_FIRE)};
    for (int round = 0; round < 20; round++) {
        g_autofree void *snapshot = g_malloc(ph_snapshot_size());
        size_t size = ph_snapshot_take(snapshot);
        uint32_t hashes[2];
        for (int pass = 0; pass < 2; pass++) {
            if (pass) {
                ph_scene_go(&swarm_scene);
                fixture_run(33);
                ph_snapshot_restore(snapshot, size);
            }
            for (int tick = 0; tick < 45; tick++) ph_simulation_tick(firing);
            hashes[pass] = ph_simulation_draw() ^ ph_simulation_hash();
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
}

static uint32_t hash_with_input(const char *text) {
    assert_int_equal(RUN("--headless", "--ticks", "99", "--input", file_with("keys.txt", text, -1)),
                     0);
    return ph_simulation_hash();
}

TEST(an_input_file_means_the_same_however_it_was_typed) {
    fixture_pack(NULL);
    uint32_t clean = hash_with_input("10 +fire\n20 -fire\n20 +left\n");
    assert_int_equal(hash_with_input("\xef\xbb\xbf 10\t+ Fire \r\n\r\n20, -FIRE +left # go\r\n"),
                     clean);
    assert_int_equal(hash_with_input("20 +left\r20-fire\r010 +fire"), clean);
    assert_int_not_equal(hash_with_input("11 +fire\n20 -fire\n20 +left\n"), clean);
    hash_with_input("5 +fire -fire\n5 +fire\n5 -fire");
    assert_int_equal(PH_GAME_STATE()->presses, 2);
    hash_with_input("40 +back");
    assert_int_equal(ph_running.ticks, 41);
}

TEST(a_mistake_in_an_input_file_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"1 +fire\r\n\r\n3 +fier", "keys.txt:3: the game has no action"},
        {"+fire", "keys.txt:1: the line does not start with a tick"},
        {"99999999999 +fire", "does not start with a tick"},
        {"1 fire", "no + or -"},
        {"1", "has no action"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(RUN("--headless", "--input", file_with("keys.txt", cases[i][0], -1)), 1);
        assert_logged(cases[i][1]);
    }
    assert_int_equal(RUN("--headless", "--input", file_with("keys.txt", "\xff\xfe\x31\0", 4)), 1);
    assert_logged("UTF-16");
}

TEST(bad_flags_get_one_message_and_status_2) {
    const char *const cases[][3] = {{"--tick", "5", "--tick: there is no such flag"},
                                    {"--ticks", "-5", "needs a whole number"},
                                    {"--seed", "4294967296", "needs a whole number"},
                                    {"--record", "--headless", "needs a value"},
                                    {"--scale", "0", "from 1 to 32"},
                                    {"--fullscreen=yes", NULL, "takes no value"},
                                    {"--kernels", "mmx", "no such set"},
                                    {"--headless", NULL, "nothing would end the run"},
                                    {"--replay=a", "--seed=1", "brings its own"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(RUN(cases[i][0], cases[i][1]), 2);
        assert_logged(cases[i][2]);
        assert_string_equal(strchr(log_captured(), '\n'), "\n");
    }
    assert_int_equal(RUN("--help"), 0);
    assert_logged("--screenshot FILE");
}

TEST(a_file_that_cannot_be_written_fails_the_run) {
    const char *flags[] = {"--report", "--screenshot", "--record"};
    for (int i = 0; i < PH_COUNT(flags); i++) {
        assert_int_equal(RUN("--headless", "--ticks", "1", flags[i], fixture_path("no/folder")), 1);
        assert_logged("cannot be written: No such file");
    }
    assert_true(ph_simulation_screenshot(fixture_path("shot.png")));
    assert_true(g_file_test(fixture_path("shot.png"), G_FILE_TEST_IS_REGULAR));
}
