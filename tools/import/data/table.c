#include "import/data/table.h"

#include "base/types.h"
#include "common/source.h"
#include "import/data/layout.h"
#include "import/data/spreadsheet.h"
#include "pack/data_format.h"

#include <string.h>

static bool is_field(const char *name, const void *type) {
    return layout_find(type, name).type;
}

static data_value *part_at(const data_value *whole, guint index) {
    return whole->parts->pdata[index];
}

/* For each column, the first that fills the same field. An array's name may repeat. */
static guint *find_firsts(const data_table *table, const spreadsheet_row *header) {
    guint *firsts = g_new(guint, header->cells->len);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < header->cells->len; i++) {
        ph_property_target to = layout_find(table->type, spreadsheet_cell(header, i));
        char *key = g_strdup_printf("%u %u %p", to.offset, to.count, (const void *)to.type);
        guint earlier = to.type ? GPOINTER_TO_UINT(g_hash_table_lookup(seen, key)) : 0;
        firsts[i] = earlier ? earlier - 1 : i;
        g_hash_table_insert(seen, key, GUINT_TO_POINTER(firsts[i] + 1));
    }
    return firsts;
}

/* Makes `cell` a list that holds what it did, if it is not one yet. */
static data_value *as_list(data_value *cell) {
    if (cell->parts) return cell;
    data_value *first = data_value_new(cell->form, cell->line, cell->text);
    g_clear_pointer(&cell->text, g_free);
    cell->form = DATA_FORM_LIST;
    cell->parts = g_ptr_array_new_with_free_func((GDestroyNotify)data_value_free);
    data_value_add(cell, NULL, first);
    return cell;
}

/* A column with no name has the key "". It is an error only where it holds something. */
static data_value *record_of(const spreadsheet_row *row, const spreadsheet_row *header,
                             const guint *firsts) {
    data_value *record = data_value_new(DATA_FORM_RECORD, row->line, NULL);
    data_value **made = g_new0(data_value *, row->cells->len);
    for (guint i = 0; i < row->cells->len; i++) {
        const char *name = spreadsheet_cell(header, i);
        const char *text = row == header ? "" : spreadsheet_cell(row, i);
        if (!*name && !*text) continue;
        made[i] = data_value_new(DATA_FORM_TEXT, row->line, text);
        if (i < header->cells->len && firsts[i] != i)
            data_value_add(as_list(made[firsts[i]]), NULL, made[i]);
        else
            data_value_add(record, name, made[i]);
    }
    g_free(made);
    return record;
}

/* With no header, a struct of one field takes each whole row: a list of words, or a grid. */
static bool read_bare_rows(data_table *table, const spreadsheet *sheet, GError **error) {
    if (table->type->field_count != 1) {
        g_autofree char *advice = layout_advice(table->type, "", false);
        return mistake(error, table->path, 1,
                       "no row names the fields of %s; add a header row, and for its columns %s",
                       table->type->name, advice);
    }
    for (guint i = 0; i < sheet->rows->len; i++) {
        const spreadsheet_row *row = &g_array_index(sheet->rows, spreadsheet_row, i);
        data_value *record = data_value_new(DATA_FORM_RECORD, row->line, NULL);
        data_value *cells = data_value_new(DATA_FORM_TEXT, row->line, spreadsheet_cell(row, 0));
        for (guint n = 1; n < row->cells->len; n++)
            data_value_add(as_list(cells), NULL,
                           data_value_new(DATA_FORM_TEXT, row->line, spreadsheet_cell(row, n)));
        data_value_add(record, table->type->fields[0].name, cells);
        data_value_add(table->rows, NULL, record);
    }
    return true;
}

static bool check_no_totals(const data_table *table, const spreadsheet *sheet, GError **error) {
    static const char *const labels[] = {"total", "totals", "sum", "grand total", NULL};
    if (sheet->rows->len < 3) return true;
    const spreadsheet_row *last =
        &g_array_index(sheet->rows, spreadsheet_row, sheet->rows->len - 1);
    g_autofree char *label = g_ascii_strdown(spreadsheet_cell(last, 0), -1);
    return !g_strv_contains(labels, label) ||
           mistake(error, table->path, last->line,
                   "this looks like the sheet's totals; start it with \"# \", or if it is a row of "
                   "data move it up");
}

