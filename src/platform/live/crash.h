/* Signals count as failures, and a failure within an attempt ends the attempt alone. */
#ifndef PH_LIVE_CRASH_H
#define PH_LIVE_CRASH_H

#include <stdbool.h>

/** Has a fault's signal log an error and finish the run's files, before it takes its course. */
void ph_crash_watch(void);

/** Runs `work`, and gives false if that does, or if it fails or crashes. Its errors are not shown,
 *  and ph_attempt_error has the last. */
bool ph_attempt(bool (*work)(void));

/** The same for work that runs the game's code, which also fails if it does not come to an end. */
bool ph_attempt_briefly(bool (*work)(void));

const char *ph_attempt_error(void);

/** Ends the innermost attempt. It returns only if there is none. */
void ph_attempt_give_up(void);

/** After a failure, logs the calls that led to it. */
void ph_crash_locate(void);

#endif
