/* What can be reached from one of a game's scenes, kinds or levels, through its C and its assets.
 */
#ifndef TOOLS_PACKER_REACH_H
#define TOOLS_PACKER_REACH_H

#include "packer/code.h"
#include "packer/names.h"

typedef struct reach {
    const GPtrArray *assets;
    const game_code *code;
    name_table *names;
    GHashTable *symbols; /**< The set of the names in the C that have been followed. */
    GHashTable *found;   /**< The set of assets. A level among them has not been looked into. */
} reach;

/** Nothing so far. */
reach reach_new(const GPtrArray *assets, const game_code *code, name_table *names);

void reach_clear(reach *so_far);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(reach, reach_clear)

/** Adds all that a name in the C, such as "title_scene", leads to. */
void reach_from_code(reach *so_far, const char *symbol);

/** Adds all that an asset's objects and texts lead to. */
void reach_from_asset(reach *so_far, const asset *user);

#endif
