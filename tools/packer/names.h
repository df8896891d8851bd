/* The ids of a project: that each means one thing, and the header that gives them to the game. */
#ifndef TOOLS_PACKER_NAMES_H
#define TOOLS_PACKER_NAMES_H

#include "packer/asset.h"
#include "packer/code.h"

/** Adds a mistake for each file, or name in a file, whose id another already has. */
void names_check(const GPtrArray *assets, GPtrArray *mistakes);

/** The text of "assets.h". Besides identifiers and numbers it holds only the title, escaped. */
char *names_header(const GPtrArray *assets, const game_code *code, const char *title);

/** The set of the ids that the assets have, as pointers. One of `files` that has not been imported
 *  counts as an asset of every sort, so that its own mistake is the only one reported. */
GHashTable *names_known(const GPtrArray *assets, const GPtrArray *files);

#endif
