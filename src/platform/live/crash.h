/* Faults count as failures, and a failure within an attempt ends the attempt alone. */
#ifndef PH_LIVE_CRASH_H
#define PH_LIVE_CRASH_H

#include <stdbool.h>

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

/** Logs a fault, and ends the innermost attempt. With none, it finishes the run's files. */
void ph_crash_report(const char *cause);

/** Fails, because the game has passed its limit of time. */
_Noreturn void ph_crash_stuck(void);

#endif
