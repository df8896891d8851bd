#include "packer/objects.h"

#include "base/types.h"
#include "common/suggest.h"
#include "packer/files.h"
#include "world/level_data.h"
#include "world/property.h"

#include <stdlib.h>
#include <string.h>

typedef struct level_check {
    const asset *level;
    const game_code *code;
    GHashTable *ids;
    GPtrArray *mistakes;
    ph_level_data tables;
} level_check;

G_GNUC_PRINTF(3, 4)
static void report(const level_check *check, const asset_object *object, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GError *error = NULL;
    mistake(&error, check->level->path, object->line, "object %u has %s", object->id, text);
    texts_take_error(check->mistakes, &error);
}

static char *advice_on_class(const game_code *code, const char *name) {
    g_autofree char *variable = g_strconcat(name, "_kind", NULL);
    if (g_hash_table_contains(code->left_out, variable))
        return g_strdup("#if leaves out its PH_KIND, so give the tool the build's macros with -D");
    if (code->kinds->len == 0) return g_strdup("declare it with PH_KIND");
    g_autofree const char **names = g_new0(const char *, code->kinds->len + 1);
    for (guint i = 0; i < code->kinds->len; i++)
        names[i] = g_array_index(code->kinds, code_kind, i).name;
    return suggest_advice(name, names);
}

/* `name` has no target, but a start of it such as "route" may have. */
static char *advice_on_property(const ph_type *own, const char *name) {
    const char *dot = strrchr(name, '.');
    g_autofree char *outer = g_strndup(name, dot ? (gsize)(dot - name) : 0);
    ph_property_target whole =
        dot ? ph_property_target_of(own, outer) : (ph_property_target){.type = own};
    if (!whole.type) return advice_on_property(own, outer);
    if (whole.count > 1)
        return g_strdup_printf("number the parts of %s from 0 to %u", outer, whole.count - 1);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    PH_EACH_FIELD (field, whole.type) g_ptr_array_add(names, (char *)field->name);
    for (int i = 0; !dot && ph_settable_field(i); i++)
        g_ptr_array_add(names, (char *)ph_settable_field(i)->name);
    if (names->len == 0) return g_strdup_printf("%s has no parts, so set it whole", outer);
    g_ptr_array_add(names, NULL);
    return suggest_advice(dot ? dot + 1 : name, (const char *const *)names->pdata);
}

static int compare_id(const void *id, const void *object) {
    uint32_t a = *(const uint32_t *)id, b = ((const ph_level_object *)object)->id;
    return (a > b) - (a < b);
}

static const ph_level_object *object_of(const ph_level_data *level, uint32_t id) {
    return bsearch(&id, level->objects, level->header.count.objects, sizeof *level->objects,
                   compare_id);
}

static bool has_asset(ph_id id, const void *ids) {
    return g_hash_table_contains((GHashTable *)ids, GUINT_TO_POINTER(id));
}

/* Has the engine store the value, as it would when the level opens. */
static const char *wanted_of(const level_check *check, const ph_level_property *property,
                             ph_property_target to) {
    const ph_level_object *named = object_of(&check->tables, (uint32_t)property->whole);
    ph_level_object other = named ? *named : (ph_level_object){0};
    other.spawned = check->tables.text[other.class_name] != '\0';
    ph_property_value value = {.property = property,
                               .texts = check->tables.text,
                               .object = named ? &other : NULL,
                               .has_asset = has_asset,
                               .context = check->ids};
    g_autofree ph_id *field = g_malloc0_n(MAX(to.count, 1), MAX(to.type->size, 1));
    const char *wanted = ph_property_store(&value, to, field);
    /* The engine cannot know this until the animation is played. */
    bool lacks_anim =
        !wanted && to.type == PH_TYPE(ph_anim_id) && *field && !has_asset(*field, check->ids);
    return lacks_anim ? "the name of an animation" : wanted;
}

/* Whether the property's field has a type that the tool cannot see into. */
static bool is_opaque(const ph_type *own, const char *name) {
    g_autofree char *outer = g_strndup(name, strcspn(name, "."));
    const ph_type *type = ph_property_target_of(own, outer).type;
    return type && type->meaning == PH_MEANS_STRUCT && type->field_count == 0;
}

static void check_object(const level_check *check, const asset_object *object) {
    const code_kind *kind = code_kind_named(check->code, object->class_name);
    const ph_level_object *stored = object_of(&check->tables, object->id);
    if (!kind && check->code->complete) {
        g_autofree char *advice = advice_on_class(check->code, object->class_name);
        report(check, object, "class \"%s\", which is not a kind in this game; %s",
               object->class_name, advice);
    }
    for (uint32_t i = 0; kind && kind->fields && stored && i < stored->properties.count; i++) {
        const ph_level_property *property = &check->tables.properties[stored->properties.first + i];
        const char *name = check->tables.text + property->name,
                   *text = check->tables.text + property->text;
        if (is_opaque(kind->fields, name)) continue;
        ph_property_target to = ph_property_target_of(kind->fields, name);
        const char *wanted = to.type ? wanted_of(check, property, to) : NULL;
        if (wanted)
            report(check, object, "\"%s\" for the property \"%s\" of %s; make it %s", text, name,
                   kind->name, wanted);
        if (to.type || !check->code->complete) continue;
        g_autofree char *advice = advice_on_property(kind->fields, name);
        report(check, object, "the property \"%s\", which is not a field of %s; %s", name,
               kind->name, advice);
    }
}

void objects_check(const asset *level, const game_code *code, GHashTable *ids,
                   GPtrArray *mistakes) {
    if (level->objects->len == 0) return;
    level_check check = {level, code, ids, mistakes, {0}};
    size_t size = 0;
    const void *chunk =
        g_bytes_get_data(g_array_index(level->finished->chunks, finished_chunk, 0).bytes, &size);
    ph_level_find_tables(&check.tables, (uint8_t *)chunk, (uint32_t)size);
    for (guint i = 0; i < level->objects->len; i++)
        check_object(&check, &g_array_index(level->objects, asset_object, i));
}
