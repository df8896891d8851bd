/* Refuses a pack that would be wrong because nothing is known of the game's structs. */
#ifndef TOOLS_PACKER_UNREAD_H
#define TOOLS_PACKER_UNREAD_H

#include "packer/asset.h"
#include "packer/code.h"

/** Sets `error` for the first table that the C may read, or value in a level that may be a member
 *  of one of its enums, unless the C has been read or assets.lock has a summary of it. */
bool unread_check(const game_code *code, const GPtrArray *assets, GError **error);

#endif
