/* Builds a project: packs its assets, compiles its C, and links that with a built engine.
 *
 * The tool does this itself, unless the project's CMakeLists.txt says more than the game's name.
 * Then CMake builds the game, with the same compiler, flags and engine. */
#ifndef TOOLS_BUILDER_BUILD_H
#define TOOLS_BUILDER_BUILD_H

#include "builder/toolchain.h"

typedef struct game_build {
    const char *target;
    build_mode mode;
    bool uses_cmake;
    char *name; /**< As given to phosphor_add_game, or else from the project's folder. */

    /* Full paths. */
    char *project;
    char *folder;    /**< PROJECT/build/linux, sanitize, gdb or export-TARGET */
    char *generated; /**< The folder of the pack, assets.h and the objects. */
    char *pack, *program, *module;

    toolchain *tools; /**< NULL until a step has needed it. */
    GString *output;  /**< What the packer and the compiler printed in the last step. */
} game_build;

/** What build_code makes. */
enum { BUILD_PROGRAM = 1, BUILD_MODULE = 2 };

/** Finds out how the game in `project` is built. NULL with `error`. */
game_build *build_open(const char *project, const char *target, build_mode mode, GError **error);

void game_build_free(game_build *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(game_build, game_build_free)

/* These bring files up to date, and print warnings and errors to standard error. */

/** The first step: the pack and assets.h. */
bool build_assets(game_build *build, GError **error);

/** The second: the program, the module that `phosphor run` reloads, or both. */
bool build_code(game_build *build, int products, GError **error);

/** Puts what a player needs into the folder `stage`, in place of what was there. */
bool build_stage(game_build *build, const char *stage, GError **error);

/** A name for a game's program from its title, which CMake also accepts as a target. Free it. */
char *build_name_for(const char *title);

#endif
