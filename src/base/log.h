#ifndef PH_BASE_LOG_H
#define PH_BASE_LOG_H

#include <phosphor/log.h>

/** A warning for something that may happen on every tick: the same text is logged only once. */
void ph_warn_once(const char *format, ...) PH_PRINTF(1, 2) __attribute__((cold));

/** Lets warnings that have been logged be logged again. */
void ph_warnings_forget(void);

/** Has ph_fail call `handler` before the game ends, to finish files. NULL for none. */
void ph_on_failure(void (*handler)(void));

#endif
