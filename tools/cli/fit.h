/* Whether a game fits the smallest machine that it is exported for. */
#ifndef TOOLS_CLI_FIT_H
#define TOOLS_CLI_FIT_H

#include "common/mistake.h"

/** Refuses, with the reason, a game packed for DOS that needs more than VGA's screen or 4 MB.
 *  `program` is the memory that its code takes, or 0 if that is not known yet. */
bool fit_dos(const char *project, GBytes *pack, size_t program, GError **error);

#endif
