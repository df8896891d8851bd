#include "import/language/catalog.h"

#include "common/source.h"
#include "import/data/text.h"
#include "import/language/names.h"
#include "import/language/pattern.h"

#include <phosphor/log.h>
#include <string.h>

static void free_entry(void *data) {
    catalog_entry *entry = data;
    g_free(entry->source);
    g_strfreev(entry->forms);
    g_free(entry);
}

static void free_language(void *data) {
    catalog_language *language = data;
    g_hash_table_unref(language->by_source);
    g_ptr_array_unref(language->entries);
    g_free(language);
}

message_catalog *messages_new(const char *own_language) {
    message_catalog *texts = g_new(message_catalog, 1);
    texts->languages = g_ptr_array_new_with_free_func(free_language);
    texts->warnings = g_ptr_array_new_with_free_func(g_free);
    messages_language_of(texts, own_language);
    return texts;
}

void messages_free(message_catalog *texts) {
    g_ptr_array_unref(texts->languages);
    g_ptr_array_unref(texts->warnings);
    g_free(texts);
}

catalog_language *messages_language_of(message_catalog *texts, const char *name) {
    ph_language_header header = {0};
    g_autofree char *code = language_code_of(name), *valid = g_utf8_make_valid(name, -1);
    g_autofree char *own_name = language_name_of(code ? code : valid);
    ph_format(header.code, sizeof header.code, "%s", code ? code : valid);
    ph_format(header.name, sizeof header.name, "%s", own_name);
    for (guint i = 0; i < texts->languages->len; i++) {
        catalog_language *known = texts->languages->pdata[i];
        if (g_ascii_strcasecmp(known->header.code, header.code) == 0) return known;
    }
    /* gettext's own default: one form for 1, and another for the rest. */
    for (int count = 0; count < PH_PLURAL_COUNTS; count++) header.plural_forms[count] = count != 1;
    catalog_language *language = g_new(catalog_language, 1);
    *language = (catalog_language){header, g_ptr_array_new_with_free_func(free_entry),
                                   g_hash_table_new(g_str_hash, g_str_equal)};
    g_ptr_array_add(texts->languages, language);
    return language;
}

/* Takes over the entry's texts. */
static bool add_entry(catalog_language *language, catalog_entry given, GError **error) {
    catalog_entry *entry = g_memdup2(&given, sizeof given);
    const catalog_entry *first = g_hash_table_lookup(language->by_source, entry->source);
    if (!first) {
        g_ptr_array_add(language->entries, entry);
        g_hash_table_insert(language->by_source, entry->source, entry);
        return true;
    }
    bool agree = g_strv_equal((const char *const *)first->forms, (const char *const *)entry->forms);
    free_entry(entry);
    return agree || mistake(error, given.path, given.line,
                            "%s:%ld has another translation of this text into %s; remove one, or "
                            "give the game two different texts",
                            first->path, first->line, language->header.name);
}

/* A source with no number cannot choose a form by it, and so has the one for `count`. */
static bool add_source(catalog_language *language, catalog_message message, const char *source,
                       int count, GError **error) {
    g_autofree char *pattern = pattern_of_source(source);
    if (!pattern)
        return mistake(error, message.path, message.line,
                       "this text is past the limit of %d %% conversions; split it", PH_MAX_PIECES);
    g_autofree char *markers = pattern_markers(pattern);
    guint first = 0, end = g_strv_length((char **)message.forms);
    bool counts = strchr(markers, (char)PH_MARK_NUMBER);
    if (!counts) {
        first = MIN(language->header.plural_forms[count], end - 1);
        end = first + 1;
    }
    g_autoptr(GStrvBuilder) forms = g_strv_builder_new();
    for (guint i = first; i < end; i++) {
        g_autoptr(GString) form = g_string_new(message.forms[i]);
        /* "One coin" has no number, but its translation may be shared with 21 and 31. */
        if (!counts && message.plural_source)
            g_string_replace(form, "%d", count == 1 ? "1" : "", 1);
        g_autofree char *filled =
            pattern_of_translation(form->str, markers, !message.plural_source);
        if (filled) {
            g_strv_builder_add(forms, filled);
            continue;
        }
        g_autofree char *excerpt = text_excerpt(source);
        return mistake(error, message.path, message.line,
                       "the translation into %s does not have the %% conversions of \"%s\"; give "
                       "it the same ones, as %%2$s and %%1$d to change their order",
                       language->header.name, excerpt);
    }
    return add_entry(language,
                     (catalog_entry){g_steal_pointer(&pattern), g_strv_builder_end(forms),
                                     message.path, message.line},
                     error);
}

void messages_add(message_catalog *texts, catalog_language *language, catalog_message message) {
    enum { ONE = 1, MANY = 5 };
    g_autoptr(GError) error = NULL;
    if (add_source(language, message, message.source, ONE, &error) && message.plural_source &&
        strcmp(message.source, message.plural_source) != 0)
        add_source(language, message, message.plural_source, MANY, &error);
    if (error) g_ptr_array_add(texts->warnings, g_strdup(error->message));
}

bool messages_format_takes_text(const char *format) {
    g_autofree char *pattern = pattern_of_source(format);
    g_autofree char *markers = pattern ? pattern_markers(pattern) : NULL;
    return markers && strchr(markers, (char)PH_MARK_TEXT) && strlen(pattern) > 1;
}

void messages_add_format(message_catalog *texts, const char *format) {
    if (!messages_format_takes_text(format)) return;
    g_autofree char *pattern = pattern_of_source(format);
    for (guint i = 0; i < texts->languages->len; i++) {
        catalog_language *language = texts->languages->pdata[i];
        catalog_message same = {format, .forms = (const char *const[]){format, NULL}, .path = ""};
        if (language->entries->len && !g_hash_table_contains(language->by_source, pattern))
            add_source(language, same, format, 1, NULL);
    }
}

bool messages_read(message_catalog *texts, const char *path, GError **error) {
    if (FILE_ENDS_IN(path, "po")) return messages_read_po(texts, path, error);
    g_autofree char *text = text_load(path, error);
    return text && messages_read_spreadsheet(texts, path, text, error);
}
