/* What a data file holds, whichever its format: a tree whose leaves are text. */
#ifndef TOOLS_IMPORT_DATA_VALUE_H
#define TOOLS_IMPORT_DATA_VALUE_H

#include "common/mistake.h"

typedef enum data_form {
    DATA_FORM_TEXT,   /**< As a person may have typed it, even if it is a number. */
    DATA_FORM_NUMBER, /**< As C writes it. */
    DATA_FORM_LIST,
    DATA_FORM_RECORD,
} data_form;

typedef struct data_value {
    data_form form;
    long line;
    char *key;        /**< Its name in the record that holds it, or NULL. */
    char *text;       /**< NULL for a list or record. JSON's null is "". */
    GPtrArray *parts; /**< of data_value; NULL for the others */
} data_value;

/** A list or record with no parts, or a leaf with a copy of `text`. */
data_value *data_value_new(data_form form, long line, const char *text);

/** Adds `part` to a list, or with a `key` to a record. */
void data_value_add(data_value *whole, const char *key, data_value *part);

void data_value_free(data_value *value);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(data_value, data_value_free)

/** The JSON in `text`, or NULL. */
data_value *data_value_from_json(const char *path, const char *text, GError **error);

#endif
