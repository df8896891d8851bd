/* A mistake in a user's file is a GError that reads `file:line: what is wrong; what to do`. */
#ifndef TOOLS_COMMON_MISTAKE_H
#define TOOLS_COMMON_MISTAKE_H

#include <glib.h>
#include <stdbool.h>

/** Sets `error`, and returns false. With `line` 0 the message names the file alone. */
bool mistake(GError **error, const char *file, long line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#endif
