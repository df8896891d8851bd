/* Works out where each object is seen, and what is wrong with it. */
#include "common/suggest.h"
#include "editor/model/objects.h"

level_point entry_point(const object_entry *entry, level_point point) {
    return object_point(entry->object, entry->layer->offset, point);
}

static void measure(object_entry *entry) {
    entry->at = entry_point(entry, (level_point){0, 0});
    entry->pivot = entry_point(entry, object_anchor(entry->object));
    entry->bounds = object_bounds(entry->object, entry->layer->offset);
    const kind_entry *kind = entry->kind;
    if (!kind || !kind->picture || entry->object->tile) return;
    level_point corner = {entry->pivot.x - kind->pivot_x, entry->pivot.y - kind->pivot_y};
    box_include(&entry->bounds, (level_box){corner.x, corner.y, corner.x + kind->picture->width,
                                            corner.y + kind->picture->height});
}

/* `entries` is an array of kinds or of fields, which both start with their name. */
static char *advice_from(const char *word, GArray *entries) {
    g_autofree const char **names = g_new0(const char *, entries->len + 1);
    for (guint i = 0; i < entries->len; i++)
        memcpy(&names[i], entries->data + i * g_array_get_element_size(entries), sizeof *names);
    const char *nearest = suggest_nearest(word, names);
    return nearest ? g_strdup_printf("did you mean \"%s\"?", nearest)
                   : g_strdup("change it, or declare it in the C");
}

char *object_property_mistake(const document *level, const object_entry *entry, const char *name,
                              const char *text) {
    if (!entry->kind) return NULL;
    const field_entry *field = catalog_field(entry->kind, name);
    if (!field) {
        g_autofree char *outer = g_strndup(name, strcspn(name, ".["));
        if (!level->game->complete || catalog_field(entry->kind, outer)) return NULL;
        g_autofree char *advice = advice_from(outer, entry->kind->fields);
        return g_strdup_printf("\"%s\" is not a field of %s; %s", name, entry->kind->name, advice);
    }
    bool suits = field_takes(level->game, field, text);
    int id = (int)g_ascii_strtoll(text, NULL, 10);
    if (suits && field->sort == FIELD_OBJECT && id) {
        const object_entry *target = document_object(level, id);
        suits = target && (target->kind || strcmp(field->type, "ph_handle") != 0);
    }
    return suits ? NULL : g_strdup_printf("%s is \"%s\"; make it %s", name, text, field->hint);
}

static char *mistake_of(const document *level, const object_entry *entry) {
    const char *name = entry->object->class_name;
    if (entry->object->mistake) return g_strdup(entry->object->mistake->message);
    if (!entry->object->spawns) return NULL;
    if (!entry->kind) {
        if (!level->game->complete) return NULL;
        g_autofree char *advice = advice_from(name, level->game->kinds);
        return g_strdup_printf("\"%s\" is not a kind in this game; %s", name, advice);
    }
    char *found = NULL;
    ARRAY_EACH (const level_property, property, entry->object->properties)
        if (!found) found = object_property_mistake(level, entry, property->name, property->text);
    return found;
}

void objects_list(document *level) {
    g_array_set_size(level->objects, 0);
    g_hash_table_remove_all(level->object_ids);
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        ARRAY_EACH (const level_object, object, layer->objects) {
            object_entry entry = {object->source.handle, object, layer,
                                  .kind = catalog_kind(level->game, object->class_name)};
            measure(&entry);
            g_array_append_val(level->objects, entry);
        }
    ARRAY_EACH (object_entry, entry, level->objects)
        if (entry->object->id && !document_object(level, (int)entry->object->id))
            g_hash_table_insert(level->object_ids, GUINT_TO_POINTER(entry->object->id), entry);
    ARRAY_EACH (object_entry, entry, level->objects) entry->mistake = mistake_of(level, entry);
}
