/* The one way in which the tool and the editor write a user's files. */
#ifndef TOOLS_COMMON_REPLACE_H
#define TOOLS_COMMON_REPLACE_H

#include "common/mistake.h"

/** Whether the file at `path` holds exactly `size` bytes as given. */
bool files_hold(const char *path, const void *bytes, size_t size);

/** Replaces a file whole or not at all, and waits for the disk. The file keeps its permissions, a
 *  link to it stays a link, and one that already holds these bytes keeps its date. */
bool files_replace(const char *path, const void *bytes, size_t size, GError **error);

/** The same for a file that the tool can make again, such as a cache entry. It does not
 *  wait for the disk, and a failure leaves no file. */
bool files_remake(const char *path, const void *bytes, size_t size, GError **error);

#endif
