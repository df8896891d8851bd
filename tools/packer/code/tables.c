#include "packer/code/tables.h"

#include "common/limits.h"

#include <string.h>

static const ph_type *build(const code_unit *unit, const char *name, GPtrArray *memory, int depth) {
    for (const ph_type *const *known = engine_types; *known; known++)
        if (strcmp((*known)->name, name) == 0) return *known;
    g_autoptr(GArray) fields = g_array_new(false, false, sizeof(ph_field));
    for (guint i = 0; depth < MAX_NESTING && i < unit->fields->len; i++) {
        const unit_field *row = &g_array_index(unit->fields, unit_field, i);
        if (row->table != name || row->type == name) continue;
        /* A count is 0 if an error hides it. */
        ph_field field = {.name = row->name,
                          .count = row->count ? row->count : UINT16_MAX,
                          .former_names = row->former_names};
        field.type = build(unit, row->type, memory, depth + 1);
        g_array_append_val(fields, field);
    }
    ph_type *table = g_new(ph_type, 1);
    *table = (ph_type){.name = name, .field_count = (int)fields->len};
    table->fields = g_array_steal(fields, NULL);
    g_ptr_array_add(memory, table);
    g_ptr_array_add(memory, (void *)table->fields);
    return table;
}

const ph_type *table_build(const code_unit *unit, const char *name, GPtrArray *memory) {
    return build(unit, name, memory, 0);
}
