/* What can be done with any value, given its table of fields. */
#ifndef PH_BASE_TYPES_H
#define PH_BASE_TYPES_H

#include "base/bytes.h"
#include "base/memory.h"

#include <phosphor/fields.h>

/** Runs the statement that follows for each `field` of `type`. */
#define PH_EACH_FIELD(field, type)                                                                 \
    for (const ph_field *(field) = (type)->fields;                                                 \
         (field) && (field) < (type)->fields + (type)->field_count; (field)++)

/** Defines the type `name`, a growing array of `item_type`, and its table, for use in PH_FIELDS. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares a type */
#define PH_LIST_TYPE(type_name, item_type)                                                         \
    typedef PH_ARRAY(item_type) type_name;                                                         \
    static const ph_type ph_type_##type_name __attribute__((unused)) = {                           \
        #type_name, sizeof(type_name), PH_MEANS_LIST, .item = PH_TYPE(item_type)}
/* NOLINTEND(bugprone-macro-parentheses) */

/** An integer of 1 to 8 bytes, at any address, widened to 64 bits. */
static inline uint64_t ph_widen(const uint8_t *bytes, uint32_t size, bool is_signed) {
    uint64_t bits = is_signed && bytes[size - 1] >= 0x80 ? UINT64_MAX : 0;
    ph_copy(&bits, bytes, size);
    return bits;
}

/** If `type` is a row of a two-dimensional array, the field that gives its items. Otherwise NULL.
 */
static inline const ph_field *ph_row_of(const ph_type *type) {
    return type->field_count == 1 && !type->fields[0].name[0] ? type->fields : NULL;
}

/** Whether PH_LIST defined it. Its fields are then `count` and `items`. */
static inline bool ph_is_bounded_list(const ph_type *type) {
    return type->field_count == 2 && type->fields[0].flags & PH_FIELD_LENGTH;
}

typedef void ph_struct_visitor(void *context, const ph_type *type, void *value);

/** Whether PH_WAS gives the field this name, compared as ph_id_of does. */
bool ph_field_was_named(const ph_field *field, const char *name);

/** Calls `visit` for each struct within a value, innermost first, and for the value if it is one.
 */
void ph_type_visit(const ph_type *type, void *value, ph_struct_visitor *visit, void *context);

/** Whether memory that `held` describes may be used as a `wanted`. Each file has its own copy of a
 *  table, so a development build compares their names. Any build compares their sizes. */
static inline bool ph_type_fits(const ph_type *held, const ph_type *wanted) {
    return held == wanted || (held && held->size == wanted->size &&
                              (!PH_DEVELOPMENT || ph_text_compare(held->name, wanted->name) == 0));
}

#endif
