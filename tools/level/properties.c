#include "common/spelling.h"
#include "compiler.h"

#include <math.h>

const tiled_node *property_named(const tiled_node *owner, const char *name) {
    TILED_EACH(property, tiled_child(owner, "properties")) {
        if (ph_id_of(tiled_get(property, "name", "")) == ph_id_of(name)) return property;
    }
    return NULL;
}

static void property_clear(void *data) {
    level_property *property = data;
    g_free(property->name);
    g_free(property->text);
}

static ph_property_type type_of(const tiled_node *property) {
    static const char *const names[] = {[PH_PROPERTY_TEXT] = "string",  [PH_PROPERTY_INT] = "int",
                                        [PH_PROPERTY_FLOAT] = "float",  [PH_PROPERTY_BOOL] = "bool",
                                        [PH_PROPERTY_COLOR] = "color",  [PH_PROPERTY_FILE] = "file",
                                        [PH_PROPERTY_OBJECT] = "object"};
    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++)
        if (tiled_says(property, "type", names[i])) return (ph_property_type)i;
    return PH_PROPERTY_TEXT;
}

typedef struct gathering {
    GArray *list;
    GHashTable *names; /**< The ids of those in the list. */
} gathering;

/** Adds a property, or each of its members or items, unless an owner has overridden it. */
static void gather(gathering *into, const tiled_node *node, const char *name) {
    int index = 0;
    TILED_EACH(item, node) {
        if (!tiled_is(item, "item")) continue;
        g_autofree char *inner = g_strdup_printf("%.200s.%d", name, index++);
        gather(into, item, inner);
    }
    TILED_EACH(member, tiled_child(node, "properties")) {
        if (!tiled_is(member, "property")) continue;
        g_autofree char *inner =
            g_strdup_printf("%.200s%s%s", name, *name ? "." : "", tiled_get(member, "name", ""));
        if (*inner) gather(into, member, inner);
    }
    ph_id id = ph_id_of(name);
    if (!*name || tiled_says(node, "type", "class") || tiled_says(node, "type", "list") ||
        !g_hash_table_add(into->names, g_memdup2(&id, sizeof id)))
        return;
    level_property property = {g_strdup(name), type_of(node), g_strdup(tiled_property_value(node))};
    g_array_append_val(into->list, property);
}

GArray *properties_gather(const tiled_node *const *owners, int count) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    gathering into = {g_array_new(false, false, sizeof(level_property)), names};
    g_array_set_clear_func(into.list, property_clear);
    for (int i = count - 1; i >= 0; i--) gather(&into, owners[i], "");
    return into.list;
}

static void store_number(const level_property *property, ph_level_property *stored) {
    double number = 0;
    bool flag = false;
    uint32_t color = 0;
    if (property->type == PH_PROPERTY_COLOR) {
        if (tiled_parse_color(property->text, &color) && color >> 24)
            memcpy(&stored->whole, &color, sizeof color);
    } else if (tiled_parse_flag(property->text, &flag)) {
        stored->is_number = true;
        stored->whole = flag;
    } else if (tiled_parse_number(property->text, &number) && number >= INT32_MIN &&
               number <= INT32_MAX) {
        double steps = round(number * PH_ONE), whole = floor(steps / PH_ONE);
        stored->is_number = true;
        stored->whole = (int32_t)whole;
        stored->fraction = (uint16_t)(steps - whole * PH_ONE);
    }
}

/** The value as the id of an asset would spell it, without a prefix. */
static uint32_t store_spelling(compiler *build, const level_property *property) {
    if (property->type != PH_PROPERTY_TEXT && property->type != PH_PROPERTY_FILE) return 0;
    g_autofree char *text = g_strdelimit(g_strdup(property->text), "\\", '/');
    g_autofree char *spelling = *text ? spelling_of_file("X", text) : NULL;
    return compiler_text(build, spelling ? spelling + strlen("X_") : "");
}

ph_span properties_store(compiler *build, const GArray *properties) {
    ph_span span = {build->table.properties->len, properties->len};
    for (guint i = 0; i < properties->len; i++) {
        const level_property *property = &g_array_index(properties, level_property, i);
        ph_level_property stored = {.id = ph_id_of(property->name),
                                    .type = (uint8_t)property->type};
        stored.name = compiler_text(build, property->name);
        stored.text = compiler_text(build, property->text);
        stored.spelling = store_spelling(build, property);
        store_number(property, &stored);
        g_array_append_val(build->table.properties, stored);
    }
    return span;
}
