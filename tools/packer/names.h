/* The ids of a project: that each means one thing, and the header that gives them to the game. */
#ifndef TOOLS_PACKER_NAMES_H
#define TOOLS_PACKER_NAMES_H

#include "packer/asset.h"
#include "packer/code.h"

/** Adds a mistake for each file, or name in a file, whose id another already has. */
void names_check(const GPtrArray *assets, GPtrArray *mistakes);

/** The text of "assets.h". Besides identifiers and numbers it holds only the title, escaped. */
char *names_header(const GPtrArray *assets, const game_code *code, const char *title);

/** Whether the file is of a sort whose id starts with `prefix`, such as "SPRITE". */
bool names_may_be(const char *path, const char *prefix);

/** The set of the ids that the assets have, as pointers. Each of `files` that is not among them
 * adds the ids that it may have. `assets` may be NULL. */
GHashTable *names_known(const GPtrArray *assets, const GPtrArray *files);

static inline bool names_have(ph_id id, const void *known) {
    return g_hash_table_contains((GHashTable *)known, GUINT_TO_POINTER(id));
}

#endif
