/* Works out where each object is seen, and what is wrong with it. */
#include "common/suggest.h"
#include "editor/model/objects.h"

tiled_point object_point(const object_entry *entry, tiled_point point) {
    if (entry->object.rotation != 0) point = point_turned(point, entry->object.rotation);
    return (tiled_point){entry->at.x + point.x, entry->at.y + point.y};
}

static void include(map_box *box, tiled_point point) {
    *box = (map_box){MIN(box->left, point.x), MIN(box->top, point.y), MAX(box->right, point.x),
                     MAX(box->bottom, point.y)};
}

static void measure(object_entry *entry) {
    const tiled_object *object = &entry->object;
    tiled_point first = {object->left + object->width / 2, object->top + object->height / 2};
    if (entry->points && entry->points->len) first = g_array_index(entry->points, tiled_point, 0);
    tiled_point pivot = entry->pivot = object_point(entry, first);
    entry->bounds = (map_box){pivot.x, pivot.y, pivot.x, pivot.y};
    for (guint i = 0; entry->points && i < entry->points->len; i++)
        include(&entry->bounds, object_point(entry, g_array_index(entry->points, tiled_point, i)));
    for (int corner = 0; !entry->points && corner < 4; corner++)
        include(&entry->bounds,
                object_point(entry, (tiled_point){object->left + (corner & 1) * object->width,
                                                  object->top + (corner >> 1) * object->height}));
    const kind_entry *kind = entry->kind;
    if (!kind || !kind->picture || object->tile.tileset) return;
    tiled_point corner = {pivot.x - kind->pivot_x, pivot.y - kind->pivot_y};
    include(&entry->bounds, corner);
    include(&entry->bounds,
            (tiled_point){corner.x + kind->picture->width, corner.y + kind->picture->height});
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
    const char *name = entry->object.class_name;
    if (tiled_parse_word(name, "") || solidity_of_class(name, SOLID_UNSAID)) return NULL;
    if (!entry->kind) {
        if (!level->game->complete) return NULL;
        g_autofree char *advice = advice_from(name, level->game->kinds);
        return g_strdup_printf("\"%s\" is not a kind in this game; %s", name, advice);
    }
    const tiled_node *owners[] = {entry->object.tile.node, entry->object.defaults, entry->node};
    g_autoptr(GArray) properties = properties_gather(owners, G_N_ELEMENTS(owners));
    char *found = NULL;
    for (guint i = 0; !found && i < properties->len; i++) {
        const level_property *property = &g_array_index(properties, level_property, i);
        found = object_property_mistake(level, entry, property->name, property->text);
    }
    return found;
}

static void list_object(document *level, guint layer, tiled_node *node) {
    object_entry entry = {.node = node, .layer = layer};
    g_autoptr(GError) error = NULL;
    if (!tiled_object_of(level->library, level->map, node, &entry.object, &error)) {
        entry.mistake = g_strdup(error->message);
        entry.object = (tiled_object){.node = node,
                                      .name = tiled_get(node, "name", ""),
                                      .class_name = tiled_class(node),
                                      .x = tiled_number(node, "x", 0),
                                      .y = tiled_number(node, "y", 0),
                                      .visible = true};
    }
    tiled_point offset = LAYER_AT(level, layer)->offset;
    entry.at = (tiled_point){entry.object.x + offset.x, entry.object.y + offset.y};
    entry.kind = catalog_kind(level->game, entry.object.class_name);
    entry.points = object_points(&entry.object);
    measure(&entry);
    g_array_append_val(level->objects, entry);
}

void objects_list(document *level) {
    g_array_set_size(level->objects, 0);
    g_hash_table_remove_all(level->object_ids);
    for (guint i = 0; i < level->layers->len; i++) {
        TILED_EACH(node, LAYER_AT(level, i)->node) {
            if (tiled_is(node, "object")) list_object(level, i, node);
        }
    }
    for (guint i = level->objects->len; i-- > 0;) {
        int id = tiled_int(OBJECT_AT(level, i)->node, "id", 0);
        if (id)
            g_hash_table_insert(level->object_ids, g_memdup2(&id, sizeof id), OBJECT_AT(level, i));
    }
    for (guint i = 0; i < level->objects->len; i++) {
        object_entry *entry = OBJECT_AT(level, i);
        if (!entry->mistake) entry->mistake = mistake_of(level, entry);
    }
}
