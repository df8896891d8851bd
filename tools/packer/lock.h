/* assets.lock, in which a project remembers the asset that each name in use was first given to.
 * Saves hold ids and levels hold names, so neither may pass to a file that is added later. */
#ifndef TOOLS_PACKER_LOCK_H
#define TOOLS_PACKER_LOCK_H

#include "common/mistake.h"

#define LOCK_FILE "assets.lock"

typedef struct lock_line {
    char *name; /**< such as "SPRITE_IDLE" */
    char *key;  /**< as in naming.h */
    bool is_id; /**< The asset's id is the hash of this name. Otherwise it is one more name. */
} lock_line;

/** The lines of the lock of the project in `folder`, which may be NULL or have none. If they cannot
 *  be read there are none, and `error` is set. */
GArray *lock_read(const char *folder, GError **error);

/** Adds a line, with copies of the texts. */
void lock_add(GArray *lines, const char *name, const char *key, bool is_id);

/** Sorts the lines, and gives the file's text. Free it. */
char *lock_text(GArray *lines);

#endif
