/* A replay file: how a run started, each change of input, and a hash of the state now and then.
 *
 *     header | the saved data that the game started with | a 32-bit size | state | entries
 *
 * The state is as in world/stored.h, and its size is 0 unless the replay starts in the middle of a
 * run. Entries are in order of tick. One holds a hash, or a part of a player's input that changed.
 *
 * Earlier versions have only the first part of the first player's input, in the same entries.
 * Version 1 has no size or state, and version 2 has its state as replay_v2.c reads it.
 *
 * Numbers are little-endian and structs have no padding. Neither end keeps the file in memory.
 */
#ifndef PH_RUNTIME_REPLAY_H
#define PH_RUNTIME_REPLAY_H

#include "platform/platform.h"

#include <phosphor/input.h>

enum {
    PH_REPLAY_WITHOUT_STATE = 1,
    PH_REPLAY_WITH_V2_STATE = 2,
    PH_REPLAY_VERSION = 4,
    PH_REPLAY_HASH_EVERY = 64,
    PH_REPLAY_BUFFER = 64
};

typedef struct ph_replay_start {
    uint32_t seed;
    uint32_t rules;  /**< A hash of the engine's and game's rule numbers, and the game's fields. */
    uint32_t data;   /**< A hash of the assets that the simulation reads. */
    char level[128]; /**< As for --level, or empty. It ends in a zero. */
} ph_replay_start;

typedef struct ph_replay_header {
    char magic[4];
    uint32_t version;
    uint32_t ticks, saves_size, entry_count;
    ph_replay_start start;
    uint32_t checksum; /**< of the saves, the state, each entry, and the header up to here */
} ph_replay_header;

/** Each but a hash stands for some bytes of ph_input, which keep their value until the next. */
typedef enum ph_replay_entry_type {
    PH_REPLAY_ACTIONS = 1, /**< with the left stick and the mouse */
    PH_REPLAY_HASH,
    PH_REPLAY_ANALOG, /**< The right stick, triggers, wheel and `present`. */
    PH_REPLAY_TYPED,  /**< with `touch` */
} ph_replay_entry_type;

typedef struct ph_replay_entry {
    uint32_t tick;  /**< How many ticks have run. */
    uint32_t value; /**< The state's hash, or the first four bytes of the input's part. */
    uint8_t type, player;
    uint8_t rest[6]; /**< The others, and then zeros. */
} ph_replay_entry;

/** A replay that is being written or played. */
typedef struct ph_replay {
    ph_file *file;
    const char *path;
    ph_replay_header header;
    void *saves, *state;
    uint32_t state_size;
    ph_inputs inputs;
    uint32_t entries_done, last_asked;
    ph_replay_entry buffer[PH_REPLAY_BUFFER];
} ph_replay;

/* Each call that gives false has logged an error. */

bool ph_replay_create(ph_replay *replay, const char *path, const ph_replay_start *start,
                      const void *saves, uint32_t saves_size);

/** Has the replay start from a state. Call it before adding anything else. */
void ph_replay_add_state(ph_replay *replay, const void *state, uint32_t size);

/** Adds the input of the next tick. */
void ph_replay_add_input(ph_replay *replay, const ph_inputs *inputs);

/** Adds the hash of the state after the ticks so far. */
void ph_replay_add_hash(ph_replay *replay, uint32_t hash);

/** Stores the file, which appears only now. */
bool ph_replay_finish(ph_replay *replay);

/** Opens a replay, and checks all of it. */
bool ph_replay_open(ph_replay *replay, const char *path);

/** The input that follows `tick` ticks. It is quickest for each tick in turn. */
const ph_inputs *ph_replay_input(ph_replay *replay, uint32_t tick);

/** Whether the replay has a hash of the state after `tick` ticks, and if so which. */
bool ph_replay_hash(ph_replay *replay, uint32_t tick, uint32_t *hash);

void ph_replay_close(ph_replay *replay);

#endif
