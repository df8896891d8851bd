/* The files that a build makes, and the records by which it knows that they are up to date.
 *
 * The record of FILE is FILE.fingerprint, and holds the fingerprint of its command, its inputs and
 * itself. */
#ifndef TOOLS_BUILDER_OUTPUT_H
#define TOOLS_BUILDER_OUTPUT_H

#include "common/mistake.h"

/** Whether `path` was made by this command from these files as they are now. */
bool output_is_current(const char *path, const GPtrArray *command, const GPtrArray *inputs);

/** Records that a command which began at `started`, by g_get_real_time, has made `path`. If an
 *  input has changed since then, the output will be made again. */
void output_record(const char *path, const GPtrArray *command, const GPtrArray *inputs,
                   gint64 started);

/** Copies a file, with its permission to be run. A copy that is already right keeps its date. */
bool output_copy(const char *from, const char *to, GError **error);

#endif
