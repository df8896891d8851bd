#include "cells.h"
#include "file.h"
#include "syntax.h"
#include "value.h"

#include <math.h>

static json_t *json_of(const tiled_node *node, const tiled_node *parent);

static json_t *number_of(double number) {
    return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number)
                                                          : json_real(number);
}

static json_t *value_of(const char *text, tiled_json_type json_type) {
    gint64 whole = 0;
    double number = 0;
    bool flag = false;
    if (json_type == TILED_NUMBER &&
        g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
        return json_integer(whole);
    if (json_type == TILED_NUMBER && tiled_parse_number(text, &number)) return number_of(number);
    if (json_type == TILED_FLAG && tiled_parse_flag(text, &flag)) return json_boolean(flag);
    return json_string(text);
}

/** The array of "1,0,,2", with -1 for a gap. */
static json_t *array_of(const char *text) {
    json_t *array = json_array();
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++)
        json_array_append_new(array, value_of(**word ? *word : "-1", TILED_NUMBER));
    return array;
}

static json_t *attribute_of(const tiled_attribute *attribute) {
    if (attribute->json_type != TILED_BY_NAME)
        return value_of(attribute->value, attribute->json_type);
    if (tiled_parse_word(attribute->name, "wangid") || tiled_parse_word(attribute->name, "terrain"))
        return array_of(attribute->value);
    return value_of(attribute->value, tiled_json_type_of(attribute->name));
}

static void set_member(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static void append_to(json_t *object, const char *key, json_t *value) {
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), value);
}

static json_t *property_value_of(const tiled_node *property) {
    json_t *kept = json_object_get(property->extra, "value");
    if (tiled_child(property, "properties") || tiled_says(property, "type", "class")) {
        json_t *members = json_object();
        TILED_EACH_NAMED (inner, tiled_child(property, "properties"), "property")
            set_member(members, tiled_get(inner, "name", ""), property_value_of(inner));
        return members;
    }
    if (tiled_child(property, "item") || (!kept && tiled_says(property, "type", "list"))) {
        json_t *items = json_array();
        TILED_EACH_NAMED (item, property, "item")
            json_array_append_new(items, json_of(item, property));
        return items;
    }
    if (kept && !tiled_get(property, "value", NULL)) return json_deep_copy(kept);
    bool is_number = tiled_says(property, "type", "int") || tiled_says(property, "type", "float") ||
                     tiled_says(property, "type", "object");
    return value_of(tiled_property_value(property), tiled_says(property, "type", "bool")
                                                        ? TILED_FLAG
                                                    : is_number ? TILED_NUMBER
                                                                : TILED_TEXT);
}

static json_t *cells_of(const tiled_node *data, const tiled_node *block) {
    if (tiled_says(data, "encoding", "base64")) {
        g_autofree char *text = tiled_cells_base64(data, block);
        return json_string(text);
    }
    json_t *array = json_array();
    for (size_t i = 0; i < block->cell_count; i++)
        json_array_append_new(array, json_integer(block->cells[i]));
    return array;
}

static json_t *points_of(const tiled_node *shape) {
    json_t *array = json_array();
    g_autoptr(GArray) points = tiled_parse_points(tiled_get(shape, "points", ""));
    ARRAY_EACH (const level_point, point, points)
        json_array_append_new(
            array, json_pack("{soso}", "x", number_of(point->x), "y", number_of(point->y)));
    return array;
}

static void add_by_table(json_t *object, const tiled_node *node, const tiled_node *child) {
    for (const tiled_moved *move = tiled_moves; move->parent; move++) {
        if (!tiled_is(node, move->parent) || !tiled_is(child, move->element)) continue;
        ARRAY_EACH (const tiled_attribute, attribute, child->attributes) {
            bool implied = attribute->json_type == TILED_BY_NAME && tiled_is(child, "data") &&
                           tiled_parse_word(attribute->value, "csv");
            if (tiled_parse_word(attribute->name, move->attribute) && !implied)
                json_object_set_new(object, move->key, attribute_of(attribute));
        }
    }
    for (const tiled_nesting *rule = tiled_nestings; rule->parent; rule++) {
        if (!tiled_is(node, rule->parent)) continue;
        if (rule->wrapper && tiled_is(child, rule->wrapper)) {
            TILED_EACH_NAMED (inner, child, rule->element)
                append_to(object, rule->key, json_of(inner, child));
        } else if (!rule->wrapper && tiled_is(child, rule->element)) {
            (rule->list ? append_to : set_member)(object, rule->key, json_of(child, node));
        }
    }
}

