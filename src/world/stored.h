/* The state in a form that another target, or a later build of the game, can read: values of
 * base/serialize.h, with kinds and scenes by name.
 *
 *     state  = ph_run_state, the game's fields, ph_scene_state, the scene's fields, kinds, actors
 *     kinds  = their number in 4 bytes, and for each its id in 4 bytes and its record's description
 *     actors = their number in 4 bytes, and for each its kind's place in 2 bytes and its data
 *
 * To load one, call ph_world_read, ph_world_validate and ph_world_restored. If either of the first
 * two fails, start the scene or the game afresh.
 */
#ifndef PH_WORLD_STORED_H
#define PH_WORLD_STORED_H

#include "world/world.h"

/** Why a stored state cannot be used. */
typedef struct ph_state_error {
    char text[128];
} ph_state_error;

/** Fills in `error`, and gives false. */
bool ph_state_fail(ph_state_error *error, const char *format, ...) PH_PRINTF(2, 3);

/** Adds the state to `out`, between ticks. */
void ph_world_write(ph_bytes *out);

/** Replaces the state. Fields that the bytes lack are as a new scene or actor has them. */
bool ph_world_read(const void *bytes, size_t size, ph_state_error *error);

/** The same, leaving out the actors of kinds that are gone. */
bool ph_world_read_known(const void *bytes, size_t size, ph_state_error *error);

/** For a reader, once it has the engine's state: finds the scene, and readies the pool of actors.
 */
bool ph_world_prepare(ph_state_error *error);

/** For a reader: makes an actor from its data. `info` is NULL if its kind is gone. */
bool ph_world_read_actor(ph_reader *reader, ph_reader description, ph_kind_info *info,
                         ph_state_error *error);

/** Calls `visit` for every struct in the state. */
void ph_world_visit(ph_struct_visitor *visit, void *context);

/** Checks each value that the engine relies on in the run's part of the state, and unless
 *  `run_only` in the scene's too, so that nothing has to afterwards. */
bool ph_world_validate(bool run_only, ph_state_error *error);

#endif
