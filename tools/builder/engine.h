/* Built engines. There is one for each target and mode: a folder with the libraries and other files
 * that a game is linked with, as cmake/Engine.cmake makes it.
 *
 * Its key.txt holds a hash of the source that it was built from, so a stale one is never used. An
 * installation has some in lib/phosphor. Any other is built on first use, with CMake, into the
 * user's cache. */
#ifndef TOOLS_BUILDER_ENGINE_H
#define TOOLS_BUILDER_ENGINE_H

#include "common/mistake.h"

/** The folder of an engine, which is built first if need be; or NULL with `error`. Free it. */
char *engine_find(const char *home, const char *target, bool release, GError **error);

/** Whether it is one for any Linux, with SDL and an old C library's stubs in its folder. */
bool engine_is_portable(const char *engine);

/** Makes the folder `to` a copy of `engine`. Files that are already right keep their dates. */
bool engine_copy(const char *engine, const char *to, GError **error);

#endif
