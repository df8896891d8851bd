/* `phosphor texts` lists what there is to translate, as a gettext template or a spreadsheet. */
#include "cli/command.h"
#include "import/language/pattern.h"
#include "packer/code/unit.h"
#include "packer/files.h"

#include <string.h>

static bool has_words(const char *text) {
    g_autofree char *pattern = pattern_of_source(text);
    g_autofree char *valid = g_utf8_make_valid(pattern ? pattern : "", -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at))) return true;
    return false;
}

static void add_message(GString *out, const unit_text *text) {
    g_autoptr(GString) escaped = g_string_new(text->text);
    static const char *const escapes[][2] = {
        {"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"\t", "\\t"}, {"\r", "\\r"}};
    for (size_t i = 0; i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(escaped, escapes[i][0], escapes[i][1], 0);
    g_autofree char *file = text->file ? g_strdelimit(g_strdup(text->file), "\r\n", ' ') : NULL;
    if (!file) g_string_append(out, "\n#. From the stock menus");
    if (file) g_string_append_printf(out, "\n#: %s", file);
    if (text->line) g_string_append_printf(out, ":%u", text->line);
    g_string_append_printf(out, "\nmsgid \"%s\"\nmsgstr \"\"\n", escaped->str);
}

static void add_row(GString *out, const unit_text *text) {
    g_autoptr(GString) escaped = g_string_new(text->text);
    g_string_replace(escaped, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s\"\r\n", escaped->str);
}

/* Without the byte order mark, Excel would not take the file for UTF-8. */
static GString *listing_of(const GArray *texts, bool as_csv) {
    GString *out = g_string_new(
        as_csv ? "\xef\xbb\xbftext\r\n"
               : "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < texts->len; i++) {
        const unit_text *text = &g_array_index(texts, unit_text, i);
        if (has_words(text->text) && g_hash_table_add(seen, (char *)text->text))
            (as_csv ? add_row : add_message)(out, text);
    }
    return out;
}

int command_texts(const command *self, GStrv arguments) {
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The .pot or .csv to write", "FILE"},
        {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;
    if (!output || !FILE_ENDS_IN(output, "pot", "csv"))
        return command_misused(self, "say where the texts go, with -o and a .pot or .csv file");
    GError *error = NULL;
    bool as_csv = FILE_ENDS_IN(output, "csv");
    if (as_csv && g_file_test(output, G_FILE_TEST_EXISTS)) {
        mistake(&error, output, 0, "this file exists, and may hold translations; give a new name");
        return command_failed(error);
    }
    g_autoptr(packed_game) game =
        command_run_packer((packer_request){.folder = rest[0] ? rest[0] : ".", .is_draft = true});
    if (!command_has_read_code(game) || !command_report(game, false)) return STATUS_BAD_INPUT;
    g_autoptr(GString) listing = listing_of(game->texts, as_csv);
    return files_replace(output, listing->str, listing->len, &error) ? STATUS_DONE
                                                                     : command_failed(error);
}
