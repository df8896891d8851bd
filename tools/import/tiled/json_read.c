/* Fills the tree from JSON. A member that has no place in it stays in its node's `extra`. */
#include "syntax.h"
#include "value.h"

static void read_node(tiled_node *node, json_t *object);

static json_t *member(json_t *object, const char *name) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (tiled_parse_word(key, name)) return value;
    }
    return NULL;
}

static void keep(tiled_node *node, const char *key, json_t *value) {
    if (!node->extra) node->extra = json_object();
    json_object_set(node->extra, key, value);
}

static bool read_attribute(tiled_node *node, const char *name, json_t *value) {
    if (json_is_string(value)) {
        tiled_append(node, name, json_string_value(value), TILED_TEXT);
    } else if (json_is_boolean(value)) {
        tiled_append(node, name, json_is_true(value) ? "1" : "0", TILED_FLAG);
    } else if (json_is_integer(value)) {
        g_autofree char *text = g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value));
        tiled_append(node, name, text, TILED_NUMBER);
    } else if (json_is_real(value)) {
        tiled_append(node, name, tiled_format_number(json_real_value(value)).text, TILED_NUMBER);
    } else {
        return false;
    }
    return true;
}

static bool is_array_of_objects(json_t *array) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!json_is_object(json_array_get(array, i))) return false;
    return json_array_size(array) > 0;
}

/** The numbers with commas between. A terrain's -1 is left out, as TMX leaves it out. */
static GString *join_numbers(json_t *array, bool is_terrain) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *value = json_array_get(array, i);
        char digits[32] = "?";
        if (json_is_integer(value))
            g_snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        else if (json_is_real(value))
            g_strlcpy(digits, tiled_format_number(json_real_value(value)).text, sizeof digits);
        if (i) g_string_append_c(text, ',');
        if (!is_terrain || json_integer_value(value) != -1) g_string_append(text, digits);
    }
    return text;
}

static void read_properties(tiled_node *owner, json_t *properties, json_t *types);

static void read_property_value(tiled_node *property, json_t *value) {
    if (json_is_object(value)) {
        read_properties(property, value, NULL);
    } else if (is_array_of_objects(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            read_node(tiled_add(property, "item"), json_array_get(value, i));
    } else if (json_is_boolean(value)) {
        tiled_append(property, "value", json_is_true(value) ? "true" : "false", TILED_FLAG);
    } else if (!read_attribute(property, "value", value)) {
        keep(property, "value", value);
    }
}

static const char *type_of(json_t *value) {
    switch (json_typeof(value)) {
    case JSON_OBJECT: return "class";
    case JSON_ARRAY: return "list";
    case JSON_INTEGER: return "int";
    case JSON_REAL: return "float";
    case JSON_TRUE:
    case JSON_FALSE: return "bool";
    default: return "string";
    }
}

/** Properties as one object: the members of a class, or any properties before Tiled 1.2. */
static void read_properties(tiled_node *owner, json_t *properties, json_t *types) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(properties, name, value) {
        tiled_node *property = tiled_add(tiled_ensure(owner, "properties"), "property");
        const char *type = json_string_value(json_object_get(types, name));
        tiled_set(property, "name", name);
        tiled_set(property, "type", type ? type : type_of(value));
        read_property_value(property, value);
    }
}

/** Before Tiled 1.2, tiles and their properties were objects with the ids for keys. */
static void read_old_tiles(tiled_node *tileset, json_t *object) {
    json_t *tiles = member(object, "tiles"), *properties = member(object, "tileproperties");
    json_t *types = member(object, "tilepropertytypes"), *ids = json_object(), *value = NULL;
    json_object_update(ids, properties);
    json_object_update(ids, tiles);
    const char *id = NULL;
    json_object_foreach(ids, id, value) {
        tiled_node *tile = tiled_add(tileset, "tile");
        read_node(tile, json_object_get(tiles, id));
        tiled_set(tile, "id", id);
        read_properties(tile, json_object_get(properties, id), json_object_get(types, id));
    }
    json_decref(ids);
}

static bool read_layers(tiled_node *parent, json_t *layers) {
    if (!is_array_of_objects(layers)) return false;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        json_t *layer = json_array_get(layers, i);
        const char *type = json_string_value(member(layer, "type"));
        const char *element = tiled_parse_word(type, "tilelayer") ? "layer" : TILED_OTHER_LAYER;
        for (layer_type other = LAYER_OBJECTS; other <= LAYER_GROUP; other++)
            if (tiled_parse_word(type, tiled_layer_elements[other]))
                element = tiled_layer_elements[other];
        read_node(tiled_add(parent, element), layer);
    }
    return true;
}

static bool read_shape(tiled_node *object, const char *key, json_t *value) {
    if (json_is_true(value) && (tiled_parse_word(key, "ellipse") ||
                                tiled_parse_word(key, "point") || tiled_parse_word(key, "capsule")))
        return tiled_add(object, key) != NULL;
    if (!is_array_of_objects(value) ||
        !(tiled_parse_word(key, "polygon") || tiled_parse_word(key, "polyline")))
        return false;
    g_autoptr(GString) points = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *point = json_array_get(value, i);
        g_string_append_printf(points, "%s%s,%s", i ? " " : "",
                               tiled_format_number(json_number_value(member(point, "x"))).text,
                               tiled_format_number(json_number_value(member(point, "y"))).text);
    }
    tiled_set(tiled_add(object, key), "points", points->str);
    return true;
}

