/* The editor in a desktop window. */
#ifndef TOOLS_EDITOR_WINDOW_H
#define TOOLS_EDITOR_WINDOW_H

#include "editor/editor.h"

/** Opens `path` as editor_open does, and runs until the user leaves. */
bool editor_run_window(const char *path, editor_options options, GError **error);

#endif
