/* How a property of a level's object fills a field of its actor. The game uses this as a level
 * opens, and the tool to find the same mistakes beforehand, so it touches no state of the engine's.
 */
#ifndef PH_WORLD_PROPERTY_H
#define PH_WORLD_PROPERTY_H

#include "pack/level_format.h"

#include <phosphor/fields.h>

/** A field, or a part of one. */
typedef struct ph_property_target {
    const ph_type *type; /**< NULL if there is no such field. */
    uint32_t offset, count;
    bool in_actor; /**< The offset is in the ph_actor, and not in its kind's struct. */
    uint32_t most; /**< For the count of a PH_LIST, its capacity; otherwise 0. */
} ph_property_target;

/** A property, and what it refers to. */
typedef struct ph_property_value {
    const ph_level_property *property;
    const char *texts;             /**< The level's table of text. */
    const ph_level_object *object; /**< The one whose id is the property's number, or NULL. */
    ph_vec2 object_pos;
    bool (*has_asset)(ph_id id, const void *context);
    const void *context;
} ph_property_value;

/** Number `index` of the fields of every actor that a property may set, or NULL past the last. */
const ph_field *ph_settable_field(int index);

/** The target of a name such as "speed", "push.x" or "route.2", for a kind whose struct is `own`.
 */
ph_property_target ph_property_target_of(const ph_type *own, const char *name);

/** Whether a property called `name` is meant for such a kind, going by its role. */
bool ph_property_applies(const ph_type *own, const ph_level_property *property, const char *name);

/** Stores the value at `at`, and gives NULL. If it does not suit the target, this gives what it
 *  would have to be, such as "a whole number". */
const char *ph_property_store(const ph_property_value *value, ph_property_target to, void *at);

/** The id of the asset that a property names, which starts with `prefix`. */
ph_id ph_property_asset(const ph_level_property *property, const char *texts, const char *prefix);

#endif
