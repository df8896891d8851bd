/* CSV as spreadsheets save it: with commas, semicolons or tabs, and perhaps a title above the
 * header. The caller knows which names a column may have, and that is how the header is found. */
#ifndef TOOLS_IMPORT_DATA_SPREADSHEET_H
#define TOOLS_IMPORT_DATA_SPREADSHEET_H

#include "common/mistake.h"

typedef struct spreadsheet_row {
    long line;
    GPtrArray *cells; /**< of text. The last is not empty. */
} spreadsheet_row;

typedef struct spreadsheet {
    char delimiter;
    spreadsheet_row header; /**< It has no cells if no row names a column. */
    GArray *rows;           /**< of spreadsheet_row, but for blank ones and comments */
} spreadsheet;

typedef bool column_test(const char *name, const void *context);

/** The table in `text`, or NULL. */
spreadsheet *spreadsheet_read(const char *path, const char *text, column_test *is_column,
                              const void *context, GError **error);

void spreadsheet_free(spreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(spreadsheet, spreadsheet_free)

/** A cell's text, which is "" past the end of the row. */
const char *spreadsheet_cell(const spreadsheet_row *row, guint column);

/** Whether a column or member with this name is for people, such as "notes" or "# todo". */
bool spreadsheet_is_remark(const char *name);

#endif
