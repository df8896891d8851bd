/* The whole state at once: making it, clearing it, hashing it, and plain copies of it. All of these
 * are for use between ticks. stored.h has the form that other builds can read. */
#ifndef PH_WORLD_SNAPSHOT_H
#define PH_WORLD_SNAPSHOT_H

#include "world/world.h"

/** Makes an empty world for the registered game, once drawing has started. `pack` has to last.
 *  False after logging an error. */
bool ph_world_start(const ph_pack *pack);

/** Empties all that starts afresh with a scene. */
void ph_world_clear_scene(void);

/** Empties all of the state. */
void ph_world_clear(void);

/** Makes again what follows from the state, once that has been cleared and filled. */
void ph_world_restored(void);

/** Puts in `out` the bytes that the state's hash is of. */
void ph_world_hashed_bytes(ph_bytes *out);

/** The hash of the state, which is the same on every target. */
uint32_t ph_world_hash(void);

size_t ph_world_snapshot_size(void);

/** Copies the state to `to`, and gives the bytes that it took. */
size_t ph_world_snapshot(void *to);

/** Replaces the state with a snapshot from this run of the program, and gives its size. */
size_t ph_world_restore(const void *snapshot);

#endif
