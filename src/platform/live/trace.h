/* Where in the source a failure happened. */
#ifndef PH_LIVE_TRACE_H
#define PH_LIVE_TRACE_H

#include <stdbool.h>
#include <stddef.h>

/** Within a failure or a fault, writes the calls that led there, as "in run at main.c:23, from
 *  ...". It writes "" if it cannot tell. */
void ph_trace(char *text, size_t size);

/** Whether `address` is in the engine or the game, and not in a library of the system. */
bool ph_trace_is_ours(const void *address);

#endif
