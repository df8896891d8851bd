/* Whole games, played by the bot and by nobody. */
#include "bot.h"
#include "runtime/game.h"
#include "src/bosses/boss.h"
#include "support/check.h"

TEST(standing_still_and_firing_dies_within_three_waves) {
    for (uint32_t seed = 1; seed <= 20; seed++)
        assert_in_range(bot_play((bot){.taste = BUY_CHEAPEST}, seed, NULL, 5, NULL).waves_cleared,
                        0, 2);
}

TEST(the_bot_mostly_beats_the_first_boss_and_sometimes_the_third) {
    int first = 0, third = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        outcome result =
            bot_play((bot){.taste = BUY_CHEAPEST, .reflex = ORDINARY_REFLEX}, seed, NULL, 15, NULL);
        first += result.waves_cleared >= 5;
        third += result.waves_cleared >= 15;
    }
    assert_in_range(first, 12, 20);
    assert_in_range(third, 1, 14);
}

TEST(the_first_minute_shows_as_much_as_waves_nine_and_ten_and_costs_no_ship) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        bot player = {.taste = BUY_CHEAPEST, .reflex = ORDINARY_REFLEX};
        tally early = bot_play(player, seed, NULL, 3, NULL).first_minute;
        outcome later = bot_play(player, seed, "9", 10, NULL);
        const tally *ninth = &later.waves[8], *tenth = &later.waves[9];
        assert_true(early.foes / early.ticks >=
                    (ninth->foes + tenth->foes) / (ninth->ticks + tenth->ticks));
        assert_true(early.sparse < early.ticks / 20 && early.ships_lost == 0);
    }
}

static int bosses_beaten_in(const char *replay) {
    ph_simulation_start(1, NULL);
    assert_true(ph_game_play_back(replay));
    assert_true(ph_game_begin(0, NULL, NULL));
    log_capture();
    int wrecks = 0;
    while (!ph_game_over()) {
        ph_game_tick(&(ph_inputs){0});
        const ph_actor *boss = boss_present();
        if (boss && (boss->age < 4 || boss->age % 16 == 0)) ph_simulation_draw();
        const ph_actor *wreck = ph_first(&wreck_kind);
        wrecks += wreck && wreck->age == 1;
    }
    assert_string_equal(log_captured(), "");
    assert_false(ph_running.diverged);
    assert_true(ph_game_end());
    assert_ptr_equal(ph_scene_current(), &shop_scene);
    return wrecks;
}

TEST(the_stored_replays_beat_their_bosses) {
    assert_int_equal(bosses_beaten_in(REPLAYS "/three_bosses.rec"), 3);
    assert_int_equal(bosses_beaten_in(REPLAYS "/wave5.rec"), 1);
    assert_int_equal(bosses_beaten_in(REPLAYS "/wave10.rec"), 1);
    assert_int_equal(bosses_beaten_in(REPLAYS "/wave15.rec"), 1);
}

TEST(left_alone_the_game_flies_demos_that_score_nothing_and_end_at_a_key) {
    ph_simulation_start(7, NULL);
    high_scores before = PH_GAME_STATE()->best;
    int32_t best = 0;
    for (int i = 0; i < 20000 || ph_scene_current() != &play_scene; i++) {
        ph_simulation_tick((ph_input){0});
        best = ph_max(best, PH_GAME_STATE()->score);
    }
    assert_true(best > 2000);
    ph_simulation_tick((ph_input){.held = PH_HOLD(PH_FIRE)});
    for (int i = 0; i < 60; i++) ph_simulation_tick((ph_input){0});
    assert_ptr_equal(ph_scene_current(), &title_scene);
    assert_false(PH_GAME_STATE()->demo);
    assert_memory_equal(&PH_GAME_STATE()->best, &before, sizeof before);
}
