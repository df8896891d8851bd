/* Rewinding a real game. The expected hashes come from playing its replay straight through. */
#include "live/desk.h"

/* Past the end of a shorter replay, its last input stays held. */
enum { LENGTH = 9000, FRAME_EVERY = 50 };

static uint32_t state_hashes[LENGTH + 1], frame_hashes[LENGTH + 1];

static void note_hashes(void) {
    assert_true(ph_game_load(NULL) && ph_game_play_back(REPLAY) && ph_game_begin(0, NULL, NULL));
    for (uint32_t tick = 0; tick <= LENGTH; tick++) {
        state_hashes[tick] = ph_simulation_hash();
        if (tick % FRAME_EVERY == 0) frame_hashes[tick] = ph_simulation_draw();
        ph_game_tick(&(ph_inputs){0});
        assert_false(ph_running.diverged);
    }
    assert_true(ph_game_end());
}

static void play_to_the_end(size_t budget) {
    static char *flags[] = {"game", "--replay", REPLAY};
    ph_hosted_use_embedded_pack();
    ph_history_free(ph_history_take());
    if (!state_hashes[0]) note_hashes();
    ph_history.budget = budget;
    ph_hosted_open_log(fixture_path("log.txt"));
    assert_int_equal(ph_engine_start(PH_COUNT(flags), flags), PH_ENGINE_RUNNING);
    while (ph_running.ticks < LENGTH) {
        ph_game_tick(&(ph_inputs){0});
        assert_true(ph_history.bytes_used <= budget);
    }
}

static void assert_at(uint32_t tick) {
    assert_int_equal(ph_running.ticks, tick);
    assert_int_equal(ph_simulation_hash(), state_hashes[tick]);
    if (tick % FRAME_EVERY == 0) assert_int_equal(ph_simulation_draw(), frame_hashes[tick]);
}

static void go_back_and_forth(int times) {
    ph_stream dice = ph_stream_from(8);
    for (int i = 0; i < times; i++) {
        uint32_t tick = (uint32_t)ph_stream_range(&dice, (int32_t)ph_history_oldest() + FRAME_EVERY,
                                                  (int32_t)LENGTH);
        if (i % 2) tick -= tick % FRAME_EVERY;
        ph_history_seek(tick);
        assert_at(tick);
        ph_history_seek(LENGTH);
        assert_at(LENGTH);
    }
}

TEST(going_back_any_number_of_ticks_and_forward_again_gives_the_same_hashes) {
    play_to_the_end(ph_history.budget);
    assert_int_equal(ph_history_oldest(), 0);
    go_back_and_forth(100);
}

TEST(a_replay_that_is_rewound_goes_on_in_agreement) {
    ph_history_seek(1000);
    while (ph_running.ticks < 1300) assert_true(frame());
    assert_at(ph_running.ticks);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

TEST(the_last_minute_stays_in_reach_on_a_small_budget) {
    play_to_the_end(200 << 10);
    assert_true(ph_history.spacing > 32);
    assert_true(ph_history_oldest() <= ph_history_ago(60));
    go_back_and_forth(6);
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
}

/* Set LIVE_REPLAY to keep the file, for other targets to play. */
TEST(a_replay_saved_from_the_middle_of_a_run_plays_to_the_same_hash) {
    const char *path =
        g_getenv("LIVE_REPLAY") ? g_getenv("LIVE_REPLAY") : fixture_path("middle.rec");
    play_to_the_end(64 << 20);
    ph_history_seek(1500);
    ph_history_start(false);
    while (ph_running.ticks < 3000) ph_game_tick(&(ph_inputs){0});
    assert_true(ph_history_save(path, false, false));
    assert_int_equal(ph_engine_stop(), PH_EXIT_SUCCESS);
    assert_int_equal(hash_after_replay(path), state_hashes[3000]);
    assert_int_equal(ph_running.ticks, 1500);
}
