/* Translations from gettext's .po files. */
#include "import/data/text.h"
#include "import/language/catalog.h"
#include "import/language/names.h"
#include "import/language/plural.h"
#include "import/language/po_syntax.h"

#include <string.h>

/* The header is the message with no source, and has a line `name: value` for each field. */
static char *header_field(const GPtrArray *messages, const char *name) {
    for (guint i = 0; i < messages->len; i++) {
        const po_message *header = messages->pdata[i];
        if (*header->source) continue;
        g_auto(GStrv) lines = g_strsplit(header->forms[0], "\n", -1);
        for (char **line = lines; *line; line++)
            if (g_str_has_prefix(*line, name) && (*line)[strlen(name)] == ':')
                return g_strdup(g_strstrip(*line + strlen(name) + 1));
        break;
    }
    return g_strdup("");
}

/* A file's own name comes first, as in de.po, game.de.po or de/LC_MESSAGES/game.po, since a copy of
 * another file often keeps that one's header. */
static char *language_of(const GPtrArray *messages, const char *path) {
    enum { MOST_PARTS = 4 };
    g_auto(GStrv) parts = g_strsplit_set(path, "/\\.", -1);
    guint count = g_strv_length(parts);
    char *code = language_code_of(parts[count - 2]);
    g_autofree char *stated = header_field(messages, "Language");
    if (!code && *stated) return g_steal_pointer(&stated);
    for (guint back = 3; !code && back <= MIN(count, MOST_PARTS); back++)
        code = language_code_of(parts[count - back]);
    return code ? code : g_strdup(parts[count - 2]);
}

static bool add_message(message_catalog *texts, catalog_language *language, const po_message *found,
                        const char *path, GError **error) {
    enum { MOST_FORMS = 16 };
    const char *forms[MOST_FORMS + 1] = {NULL};
    for (int i = 0; i < MOST_FORMS && found->forms[i]; i++) forms[i] = found->forms[i];
    catalog_message message = {found->source, found->plural_source, forms, path, found->line};
    if (!*message.source || found->is_fuzzy) return true;
    bool valid = g_utf8_validate(message.source, -1, NULL) &&
                 (!message.plural_source || g_utf8_validate(message.plural_source, -1, NULL));
    for (const char *const *form = forms; *form; form++) {
        if (!**form) return true; /* It has yet to be translated. */
        valid = valid && g_utf8_validate(*form, -1, NULL);
    }
    if (valid) messages_add(texts, language, message);
    return valid ||
           mistake(error, path, found->line, "an escape here is not UTF-8; type the letter itself");
}

bool messages_read_po(message_catalog *texts, const char *path, GError **error) {
    g_autofree char *text = text_load(path, error);
    g_autoptr(GPtrArray) messages = text ? po_parse(path, text, error) : NULL;
    if (!messages) return false;
    g_autofree char *name = language_of(messages, path);
    g_autofree char *rule = header_field(messages, "Plural-Forms");
    catalog_language *language = messages_language_of(texts, name);
    /* A template has the word EXPRESSION there. */
    if (*rule && !strstr(rule, "EXPRESSION") &&
        !plural_forms_of(rule, language->header.plural_forms))
        return mistake(error, path, 0,
                       "the header's Plural-Forms makes no sense; write one such as "
                       "nplurals=2; plural=(n != 1);");
    for (guint i = 0; i < messages->len; i++)
        if (!add_message(texts, language, messages->pdata[i], path, error)) return false;
    return true;
}
