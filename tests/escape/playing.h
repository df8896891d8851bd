/* Ways to drive the game that its tests share. */
#ifndef TESTS_ESCAPE_PLAYING_H
#define TESTS_ESCAPE_PLAYING_H

#include "search.h"
#include "src/play.h"
#include "support/check.h"

/** Runs `ticks` ticks with these actions held. */
void hold(uint32_t held, int ticks);

/** Presses an action for a tick, and waits out any fade that follows. */
void tap(ph_action action);

/** Starts a level with the hero's feet at a place, in tiles, and gives the hero. */
ph_actor *start_at(const char *level, double column, double row);

/** Plays a replay to its end, and asserts that it matches the game and wins. */
void assert_replay_wins(const char *path);

static inline play *run(void) {
    return PH_SCENE_STATE(play);
}

#endif