static bool read_spreadsheet(data_table *table, const char *text, GError **error) {
    g_autoptr(spreadsheet) sheet =
        spreadsheet_read(table->path, text, is_field, table->type, error);
    if (!sheet) return false;
    table->decimal_mark = sheet->delimiter == ';' ? ',' : '.';
    table->rows = data_value_new(DATA_FORM_LIST, 1, NULL);
    if (sheet->header.cells->len == 0) return read_bare_rows(table, sheet, error);
    guint *firsts = find_firsts(table, &sheet->header);
    table->header = record_of(&sheet->header, &sheet->header, firsts);
    for (guint i = 0; i < sheet->rows->len; i++)
        data_value_add(
            table->rows, NULL,
            record_of(&g_array_index(sheet->rows, spreadsheet_row, i), &sheet->header, firsts));
    g_free(firsts);
    return check_no_totals(table, sheet, error);
}

static int fit_of(const data_value *record, const ph_type *type, bool only_known) {
    int fit = 0;
    for (guint i = 0; record->form == DATA_FORM_RECORD && i < record->parts->len; i++) {
        const char *key = part_at(record, i)->key;
        fit += is_field(key, type) ? 1 : only_known || spreadsheet_is_remark(key) ? 0 : -1;
    }
    return fit;
}

static data_value *take_part(data_value *whole, guint index) {
    return g_ptr_array_steal_index(whole->parts, index);
}

/* In {"bat": {...}, "rat": {...}}, each name goes to the struct's first field. */
static bool name_rows(data_value *root, const ph_type *type) {
    for (guint i = 0; i < root->parts->len; i++)
        if (part_at(root, i)->form != DATA_FORM_RECORD) return false;
    for (guint i = 0; i < root->parts->len; i++) {
        data_value *row = part_at(root, i),
                   *name = data_value_new(DATA_FORM_TEXT, row->line, row->key);
        name->key = g_strdup(type->fields[0].name);
        g_ptr_array_insert(row->parts, 0, name);
    }
    return root->parts->len > 0;
}

/* An object that has none of the fields only wraps the rows, as {"foes": [...]} does. */
static data_value *rows_of_json(data_value *root, const ph_type *type) {
    if (root->form == DATA_FORM_LIST) return root;
    if (fit_of(root, type, true) == 0) {
        for (guint i = root->parts->len; i-- > 0;)
            if (!part_at(root, i)->parts && spreadsheet_is_remark(part_at(root, i)->key))
                g_ptr_array_remove_index(root->parts, i);
        const data_value *only = root->parts->len == 1 ? part_at(root, 0) : NULL;
        if (only && only->parts && fit_of(only, type, true) == 0) {
            g_autoptr(data_value) wrapper = root;
            return rows_of_json(take_part(wrapper, 0), type);
        }
        if (name_rows(root, type)) return root;
    }
    data_value *rows = data_value_new(DATA_FORM_LIST, root->line, NULL);
    g_ptr_array_add(rows->parts, root);
    return rows;
}

static bool read_json(data_table *table, const char *text, GError **error) {
    data_value *root = data_value_from_json(table->path, text, error);
    table->decimal_mark = '.';
    table->rows = root ? rows_of_json(root, table->type) : NULL;
    return root;
}

static bool read_table(data_table *table, const char *text, const ph_type *type, GError **error) {
    const char *path = table->path;
    if (type->field_count == 0)
        return mistake(error, path, 0,
                       "%s has no fields for this to fill; declare it with PH_FIELDS", type->name);
    table->type = layout_packed(type, table->memory);
    if (table->type &&
        !(FILE_ENDS_IN(path, "json") ? read_json : read_spreadsheet)(table, text, error))
        return false;
    return (table->type &&
            (uint64_t)table->rows->parts->len * table->type->size <= PH_MAX_DATA_BYTES) ||
           mistake(error, path, 0, "its rows are past the limit of %d MiB; make %s smaller",
                   PH_MAX_DATA_BYTES >> 20, type->name);
}

data_table *table_read(const char *path, const char *text, const ph_type *type, GError **error) {
    data_table *table = g_new(data_table, 1);
    *table = (data_table){path, .memory = g_ptr_array_new_with_free_func(g_free)};
    if (read_table(table, text, type, error)) return table;
    table_free(table);
    return NULL;
}

void table_free(data_table *table) {
    if (table->rows) data_value_free(table->rows);
    if (table->header) data_value_free(table->header);
    g_ptr_array_unref(table->memory);
    g_free(table);
}

int table_fit(const data_table *table) {
    if (table->header) return fit_of(table->header, table->type, false);
    bool has_keys = FILE_ENDS_IN(table->path, "json") && table->rows->parts->len;
    return has_keys ? fit_of(part_at(table->rows, 0), table->type, false) : 0;
}
