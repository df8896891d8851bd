/* The data files that have been loaded. They follow from the pack, and are no part of the state. */
#ifndef PH_WORLD_DATA_H
#define PH_WORLD_DATA_H

#include "base/serialize.h"
#include "pack/data_format.h"

typedef struct ph_data_file {
    ph_data_id id;
    int32_t row_count;
    const char *text;
    ph_reader stored;    /**< The description and the rows, as the chunk has them. */
    const ph_type *type; /**< NULL until the rows are first asked for. */
    uint8_t *rows;
} ph_data_file;

typedef struct ph_data_store {
    PH_ARRAY(ph_data_file) files;
    const char *strings; /**< The PH_CHUNK_STRINGS, or NULL until it is needed. */
    uint32_t strings_size;
} ph_data_store;

#endif
