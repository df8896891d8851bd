/* Compiles a game's C. */
#ifndef TOOLS_BUILDER_COMPILE_H
#define TOOLS_BUILDER_COMPILE_H

#include "builder/build.h"

/** Writes PROJECT/build/compile_commands.json, where clangd looks for it. */
bool compile_write_database(const game_build *build, const GPtrArray *sources, GError **error);

/** Compiles, side by side, each source whose object is out of date, and adds what clang prints to
 *  the build's output. Gives the objects' paths, or NULL if any has failed. */
GPtrArray *compile_sources(const game_build *build, const GPtrArray *sources);

#endif
