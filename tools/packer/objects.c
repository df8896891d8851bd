#include "packer/objects.h"

#include "common/suggest.h"
#include "pack/level_format.h"
#include "packer/files.h"

#include <phosphor/fields.h>
#include <string.h>

PH_FIELDS(stock, PH_ACTOR_PROPERTIES);

/* The name in `names`, a list that ends with NULL, that the engine takes `name` for; or NULL. */
static const char *match(const char *name, const char *const *names) {
    for (ph_id id = ph_id_of(name); *names; names++)
        if (ph_id_of(*names) == id) return *names;
    return NULL;
}

/* The properties that a kind takes, ending with NULL. */
static GPtrArray *properties_of(const game_code *code, const char *kind) {
    GPtrArray *names = g_ptr_array_new();
    const char *shared = g_hash_table_lookup(code->shared_fields, kind);
    const GPtrArray *own = g_hash_table_lookup(code->fields, shared ? shared : kind);
    if (own) g_ptr_array_extend(names, (GPtrArray *)own, NULL, NULL);
    for (int i = 0; i < PH_TYPE(stock)->field_count; i++)
        g_ptr_array_add(names, (char *)PH_TYPE(stock)->fields[i].name);
    g_ptr_array_add(names, NULL);
    return names;
}

static void check_properties(const asset *level, const asset_object *object, const char *kind,
                             const game_code *code, GPtrArray *mistakes) {
    g_autoptr(GPtrArray) list = properties_of(code, kind);
    const char *const *known = (const char *const *)list->pdata;
    for (guint i = 0; i < object->properties->len; i++) {
        const char *property = object->properties->pdata[i];
        g_autofree char *outer = g_strndup(property, strcspn(property, ".["));
        if (match(property, known) || match(outer, known)) continue;
        g_autofree char *advice = suggest_advice(outer, known);
        GError *error = NULL;
        mistake(&error, level->path, object->line,
                "object %u has the property \"%s\", which is not a field of %s; %s", object->id,
                property, kind, advice);
        texts_take_error(mistakes, &error);
    }
}

void objects_check(const asset *level, const game_code *code, GPtrArray *mistakes) {
    if (!code->found || code->kinds_in_macros || level->objects->len == 0) return;
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    g_ptr_array_extend(list, code->kinds, NULL, NULL);
    g_ptr_array_add(list, NULL);
    const char *const *kinds = (const char *const *)list->pdata;
    for (guint i = 0; i < level->objects->len; i++) {
        const asset_object *object = &g_array_index(level->objects, asset_object, i);
        const char *kind = match(object->class_name, kinds);
        if (kind) {
            check_properties(level, object, kind, code, mistakes);
            continue;
        }
        g_autofree char *advice = kinds[0] ? suggest_advice(object->class_name, kinds)
                                           : g_strdup("declare it with PH_KIND");
        GError *error = NULL;
        mistake(&error, level->path, object->line,
                "object %u has class \"%s\", which is not a kind in this game; %s", object->id,
                object->class_name, advice);
        texts_take_error(mistakes, &error);
    }
}
