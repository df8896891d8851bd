/* Inside the tool a path has `/` between its names on every system, as in "C:/games/main.c". So one
 * file has one full path, and a path's text can be searched and compared. GLib's calls that build
 * paths would put in backslashes on Windows; these take their place. */
#ifndef TOOLS_COMMON_PATH_H
#define TOOLS_COMMON_PATH_H

#include "common/mistake.h"

/** Joins names or paths. Free it. */
#define path_join(...) g_build_path("/", __VA_ARGS__, NULL)

/** Changes in place a path that comes from the system or another program, and gives it. */
char *path_from_system(char *path);

/** The full path, without `.` or `..`, of `path` from the folder `from`, which is a full path or
 *  NULL for the working folder. Free it. */
char *path_full(const char *path, const char *from);

/** The folder that holds `path`. That of a root is the root. Free it. */
char *path_folder(const char *path);

/** What follows `folder` and a slash in `path`, or NULL if it does not start so. */
const char *path_under(const char *path, const char *folder);

/** Whether Windows takes a file of this name, such as "aux.c", for a device. */
bool path_name_is_reserved(const char *name);

/** Refuses a path that this system cannot give to a new file or folder. */
bool path_check_new(const char *path, GError **error);

#endif
