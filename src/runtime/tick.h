/* The simulation from one state to the next. */
#ifndef PH_RUNTIME_TICK_H
#define PH_RUNTIME_TICK_H

#include <phosphor/id.h>
#include <phosphor/input.h>

/** Clears the state and enters the first scene, or `level` if it is not NULL. False, after logging
 *  an error, if there is no such level. */
bool ph_begin(uint32_t seed, const char *level);

void ph_tick(const ph_inputs *inputs);

/** Runs the `died`, `start` and `leave` hooks that are due, and drops the actors that have ended.
 */
void ph_settle(void);

/** Starts the scene afresh, whatever its state holds, in `level` if that is not 0. If a change of
 *  scene is under way, it happens now instead. */
void ph_restart_scene(ph_level_id level);

#endif
