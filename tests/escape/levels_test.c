/* Whole levels, and the way from one to the next. */
#include "save/save.h" /* First, as the game has a type called `records`. */

#include "playing.h"
#include "runtime/game.h"

static void win(const char *level) {
    g_autofree char *path = g_strdup_printf("%s/replays/%s.rec", GAME_FOLDER, level);
    ph_simulation_start(1, NULL);
    assert_replay_wins(path);
}

static bool is_winnable(const char *level, search_rules rules) {
    g_autoptr(GArray) inputs = search_level(level, rules);
    return inputs != NULL;
}

TEST(each_level_has_a_replay_that_wins_it_with_all_five_pages) {
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        win(chapters[i].name);
        assert_int_equal(run()->chapter, i);
        assert_int_equal(run()->pages, 5);
        assert_int_equal(run()->pages_in_level, 5);
    }
}

TEST(the_levels_with_the_longest_flights_need_only_four_fifths_of_the_tank) {
    search_rules rules = {.most_states = 10000, .leak = TANK / 5};
    assert_true(is_winnable("dormitory", rules));
    assert_true(is_winnable("observatory", rules));
    assert_true(is_winnable("gate", rules));
}

TEST(holding_the_jetpack_and_right_wins_no_level) {
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        ph_simulation_start(1, chapters[i].name);
        hold(JET | RIGHT, 4000);
        assert_int_equal(run()->since_won, 0);
    }
}

/** How far right he gets from the top left corner before he is down to the height of the exit. */
static ph_fix reach_along_the_top(const char *level, int burst, int rest) {
    const ph_actor *flyer = start_at(level, 1, 1.5);
    ph_fix lowest = ph_max(ph_first(&exit_kind)->pos.y, PH_FIX(160)), reached = 0;
    for (int tick = 0; flyer && tick < 3000; tick++, flyer = hero_now()) {
        if (flyer->pos.y > lowest || ph_body_of(flyer)->grounded) break;
        reached = flyer->pos.x;
        hold(RIGHT | (tick % (burst + rest) < burst ? JET : 0), 1);
    }
    return reached;
}

TEST(no_rhythm_of_bursts_flies_along_the_top_of_a_level_to_its_exit) {
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        /* The tower is climbed, and its top is where it ends. */
        if (g_str_equal(chapters[i].name, "tower")) continue;
        for (int burst = 1; burst <= 16; burst *= 4)
            for (int rest = 0; rest <= 2 * burst; rest += (burst + 1) / 2) {
                ph_fix reached = reach_along_the_top(chapters[i].name, burst, rest);
                assert_in_range(reached, 1, ph_first(&exit_kind)->pos.x / 2);
            }
    }
}

TEST(the_search_wins_without_landing_only_if_the_fuel_never_runs_out) {
    search_rules rules = {.most_states = 3000, .never_land = true};
    assert_false(is_winnable("dormitory", rules));
    rules.endless_fuel = true;
    assert_true(is_winnable("dormitory", rules));
}

TEST(a_win_leads_to_the_next_level_and_the_last_to_the_ending_and_the_title) {
    win("dormitory");
    tap(PH_JUMP);
    assert_int_equal(ph_level_current(), LEVEL_QUAD);
    win("gate");
    tap(PH_CONFIRM);
    assert_ptr_equal(ph_scene_current(), &ending_scene);
    for (int i = 0; i < 10; i++) {
        hold(0, 100);
        ph_simulation_draw();
    }
    tap(PH_CONFIRM);
    assert_ptr_equal(ph_scene_current(), &title_scene);
}

TEST(the_title_continues_from_the_first_level_not_yet_won) {
    ph_simulation_start(1, NULL);
    tap(PH_CONFIRM);
    assert_int_equal(ph_level_current(), LEVEL_DORMITORY);
    win("dormitory");
    ph_scene_go(&title_scene);
    hold(0, 2);
    tap(PH_CONFIRM);
    assert_int_equal(ph_level_current(), LEVEL_QUAD);
}

TEST(the_best_time_and_the_most_pages_are_saved_separately) {
    ph_simulation_start(1, NULL);
    assert_true(record_submit((record){LEVEL_QUAD, 900, 1}));
    assert_false(record_submit((record){LEVEL_QUAD, 950, 4}));
    assert_true(record_submit((record){LEVEL_QUAD, 800, 2}));
    records saved = {0};
    assert_true(PH_LOAD("records", records, &saved));
    assert_memory_equal(&saved.list[1], &((record){LEVEL_QUAD, 800, 4}), sizeof(record));
    for (int32_t own = 1; own <= 200; own++) record_submit((record){(ph_level_id)own, own, 0});
    for (int32_t own = 1; own <= 200; own++)
        assert_int_equal(record_of((ph_level_id)own).ticks, own);
}

TEST(records_from_the_released_game_open) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(SAMPLES "/released-saves.dat", &bytes, &size, NULL));
    ph_simulation_start(1, NULL);
    assert_true(ph_saves_supply(bytes, (uint32_t)size));
    assert_true(ph_game_begin(1, NULL, NULL));
    record quad = record_of(LEVEL_QUAD), library = record_of(LEVEL_LIBRARY);
    ph_saves_supply(NULL, 0);
    assert_true(quad.ticks == 1557 && quad.pages == 5 && library.ticks == 0);
}

