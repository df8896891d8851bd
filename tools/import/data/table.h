/* Finds the rows in a spreadsheet or a JSON file, given the struct that they are to fill. */
#ifndef TOOLS_IMPORT_DATA_TABLE_H
#define TOOLS_IMPORT_DATA_TABLE_H

#include "import/data/value.h"

#include <phosphor/fields.h>

typedef struct data_table {
    const char *path;
    const ph_type *type; /**< as layout_packed gives it */
    data_value *rows;    /**< a list */
    data_value *header;  /**< A spreadsheet's columns, as a record of blanks; or NULL. */
    char decimal_mark;   /**< The likelier one. */
    GPtrArray *memory;
} data_table;

/** The rows of `text`, or NULL. The ending of `path`, which must outlive them, tells the format. */
data_table *table_read(const char *path, const char *text, const ph_type *type, GError **error);

void table_free(data_table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(data_table, table_free)

/** How many of its columns are fields of the struct, less how many are not. */
int table_fit(const data_table *table);

#endif
