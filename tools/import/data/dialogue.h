/* The rules of a dialogue that go beyond one cell. */
#ifndef TOOLS_IMPORT_DATA_DIALOGUE_H
#define TOOLS_IMPORT_DATA_DIALOGUE_H

#include "import/data/table.h"

/** For a table of ph_dialogue_row, checks that each row is a line or an answer to one, and that
 *  each `next` leads to one label. True for any other table. */
bool dialogue_check(const data_table *table, GError **error);

#endif
