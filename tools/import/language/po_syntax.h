/* The syntax of gettext's .po files. */
#ifndef TOOLS_IMPORT_LANGUAGE_PO_SYNTAX_H
#define TOOLS_IMPORT_LANGUAGE_PO_SYNTAX_H

#include "common/mistake.h"

typedef struct po_message {
    char *source, *plural_source; /**< The second may be NULL. */
    char **forms;                 /**< At least one, and ending with NULL. */
    bool is_fuzzy;
    long line;
} po_message;

/** The file's po_messages in order, without the obsolete ones; or NULL. `text` is UTF-8. */
GPtrArray *po_parse(const char *path, const char *text, GError **error);

#endif