TEST(left_alone_the_title_shows_demos_that_win_set_no_record_and_end_at_a_key) {
    ph_simulation_start(9, NULL);
    int wins = 0;
    for (int tick = 0; wins < 4 && tick < 20000; tick++) {
        hold(0, 1);
        if (ph_scene_current() != &play_scene) continue;
        assert_int_equal(run()->falls, 0);
        assert_int_equal(record_of(ph_level_current()).ticks, 0);
        wins += run()->since_won == 1;
    }
    assert_int_equal(wins, 4);
    hold(0, 1000);
    assert_ptr_equal(ph_scene_current(), &play_scene);
    tap(PH_JUMP);
    assert_ptr_equal(ph_scene_current(), &title_scene);
    assert_false(PH_GAME_STATE()->demo);
}

TEST(an_unknown_level_is_refused) {
    ph_simulation_start(1, NULL);
    assert_stops(ph_simulation_start(1, "refectory"), "no such level");
}

static void click(int16_t x, int16_t y) {
    ph_simulation_tick((ph_input){.held = PH_HOLD(PH_CLICK), .mouse_x = x, .mouse_y = y});
    hold(0, 80);
}

TEST(clicks_leave_the_results_and_work_the_list_of_levels) {
    ph_simulation_start(1, "dormitory");
    hold(0, 10);
    play_win();
    hold(0, 60);
    click(84, 137);
    assert_int_equal(ph_level_current(), LEVEL_QUAD);
    ph_scene_go(&title_scene);
    hold(0, 2);
    click(160, 125); /* Levels */
    click(160, 182); /* Back */
    click(160, 125);
    click(160, 38);
    assert_int_equal(ph_level_current(), LEVEL_DORMITORY);
}

TEST(tapping_the_jetpack_through_the_exit_leaves_the_results_showing) {
    ph_simulation_start(1, "quad");
    for (int taps = 0; taps < 30; taps++) {
        if (taps == 5) play_win();
        hold(JET | PH_HOLD(PH_CONFIRM), 3);
        hold(0, 12);
    }
    assert_int_equal(ph_level_current(), LEVEL_QUAD);
    hold(0, 40);
    tap(PH_JUMP);
    assert_int_equal(ph_level_current(), LEVEL_LIBRARY);
}

TEST(each_level_has_three_medal_times_and_a_time_earns_the_best_that_it_meets) {
    ph_simulation_start(1, NULL);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        medal_times times = medal_times_of(ph_level_named(chapters[i].name));
        const int32_t *ticks = times.ticks;
        assert_true(0 < ticks[GOLD] && ticks[GOLD] < ticks[SILVER] &&
                    ticks[SILVER] < ticks[BRONZE]);
    }
    medal_times library = medal_times_of(LEVEL_LIBRARY), none = medal_times_of(LEVEL_TITLE);
    assert_int_equal(medal_for(&library, 1875), GOLD); /* 30 seconds */
    assert_int_equal(medal_for(&library, 1876), SILVER);
    assert_int_equal(medal_for(&library, 3750), BRONZE);
    assert_int_equal(medal_for(&library, 3751), NO_MEDAL);
    assert_int_equal(medal_for(&library, 0), NO_MEDAL);
    assert_int_equal(medal_for(&none, 1), NO_MEDAL);
}

typedef struct race {
    uint32_t path;   /**< A hash of where the hero went. */
    int ghost_ticks; /**< How long the ghost showed for. */
    int widest_gap;  /**< Between the two, in pixels. */
} race;

/* Starts the quad afresh, and hops to and fro near its start until he is given the win. */
static race run_race(int ticks) {
    race result = {0};
    ph_scene_go(&play_scene);
    hold(0, 1);
    for (int tick = 0; tick < ticks; tick++) {
        hold((tick % 60 < 30 ? RIGHT : LEFT) | (tick % 120 < 10 ? JET : 0), 1);
        const ph_actor *ghost = ph_first(&ghost_kind), *flyer = hero_now();
        result.path = result.path * 31 + (uint32_t)(flyer->pos.x ^ flyer->pos.y);
        if (ghost->hidden) continue;
        result.ghost_ticks++;
        result.widest_gap =
            ph_max(result.widest_gap, ph_round(ph_vec_length(ph_vec_sub(ghost->pos, flyer->pos))));
    }
    play_win();
    return result;
}

TEST(the_ghost_retraces_the_best_run_of_any_length_and_changes_no_play) {
    ph_simulation_start(1, "quad");
    race first = run_race(5000), again = run_race(5000);
    assert_int_equal(first.ghost_ticks, 0);
    assert_in_range(again.ghost_ticks, 4960, 5000);
    assert_in_range(again.widest_gap, 0, 12);
    assert_int_equal(again.path, first.path);
    run_race(600);
    run_race(900);
    again = run_race(900);
    assert_in_range(again.ghost_ticks, 590, 600);
    assert_in_range(again.widest_gap, 0, 2);
    ghost_switch();
    race alone = run_race(900);
    assert_true(alone.ghost_ticks == 0 && alone.path == again.path);
}
