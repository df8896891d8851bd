/* gettext's .po files, through libgettextpo. */
#include "common/source.h"
#include "import/data/text.h"
#include "import/language/catalog.h"
#include "import/language/names.h"
#include "import/language/plural.h"

#include <gettext-po.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FORMS = 16 };

/* The library never frees its copy of a file's name, which LeakSanitizer is told here. */
const char *leaks_of_gettext(void) __asm__("__lsan_default_suppressions");
const char *leaks_of_gettext(void) {
    return "leak:libgettextpo_xmalloc\n";
}

/* The library gives its handlers no context, and can read only one file at a time. */
static const char *path_being_read;
static GError *first_error;

/* The library reads on to the end of the file after any error, even one that it calls fatal. */
static void note_error(int severity, po_message_t message G_GNUC_UNUSED,
                       const char *file G_GNUC_UNUSED, size_t line, size_t column G_GNUC_UNUSED,
                       int is_multiline G_GNUC_UNUSED, const char *text) {
    if (severity == PO_SEVERITY_WARNING || first_error) return;
    g_autofree char *why = g_strdelimit(g_utf8_make_valid(text, -1), "\n", ' ');
    mistake(&first_error, path_being_read, line == (size_t)-1 ? 0 : (long)line, "%s; correct it",
            g_strchomp(why));
}

static void note_two_errors(int severity, po_message_t message, const char *file, size_t line,
                            size_t column, int is_multiline, const char *text,
                            po_message_t other_message G_GNUC_UNUSED,
                            const char *other_file G_GNUC_UNUSED, size_t other_line G_GNUC_UNUSED,
                            size_t other_column G_GNUC_UNUSED, int other_is_multiline G_GNUC_UNUSED,
                            const char *other_text G_GNUC_UNUSED) {
    note_error(severity, message, file, line, column, is_multiline, text);
}

/* The library reads only files, and takes no byte order mark, so it is given a clean copy. */
static po_file_t parse(const char *path, const char *text, GError **error) {
    static const struct po_xerror_handler handler = {note_error, note_two_errors};
    g_autofree char *copy = NULL;
    int descriptor = g_file_open_tmp("phosphor-XXXXXX.po", &copy, error);
    if (descriptor < 0) return NULL;
    g_close(descriptor, NULL);
    path_being_read = path;
    bool copied =
        g_file_set_contents_full(copy, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &first_error);
    po_file_t file = copied ? po_file_read(copy, &handler) : NULL;
    g_remove(copy);
    if (file && !first_error) return file;
    if (file) po_file_free(file);
    if (!first_error) mistake(&first_error, path, 0, "this cannot be read; check the file");
    g_propagate_error(error, g_steal_pointer(&first_error));
    return NULL;
}

/* The header is the message with no source. po_file_domain_header would leak a copy of it. */
static char *header_field(po_file_t file, const char *name) {
    po_message_iterator_t messages = po_message_iterator(file, NULL);
    po_message_t header = po_next_message(messages);
    while (header && *po_message_msgid(header)) header = po_next_message(messages);
    po_message_iterator_free(messages);
    char *field = header ? po_header_field(po_message_msgstr(header), name) : NULL;
    char *copy = g_strstrip(g_strdup(field ? field : ""));
    free(field);
    return copy;
}

/* A file's own name comes first, as in de.po, game.de.po or de/LC_MESSAGES/game.po, since a copy of
 * another file often keeps that one's header. */
static char *language_of(po_file_t file, const char *path) {
    enum { MOST_PARTS = 4 };
    g_auto(GStrv) parts = g_strsplit_set(path, "/\\.", -1);
    guint count = g_strv_length(parts);
    char *code = language_code_of(parts[count - 2]);
    g_autofree char *stated = header_field(file, "Language");
    if (!code && *stated) return g_steal_pointer(&stated);
    for (guint back = 3; !code && back <= MIN(count, MOST_PARTS); back++)
        code = language_code_of(parts[count - back]);
    return code ? code : g_strdup(parts[count - 2]);
}

/* The library keeps no line numbers. Messages come in order, each with a line that starts msgid. */
typedef struct line_finder {
    const char *at;
    long line;
} line_finder;

static long next_message_line(line_finder *finder) {
    while (*finder->at) {
        const char *word = finder->at + strspn(finder->at, " \t");
        finder->at = word + strcspn(word, "\n");
        finder->at += *finder->at == '\n';
        finder->line++;
        if (g_str_has_prefix(word, "msgid") && word[strlen("msgid")] != '_') break;
    }
    return finder->line;
}

static bool add_message(message_catalog *texts, catalog_language *language, po_message_t found,
                        const char *path, long line, GError **error) {
    const char *forms[MOST_FORMS + 1] = {po_message_msgstr(found)};
    catalog_message message = {po_message_msgid(found), po_message_msgid_plural(found), forms, path,
                               line};
    for (int i = 0; message.plural_source && i < MOST_FORMS; i++)
        forms[i] = po_message_msgstr_plural(found, i);
    if (!*message.source || !forms[0] || po_message_is_fuzzy(found)) return true;
    bool valid = g_utf8_validate(message.source, -1, NULL) &&
                 (!message.plural_source || g_utf8_validate(message.plural_source, -1, NULL));
    for (const char *const *form = forms; *form; form++) {
        if (!**form) return true; /* It has yet to be translated. */
        valid = valid && g_utf8_validate(*form, -1, NULL);
    }
    if (valid) messages_add(texts, language, message);
    return valid ||
           mistake(error, path, line, "an escape here is not UTF-8; type the letter itself");
}

static bool add_messages(message_catalog *texts, po_file_t file, const char *path, const char *text,
                         GError **error) {
    g_autofree char *name = language_of(file, path), *rule = header_field(file, "Plural-Forms");
    catalog_language *language = messages_language_of(texts, name);
    /* A template has the word EXPRESSION there. */
    if (*rule && !strstr(rule, "EXPRESSION") &&
        !plural_forms_of(rule, language->header.plural_forms))
        return mistake(error, path, 0,
                       "the header's Plural-Forms makes no sense; write one such as "
                       "nplurals=2; plural=(n != 1);");
    line_finder finder = {text, 0};
    bool added = true;
    for (const char *const *domain = po_file_domains(file); added && *domain; domain++) {
        po_message_iterator_t messages = po_message_iterator(file, *domain);
        for (po_message_t found; added && (found = po_next_message(messages));)
            if (!po_message_is_obsolete(found))
                added =
                    add_message(texts, language, found, path, next_message_line(&finder), error);
        po_message_iterator_free(messages);
    }
    return added;
}

bool messages_read_po(message_catalog *texts, const char *path, GError **error) {
    g_autofree char *text = text_load(path, error);
    po_file_t file = text ? parse(path, text, error) : NULL;
    bool added = file && add_messages(texts, file, path, text, error);
    if (file) po_file_free(file);
    return added;
}
