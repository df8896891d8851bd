/* Checks a table's values against its struct, and stores them. */
#ifndef TOOLS_IMPORT_DATA_FILL_H
#define TOOLS_IMPORT_DATA_FILL_H

#include "import/data/table.h"

#include <phosphor/color.h>

/** What only the packer knows. */
typedef struct fill_hooks {
    /** Finds what `text` names for a field that is an id or may be an enum. Gives NULL, or else
     *  what to do about it, to free. */
    char *(*name)(const ph_type *type, const char *text, long line, int64_t *value, void *context);
    /** Is told of the text of each char array, and of each colour. */
    void (*text)(const char *text, long line, void *context);
    void (*color)(uint32_t rgb, long line, void *context);
    void *context;
} fill_hooks;

/** A PH_CHUNK_DATA of `text` and of the rows of `table`, which may be NULL. NULL for a mistake. */
GBytes *fill_chunk(const char *text, const data_table *table, const fill_hooks *hooks,
                   GError **error);

#endif
