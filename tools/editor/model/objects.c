#include "editor/model/objects.h"

/* Old maps have ids and no counter. */
static int take_ids(document *level, int count) {
    int id = MAX(tiled_int(level->map, "nextobjectid", 1), 1);
    ARRAY_EACH (const object_entry, entry, level->objects)
        id = MAX(id, (int)entry->object->id % (INT_MAX / 2) + 1);
    history_set_number(level->edits, level->map, "nextobjectid", (double)id + count);
    return id;
}

tiled_node *object_add(document *level, tiled_node *layer, const char *class_name,
                       const char *shape, level_point at) {
    tiled_node *object = history_add(level->edits, layer, NULL, "object");
    tiled_set_number(object, "id", take_ids(level, 1));
    if (class_name && *class_name) tiled_set(object, "type", class_name);
    tiled_set_number(object, "x", at.x);
    tiled_set_number(object, "y", at.y);
    tiled_node *inside = shape ? tiled_add(object, shape) : NULL;
    if (shape && g_str_has_prefix(shape, "poly")) tiled_set(inside, "points", "0,0");
    return object;
}

void object_move(document *level, tiled_node *object, level_point by) {
    history_set_number(level->edits, object, "x", tiled_number(object, "x", 0) + by.x);
    history_set_number(level->edits, object, "y", tiled_number(object, "y", 0) + by.y);
}

void object_resize(document *level, tiled_node *object, level_point size) {
    history_set_number(level->edits, object, "width", size.x);
    history_set_number(level->edits, object, "height", size.y);
}

void object_set_class(document *level, tiled_node *object, const char *name) {
    if (tiled_get(object, "class", NULL)) {
        history_set(level->edits, object, "class", name);
        if (*tiled_get(object, "type", "")) history_set(level->edits, object, "type", name);
    } else {
        history_set(level->edits, object, "type", *name ? name : NULL);
    }
}

void object_set_points(document *level, const object_entry *entry, const GArray *points) {
    g_autoptr(GString) text = g_string_new(NULL);
    ARRAY_EACH (const level_point, point, points)
        g_string_append_printf(text, "%s%s,%s", text->len ? " " : "",
                               tiled_format_number(point->x).text,
                               tiled_format_number(point->y).text);
    const char *name = entry->object->shape == SHAPE_POLYGON ? "polygon" : "polyline";
    tiled_node *shape = tiled_child(entry->node, name);
    if (!shape) shape = history_add(level->edits, entry->node, NULL, name);
    history_set(level->edits, shape, "points", text->str);
}

static void follow_copies(tiled_node *copy, const GPtrArray *originals, int first_id) {
    TILED_EACH (property, tiled_child(copy, "properties")) {
        int named = tiled_says(property, "type", "object") ? tiled_int(property, "value", 0) : 0;
        for (guint i = 0; named && i < originals->len; i++)
            if (tiled_int(originals->pdata[i], "id", 0) == named)
                tiled_set_number(property, "value", (double)first_id + i);
    }
}

GPtrArray *objects_paste(document *level, tiled_node *layer, const GPtrArray *objects,
                         level_point by) {
    GPtrArray *copies = g_ptr_array_new();
    int first_id = take_ids(level, (int)objects->len);
    for (guint i = 0; i < objects->len; i++) {
        tiled_node *copy = tiled_node_copy(objects->pdata[i]);
        tiled_set_number(copy, "id", (double)first_id + i);
        follow_copies(copy, objects, first_id);
        g_ptr_array_add(copies, history_insert(level->edits, layer, NULL, copy));
        object_move(level, copy, by);
    }
    return copies;
}

static double box_area(level_box box) {
    return (box.right - box.left) * (box.bottom - box.top);
}

const object_entry *object_under(const document *level, level_point at, double margin) {
    const object_entry *found = NULL;
    for (guint i = level->objects->len; i-- > 0;) {
        const object_entry *entry = OBJECT_AT(level, i);
        const level_layer *layer = entry->layer;
        level_box box = entry->bounds;
        if (layer->hidden || layer->locked || at.x < box.left - margin ||
            at.x > box.right + margin || at.y < box.top - margin || at.y > box.bottom + margin)
            continue;
        if (!found || box_area(box) < box_area(found->bounds)) found = entry;
        if (found->object->tile || (found->kind && found->kind->picture)) break;
    }
    return found;
}

tiled_node *property_node(const tiled_node *owner, const char *name) {
    TILED_EACH (property, tiled_child(owner, "properties"))
        if (ph_id_of(tiled_get(property, "name", "")) == ph_id_of(name)) return property;
    return NULL;
}

void property_set(document *level, tiled_node *owner, const char *name, const char *type,
                  const char *value) {
    tiled_node *list = tiled_child(owner, "properties");
    tiled_node *old = property_node(owner, name);
    if (value && old && !old->text && !old->children->len) {
        if (type || !(tiled_says(old, "type", "file") || tiled_says(old, "type", "string")))
            history_set(level->edits, old, "type", type);
        history_set(level->edits, old, "value", value);
        return;
    }
    if (value) {
        if (!list) list = history_add(level->edits, owner, *tiled_children(owner), "properties");
        tiled_node *property = history_add(level->edits, list, old, "property");
        tiled_set(property, "name", name);
        tiled_set(property, "type", type);
        tiled_set(property, "value", value);
    }
    if (!old) return;
    history_remove(level->edits, list, old);
    if (!*tiled_children(list)) history_remove(level->edits, owner, list);
}
