/* A spreadsheet of translations. Its first column has the game's own text, and each of the others
 * a language. */
#include "import/data/spreadsheet.h"
#include "import/data/text.h"
#include "import/language/catalog.h"
#include "import/language/names.h"

#include <string.h>

static bool is_language(const char *name, const void *context G_GNUC_UNUSED) {
    g_autofree char *code = language_code_of(name);
    return code;
}

static bool is_for_translators(const char *name) {
    return !*name || spreadsheet_is_remark(name) || g_ascii_strcasecmp(name, "context") == 0 ||
           g_ascii_strcasecmp(name, "description") == 0;
}

static guint source_column(const spreadsheet *sheet) {
    guint column = 0;
    while (column + 1 < sheet->header.cells->len && !*spreadsheet_cell(&sheet->header, column) &&
           sheet->rows->len &&
           !*spreadsheet_cell(&g_array_index(sheet->rows, spreadsheet_row, 0), column))
        column++;
    return column;
}

/* A column such as "id" or "no" could be a language, so most of them must be. */
bool messages_is_spreadsheet(const char *path) {
    g_autofree char *text = text_load(path, NULL);
    g_autoptr(spreadsheet) sheet =
        text ? spreadsheet_read(path, text, is_language, NULL, NULL) : NULL;
    int majority = 0;
    for (guint i = sheet ? source_column(sheet) + 1 : 0; sheet && i < sheet->header.cells->len;
         i++) {
        const char *name = spreadsheet_cell(&sheet->header, i);
        if (!is_for_translators(name)) majority += is_language(name, NULL) ? 1 : -1;
    }
    return majority > 0;
}

/* A line break is hard to type in a cell, so \n stands for one, as it does in the game's C. */
static char *cell_text(const spreadsheet_row *row, guint column) {
    GString *text = g_string_new(spreadsheet_cell(row, column));
    g_string_replace(text, "\\n", "\n", 0);
    return g_string_free(text, false);
}

static bool add_column(message_catalog *texts, const spreadsheet *sheet, guint column,
                       const char *path, GError **error) {
    catalog_language *language =
        messages_language_of(texts, spreadsheet_cell(&sheet->header, column));
    for (guint i = 0; i < sheet->rows->len; i++) {
        const spreadsheet_row *row = &g_array_index(sheet->rows, spreadsheet_row, i);
        g_autofree char *source = cell_text(row, source_column(sheet));
        g_autofree char *translation = cell_text(row, column);
        if (row->cells->len > sheet->header.cells->len)
            return mistake(error, path, row->line,
                           "this row has more cells than the header; put quotes round a text that "
                           "has a %c",
                           sheet->delimiter);
        catalog_message message = {source, NULL, (const char *const[]){translation, NULL}, path,
                                   row->line};
        if (*source && *translation) messages_add(texts, language, message);
    }
    return true;
}

bool messages_read_spreadsheet(message_catalog *texts, const char *path, const char *text,
                               GError **error) {
    g_autoptr(spreadsheet) sheet = spreadsheet_read(path, text, is_language, NULL, error);
    if (!sheet) return false;
    for (guint i = source_column(sheet) + 1; i < sheet->header.cells->len; i++)
        if (!is_for_translators(spreadsheet_cell(&sheet->header, i)) &&
            !add_column(texts, sheet, i, path, error))
            return false;
    return true;
}
