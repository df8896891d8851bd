/* How the operating system interrupts a game that has crashed or is stuck. fault_posix.c and
 * fault_windows.c each have all of it, and report to crash.h. */
#ifndef PH_LIVE_FAULT_H
#define PH_LIVE_FAULT_H

#include "platform/live/system.h"

/** From now on a fault calls ph_crash_report, and then ends the process. Call it on the game's
 *  thread. */
void ph_fault_watch(void);

/** Has ph_crash_stuck interrupt the game's thread once that has worked for `seconds` more. It
 *  replaces any earlier limit, and 0 is none. */
void ph_fault_limit_time(int seconds);

/** The processor time that the game's thread has used. */
int64_t ph_fault_thread_milliseconds(void);

/** Gives what `work` does, or false if it is left through ph_fault_escape. */
bool ph_fault_try(bool (*work)(void));

/** Leaves the innermost ph_fault_try, even from a fault. This thread must be in one. */
_Noreturn void ph_fault_escape(void);

/** Gives an address within each call that is under way, from the innermost, and their number. It
 *  sees past an interruption, and survives a damaged stack. */
int ph_fault_calls(const void *calls[PH_MOST_CALLS]);

#endif
