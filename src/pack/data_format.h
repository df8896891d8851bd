/* A PH_CHUNK_DATA, which is read when the game first asks for it:
 *
 *     header | text, ending in a zero | description | rows
 *
 * The description and each row are as base/serialize.h writes them. A file that fills no struct
 * has neither, and one that is not read as text has an empty text.
 *
 * The one PH_CHUNK_STRINGS has the texts of every ph_string_id field:
 *
 *     count, in 4 bytes | entries, sorted by id | texts, each ending in a zero
 */
#ifndef PH_PACK_DATA_FORMAT_H
#define PH_PACK_DATA_FORMAT_H

#include <phosphor/id.h>

#define PH_STRINGS_NAME "STRINGS"

enum { PH_MAX_DATA_BYTES = 64 << 20 };

typedef struct ph_data_header {
    uint32_t row_count;
    uint32_t text_size; /**< with its zero */
} ph_data_header;

typedef struct ph_string_entry {
    ph_string_id id;
    uint32_t text; /**< Where it starts, from the start of the chunk. */
} ph_string_entry;

#endif
