/* A test or a bot can run the game itself, a tick at a time, with no window. Link its code with
 * phosphor_headless in place of the platform.
 *
 *     ph_simulation_start(7, "cave");
 *     size_t size = ph_snapshot_take(saved);
 *     for (int i = 0; i < 60; i++) ph_simulation_tick((ph_input){.held = PH_HOLD(PH_RIGHT)});
 *     if (!ph_first(&hero_kind)) ph_snapshot_restore(saved, size);
 *
 * Between ticks, the caller may use all that a game's hooks may.
 */
#ifndef PHOSPHOR_SIMULATION_H
#define PHOSPHOR_SIMULATION_H

#include "input.h"

/** Starts the game afresh, at `level` as --level does, or with NULL at its first scene. It plays
 *  no sound and touches no saves. A fault ends the program with a message. */
void ph_simulation_start(uint32_t seed, const char *level);

/** Runs one tick of one player. */
void ph_simulation_tick(ph_input input);

/** Runs one tick of several. Each but the first is in the game while their input is `present`. */
void ph_simulation_tick_players(const ph_inputs *inputs);

/** The hash of the whole state, which is the same on every target. */
uint32_t ph_simulation_hash(void);

/** Draws the current tick, and gives the hash of its picture. */
uint32_t ph_simulation_draw(void);

/** Draws the current tick into a PNG file. False, with an error in the log, if it cannot. */
bool ph_simulation_screenshot(const char *path);

/** Plays `count` ticks of `inputs` from a fresh start, and writes them as a replay. False, with an
 *  error in the log, if it cannot. */
bool ph_simulation_record(const char *path, uint32_t seed, const char *level,
                          const ph_input *inputs, size_t count);

/** The bytes that a snapshot would take now. It holds live actors and particles only. */
size_t ph_snapshot_size(void);

/** Copies the state to ph_snapshot_size bytes at `to`, and gives that size. Between ticks only. */
size_t ph_snapshot_take(void *to);

/** Puts the game back as it was at a snapshot from this run of the program. */
void ph_snapshot_restore(const void *from, size_t size);

#endif
