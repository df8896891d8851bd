/* Flattens properties into one list. The first value found for a name is kept, so values are
 * gathered from the most particular to the most general: the owners in turn, and then the defaults
 * of each property that is a class, with outer classes before the inner ones that they override. */
#include "reader.h"
#include "value.h"

enum { MAX_PARTS = 10000 };

/* A property that has parts. */
typedef struct whole {
    const char *name;
    const tiled_node *type; /**< Its class, whose defaults are added last; or NULL. */
} whole;

typedef struct gathering {
    level_model *model;
    const tiled_library *library;
    GArray *properties, *wholes;
    bool in_class; /**< What is being gathered is a class's defaults. */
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
                               ph_id_of(name), .type = type_of(node)};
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

/* For a list that fills a PH_LIST. */
static void add_count(gathering *into, const tiled_node *list, const char *outer, int count) {
    const char *name = joined(into, outer, "count");
    level_property length = {tiled_source_of(list),
                             name,
                             level_own(into->model, g_strdup_printf("%d", count), g_free),
                             ph_id_of(name),
                             PH_PROPERTY_INT,
                             .is_number = true,
                             .role = PH_ROLE_OPTIONAL,
                             .number = count};
    g_array_append_val(into->properties, length);
}

static void gather_members(gathering *into, const tiled_node *owner, const char *outer);

static void gather(gathering *into, const tiled_node *node, const char *name) {
    if (into->properties->len + into->wholes->len > MAX_PARTS) {
        mistake(level_error(into->model), node->file, node->line,
                "\"%.60s\" is past the limit of %d properties and parts of them; take some out, "
                "and check that no class holds itself",
                name, MAX_PARTS);
    } else if (tiled_says(node, "type", "class")) {
        const char *type = tiled_get(node, "propertytype", "");
        whole value = {name, g_hash_table_lookup(into->library->classes, type)};
        g_array_append_val(into->wholes, value);
        gather_members(into, node, name);
    } else if (tiled_says(node, "type", "list")) {
        ARRAY_EACH (const whole, known, into->wholes)
            if (strcmp(known->name, name) == 0) return;
        g_array_append_vals(into->wholes, &(whole){.name = name}, 1);
        int index = 0;
        TILED_EACH_NAMED (item, node, "item")
            gather(into, item, joined(into, name, tiled_format_number(index++).text));
        add_count(into, node, name, index);
    } else {
        level_property property = property_of(node, name);
        property.is_default = into->in_class;
        level_property *known = (level_property *)level_property_named(into->properties, name);
        if (!known) g_array_append_val(into->properties, property);
        /* JSON saves a member without its type, so only its class can say that it is a colour. */
        if (known && strchr(name, '.') && property.type >= PH_PROPERTY_COLOR)
            known->type = property.type;
    }
}

static void gather_members(gathering *into, const tiled_node *owner, const char *outer) {
    const tiled_node *list =
        tiled_is(owner, "objecttype") ? owner : tiled_child(owner, "properties");
    /* A part that is set by itself, as "push.x", overrides the same part of a class or list. */
    for (int pass = 0; pass < 2; pass++)
        TILED_EACH_NAMED (member, list, "property") {
            const char *name = tiled_get(member, "name", "");
            if (pass != (*tiled_children(member) != NULL)) continue;
            if (outer) name = joined(into, outer, name);
            if (*name) gather(into, member, name);
        }
}

GArray *tiled_properties(level_model *model, const tiled_library *library,
                         const tiled_node *const *owners) {
    while (*owners && !tiled_child(*owners, "properties") && !tiled_is(*owners, "objecttype"))
        owners++;
    if (!*owners) return NULL;
    g_autoptr(GArray) wholes = g_array_new(false, false, sizeof(whole));
    gathering into = {model, library, level_array_new(model, sizeof(level_property)), wholes,
                      false};
    for (; *owners; owners++) {
        into.in_class =
            g_hash_table_lookup(library->classes, tiled_get(*owners, "name", "")) == *owners;
        gather_members(&into, *owners, NULL);
    }
    into.in_class = true;
    for (guint i = 0; i < wholes->len; i++)
        gather_members(&into, g_array_index(wholes, whole, i).type,
                       g_array_index(wholes, whole, i).name);
    return into.properties;
}
