#include "playing.h"

#include "runtime/game.h"

__attribute__((constructor)) static void offer_pack(void) {
    ph_hosted_use_embedded_pack();
}

void hold(uint32_t held, int ticks) {
    for (int i = 0; i < ticks; i++) ph_simulation_tick((ph_input){.held = held});
}

void tap(ph_action action) {
    hold(PH_HOLD(action), 1);
    do hold(0, 1);
    while (ph_scene_leaving());
}

ph_actor *start_at(const char *level, double column, double row) {
    ph_simulation_start(1, level);
    hero_now()->pos = ph_vec_fix((ph_fix)(column * 16 * PH_ONE), (ph_fix)(row * 16 * PH_ONE));
    hold(0, 1);
    return hero_now();
}

void assert_replay_wins(const char *path) {
    log_capture();
    assert_true(ph_game_play_back(path));
    assert_true(ph_game_begin(0, NULL, NULL));
    while (!ph_game_over()) {
        ph_game_tick(&(ph_inputs){0});
        if (ph_running.ticks % 64 == 0) ph_simulation_draw();
    }
    assert_true(ph_game_end());
    /* A replay from other rules only warns. The target escape_replays makes them again. */
    assert_string_equal(log_captured(), "");
    assert_false(ph_running.diverged);
    assert_true(run()->since_won > 0);
    assert_int_equal(run()->falls, 0);
}
