#include "value.h"

#include "common/limits.h"

#include <jansson.h>
#include <math.h>

static const char *past_spaces(const char *text) {
    while (g_ascii_isspace(*text)) text++;
    return text;
}

bool tiled_parse_word(const char *text, const char *word) {
    if (!text) return false;
    text = past_spaces(text);
    size_t length = strlen(word);
    return g_ascii_strncasecmp(text, word, length) == 0 && !*past_spaces(text + length);
}

static bool take_number(const char **text, double *number) {
    char *end = NULL;
    *number = g_ascii_strtod(*text, &end);
    bool found = end != *text && isfinite(*number);
    *text = past_spaces(end);
    return found;
}

bool tiled_parse_number(const char *text, double *number) {
    return text && take_number(&text, number) && !*text;
}

bool tiled_parse_flag(const char *text, bool *flag) {
    *flag = tiled_parse_word(text, "1") || tiled_parse_word(text, "true");
    return *flag || tiled_parse_word(text, "0") || tiled_parse_word(text, "false");
}

bool tiled_parse_color(const char *text, uint32_t *color) {
    if (!text) return false;
    text = past_spaces(text);
    text += *text == '#';
    int digits = 0;
    for (*color = 0; g_ascii_isxdigit(*text); digits++)
        *color = *color << 4 | (uint32_t)g_ascii_xdigit_value(*text++);
    if (digits == 6) *color |= 0xff000000U;
    return (digits == 6 || digits == 8) && !*past_spaces(text);
}

GArray *tiled_parse_points(const char *text) {
    if (!text) return NULL;
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(level_point));
    for (text = past_spaces(text); *text;) {
        level_point point;
        if (!take_number(&text, &point.x) || *text++ != ',' || !take_number(&text, &point.y))
            return NULL;
        g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

tiled_number_text tiled_format_number(double number) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    tiled_number_text result;
    for (int i = 0; i < (int)G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(result.text, sizeof result.text, formats[i], number);
        if (g_ascii_strtod(result.text, NULL) == number) break;
    }
    return result;
}

/** Whether `name` is one of `words`, which each have a space before and after. */
static bool is_among(const char *name, const char *words) {
    char key[32] = " ";
    size_t length = strlen(name);
    if (length + 3 > sizeof key || strchr(name, ' ')) return false;
    for (size_t i = 0; i < length; i++) key[i + 1] = g_ascii_tolower(name[i]);
    key[length + 1] = ' ';
    return strstr(words, key) != NULL;
}

tiled_json_type tiled_json_type_of(const char *name) {
    if (is_among(name, " x y id gid width height rotation tilewidth tileheight firstgid spacing "
                       "margin tilecount columns opacity offsetx offsety parallaxx parallaxy "
                       "parallaxoriginx parallaxoriginy tileid duration nextlayerid nextobjectid "
                       "compressionlevel hexsidelength probability tile pixelsize startx starty "))
        return TILED_NUMBER;
    if (is_among(name, " visible infinite locked repeatx repeaty hflip vflip dflip rotate wrap "
                       "preferuntransformed bold italic underline strikeout kerning "))
        return TILED_FLAG;
    return TILED_TEXT;
}

const char *tiled_property_value(const tiled_node *property) {
    const char *text = property->text ? property->text->str : tiled_get(property, "default", "");
    return tiled_get(property, "value", text);
}

/** What the attribute should have been, or NULL if it is that. */
static const char *expected_of(const tiled_node *node, const char *name, const char *value) {
    double number = 0;
    bool flag = false;
    uint32_t color = 0;
    if (!*past_spaces(value)) return NULL;
    tiled_json_type json_type = tiled_json_type_of(name);
    if (tiled_parse_word(name, "value")) {
        if (tiled_says(node, "type", "int") || tiled_says(node, "type", "float") ||
            tiled_says(node, "type", "object"))
            return tiled_parse_number(value, &number) ? NULL : "a number";
        if (tiled_says(node, "type", "bool")) json_type = TILED_FLAG;
        if (tiled_says(node, "type", "color")) name = "trans";
    }
    if (json_type == TILED_NUMBER)
        return tiled_parse_number(value, &number) && fabs(number) <= UINT32_MAX
                   ? NULL
                   : "a number that fits in 32 bits";
    if (json_type == TILED_FLAG) return tiled_parse_flag(value, &flag) ? NULL : "true or false";
    if (is_among(name, " trans tintcolor backgroundcolor "))
        return tiled_parse_color(value, &color) ? NULL : "a colour such as #ff00ff";
    if (tiled_parse_word(name, "points")) {
        g_autoptr(GArray) points = tiled_parse_points(value);
        return points ? NULL : "points such as \"0,0 16,8\"";
    }
    return NULL;
}

bool tiled_too_deep(const tiled_node *node, GError **error) {
    return tiled_mistake(error, node, "nesting is past the limit of %d levels; flatten it",
                         MAX_NESTING);
}

/** A JSON list that could not be read is among the members that are only kept. */
static bool check_lists(const tiled_node *node, GError **error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(node->extra, key, value) {
        if ((json_array_size(value) || json_object_size(value)) &&
            is_among(
                key,
                " layers objects tilesets tiles chunks properties polygon polyline animation "))
            return tiled_mistake(
                error, node, "\"%s\" is not a list of objects; save the file again in Tiled", key);
    }
    return true;
}

static bool check_node(const tiled_node *node, int groups, int properties, GError **error) {
    if (!is_among(node->name, " object property properties tile frame animation polygon polyline "
                              "map template tileset tileoffset image layer data chunk objectgroup "
                              "imagelayer group item "))
        return true;
    groups += tiled_is(node, "group");
    properties += tiled_is(node, "property") || tiled_is(node, "item");
    if (groups > MAX_NESTING || properties > MAX_NESTING) return tiled_too_deep(node, error);
    ARRAY_EACH (const tiled_attribute, attribute, node->attributes) {
        const char *expected = expected_of(node, attribute->name, attribute->value);
        if (expected)
            return tiled_mistake(error, node, "the %s of %s \"%s\" is \"%.40s\"; make it %s",
                                 attribute->name, node->name,
                                 tiled_get(node, "name", tiled_get(node, "id", "")),
                                 attribute->value, expected);
    }
    TILED_EACH (child, node)
        if (!check_node(child, groups, properties, error)) return false;
    return check_lists(node, error);
}

bool tiled_check_values(const tiled_node *root, GError **error) {
    return check_node(root, 0, 0, error);
}
