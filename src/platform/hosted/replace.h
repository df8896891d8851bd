/* The steps of replacing a file whole, which each system takes in its own way. A call that fails
 * sets errno. */
#ifndef PH_PLATFORM_HOSTED_REPLACE_H
#define PH_PLATFORM_HOSTED_REPLACE_H

#include "platform/hosted/hosted.h"

#include <stdio.h>

/** Changes `path` to that of the file which its links lead to. False for what is to be written
 *  through and not replaced: a device or a pipe, such as /dev/stdout. */
bool ph_replace_find(char path[PH_HOSTED_PATH_SIZE]);

/** Creates `temporary`, with the permissions of the file at `path` if there is one. NULL on
 * failure, or if that file is read-only. */
FILE *ph_replace_begin(const char *temporary, const char *path);

/** Waits until what has been written to `stream` is on the disk. */
bool ph_replace_sync(FILE *stream);

/** Renames a file over any other, and waits until the new name is on the disk. */
bool ph_replace_move(const char *from, const char *to);

/** Takes a lock on `folder`, which ends with the process. False if another process has it for all
 *  of `milliseconds`, and true if the folder cannot be locked at all. */
bool ph_replace_lock(const char *folder, int milliseconds);

void ph_replace_unlock(void);

/** Opens a file to read. */
FILE *ph_replace_open(const char *path);

#endif
