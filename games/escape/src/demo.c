/* The attract mode plays the same winning moves as the replays. */
#include "demo_moves.h"
#include "game.h"

static const demo_moves *current(void) {
    return &demos[(PH_GAME_STATE()->demos_shown - 1) % (int)PH_COUNT(demos)];
}

void demo_start(void) {
    PH_GAME_STATE()->demo = true;
    PH_GAME_STATE()->demos_shown++;
    level_enter(ph_level_named(current()->level));
}

static uint32_t held_at(int32_t tick) {
    for (const uint8_t *run = current()->runs; run[0]; run += 2) {
        tick -= run[0];
        if (tick <= 0) return run[1];
    }
    return 0;
}

void demo_tick(void) {
    ph_pause_hold_off();
    if (ph_any_pressed()) ph_scene_fade(&title_scene, ph_seconds(0.3));
    ph_input_pretend((ph_input){.held = held_at(ph_scene_age())});
}
