/* Runs other programs, with no shell. A command is an array from texts_new, with a word in each. */
#ifndef TOOLS_BUILDER_PROCESS_H
#define TOOLS_BUILDER_PROCESS_H

#include "packer/files.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/** Adds copies of `words`, a list that ends with NULL, and gives `command`. */
GPtrArray *words_add(GPtrArray *command, const char *const *words);

/** The same for an array. */
GPtrArray *words_extend(GPtrArray *command, const GPtrArray *words);

/** Adds one word. */
void words_format(GPtrArray *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

/** Runs `command`, and gives whether it succeeded. What it prints, or why it cannot be started, is
 *  added to `output`. With NULL, it has the terminal. */
bool process_run(const GPtrArray *command, GString *output);

/** Installs what scripts/packages/GROUP lists, on systems where that can be done. A failure is left
 *  for the step that needs the packages to report. */
void process_install_packages(const char *home, const char *group);

#endif
