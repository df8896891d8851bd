/* A struct laid out as the serializer stores it, with no padding. A row is then filled in place. */
#ifndef TOOLS_IMPORT_DATA_LAYOUT_H
#define TOOLS_IMPORT_DATA_LAYOUT_H

#include "world/property.h"

#include <glib.h>

/** `type` with those offsets and sizes, or NULL if it is larger than a data file may be. What it
 *  allocates goes into `memory`. */
const ph_type *layout_packed(const ph_type *type, GPtrArray *memory);

/** The part of a struct that a column or a member names, such as "Max HP", "maxHp", "pos.x" or
 *  "rate[2]". It has no type if there is none. */
ph_property_target layout_find(const ph_type *type, const char *name);

/** What to do about a name that is no part of the struct, nor with `of_actor` one that a level may
 *  set in any actor. Free it. */
char *layout_advice(const ph_type *type, const char *name, bool of_actor);

#endif
