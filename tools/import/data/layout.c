#include "import/data/layout.h"

#include "base/types.h"
#include "common/suggest.h"
#include "pack/data_format.h"

#include <string.h>

const ph_type *layout_packed(const ph_type *type, GPtrArray *memory) {
    if (type->meaning != PH_MEANS_STRUCT) return type;
    ph_type *packed = g_memdup2(type, sizeof *type);
    ph_field *fields = g_new(ph_field, type->field_count);
    g_ptr_array_add(memory, packed);
    g_ptr_array_add(memory, fields);
    *packed = (ph_type){.name = type->name, .fields = fields};
    bool is_same = true;
    PH_EACH_FIELD (field, type) {
        if (field->flags & PH_FIELD_DERIVED) continue;
        ph_field *copy = &fields[packed->field_count++];
        *copy = *field;
        copy->offset = packed->size;
        copy->type = layout_packed(field->type, memory);
        if (!copy->type ||
            packed->size + (uint64_t)copy->type->size * copy->count > PH_MAX_DATA_BYTES)
            return NULL;
        packed->size += copy->type->size * copy->count;
        is_same = is_same && copy->type == field->type && copy->offset == field->offset;
    }
    /* The engine's own, such as ph_duration, are known by their addresses. */
    return is_same && packed->size == type->size ? type : packed;
}

/* A unit in brackets, as in "speed (pixels)", is no part of the name. */
static char *as_path(const char *name, bool split_camel_case) {
    GString *path = g_string_new(NULL);
    for (const char *at = name; *at && *at != '('; at++) {
        if (split_camel_case && at > name && g_ascii_islower(at[-1]) && g_ascii_isupper(*at))
            g_string_append_c(path, '_');
        if (*at != ']') g_string_append_c(path, *at == '[' ? '.' : *at);
    }
    return g_strstrip(g_string_free(path, false));
}

ph_property_target layout_find(const ph_type *type, const char *name) {
    for (int split = 0; split <= 1; split++) {
        g_autofree char *path = as_path(name, split);
        ph_property_target found =
            *path ? ph_property_target_of(type, path) : (ph_property_target){0};
        if (found.type && !found.in_actor) return found;
    }
    return (ph_property_target){0};
}

/* A start of the name, such as "route" in "route.9", may be known. */
char *layout_advice(const ph_type *type, const char *name, bool of_actor) {
    g_autofree char *path = as_path(name, false);
    const char *dot = strrchr(path, '.');
    g_autofree char *outer = g_strndup(path, dot ? (gsize)(dot - path) : 0);
    ph_property_target whole = dot ? (of_actor ? ph_property_target_of : layout_find)(type, outer)
                                   : (ph_property_target){.type = type};
    if (!whole.type) return layout_advice(type, outer, of_actor);
    if (whole.count > 1)
        return g_strdup_printf("number the parts of %s from 0 to %u", outer, whole.count - 1);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    PH_EACH_FIELD (field, whole.type) g_ptr_array_add(names, (char *)field->name);
    for (int i = 0; of_actor && !dot && ph_settable_field(i); i++)
        g_ptr_array_add(names, (char *)ph_settable_field(i)->name);
    if (names->len == 0) return g_strdup_printf("%s has no parts, so set it whole", outer);
    g_ptr_array_add(names, NULL);
    return suggest_advice(dot ? dot + 1 : name, (const char *const *)names->pdata);
}
