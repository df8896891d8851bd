/* Runs CMake: for engines, and for projects whose CMakeLists.txt is of their own making. */
#ifndef TOOLS_BUILDER_CMAKE_H
#define TOOLS_BUILDER_CMAKE_H

#include "builder/build.h"

/** Refuses a path with characters that CMake takes for its own syntax. */
bool cmake_accepts_path(const char *path, GError **error);

/** Starts the command that configures `source` in `folder`. */
GPtrArray *cmake_configure_command(const char *home, const char *target, bool release,
                                   const char *source, const char *folder);

/** The game's name, if the CMakeLists.txt at `path` says no more than `phosphor new` writes; or
 *  else NULL. Free it. */
char *cmake_plain_game(const char *path);

/* These add what CMake prints to the build's output, and set `error` only if that is not the cause
 * of a failure. */

/** Sets up the build's folder if need be, and fills in the game's name and paths. */
bool cmake_configure(game_build *build, GError **error);

/** Builds the target that is the game's name and `ending`. */
bool cmake_build(game_build *build, const char *ending);

/** Installs the component "game" into `stage`. */
bool cmake_install(game_build *build, const char *stage);

#endif
