/* The last resort, for C that libclang cannot be had for and that assets.lock has no summary of.
 * Its words and strings show which assets and letters the game may need. They cannot show how a
 * struct is laid out, so a pack that needs that is refused. */
#ifndef TOOLS_PACKER_CODE_SKIM_H
#define TOOLS_PACKER_CODE_SKIM_H

#include "packer/code/unit.h"

/** The one type that the members of all named enums are given. */
#define SKIM_ENUM "enum"

/** Adds what the file at `path` may need to `unit`. Any use of data counts as a reading of text. */
void skim_file(code_unit *unit, const char *path);

#endif
