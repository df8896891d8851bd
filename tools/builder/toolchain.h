/* What compiles and links a game for one target and mode: clang, the flags of cmake/flags.txt, and
 * a built engine. */
#ifndef TOOLS_BUILDER_TOOLCHAIN_H
#define TOOLS_BUILDER_TOOLCHAIN_H

#include "builder/process.h"

typedef enum build_mode { MODE_DEVELOPMENT, MODE_SANITIZE, MODE_GDB, MODE_RELEASE } build_mode;

/** The mode's name in cmake/flags.txt. All but a release are also development builds. */
const char *mode_name(build_mode mode);

typedef struct toolchain {
    char *target;
    build_mode mode;
    char *home, *engine, *clang; /**< Full paths. */
    bool for_cmake; /**< CMake has given the engine, and knows itself what is out of date. */
    bool portable;  /**< A game for Linux is linked with nothing but the engine's files. */
    int clang_version;
    GStrv flag_lines;
} toolchain;

/** Finds all three, installing clang and building the engine if need be. `engine` is NULL, or the
 *  folder of the one that CMake uses. NULL with `error`. */
toolchain *toolchain_open(const char *target, build_mode mode, const char *engine, GError **error);

void toolchain_free(toolchain *tools);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(toolchain, toolchain_free)

/** Adds the flags for `conditions`, such as WORDS("link", "program"), and gives `command`. The
 *  conditions of the target, mode and compiler are implied. */
GPtrArray *toolchain_add_flags(const toolchain *tools, GPtrArray *command,
                               const char *const *conditions);

/** Starts a command: clang, and those flags. */
GPtrArray *toolchain_command(const toolchain *tools, const char *const *conditions);

/** As process_run, for such a command. A long one goes through a file beside its `product`. */
bool toolchain_run(const GPtrArray *command, const char *product, GString *output);

#endif
