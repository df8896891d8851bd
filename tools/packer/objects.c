#include "packer/objects.h"

#include "base/types.h"
#include "common/intern.h"
#include "import/data/layout.h"
#include "packer/code/tables.h"
#include "packer/files.h"
#include "packer/import.h"

#include <stdlib.h>
#include <string.h>

char *class_mistake(const game_code *code, const char *name) {
    if (!code->complete || code_kind_named(code, name)) return NULL;
    g_autofree char *advice = code_advice_on_kind(code, name);
    return g_strdup_printf("class \"%s\", which is not a kind in this game; %s", name, advice);
}

/* Whether the property's field has a type that the tool cannot see into. */
static bool is_opaque(const ph_type *own, const char *name) {
    g_autofree char *outer = g_strndup(name, strcspn(name, "."));
    const ph_type *type = ph_property_target_of(own, outer).type;
    return type && type->meaning == PH_MEANS_STRUCT && type->field_count == 0;
}

/* The engine has no names for an enum's members, so it is given the number. A name counts before
 * the place in its own list that an editor gives it. */
static bool number_enum(ph_level_property *property, const char *texts, const ph_type *type) {
    int64_t number = 0;
    if (!type || !table_enum_value(type, texts + property->text, &number)) return false;
    property->is_number = true;
    property->whole = (int32_t)number;
    return true;
}

static const char *members_of(const ph_type *type) {
    g_autoptr(GString) text = g_string_new("one of ");
    for (const unit_enumerator *first = table_enumerators(type), *member = first; member->name;
         member++)
        g_string_append_printf(text, "%s%s", member == first ? "" : ", ", member->name);
    return text_intern(text->str);
}

const char *property_wanted(const ph_property_value *value, ph_property_target to) {
    ph_level_property numbered = *value->property;
    bool is_name = !numbered.is_number || g_ascii_isalpha(value->texts[numbered.text]);
    if (to.count == 1 && is_name && table_enumerators(to.type))
        return number_enum(&numbered, value->texts, to.type) ? NULL : members_of(to.type);
    g_autofree void *field = g_malloc_n(to.count, MAX(to.type->size, 1));
    return ph_property_store(value, to, field);
}

static char *unsuitable(const code_kind *kind, const ph_property_value *value, const char *wanted) {
    return g_strdup_printf("\"%s\" for the property \"%s\" of %s; make it %s",
                           value->texts + value->property->text,
                           value->texts + value->property->name, kind->name, wanted);
}

char *property_mistake(const game_code *code, const code_kind *kind,
                       const ph_property_value *value) {
    const char *name = value->texts + value->property->name;
    if (!kind->fields || is_opaque(kind->fields, name)) return NULL;
    if (!ph_property_applies(kind->fields, value->property, name)) return NULL;
    ph_property_target to = ph_property_target_of(kind->fields, name);
    const char *wanted = to.type ? property_wanted(value, to) : NULL;
    if (wanted) return unsuitable(kind, value, wanted);
    if (to.type || !code->complete) return NULL;
    g_autofree char *advice = layout_advice(kind->fields, name, true);
    return g_strdup_printf("the property \"%s\", which is not a field of %s; %s", name, kind->name,
                           advice);
}

/* The engine cannot know this until the animation is played. */
static char *anim_mistake(const code_kind *kind, const ph_property_value *value) {
    const ph_type *type =
        kind->fields
            ? ph_property_target_of(kind->fields, value->texts + value->property->name).type
            : NULL;
    ph_id id = type == PH_TYPE(ph_anim_id)
                   ? ph_property_asset(value->property, value->texts, type->prefix)
                   : 0;
    return id && !import_ids_have(id, value->context)
               ? unsuitable(kind, value, "the name of an animation")
               : NULL;
}

static int compare_id(const void *id, const void *object) {
    uint32_t a = *(const uint32_t *)id, b = ((const ph_level_object *)object)->id;
    return (a > b) - (a < b);
}

static const ph_level_object *object_of(const ph_level_data *level, uint32_t id) {
    return bsearch(&id, level->objects, level->header.count.objects, sizeof *level->objects,
                   compare_id);
}

/* The first object of a class that is no kind, and how many there are. */
typedef struct unknown_class {
    const asset *level;
    const asset_object *first;
    unsigned count;
} unknown_class;

typedef struct checker {
    const objects_job *job;
    GHashTable *ids;
    GArray *classes; /* of unknown_class */
} checker;

/* Why a file that has the name will not do, or NULL. */
static char *name_mistake(const checker *state, const code_kind *kind,
                          const ph_property_value *value) {
    const char *name = value->texts + value->property->name;
    const ph_type *type = kind->fields ? ph_property_target_of(kind->fields, name).type : NULL;
    if (!type || !type->prefix) return NULL;
    const char *text = value->texts + value->property->text;
    g_autofree char *no_kind =
        type == PH_TYPE(ph_kind_id) && *text ? class_mistake(state->job->code, text) : NULL;
    if (no_kind) return g_strdup_printf("for the property \"%s\" the %s", name, no_kind);
    g_autofree char *prefix = g_strndup(type->prefix, strcspn(type->prefix, "_"));
    g_autofree char *trouble =
        names_trouble(state->job->names, prefix, value->texts + value->property->spelling);
    return trouble
               ? g_strdup_printf("\"%s\" for the property \"%s\" of %s, and %s",
                                 value->texts + value->property->text, name, kind->name, trouble)
               : NULL;
}

