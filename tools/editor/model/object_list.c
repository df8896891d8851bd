/* Works out where each object is seen, and what is wrong with it. */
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

char *object_property_mistake(const document *level, const object_entry *entry,
                              const level_property *property) {
    if (!entry->kind) return NULL;
    const object_entry *other = document_object(level, nearest_pixel(property->number));
    return catalog_property_mistake(level->game, entry->kind, property,
                                    other ? other->object : NULL);
}

static char *mistake_of(const document *level, const object_entry *entry) {
    if (entry->object->mistake) return g_strdup(entry->object->mistake->message);
    if (!entry->object->spawns) return NULL;
    if (!entry->kind) return catalog_class_mistake(level->game, entry->object->class_name);
    char *found = NULL;
    ARRAY_EACH (const level_property, property, entry->object->properties)
        if (!found) found = object_property_mistake(level, entry, property);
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
