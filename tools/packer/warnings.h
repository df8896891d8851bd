/* A large project has the same warning for thousands of files, which would bury the others. */
#ifndef TOOLS_PACKER_WARNINGS_H
#define TOOLS_PACKER_WARNINGS_H

#include <glib.h>

/** Leaves one line for each cause, with a count of the others. Warnings are `place: sentence`, and
 *  have one cause if their sentences differ only in numbers and quoted names. */
void warnings_group(GPtrArray *warnings);

#endif
