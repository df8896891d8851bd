/* Flattens properties into one list. The first value found for a name is kept, so values are
 * gathered from the most particular to the most general: the owners in turn, and then the defaults
 * of each property that is a class, with outer classes before the inner ones that they override. */
#include "reader.h"
#include "value.h"

enum { MAX_CLASS_VALUES = 10000 };

typedef struct class_value {
    const tiled_node *type;
    const char *name;
} class_value;

typedef struct gathering {
    level_model *model;
    const tiled_library *library;
    GArray *properties;
    GHashTable *places;   /**< By each name's id: 1 + its index in `properties`, or 0 for a list. */
    GArray *class_values; /**< Their defaults are added last. */
} gathering;

static ph_property_type type_of(const tiled_node *property) {
    static const char *const names[] = {[PH_PROPERTY_TEXT] = "string",  [PH_PROPERTY_INT] = "int",
                                        [PH_PROPERTY_FLOAT] = "float",  [PH_PROPERTY_BOOL] = "bool",
                                        [PH_PROPERTY_COLOR] = "color",  [PH_PROPERTY_FILE] = "file",
                                        [PH_PROPERTY_OBJECT] = "object"};
    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++)
        if (tiled_says(property, "type", names[i])) return (ph_property_type)i;
    return PH_PROPERTY_TEXT;
}

static level_property property_of(const tiled_node *node, const char *name) {
    level_property property = {tiled_source_of(node), name, tiled_property_value(node),
                               .type = type_of(node)};
    bool flag = false;
    property.is_number = tiled_parse_number(property.text, &property.number);
    if (!property.is_number) {
        property.is_number = tiled_parse_flag(property.text, &flag);
        property.number = flag;
    }
    if (!tiled_parse_color(property.text, &property.color)) property.color = 0;
    return property;
}

static const char *joined(const gathering *into, const char *outer, const char *inner) {
    return level_own(into->model, g_strdup_printf("%.200s.%s", outer, inner), g_free);
}

static void gather_members(gathering *into, const tiled_node *owner, const char *outer);

static void gather(gathering *into, const tiled_node *node, const char *name) {
    if (tiled_says(node, "type", "class")) {
        const char *type = tiled_get(node, "propertytype", "");
        class_value value = {g_hash_table_lookup(into->library->classes, type), name};
        if (value.type) g_array_append_val(into->class_values, value);
        gather_members(into, node, name);
        return;
    }
    void *key = GUINT_TO_POINTER(ph_id_of(name)), *place = NULL;
    if (g_hash_table_lookup_extended(into->places, key, NULL, &place)) {
        /* JSON saves a member without its type, so only its class can say that it is a colour. */
        if (place && strchr(name, '.') && type_of(node) >= PH_PROPERTY_COLOR)
            g_array_index(into->properties, level_property, GPOINTER_TO_UINT(place) - 1).type =
                type_of(node);
    } else if (tiled_says(node, "type", "list") || tiled_child(node, "item")) {
        g_hash_table_insert(into->places, key, NULL);
        int index = 0;
        TILED_EACH_NAMED (item, node, "item")
            gather(into, item, joined(into, name, tiled_format_number(index++).text));
    } else {
        level_property property = property_of(node, name);
        g_array_append_val(into->properties, property);
        g_hash_table_insert(into->places, key, GUINT_TO_POINTER(into->properties->len));
    }
}

static void gather_members(gathering *into, const tiled_node *owner, const char *outer) {
    const tiled_node *list =
        tiled_is(owner, "objecttype") ? owner : tiled_child(owner, "properties");
    /* A part that is set by itself, as "push.x", overrides the same part of a class or list. */
    for (int wholes = 0; wholes < 2; wholes++)
        TILED_EACH_NAMED (member, list, "property") {
            const char *name = tiled_get(member, "name", "");
            if (wholes != (*tiled_children(member) != NULL)) continue;
            if (outer) name = joined(into, outer, name);
            if (*name) gather(into, member, name);
        }
}

GArray *tiled_properties(level_model *model, const tiled_library *library,
                         const tiled_node *const *owners) {
    while (*owners && !tiled_child(*owners, "properties") && !tiled_is(*owners, "objecttype"))
        owners++;
    if (!*owners) return NULL;
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) class_values = g_array_new(false, false, sizeof(class_value));
    gathering into = {model, library, level_array_new(model, sizeof(level_property)), places,
                      class_values};
    for (; *owners; owners++) gather_members(&into, *owners, NULL);
    for (guint i = 0; i < class_values->len && !model->error; i++) {
        class_value value = g_array_index(class_values, class_value, i);
        gather_members(&into, value.type, value.name);
        if (class_values->len > MAX_CLASS_VALUES)
            mistake(&model->error, value.type->file, value.type->line,
                    "class \"%s\" holds itself, or is past the limit of %d classes inside one "
                    "another; take some members out",
                    tiled_get(value.type, "name", ""), MAX_CLASS_VALUES);
    }
    return into.properties;
}
