#include "node.h"

#include "value.h"

#include <jansson.h>

static void attribute_clear(void *data) {
    tiled_attribute *attribute = data;
    g_free(attribute->name);
    g_free(attribute->value);
}

static tiled_node *node_in(const char *name, char *file, long line) {
    tiled_node *node = g_new(tiled_node, 1);
    *node = (tiled_node){
        .name = g_strdup(name),
        .attributes = g_array_new(false, false, sizeof(tiled_attribute)),
        .children = g_ptr_array_new_null_terminated(0, (GDestroyNotify)tiled_node_free, true),
        .file = g_ref_string_acquire(file),
        .line = line,
    };
    g_array_set_clear_func(node->attributes, attribute_clear);
    return node;
}

tiled_node *tiled_node_new(const char *name, const char *path) {
    g_autoptr(GRefString) file = g_ref_string_new(path);
    return node_in(name, file, 0);
}

tiled_node *tiled_node_copy(const tiled_node *node) {
    tiled_node *copy = node_in(node->name, node->file, node->line);
    ARRAY_EACH (const tiled_attribute, attribute, node->attributes)
        tiled_append(copy, attribute->name, attribute->value, attribute->json_type);
    TILED_EACH (child, node) g_ptr_array_add(copy->children, tiled_node_copy(child));
    copy->text = node->text ? g_string_new(node->text->str) : NULL;
    copy->cells = g_memdup2(node->cells, node->cell_count * sizeof *node->cells);
    copy->cell_count = node->cell_count;
    copy->extra = json_deep_copy(node->extra);
    return copy;
}

void tiled_node_free(tiled_node *node) {
    if (!node) return;
    g_free(node->name);
    g_array_unref(node->attributes);
    g_ptr_array_unref(node->children);
    if (node->text) g_string_free(node->text, true);
    g_free(node->cells);
    g_free(node->checksum);
    json_decref(node->extra);
    g_ref_string_release(node->file);
    g_free(node);
}

tiled_node *tiled_add(tiled_node *parent, const char *name) {
    tiled_node *child = node_in(name, parent->file, 0);
    g_ptr_array_add(parent->children, child);
    return child;
}

tiled_node *tiled_ensure(tiled_node *parent, const char *name) {
    tiled_node *child = tiled_child(parent, name);
    return child ? child : tiled_add(parent, name);
}

tiled_node **tiled_children(const tiled_node *node) {
    static tiled_node *none[1];
    return node && node->children->len ? (tiled_node **)node->children->pdata : none;
}

tiled_node *tiled_child(const tiled_node *node, const char *name) {
    TILED_EACH_NAMED (child, node, name) return child;
    return NULL;
}

/* Most names differ in their first letter, which takes no call to see. */
static bool names_match(const char *a, const char *b) {
    return ((*a ^ *b) & ~('a' - 'A')) == 0 && g_ascii_strcasecmp(a, b) == 0;
}

bool tiled_is(const tiled_node *node, const char *name) {
    return node && names_match(node->name, name);
}

const char *const tiled_layer_elements[] = {"layer", "objectgroup", "imagelayer", "group"};

layer_type tiled_layer_type(const tiled_node *layer) {
    layer_type type = LAYER_TILES;
    while (type < LAYER_GROUP && !tiled_is(layer, tiled_layer_elements[type])) type++;
    return type;
}

bool tiled_is_layer(const tiled_node *node) {
    return tiled_is(node, tiled_layer_elements[tiled_layer_type(node)]);
}

static tiled_attribute *find(const tiled_node *node, const char *name) {
    if (!node) return NULL;
    ARRAY_EACH (tiled_attribute, attribute, node->attributes)
        if (names_match(attribute->name, name)) return attribute;
    return NULL;
}

const char *tiled_get(const tiled_node *node, const char *name, const char *otherwise) {
    const tiled_attribute *attribute = find(node, name);
    return attribute ? attribute->value : otherwise;
}

bool tiled_says(const tiled_node *node, const char *name, const char *word) {
    return tiled_parse_word(tiled_get(node, name, ""), word);
}

double tiled_number(const tiled_node *node, const char *name, double otherwise) {
    double number = 0;
    return tiled_parse_number(tiled_get(node, name, NULL), &number) ? number : otherwise;
}

int tiled_int(const tiled_node *node, const char *name, int otherwise) {
    double number = tiled_number(node, name, otherwise);
    return (int)CLAMP(number, -G_MAXINT, G_MAXINT);
}

bool tiled_flag(const tiled_node *node, const char *name, bool otherwise) {
    bool flag = false;
    return tiled_parse_flag(tiled_get(node, name, NULL), &flag) ? flag : otherwise;
}

uint32_t tiled_color(const tiled_node *node, const char *name, uint32_t otherwise) {
    uint32_t color = 0;
    const char *text = tiled_get(node, name, "");
    /* Tiled ignores any colour but a colour key that lacks its #. */
    bool counts = strchr(text, '#') || strcmp(name, "trans") == 0;
    return counts && tiled_parse_color(text, &color) ? color : otherwise;
}

/* Some writers give a gid with its top bit set as a negative number. */
uint32_t tiled_gid(const tiled_node *object) {
    return (uint32_t)(int64_t)CLAMP(tiled_number(object, "gid", 0), INT32_MIN, UINT32_MAX);
}

const char *tiled_class(const tiled_node *node) {
    const char *name = tiled_get(node, "class", "");
    return *name || tiled_is_layer(node) ? name : tiled_get(node, "type", "");
}

void tiled_append(tiled_node *node, const char *name, const char *value,
                  tiled_json_type json_type) {
    tiled_attribute attribute = {g_strdup(name), g_strdup(value), json_type};
    g_array_append_val(node->attributes, attribute);
}

void tiled_set(tiled_node *node, const char *name, const char *value) {
    tiled_attribute *attribute = find(node, name);
    if (attribute && value) {
        char *old = attribute->value; /* which `value` may be */
        attribute->value = g_strdup(value);
        g_free(old);
    } else if (attribute) {
        const tiled_attribute *first = &g_array_index(node->attributes, tiled_attribute, 0);
        g_array_remove_index(node->attributes, (guint)(attribute - first));
    } else if (value) {
        tiled_append(node, name, value, TILED_BY_NAME);
    }
}

void tiled_set_number(tiled_node *node, const char *name, double value) {
    tiled_set(node, name, tiled_format_number(value).text);
}

level_source tiled_source_of(const tiled_node *node) {
    return (level_source){node->file, tiled_get(node, "name", tiled_get(node, "id", "")),
                          node->line, (void *)node};
}
