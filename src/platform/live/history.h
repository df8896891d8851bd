/* The run so far: every tick's input, and a keyframe now and then. Any tick since the oldest
 * keyframe is reached by restoring the one before it and running forward. */
#ifndef PH_LIVE_HISTORY_H
#define PH_LIVE_HISTORY_H

#include "platform/live/keyframe.h"
#include "runtime/replay.h"

#include <phosphor/input.h>

typedef struct ph_history_step {
    ph_inputs inputs;
    uint32_t hash; /**< Of the state before it, where ph_history_hashed says so. */
} ph_history_step;

typedef struct ph_history_record {
    size_t budget;     /**< The bytes that keyframes may take. */
    size_t bytes_used; /**< What they do take. */
    ph_keyframe **keyframes;
    int keyframe_count;
    uint32_t spacing;

    ph_replay_start start;
    ph_keyframe *origin;    /**< Where `steps` begin; NULL before ph_history_start. */
    bool from_start;        /**< The origin follows from the seed and the level alone. */
    ph_history_step *steps; /**< From the origin up to `end`. */
    uint32_t step_capacity;
    uint32_t end; /**< The latest tick. */
    bool altered; /**< Some ticks that were run are no longer part of it. */

    bool options_allowed; /**< What ph_options_allow is given after a seek. */
} ph_history_record;

extern ph_history_record ph_history;

/** Forgets everything, and starts from the game as it is. */
void ph_history_start(bool from_start);

/** Leaves the history empty, and gives what it held to the caller. */
ph_history_record ph_history_take(void);

void ph_history_free(ph_history_record record);

/** Notes a tick that is about to run, in place of all that came after the current one. */
void ph_history_add(const ph_inputs *inputs);

/** The step that follows `tick`. */
const ph_history_step *ph_history_step_at(uint32_t tick);

/** Whether the step that follows `tick` has a hash. */
bool ph_history_hashed(uint32_t tick);

/** The earliest tick that can be reached. */
uint32_t ph_history_oldest(void);

/** The latest keyframe that is not after `tick`, or else the oldest. */
const ph_keyframe *ph_history_keyframe(uint32_t tick);

/** The tick `seconds` before the current one, or 0. */
uint32_t ph_history_ago(uint32_t seconds);

/** Takes the game to `tick`, or as near as it can, unheard and without writing saves. */
void ph_history_seek(int64_t tick);

/** Until it is called with false, ticks make no sound, open no options and write no saves. */
void ph_history_mute(bool muted);

/** Writes a replay of a history, from its keyframe `first` up to tick `end`. `last_hash` is that of
 *  the state there, or NULL if the game crashed; the replay then goes on past the end. */
bool ph_history_write(const ph_history_record *record, const char *path, const ph_keyframe *first,
                      uint32_t end, const uint32_t *last_hash);

/** The same for this history, up to the current tick or a `crash`: all of it if `whole`, or else
 *  from its oldest keyframe. */
bool ph_history_save(const char *path, bool whole, bool crash);

/** Whether the replay at `path` leads to a crash, and if so the last tick that is `safe` from it.
 */
bool ph_history_finds_crash(const char *path, uint32_t *safe);

#endif
