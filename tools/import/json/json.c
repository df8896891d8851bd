#include "import/json/json.h"

json_t *json_decode(const char *path, GBytes *bytes, size_t flags, GError **error) {
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    size_t mark = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t fault;
    json_t *root = json_loadb(size ? text + mark : "", size - mark, flags, &fault);
    if (!root)
        mistake(error, path, MAX(fault.line, 0),
                "this is not valid JSON (%s); correct it, or save it again", fault.text);
    return root;
}

const char *json_text_of(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

double json_number_of(const json_t *object, const char *name, double otherwise) {
    const json_t *number = json_object_get(object, name);
    return json_is_number(number) ? json_number_value(number) : otherwise;
}

int json_whole(const json_t *number) {
    const double most = 1 << 28, value = json_number_value(number);
    return (int)CLAMP(value, -most, most);
}