static bool read_by_table(tiled_node *node, const char *key, json_t *value) {
    for (const tiled_moved *move = tiled_moves; move->parent; move++)
        if (tiled_is(node, move->parent) && tiled_parse_word(key, move->key))
            return read_attribute(tiled_ensure(node, move->element), move->attribute, value);
    for (const tiled_nesting *rule = tiled_nestings; rule->parent; rule++) {
        if (!tiled_is(node, rule->parent) || !tiled_parse_word(key, rule->key)) continue;
        if (rule->list ? !is_array_of_objects(value) : !json_is_object(value)) return false;
        tiled_node *holder = rule->wrapper ? tiled_ensure(node, rule->wrapper) : node;
        if (!rule->list) read_node(tiled_add(holder, rule->element), value);
        for (size_t i = 0; i < json_array_size(value); i++)
            read_node(tiled_add(holder, rule->element), json_array_get(value, i));
        return true;
    }
    return false;
}

static bool read_data(tiled_node *block, json_t *value) {
    if (block->text) return false;
    block->text =
        json_is_string(value) ? g_string_new(json_string_value(value)) : join_numbers(value, false);
    return true;
}

/** Reads the members that are not plain attributes. False for any other. */
static bool read_special(tiled_node *node, json_t *object, const char *key, json_t *value) {
    bool is_property = tiled_is(node, "property") || tiled_is(node, "item");
    if (is_property && tiled_parse_word(key, "value")) {
        read_property_value(node, value);
    } else if (tiled_parse_word(key, "properties") && is_array_of_objects(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            read_node(tiled_add(tiled_ensure(node, "properties"), "property"),
                      json_array_get(value, i));
    } else if (tiled_parse_word(key, "properties") && json_object_size(value)) {
        read_properties(node, value, member(object, "propertytypes"));
    } else if (json_is_array(value) &&
               (tiled_parse_word(key, "wangid") || tiled_parse_word(key, "terrain"))) {
        g_autoptr(GString) text = join_numbers(value, tiled_parse_word(key, "terrain"));
        tiled_append(node, key, text->str, TILED_BY_NAME);
    } else if (tiled_is(node, "text") && tiled_parse_word(key, "text") && json_is_string(value)) {
        return read_data(node, value);
    } else if (tiled_parse_word(key, "data") &&
               (tiled_is(node, "layer") || tiled_is(node, "chunk"))) {
        return read_data(tiled_is(node, "layer") ? tiled_ensure(node, "data") : node, value);
    } else {
        return (tiled_is(node, "object") && read_shape(node, key, value)) ||
               read_by_table(node, key, value);
    }
    return true;
}

/** Whether the member is read along with another, or only repeats the element's name. */
static bool is_redundant(const tiled_node *node, const char *key, json_t *value) {
    if (tiled_parse_word(key, "type"))
        return tiled_is_layer(node) || tiled_is(node, "map") || tiled_is(node, "tileset") ||
               tiled_is(node, "template");
    return json_is_object(value) &&
           (tiled_parse_word(key, "propertytypes") ||
            (tiled_is(node, "tileset") &&
             (tiled_parse_word(key, "tiles") || tiled_parse_word(key, "tileproperties") ||
              tiled_parse_word(key, "tilepropertytypes"))));
}

static void read_node(tiled_node *node, json_t *object) {
    const char *key = NULL;
    json_t *value = NULL, *layers = NULL;
    json_object_foreach(object, key, value) {
        if (is_redundant(node, key, value)) {
            if (json_is_string(value)) keep(node, "type", value);
        } else if (!layers && tiled_parse_word(key, "layers") &&
                   (tiled_is(node, "map") || tiled_is(node, "group"))) {
            layers = value;
        } else if (!read_special(node, object, key, value) && !read_attribute(node, key, value)) {
            keep(node, key, value);
        }
    }
    /* TMX needs the tilesets before the layers. */
    if (layers && !read_layers(node, layers)) keep(node, "layers", layers);
    if (tiled_is(node, "tileset")) read_old_tiles(node, object);
    tiled_node *data = tiled_is(node, "layer") ? tiled_ensure(node, "data") : NULL;
    if (data && !tiled_get(data, "encoding", NULL)) tiled_set(data, "encoding", "csv");
}

tiled_node *tiled_json_read(tiled_text source, GError **error) {
    json_error_t fault;
    json_t *object = json_loadb(source.text, source.size, 0, &fault);
    /* A file of object types is a bare list, which reads as a project's classes do. */
    if (json_is_array(object)) object = json_pack("{so}", "propertyTypes", object);
    const char *type = json_string_value(member(object, "type"));
    const char *name = member(object, "layers") || tiled_parse_word(type, "map") ? "map"
                       : member(object, "object")                                ? "template"
                       : member(object, "tilewidth")                             ? "tileset"
                                                                                 : "project";
    tiled_node *root = tiled_node_new(name, source.path);
    read_node(root, object);
    json_decref(object);
    if (object) return root;
    if (json_error_code(&fault) == json_error_stack_overflow)
        tiled_too_deep(root, error);
    else
        mistake(error, source.path, fault.line + source.skipped_lines,
                "this is not valid JSON (%s); correct it, or save it again in Tiled", fault.text);
    tiled_node_free(root);
    return NULL;
}
