/* Plays the game in sampler/, and saves replays that start in the middle of it. */
#ifndef TESTS_RUNTIME_SAMPLER_H
#define TESTS_RUNTIME_SAMPLER_H

#include "runtime/game.h"
#include "world/stored.h"

#include <phosphor.h>

/* It is paused from tick 60 to 70, fades out from 101, and is in its last scene from 107 to 119. */
enum { SAMPLER_LENGTH = 120, SAMPLER_REPLAY_TICKS = 16 };

static inline ph_input sampler_input(uint32_t tick) {
    static const ph_action actions[] = {PH_RIGHT, PH_DOWN, PH_RIGHT, PH_JUMP, PH_LEFT, PH_UP};
    if (tick == 60 || tick == 70) return (ph_input){.held = PH_HOLD(PH_PAUSE)};
    if (tick == SAMPLER_LENGTH - 1) return (ph_input){.held = PH_HOLD(PH_CONFIRM)};
    return (ph_input){.held = PH_HOLD(actions[tick / 3 % PH_COUNT(actions)])};
}

static inline void sampler_play_until(uint32_t tick) {
    while (ph_running.ticks < tick) ph_simulation_tick(sampler_input(ph_running.ticks));
}

/** Writes a replay that starts from the state as it is, whatever is in it. */
static inline bool sampler_save(const char *path) {
    static ph_bytes bytes;
    static ph_replay replay;
    bytes.count = 0;
    ph_world_write(&bytes);
    if (!ph_replay_create(&replay, path, &ph_running.start, "", 0)) return false;
    ph_replay_add_state(&replay, bytes.items, (uint32_t)bytes.count);
    for (uint32_t i = 0; i < SAMPLER_REPLAY_TICKS; i++)
        ph_replay_add_input(&replay, &(ph_inputs){{sampler_input(ph_running.ticks + i)}});
    return ph_replay_finish(&replay);
}

#endif
