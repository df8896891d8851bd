#include "packer/code/tables.h"

#include "common/limits.h"

#include <string.h>

/* An enum's table is an integer's, with this for a prefix and its members after it. */
static const char enum_mark[] = "";

typedef struct enum_table {
    ph_type type;
    unit_enumerator *members;
} enum_table;

const ph_type *engine_type_named(const char *name) {
    const ph_type *const *known = engine_types;
    while (*known && strcmp((*known)->name, name) != 0) known++;
    return *known;
}

const unit_enumerator *table_enumerators(const ph_type *type) {
    return type->prefix == enum_mark ? ((const enum_table *)type)->members : NULL;
}

/* Levels and tables spell a name with spaces or in camel case, where C has underscores. */
static bool ends_with_name(const char *member, const char *text, bool *whole) {
    const char *a = member + strlen(member), *b = text + strlen(text);
    for (;; a--, b--) {
        while (b > text && strchr(" _-", b[-1])) b--;
        if (b == text) break;
        while (a > member && a[-1] == '_') a--;
        if (a == member || g_ascii_tolower(a[-1]) != g_ascii_tolower(b[-1])) return false;
    }
    *whole = a == member;
    return *a && (*whole || a[-1] == '_');
}

bool table_enum_value(const ph_type *type, const char *text, int64_t *value) {
    int matches = 0;
    for (const unit_enumerator *member = table_enumerators(type); member && member->name;
         member++) {
        bool whole = false;
        if (!ends_with_name(member->name, text, &whole)) continue;
        *value = member->value;
        if (whole) return true;
        matches++;
    }
    return matches == 1;
}

static void *keep(GPtrArray *memory, const void *value, size_t size) {
    g_ptr_array_add(memory, g_memdup2(value, size));
    return memory->pdata[memory->len - 1];
}

static const ph_type *build_enum(const code_unit *unit, const char *name, GPtrArray *memory) {
    g_autoptr(GArray) members = g_array_new(true, true, sizeof(unit_enumerator));
    enum_table table = {.type = {name, sizeof(int32_t), PH_MEANS_UNSIGNED, .prefix = enum_mark}};
    for (guint i = 0; i < unit->enumerators->len; i++) {
        const unit_enumerator *member = &g_array_index(unit->enumerators, unit_enumerator, i);
        if (member->type != name) continue;
        g_array_append_val(members, *member);
        if (member->value < 0 || engine_type_named(name)) table.type.meaning = PH_MEANS_SIGNED;
    }
    if (members->len == 0) return NULL;
    table.members = keep(memory, members->data, (members->len + 1) * sizeof(unit_enumerator));
    return keep(memory, &table, sizeof table);
}

static const ph_type *build_row(const ph_type *item, uint32_t columns, GPtrArray *memory) {
    ph_field field = {.name = "", .type = item, .count = columns};
    ph_type row = {
        .name = item->name, .fields = keep(memory, &field, sizeof field), .field_count = 1};
    return keep(memory, &row, sizeof row);
}

static const ph_type *build(const code_unit *unit, const char *name, GPtrArray *memory, int depth) {
    const ph_type *plain = build_enum(unit, name, memory);
    if (plain || engine_type_named(name)) return plain ? plain : engine_type_named(name);
    g_autoptr(GArray) fields = g_array_new(false, false, sizeof(ph_field));
    for (guint i = 0; depth < MAX_NESTING && i < unit->fields->len; i++) {
        const unit_field *row = &g_array_index(unit->fields, unit_field, i);
        if (row->table != name || row->type == name) continue;
        /* A count is 0 if an error hides it. */
        ph_field field = {.name = row->name,
                          .count = row->count ? row->count : UINT16_MAX,
                          .former_names = row->former_names,
                          .flags = row->flags};
        field.type = build(unit, row->type, memory, depth + 1);
        if (row->columns) field.type = build_row(field.type, row->columns, memory);
        g_array_append_val(fields, field);
    }
    ph_type table = {.name = name,
                     .fields = keep(memory, fields->data, fields->len * sizeof(ph_field)),
                     .field_count = (int)fields->len};
    return keep(memory, &table, sizeof table);
}

const ph_type *table_build(const code_unit *unit, const char *name, GPtrArray *memory) {
    return build(unit, name, memory, 0);
}
