/* Makes a game's tables of fields inside the tool, so that the engine's own code can use them. */
#ifndef TOOLS_PACKER_CODE_TABLES_H
#define TOOLS_PACKER_CODE_TABLES_H

#include "packer/code/unit.h"

#include <phosphor/fields.h>

/** The types of field that the engine has, ending with NULL. The build makes this. */
extern const ph_type *const engine_types[];

/** The one of those that has this name, or NULL. */
const ph_type *engine_type_named(const char *name);

/** The members of an enum from table_build, ending with a NULL name. NULL for any other type. */
const unit_enumerator *table_enumerators(const ph_type *type);

/** Finds the member of an enum that `text` names, in any letter case. "chase" names MOOD_CHASE too,
 *  if no other member ends so. */
bool table_enum_value(const ph_type *type, const char *text, int64_t *value);

/** The table of the unit's struct `name`, with no offsets, and empty if there is no such struct.
 *  What it allocates goes into `memory`. */
const ph_type *table_build(const code_unit *unit, const char *name, GPtrArray *memory);

#endif
