/* Reading JSON with jansson. The calls that get a member take anything for `object`, NULL too, and
 * treat a member of the wrong type as one that is missing. */
#ifndef TOOLS_IMPORT_JSON_JSON_H
#define TOOLS_IMPORT_JSON_JSON_H

#include "common/mistake.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/** Runs the next statement with `item` as each element of the array that is member `name`. */
#define JSON_EACH(item, object, name)                                                              \
    for (json_t *item##_all = json_object_get(object, name), *(item) = NULL; item##_all;           \
         item##_all = NULL)                                                                        \
        for (size_t item##_index = 0; ((item) = json_array_get(item##_all, item##_index));         \
             item##_index++)

/** The object or array in a file's bytes, or NULL with `error`. `path` is for messages, and
 *  `flags` are those of json_loadb. */
json_t *json_decode(const char *path, GBytes *bytes, size_t flags, GError **error);

/** The member's text, or "". */
const char *json_text_of(const json_t *object, const char *name);

double json_number_of(const json_t *object, const char *name, double otherwise);

/** A number as a whole one within 2^28 of 0, so that sums of a few cannot overflow; otherwise 0. */
int json_whole(const json_t *number);

static inline int json_whole_of(const json_t *object, const char *name) {
    return json_whole(json_object_get(object, name));
}

/** Element `index` of the array that is member `name`, or NULL. */
static inline json_t *json_item_of(const json_t *object, const char *name, size_t index) {
    return json_array_get(json_object_get(object, name), index);
}

#endif
