/* Whether a game fits the smallest machine that it is exported for. */
#ifndef TOOLS_CLI_FIT_H
#define TOOLS_CLI_FIT_H

#include "packer/packer.h"

/** Refuses, with the reason, a game packed for DOS that needs more than VGA's screen or 4 MB. */
bool fit_dos(const char *project, const packed_game *game, GError **error);

#endif
