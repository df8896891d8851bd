#include "import/data/dialogue.h"

#include "common/spelling.h"
#include "common/suggest.h"
#include "import/data/layout.h"

#include <phosphor/dialogue.h>

/* What a row has for a field, or NULL if that is blank. A row that is a list has them in order. */
static const char *cell(const data_table *table, const data_value *row, const char *field) {
    uint32_t offset = layout_find(table->type, field).offset;
    for (guint i = 0; row->parts && i < row->parts->len; i++) {
        const data_value *part = row->parts->pdata[i];
        ph_property_target found = layout_find(table->type, part->key ? part->key : "");
        bool is_it = part->key ? found.type && found.offset == offset
                               : table->type->fields[i].offset == offset;
        if (is_it && part->text && *part->text) return part->text;
    }
    return NULL;
}

/* A label as ids compare it. Free it. */
static char *key_of(const char *label) {
    char *spelling = spelling_of("LABEL", label);
    return spelling ? spelling : g_strdup(label);
}

static const char *fault_in(bool is_line, bool is_answer, int answers) {
    if (is_line && is_answer) return "this row has a text and an answer; give the answer its own";
    if (!is_line && !is_answer) return "this row has no text and no answer; give it one of them";
    if (answers < 0) return "this answer has no line above it; add one";
    return answers > PH_MAX_MENU_ITEMS ? "a line has at most 40 answers; split them up" : NULL;
}

static bool check_rows(const data_table *table, GHashTable *labels, GError **error) {
    int answers = INT_MIN;
    for (guint i = 0; i < table->rows->parts->len; i++) {
        const data_value *row = table->rows->parts->pdata[i];
        const char *label = cell(table, row, "label");
        bool is_line = cell(table, row, "text");
        answers = is_line ? 0 : answers + 1;
        const char *fault = fault_in(is_line, cell(table, row, "answer"), answers);
        if (!fault && label && !is_line) fault = "an answer has no label; put that on a line";
        if (fault) return mistake(error, table->path, row->line, "%s", fault);
        if (label && !g_hash_table_insert(labels, key_of(label), (char *)label))
            return mistake(error, table->path, row->line,
                           "the label \"%s\" is taken; give this line another", label);
    }
    return true;
}

bool dialogue_check(const data_table *table, GError **error) {
    if (g_strcmp0(table->type->name, PH_TYPE(ph_dialogue_row)->name) != 0) return true;
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(labels, key_of("end"), "end");
    if (!check_rows(table, labels, error)) return false;
    for (guint i = 0; i < table->rows->parts->len; i++) {
        const data_value *row = table->rows->parts->pdata[i];
        const char *next = cell(table, row, "next");
        g_autofree char *key = next ? key_of(next) : NULL;
        if (!next || g_hash_table_contains(labels, key)) continue;
        g_autoptr(GPtrArray) known = g_ptr_array_new();
        g_autoptr(GList) written =
            g_list_sort(g_hash_table_get_values(labels), (GCompareFunc)g_strcmp0);
        for (const GList *each = written; each; each = each->next)
            g_ptr_array_add(known, each->data);
        g_ptr_array_add(known, NULL);
        g_autofree char *advice = suggest_advice(next, (const char *const *)known->pdata);
        return mistake(error, table->path, row->line, "no line has the label \"%s\"; %s", next,
                       advice);
    }
    return true;
}
