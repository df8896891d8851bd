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

/** The same for each name of `path`, which is full or starts at `folder`. */
char *source_like_each(const char *folder, const char *path);

/** Whether a file in the same folder has exactly this one's name, with another ending. */
bool source_has_namesake(const char *path);

/** Whether `path` ends in a dot and one of `endings`, a list that ends with NULL, in any case. */
bool source_ends_in(const char *path, const char *const *endings);
#define FILE_ENDS_IN(path, ...) source_ends_in(path, (const char *const[]){__VA_ARGS__, NULL})

/** Has other files read in place of some. `copies` gives their paths by the full paths that they
 *  stand for, and is not copied. NULL ends it. Call it while no other thread reads. */
void source_substitute(GHashTable *copies);

/** The path of the file that is read for `path`. */
const char *source_stored_at(const char *path);

typedef struct source_tracker {
    void (*note)(const char *path, void *context);
    void *context;
} source_tracker;

/** Has each path that this thread asks about noted before the file is looked at. NULL stops it. */
void source_track(const source_tracker *next);

#endif
