/* Where the tool is, and the engine's source, CMake files and templates that go with it. */
#ifndef TOOLS_BUILDER_HOME_H
#define TOOLS_BUILDER_HOME_H

#include "common/mistake.h"

/** The path of this program, or NULL with `error`. Free it. */
char *home_tool(GError **error);

/** The installed share/phosphor, or else the checkout; or NULL with `error`. Free it. */
char *home_folder(GError **error);

#endif