static void add_child(json_t *object, const tiled_node *node, const tiled_node *child) {
    if (tiled_is(child, "data") && child->cells) set_member(object, "data", cells_of(child, child));

    if (tiled_is(child, "properties")) {
        TILED_EACH_NAMED (property, child, "property")
            append_to(object, "properties", json_of(property, child));
    } else if (!tiled_is(node, "tile") &&
               (tiled_is_layer(child) || tiled_is(child, TILED_OTHER_LAYER))) {
        append_to(object, "layers", json_of(child, node));
    } else if (tiled_is(child, "polygon") || tiled_is(child, "polyline")) {
        set_member(object, child->name, points_of(child));
    } else if (tiled_is(child, "ellipse") || tiled_is(child, "point") ||
               tiled_is(child, "capsule")) {
        set_member(object, child->name, json_true());
    } else {
        add_by_table(object, node, child);
    }
}

/** Adds what TMX may leave out, but Tiled's JSON reader would take for zero or false. */
static void add_implied(json_t *object, const tiled_node *node, const tiled_node *parent) {
    if (!parent && !json_object_get(object, "type") && !tiled_is_json(node->file))
        set_member(object, "type", json_string(node->name));
    if (!tiled_is_layer(node)) return;
    if (!json_object_get(object, "type"))
        set_member(object, "type", json_string(tiled_is(node, "layer") ? "tilelayer" : node->name));
    if (!tiled_get(node, "opacity", NULL)) set_member(object, "opacity", json_integer(1));
    if (!tiled_get(node, "visible", NULL)) set_member(object, "visible", json_true());
}

static json_t *json_of(const tiled_node *node, const tiled_node *parent) {
    json_t *object = node->extra ? json_deep_copy(node->extra) : json_object();
    ARRAY_EACH (const tiled_attribute, attribute, node->attributes)
        set_member(object, attribute->name, attribute_of(attribute));
    if (tiled_is(node, "property") || tiled_is(node, "item")) {
        if (!tiled_get(node, "type", NULL)) set_member(object, "type", json_string("string"));
        set_member(object, "value", property_value_of(node));
        return object;
    }
    if (tiled_is(node, "chunk")) set_member(object, "data", cells_of(parent, node));
    if (tiled_is(node, "text"))
        set_member(object, "text", json_string(node->text ? node->text->str : ""));
    TILED_EACH (child, node) add_child(object, node, child);
    add_implied(object, node, parent);
    return object;
}

static void print_scalar(GString *out, json_t *value) {
    if (json_is_integer(value)) {
        g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_real(value)) {
        g_string_append_printf(out, "%s", tiled_format_number(json_real_value(value)).text);
    } else {
        g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY);
        g_string_append(out, text);
    }
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* jansson's own layout would give each cell a line, and 0.1 seventeen digits. */
static void print_value(GString *out, json_t *value, int depth) {
    if (json_object_size(value)) {
        g_autoptr(GPtrArray) keys = g_ptr_array_new();
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
            g_ptr_array_add(keys, (void *)json_object_iter_key(at));
        g_ptr_array_sort(keys, compare_keys);
        for (guint i = 0; i < keys->len; i++) {
            json_auto_t *key = json_string(keys->pdata[i]);
            g_string_append_printf(out, "%c\n%*s", i ? ',' : '{', depth + 1, "");
            print_scalar(out, key);
            g_string_append(out, ": ");
            print_value(out, json_object_get(value, keys->pdata[i]), depth + 1);
        }
        g_string_append_printf(out, "\n%*s}", depth, "");
    } else if (json_array_size(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            g_string_append(out, i ? ", " : "[");
            print_value(out, json_array_get(value, i), depth);
        }
        g_string_append_c(out, ']');
    } else {
        print_scalar(out, value);
    }
}

void tiled_json_print(const tiled_node *root, GString *out) {
    json_auto_t *object = json_of(root, NULL);
    print_value(out, object, 0);
    g_string_append_c(out, '\n');
}
