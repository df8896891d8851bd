/* One run of the game: its assets, its start, its ticks, and the replay that it writes or plays. */
#ifndef PH_RUNTIME_GAME_H
#define PH_RUNTIME_GAME_H

#include "pack/pack.h"
#include "runtime/replay.h"
#include "runtime/verify.h"

#include <phosphor/input.h>

typedef struct ph_run {
    ph_pack pack;
    ph_settings settings;
    ph_replay_start start;
    uint32_t ticks;
    bool from_state; /**< It began in the middle of another run. */
    bool edited;     /**< The game has changed under it, so a replay's hashes mean nothing. */
    bool diverged;

    ph_replay recording, playing;
    bool other_rules, other_assets; /**< `playing` was made with them. */
    bool spreads_checks;            /**< Each of its hashes is checked over many ticks. */
    ph_verifier verifier;
} ph_run;

extern ph_run ph_running;

/* Each call that gives false has logged an error. */

/** Loads the pack at `path`, or with NULL the one in the executable, and reserves the world. */
bool ph_game_load(const char *path);

/** Opens a replay for the next ph_game_begin, which then takes its start from there. */
bool ph_game_play_back(const char *path);

/** Starts the game afresh, and records it if `record` is a path. */
bool ph_game_begin(uint32_t seed, const char *level, const char *record);

/** Runs a tick on `inputs`, or on the replay's if one is playing. */
void ph_game_tick(const ph_inputs *inputs);

/** Whether the game has quit, or its replay has ended or diverged. */
bool ph_game_over(void);

/** Finishes the replays. */
bool ph_game_end(void);

/** What ph_fail calls: finishes the files of a run that cannot go on. */
void ph_game_abandon(void);

/** Draws the last tick, as under default options. */
ph_platform_frame ph_game_still(void);

/** Writes ph_game_still as a PNG file. */
bool ph_game_screenshot(const char *path);

/** The hash of a frame's pixels and palette. */
uint32_t ph_frame_hash(const ph_platform_frame *frame);

#endif
