/* assets.lock, in which a project remembers the asset that each name in use was first given to.
 * Saves hold ids and levels hold names, so neither may pass to a file that is added later. It also
 * has the summary of the C; see summary.h. */
#ifndef TOOLS_PACKER_LOCK_H
#define TOOLS_PACKER_LOCK_H

#include "common/ini.h"

#define LOCK_FILE "assets.lock"

typedef struct lock_line {
    char *name; /**< such as "SPRITE_IDLE" */
    char *key;  /**< as in naming.h */
    bool is_id; /**< The asset's id is the hash of this name. Otherwise it is one more name. */
} lock_line;

/** The lock of the project in `folder`, which may be NULL. NULL if there is none, and with `error`
 *  if it cannot be read. */
ini_file *lock_load(const char *folder, GError **error);

/** Its lines about names. `lock` may be NULL. */
GArray *lock_lines(const ini_file *lock);

/** Adds a line, with copies of the texts. */
void lock_add(GArray *lines, const char *name, const char *key, bool is_id);

/** Sorts the lines, and gives the file's text, which ends in `summary`. Free it. */
char *lock_text(GArray *lines, const char *summary);

#endif
