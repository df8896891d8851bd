/* Importers read every file through here, so that the packer knows what each asset depends on. */
#ifndef TOOLS_COMMON_SOURCE_H
#define TOOLS_COMMON_SOURCE_H

#include "common/mistake.h"

/** The whole of a regular file, or NULL with `error`. */
GBytes *source_read(const char *path, GError **error);

/** Whether there is a file at `path`. An asset depends on the answer as it does on a read. */
bool source_exists(const char *path);

/** The path of the file that is `path` but for the letter case and Unicode form of its name, which
 *  may be `path` itself; or NULL if there is none, or several. An asset depends on the answer. Free
 *  it. */
char *source_like(const char *path);

/** Whether a file in the same folder has exactly this one's name, with another ending. */
bool source_has_namesake(const char *path);

/** While this is on, those two list each folder only once. Switch it while no other thread reads.
 */
void source_remember_folders(bool remember);

/** Whether `path` ends in a dot and one of `endings`, a list that ends with NULL, in any case. */
bool source_ends_in(const char *path, const char *const *endings);
#define FILE_ENDS_IN(path, ...) source_ends_in(path, (const char *const[]){__VA_ARGS__, NULL})

/** Adds a copy of each path that this thread asks about to `paths`, from now on. NULL stops it. */
void source_track(GPtrArray *paths);

#endif
