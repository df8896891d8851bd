/* Two players. The expected numbers are those of games/endless/DESIGN.md. */
#include "bot.h"
#include "src/enemy.h"
#include "src/pilot.h"
#include "src/ship.h"
#include "support/check.h"

static ph_inputs hands;

static void run(int ticks) {
    while (ticks-- > 0) ph_simulation_tick_players(&hands);
}

/* Nothing arrives in the first 110 ticks of a wave. */
static game *begin_together(const char *wave) {
    ph_simulation_start(1, wave);
    hands = (ph_inputs){.players = {[PH_PLAYER_2] = {.present = true}}};
    run(1);
    return PH_GAME_STATE();
}

TEST(two_who_start_from_the_title_share_five_ships_and_steer_their_own) {
    const game *state = begin_together(NULL);
    hands.players[PH_PLAYER_2].held = PH_HOLD(PH_FIRE);
    run(1);
    hands.players[PH_PLAYER_2].held = 0;
    run(60);
    assert_int_equal(state->ships, 5);
    ph_fix first = ship_of(PH_PLAYER_1)->pos.x, second = ship_of(PH_PLAYER_2)->pos.x;
    hands.players[PH_PLAYER_2].held = PH_HOLD(PH_RIGHT) | PH_HOLD(PH_FIRE);
    run(10);
    assert_int_equal(ship_of(PH_PLAYER_1)->pos.x, first);
    assert_int_equal(ship_of(PH_PLAYER_2)->pos.x, second + PH_FIX(15));
    assert_int_equal(ph_count(&bolt_kind), 1);
    assert_true(ph_vec_equal(enemy_target(ph_vec(FIELD_WIDTH, 0)), ship_of(PH_PLAYER_2)->pos));
}

TEST(a_lost_ship_is_replaced_while_there_are_spares_and_the_last_ends_the_game) {
    const game *state = begin_together("1");
    ph_protect(ship_of(PH_PLAYER_2), ph_seconds(60));
    ph_kill(ship_of(PH_PLAYER_1));
    run(89);
    assert_null(ship_of(PH_PLAYER_1));
    run(1);
    ph_kill(ship_of(PH_PLAYER_1));
    run(200);
    assert_true(state->ships == 1 && !ship_of(PH_PLAYER_1) && ship_of(PH_PLAYER_2));
    ph_kill(ship_of(PH_PLAYER_2));
    run(330);
    assert_ptr_equal(ph_scene_current(), &scores_scene);
}

TEST(leaving_costs_no_ship_and_hands_the_last_to_the_first_player) {
    game *state = begin_together("1");
    state->ships = 2;
    ph_kill(ship_of(PH_PLAYER_1));
    run(5);
    hands.players[PH_PLAYER_2].present = false;
    run(90);
    assert_true(state->ships == 1 && ship_of(PH_PLAYER_1) && !ship_of(PH_PLAYER_2));
}

TEST(two_pilots_beat_the_first_boss_and_fly_off_together) {
    const game *state = begin_together("5");
    for (int tick = 0; tick < 12000 && ph_scene_current() == &play_scene; tick += 4) {
        for (int player = 0; player < PLAYERS; player++)
            hands.players[player].held = pilot_choose(player);
        run(4);
    }
    assert_ptr_equal(ph_scene_current(), &shop_scene);
    assert_true(state->score >= 10000);
}