static char *stored_property_mistake(const checker *state, const ph_level_data *level,
                                     const ph_level_property *property, const code_kind *kind) {
    const ph_level_object *named = object_of(level, (uint32_t)property->whole);
    ph_level_object other = named ? *named : (ph_level_object){0};
    other.spawned = level->text[other.class_name] != '\0';
    ph_property_value value = {.property = property,
                               .texts = level->text,
                               .object = named ? &other : NULL,
                               .has_asset = import_ids_have,
                               .context = state->ids};
    char *found = name_mistake(state, kind, &value);
    if (!found) found = property_mistake(state->job->code, kind, &value);
    return found ? found : anim_mistake(kind, &value);
}

/* Takes over `text`, which may be NULL for no mistake. */
static void report(const asset *level, const asset_object *object, char *text, GPtrArray *lines) {
    GError *error = NULL;
    if (text)
        mistake(&error, object->file ? object->file : level->path, object->line, "object %u has %s",
                object->id, text);
    texts_take_error(lines, &error);
    g_free(text);
}

static void count_unknown(checker *state, const asset *level, const asset_object *object) {
    for (guint i = 0; i < state->classes->len; i++) {
        unknown_class *known = &g_array_index(state->classes, unknown_class, i);
        if (ph_id_of(known->first->class_name) != ph_id_of(object->class_name)) continue;
        known->count++;
        return;
    }
    g_array_append_vals(state->classes, &(unknown_class){level, object, 1}, 1);
}

/* Marks the classes that have been reported, so that the game need not say it again, and numbers
 * the members of enums. */
static void amend_objects(const objects_job *job, asset *level) {
    const game_code *code = job->code;
    size_t size = 0;
    uint8_t *chunk = g_bytes_unref_to_data(asset_level_copy(level), &size);
    ph_level_data tables = {0};
    ph_level_find_tables(&tables, chunk, (uint32_t)size);
    for (ph_level_object *object = tables.objects;
         object < tables.objects + tables.header.count.objects; object++) {
        const char *name = tables.text + object->class_name;
        const code_kind *kind = code_kind_named(code, name);
        if (*name && !kind && code->complete && job->marks_reported)
            object->flags |= PH_OBJECT_REPORTED;
        for (uint32_t n = 0; kind && kind->fields && n < object->properties.count; n++) {
            ph_level_property *property = &tables.properties[object->properties.first + n];
            number_enum(property, tables.text,
                        ph_property_target_of(kind->fields, tables.text + property->name).type);
        }
    }
    asset_level_replace(level, g_bytes_new_take(chunk, size));
}

static void check_level(checker *state, asset *level) {
    const objects_job *job = state->job;
    ph_level_data tables = asset_level_tables(level);
    bool amends = false;
    for (guint i = 0; i < level->objects->len; i++) {
        const asset_object *object = &g_array_index(level->objects, asset_object, i);
        const code_kind *kind = code_kind_named(job->code, object->class_name);
        const ph_level_object *stored = object_of(&tables, object->id);
        if (!kind && job->code->complete) count_unknown(state, level, object);
        amends = amends || (!kind && job->code->complete);
        for (uint32_t n = 0; kind && stored && n < stored->properties.count; n++) {
            const ph_level_property *property = &tables.properties[stored->properties.first + n];
            const ph_type *type =
                kind->fields
                    ? ph_property_target_of(kind->fields, tables.text + property->name).type
                    : NULL;
            amends = amends || (type && table_enumerators(type));
            bool unused_default = property->is_default && kind->fields && !type;
            report(level, object, stored_property_mistake(state, &tables, property, kind),
                   unused_default || (job->is_draft && !level->used) ? job->warnings
                                                                     : job->mistakes);
        }
    }
    if (amends) amend_objects(job, level);
}

static void report_class(const objects_job *job, const unknown_class *unknown) {
    g_autofree char *fault = class_mistake(job->code, unknown->first->class_name);
    GString *text = g_string_new(fault);
    if (unknown->count > 1) g_string_append_printf(text, " (%u objects have it)", unknown->count);
    if (job->is_draft) g_string_append(text, " (shown as a marker for now)");
    report(unknown->level, unknown->first, g_string_free(text, false),
           job->is_draft ? job->class_warnings : job->mistakes);
}

void objects_check(const objects_job *job, const GPtrArray *assets, const GPtrArray *levels) {
    g_autoptr(GHashTable) ids = names_ids(job->names);
    for (guint i = 0; i < assets->len; i++) {
        const GPtrArray *inner = ((const asset *)assets->pdata[i])->names;
        for (guint n = 0; n < inner->len; n++)
            g_hash_table_add(ids, GUINT_TO_POINTER(ph_id_of(inner->pdata[n])));
    }
    g_autoptr(GArray) classes = g_array_new(false, false, sizeof(unknown_class));
    checker state = {job, ids, classes};
    for (guint i = 0; i < levels->len; i++)
        if (((const asset *)levels->pdata[i])->objects->len > 0)
            check_level(&state, levels->pdata[i]);
    for (guint i = 0; i < classes->len; i++)
        report_class(job, &g_array_index(classes, unknown_class, i));
}
