#include "import/language/po_syntax.h"

#include "import/data/text.h"

#include <string.h>

typedef struct po_reader {
    const char *path, *at;
    long line;
    bool saw_fuzzy; /**< In the comments since the last message began. */
    GError **error;
} po_reader;

static void free_message(po_message *message) {
    g_free(message->source);
    g_free(message->plural_source);
    g_strfreev(message->forms);
    g_free(message);
}

/* An obsolete message is written as comments that start with #~, and takes its flags with it. */
static void skip_comment(po_reader *reader) {
    size_t length = strcspn(reader->at, "\n");
    if (reader->at[1] == '~') reader->saw_fuzzy = false;
    if (reader->at[1] == ',' || reader->at[1] == '!') {
        g_autofree char *list = g_strndup(reader->at + 2, length - 2);
        g_auto(GStrv) flags = g_strsplit_set(list, ", \t", -1);
        reader->saw_fuzzy |= g_strv_contains((const char *const *)flags, "fuzzy");
    }
    reader->at += length;
}

static void skip_space(po_reader *reader) {
    for (;;) {
        if (*reader->at == '#')
            skip_comment(reader);
        else if (g_ascii_isspace(*reader->at) || g_str_has_prefix(reader->at, "\\\n"))
            reader->line += *reader->at++ == '\n';
        else
            return;
    }
}

/* Takes a keyword or a bracket, and the space after it, if it is next. */
static bool take(po_reader *reader, const char *word) {
    if (!g_str_has_prefix(reader->at, word)) return false;
    const char *end = reader->at + strlen(word);
    if (g_ascii_isalpha(*word) && (g_ascii_isalnum(*end) || *end == '_')) return false;
    reader->at = end;
    skip_space(reader);
    return true;
}

static bool expected(const po_reader *reader, const char *wanted) {
    g_autofree char *found = text_excerpt(reader->at);
    return mistake(reader->error, reader->path, reader->line,
                   "%s should come next, not %s; correct it", wanted,
                   *found ? found : "the end of the file");
}

/* Reads what follows a backslash, which is as in C. */
static bool read_escape(po_reader *reader, GString *text) {
    static const char letters[] = "abfnrtv\\\"", meanings[] = "\a\b\f\n\r\t\v\\\"";
    const char *at = reader->at;
    unsigned value = 0;
    if (*at && strchr(letters, *at))
        value = (unsigned)meanings[strchr(letters, *at++) - letters];
    else if (*at == 'x' && g_ascii_isxdigit(at[1]))
        for (at++; g_ascii_isxdigit(*at); at++)
            value = value * 16 + (unsigned)g_ascii_xdigit_value(*at);
    else
        for (; at < reader->at + 3 && *at >= '0' && *at <= '7'; at++)
            value = value * 8 + (unsigned)(*at - '0');
    if (at == reader->at)
        return mistake(reader->error, reader->path, reader->line,
                       "a backslash here starts no escape; write \\\\ for a backslash itself");
    reader->at = at;
    g_string_append_c(text, (char)value);
    return true;
}

/* Reads one or more quoted strings as one. */
static char *read_strings(po_reader *reader) {
    if (*reader->at != '"') {
        expected(reader, "a text in double quotes");
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    while (*reader->at == '"') {
        for (reader->at++; *reader->at != '"';) {
            if (!*reader->at || *reader->at == '\n') {
                mistake(reader->error, reader->path, reader->line,
                        "this text has no closing quote; end each of its lines with one");
                return NULL;
            }
            char next = *reader->at++;
            if (next != '\\')
                g_string_append_c(text, next);
            else if (*reader->at == '\n')
                reader->line += *reader->at++ == '\n';
            else if (!read_escape(reader, text))
                return NULL;
        }
        reader->at++;
        skip_space(reader);
    }
    return g_strdup(text->str);
}

static bool take_index(po_reader *reader, guint wanted) {
    g_autofree char *number = g_strdup_printf("%u", wanted);
    g_autofree char *whole = g_strdup_printf("msgstr[%u]", wanted);
    po_reader start = *reader;
    return (take(reader, "msgstr") && take(reader, "[") && take(reader, number) &&
            take(reader, "]")) ||
           expected(&start, whole);
}

static bool read_forms(po_reader *reader, po_message *message) {
    g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func(g_free);
    do {
        bool begun = message->plural_source ? take_index(reader, forms->len)
                                            : take(reader, "msgstr") || expected(reader, "msgstr");
        char *form = begun ? read_strings(reader) : NULL;
        if (!form) return false;
        g_ptr_array_add(forms, form);
    } while (message->plural_source && g_str_has_prefix(reader->at, "msgstr"));
    g_ptr_array_add(forms, NULL);
    message->forms = (char **)g_ptr_array_steal(forms, NULL);
    return true;
}

/* Reads a message, and gives the `key` that tells it from the others of its domain. */
static bool read_message(po_reader *reader, po_message *message, GString *key) {
    message->is_fuzzy = reader->saw_fuzzy;
    reader->saw_fuzzy = false;
    if (take(reader, "msgctxt")) {
        g_autofree char *context = read_strings(reader);
        if (!context) return false;
        g_string_append_printf(key, "%s\4", context);
    }
    message->line = reader->line;
    if (!take(reader, "msgid")) return expected(reader, "msgid");
    message->source = read_strings(reader);
    if (!message->source) return false;
    g_string_append(key, message->source);
    if (take(reader, "msgid_plural")) {
        message->plural_source = read_strings(reader);
        if (!message->plural_source) return false;
    }
    return read_forms(reader, message);
}

GPtrArray *po_parse(const char *path, const char *text, GError **error) {
    po_reader reader = {path, text, .line = 1, .error = error};
    g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func((GDestroyNotify)free_message);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *domain = g_strdup("messages");
    for (skip_space(&reader); *reader.at;) {
        if (take(&reader, "domain")) {
            g_free(domain);
            domain = read_strings(&reader);
            if (!domain) return NULL;
            continue;
        }
        po_message *message = g_new0(po_message, 1);
        g_ptr_array_add(messages, message);
        g_autoptr(GString) key = g_string_append_c(g_string_new(domain), '\1');
        if (!read_message(&reader, message, key)) return NULL;
        const po_message *first = g_hash_table_lookup(by_key, key->str);
        if (!first) {
            g_hash_table_insert(by_key, g_strdup(key->str), message);
        } else if (g_strv_equal((const char *const *)first->forms,
                                (const char *const *)message->forms)) {
            g_ptr_array_remove_index(messages, messages->len - 1);
        } else {
            mistake(error, path, message->line,
                    "line %ld has this message too, with another translation; delete one",
                    first->line);
            return NULL;
        }
    }
    return g_steal_pointer(&messages);
}
