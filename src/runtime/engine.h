/* How a platform's main() runs the game.
 *
 *     int status = ph_engine_start(argc, argv);
 *     if (status != PH_ENGINE_RUNNING) return status;
 *     for (uint64_t wake; ph_engine_step(&wake);) sleep_until(wake);
 *     return ph_engine_stop();
 */
#ifndef PH_RUNTIME_ENGINE_H
#define PH_RUNTIME_ENGINE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PH_ENGINE_RUNNING = -1,
    PH_EXIT_SUCCESS,
    PH_EXIT_BAD_INPUT,
    PH_EXIT_BAD_USAGE,
    PH_EXIT_NOT_COMPARED, /**< A headless replay was made under other rules. */
};

/** Reads the flags, loads the game and opens the platform. The program's constructors must have
 *  run, and `argv` must last. Gives PH_ENGINE_RUNNING, or the status to exit with. */
int ph_engine_start(int argc, char *const *argv);

/** Has a game that has started play on when it loses the focus. A pause would hide it from one who
 *  is editing it. */
void ph_engine_play_on_when_away(void);

/** Runs one frame, or when headless a batch of ticks. `wake` gets the ph_platform_time before which
 *  there is no more to do. False when the run has ended. */
bool ph_engine_step(uint64_t *wake);

/** Frees all that the game has, and loads it again from the registry and the pack as they are now.
 *  The window, the input and the loop go on. The workbench's `begin` then has to put a run in
 * place. After a failure, which is logged, the only thing to do is to call this again. */
bool ph_engine_reload(void);

/** Writes the files that the flags asked for, and gives the status to exit with. */
int ph_engine_stop(void);

#endif
