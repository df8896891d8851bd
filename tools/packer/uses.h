/* Finds out which assets the game uses, and whether each name that it uses means one thing. */
#ifndef TOOLS_PACKER_USES_H
#define TOOLS_PACKER_USES_H

#include "packer/code.h"
#include "packer/names.h"

/** Marks as `used` each asset that the C names, or that a used one does. A name in the C that is
 *  ambiguous, or whose file is left out, adds to `mistakes`. Levels' properties are respelled, so
 *  that a path means the file that it leads to. */
void uses_follow(const GPtrArray *assets, const game_code *code, name_table *names,
                 GPtrArray *mistakes);

/** Adds to `found` each asset, of whatever sort, that one of the references of `user` may mean. */
void uses_of(name_table *names, const asset *user, GPtrArray *found);

/** The one warning about all the files that are left out, or NULL. Free it. */
char *uses_left_out(const GPtrArray *assets, const GPtrArray *unreadable_folders);

#endif
