#include "import/data/spreadsheet.h"

#include "common/source.h"

#include <csv.h>
#include <string.h>

enum { HEADER_WITHIN_ROWS = 32, MOST_CELLS = 4000000 };

typedef struct reader {
    GArray *rows;
    spreadsheet_row row; /* the one being read */
    long line, cells;
} reader;

static void clear_row(void *row) {
    g_ptr_array_unref(((spreadsheet_row *)row)->cells);
}

static GPtrArray *cells_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

static void end_cell(void *bytes, size_t size, void *context) {
    reader *state = context;
    g_ptr_array_add(state->row.cells, g_strndup(size ? bytes : "", size));
    state->cells++;
}

static void end_row(int terminator G_GNUC_UNUSED, void *context) {
    reader *state = context;
    GPtrArray *cells = state->row.cells;
    while (cells->len && !*(char *)cells->pdata[cells->len - 1])
        g_ptr_array_remove_index(cells, cells->len - 1);
    if (cells->len) {
        g_array_append_val(state->rows, state->row);
        state->row.cells = cells_new();
    }
    state->row.line = state->line + 1;
}

/* libcsv is strict only inside quotes, so that a cell such as `a 5" disk` needs none. */
static bool feed(struct csv_parser *parser, reader *state, const char *text, guint most_rows) {
    while (*text && state->rows->len < most_rows && state->cells <= MOST_CELLS) {
        size_t size = MAX(strcspn(text, "\"\n"), 1);
        csv_set_opts(parser, CSV_REPALL_NL | (parser->quoted ? CSV_STRICT : 0));
        if (csv_parse(parser, text, size, end_cell, end_row, state) != size) return false;
        state->line += *text == '\n';
        text += size;
    }
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    return *text || csv_fini(parser, end_cell, end_row, state) == 0;
}

/* After a mistake, this gives the rows before it. */
static GArray *read_rows(const char *path, const char *text, char delimiter, guint most_rows,
                         GError **error) {
    reader state = {g_array_new(false, false, sizeof(spreadsheet_row)), {1, cells_new()}, 1, 0};
    g_array_set_clear_func(state.rows, clear_row);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)delimiter);
    if (!feed(&parser, &state, text, most_rows))
        mistake(error, path, state.row.line,
                "a quote does not end with its cell; close it, and write \"\" for a quote inside");
    else if (state.cells > MOST_CELLS)
        mistake(error, path, 0, "the table is past the limit of %d million cells; split it",
                MOST_CELLS / 1000000);
    csv_free(&parser);
    clear_row(&state.row);
    return state.rows;
}

typedef struct guess {
    char delimiter;
    guint header, known_columns;
} guess;

static guess find_header(const char *path, const char *text, column_test *is_column,
                         const void *context) {
    guess best = {.delimiter = FILE_ENDS_IN(path, "csv") ? ',' : '\t'};
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        g_autoptr(GArray) rows = read_rows(path, text, *delimiter, HEADER_WITHIN_ROWS, NULL);
        for (guint i = 0; i < rows->len; i++) {
            const GPtrArray *cells = g_array_index(rows, spreadsheet_row, i).cells;
            guint known = 0;
            for (guint column = 0; column < cells->len; column++)
                known += is_column(cells->pdata[column], context);
            if (known > best.known_columns) best = (guess){*delimiter, i, known};
        }
    }
    return best;
}

/* Joined exports repeat the header, and a pasted table may be in a Markdown fence. A colour such as
 * #ff8000 is no comment. */
static bool is_data(const spreadsheet *sheet, const spreadsheet_row *row) {
    const char *first = spreadsheet_cell(row, 0);
    if (first[0] == '#' && (first[1] == '\0' || first[1] == ' ' || first[1] == '#')) return false;
    if (row->cells->len == 1 && g_str_has_prefix(first, "```")) return false;
    for (guint i = 0; i < MAX(row->cells->len, sheet->header.cells->len); i++)
        if (strcmp(spreadsheet_cell(row, i), spreadsheet_cell(&sheet->header, i)) != 0) return true;
    return row->cells->len == 1;
}

static spreadsheet_row share_row(const GArray *rows, guint index) {
    spreadsheet_row row = g_array_index(rows, spreadsheet_row, index);
    g_ptr_array_ref(row.cells);
    return row;
}

spreadsheet *spreadsheet_read(const char *path, const char *text, column_test *is_column,
                              const void *context, GError **error) {
    guess found = find_header(path, text, is_column, context);
    GError *cause = NULL;
    g_autoptr(GArray) rows = read_rows(path, text, found.delimiter, G_MAXUINT, &cause);
    if (cause) {
        g_propagate_error(error, cause);
        return NULL;
    }
    spreadsheet *sheet = g_new(spreadsheet, 1);
    *sheet = (spreadsheet){found.delimiter,
                           found.known_columns ? share_row(rows, found.header)
                                               : (spreadsheet_row){1, cells_new()},
                           g_array_new(false, false, sizeof(spreadsheet_row))};
    g_array_set_clear_func(sheet->rows, clear_row);
    for (guint i = found.known_columns ? found.header + 1 : 0; i < rows->len; i++) {
        if (!is_data(sheet, &g_array_index(rows, spreadsheet_row, i))) continue;
        spreadsheet_row row = share_row(rows, i);
        g_array_append_val(sheet->rows, row);
    }
    return sheet;
}

void spreadsheet_free(spreadsheet *sheet) {
    clear_row(&sheet->header);
    g_array_unref(sheet->rows);
    g_free(sheet);
}

const char *spreadsheet_cell(const spreadsheet_row *row, guint column) {
    return column < row->cells->len ? row->cells->pdata[column] : "";
}

bool spreadsheet_is_remark(const char *name) {
    static const char *const words[] = {"note",   "notes",   "comment", "comments",
                                        "remark", "remarks", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return (*name && strchr("#_$/", *name)) || g_strv_contains(words, lower);
}
