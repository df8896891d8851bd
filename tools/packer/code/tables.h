/* Makes a game's tables of fields inside the tool, so that the engine's own code can use them. */
#ifndef TOOLS_PACKER_CODE_TABLES_H
#define TOOLS_PACKER_CODE_TABLES_H

#include "packer/code/unit.h"

#include <phosphor/fields.h>

/** The types of field that the engine has, ending with NULL. The build makes this. */
extern const ph_type *const engine_types[];

/** The table of the unit's struct `name`, with no offsets, and empty if there is no such struct.
 *  What it allocates goes into `memory`. */
const ph_type *table_build(const code_unit *unit, const char *name, GPtrArray *memory);

#endif
