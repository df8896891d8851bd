/* --rollback: tests in one process that a game can be played online. */
#ifndef PH_RUNTIME_ONLINE_CHECK_H
#define PH_RUNTIME_ONLINE_CHECK_H

#include <phosphor/input.h>

/** Call it after each tick, with that tick's input. It goes back some ticks, plays them again, and
 *  ends the run as diverged if any of them comes out differently. */
void ph_check_rollback(const ph_inputs *inputs);

#endif
