/* A CSV or JSON file under assets/ is a table, whose rows each fill a struct from PH_FIELDS. The
 * build checks the file against the struct. For assets/foes.csv, with the header `kind,health`:
 *
 *     PH_FIELDS(foe, (ph_kind_id, kind), (int32_t, health));
 *
 *     for (int i = 0; i < ph_data_count(DATA_FOES); i++) {
 *         const foe *row = PH_DATA(foe, DATA_FOES, i);
 *         ph_spawn(ph_kind_from_id(row->kind), at)->health = row->health;
 *     }
 *
 * Data is no part of the state, and a reload replaces it: keep a row's number, not its address.
 */
#ifndef PHOSPHOR_DATA_H
#define PHOSPHOR_DATA_H

#include "kind.h"

/** Row number `row`, from 0, as a `const type *`. A file that is one JSON object has one row. */
#define PH_DATA(type, data, row) ((const type *)ph_data_row_(PH_TYPE(type), data, row))

/** How many rows a table has. */
int ph_data_count(ph_data_id data);

/** All of a text file, with "\n" between its lines. */
const char *ph_data_text(ph_data_id data);

/** The text of a ph_string_id field. For a blank cell the id is 0, and the text is empty. */
const char *ph_string(ph_string_id string);

/** The kind that a ph_kind_id field names, or NULL for 0. */
const ph_kind *ph_kind_from_id(ph_kind_id kind);

/* The tool finds which struct a file fills from these two calls. The second only gives `data`. */
const void *ph_data_row_(const ph_type *type, ph_data_id data, int row);
ph_data_id ph_data_of_(const ph_type *type, ph_data_id data);
#define PH_DATA_OF_(type, data) ph_data_of_(PH_TYPE(type), data)

#endif
