/* What can be done with any value, given its table of fields. */
#ifndef PH_BASE_TYPES_H
#define PH_BASE_TYPES_H

#include <phosphor/fields.h>

/** Runs the statement that follows for each `field` of `type`. */
#define PH_EACH_FIELD(field, type)                                                                 \
    for (const ph_field *(field) = (type)->fields;                                                 \
         (field) && (field) < (type)->fields + (type)->field_count; (field)++)

/** Whether PH_WAS gives the field this name, compared as ph_id_of does. */
bool ph_field_was_named(const ph_field *field, const char *name);

/** PH_TABLE, outside a function, for a struct that is state. A field that it does not list would be
 *  left out of hashes and cargo, so the compiler warns of one, as a missing initializer. */
#define PH_WHOLE_TABLE(type_name, ...)                                                             \
    PH_TABLE(type_name, __VA_ARGS__);                                                              \
    __attribute__((unused)) static void ph_list_every_field_of_##type_name(void) {                 \
        (void)(type_name){PH_FOR_EACH_(PH_BLANK_, type_name, __VA_ARGS__)};                        \
    }
#define PH_BLANK_3(owner, type, field) (type){0},
#define PH_BLANK_4(owner, type, field, count) {(type){0}},

/** Adds the declared fields of `count` values to `hash`, and none of their padding. */
uint32_t ph_type_hash_each(uint32_t hash, const ph_type *type, const void *values, uint32_t count);

/** The size of a type's declared fields, which is the same on every target. */
uint32_t ph_type_weight(const ph_type *type);

/** Whether two tables, perhaps from different files, are of the same struct. */
bool ph_type_same(const ph_type *a, const ph_type *b);

#endif
