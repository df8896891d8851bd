/* Checks the objects of levels against the kinds in the game's code. */
#ifndef TOOLS_PACKER_OBJECTS_H
#define TOOLS_PACKER_OBJECTS_H

#include "packer/asset.h"
#include "packer/code.h"

/** Adds a mistake for each class that is not a kind, each property that is not its field, and each
 *  value that does not suit its field. `ids` is from names_known. A project with no C is for a game
 *  that is not at hand, and passes. */
void objects_check(const asset *level, const game_code *code, GHashTable *ids, GPtrArray *mistakes);

#endif
