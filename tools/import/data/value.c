#include "import/data/value.h"

#include "common/limits.h"

#include <jansson.h>
#include <string.h>

data_value *data_value_new(data_form form, long line, const char *text) {
    data_value *value = g_new(data_value, 1);
    *value = (data_value){form, line, .text = g_strdup(text)};
    if (!text) value->parts = g_ptr_array_new_with_free_func((GDestroyNotify)data_value_free);
    return value;
}

void data_value_add(data_value *whole, const char *key, data_value *part) {
    part->key = g_strdup(key);
    g_ptr_array_add(whole->parts, part);
}

void data_value_free(data_value *value) {
    g_free(value->key);
    g_free(value->text);
    if (value->parts) g_ptr_array_unref(value->parts);
    g_free(value);
}

/* Jansson keeps no line numbers. It does keep the order of the text, so the lines are found by
 * stepping through the text, which is known to be valid, beside the tree. */
typedef struct json_cursor {
    const char *at;
    long line;
    long too_deep; /* the line of a value past the limit, or 0 */
} json_cursor;

/* Moves past a key, a plain value or an opening bracket, and gives its start. */
static const char *pass_token(json_cursor *cursor) {
    for (; *cursor->at && strchr(" \t\n,:]}", *cursor->at); cursor->at++)
        cursor->line += *cursor->at == '\n';
    const char *start = cursor->at, *at = start + 1;
    if (*start == '"') {
        while (*at != '"') at += *at == '\\' ? 2 : 1;
        at++;
    } else if (*start != '[' && *start != '{') {
        at += strcspn(at, " \t\n,]}");
    }
    cursor->at = at;
    return start;
}

static data_value *convert(json_t *json, json_cursor *cursor, int depth) {
    const char *token = pass_token(cursor), *key = NULL;
    if (json_is_string(json) || json_is_null(json))
        return data_value_new(DATA_FORM_TEXT, cursor->line,
                              json_is_null(json) ? "" : json_string_value(json));
    if (!json_is_array(json) && !json_is_object(json)) {
        g_autofree char *text = g_strndup(token, (gsize)(cursor->at - token));
        return data_value_new(DATA_FORM_NUMBER, cursor->line, text);
    }
    data_value *whole =
        data_value_new(json_is_array(json) ? DATA_FORM_LIST : DATA_FORM_RECORD, cursor->line, NULL);
    if (depth >= MAX_NESTING) cursor->too_deep = cursor->line;
    for (size_t i = 0; i < json_array_size(json) && !cursor->too_deep; i++)
        data_value_add(whole, NULL, convert(json_array_get(json, i), cursor, depth + 1));
    json_t *member = NULL;
    json_object_foreach(json, key, member) {
        if (cursor->too_deep) break;
        pass_token(cursor);
        data_value_add(whole, key, convert(member, cursor, depth + 1));
    }
    return whole;
}

data_value *data_value_from_json(const char *path, const char *text, GError **error) {
    json_error_t cause;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &cause);
    if (!json) {
        g_autofree char *why = g_utf8_make_valid(cause.text, -1);
        mistake(error, path, MAX(cause.line, 1), "this is not JSON (%s); correct it", why);
        return NULL;
    }
    json_cursor cursor = {text, 1, 0};
    g_autoptr(data_value) root = convert(json, &cursor, 0);
    json_decref(json);
    if (!cursor.too_deep) return g_steal_pointer(&root);
    mistake(error, path, cursor.too_deep,
            "this is past the limit of %d levels of nesting; flatten it", MAX_NESTING);
    return NULL;
}
