/* What many files of one run need, such as a folder's listing or a tileset's picture, is remembered
 * until the run ends.
 *
 *     char **names = memo_find(&names_kind, folder);
 *     if (!names) names = memo_offer(&names_kind, folder, list_names(folder));
 *
 * A value is kept from the second time that it is offered, so what only one file needs takes no
 * memory. Several threads may find and offer at once. */
#ifndef TOOLS_COMMON_MEMO_H
#define TOOLS_COMMON_MEMO_H

#include <glib.h>
#include <stdbool.h>

typedef struct memo_kind {
    void *(*copy)(void *value);
    GDestroyNotify free;
} memo_kind;

/** Starts a run, or ends it and forgets all. Call it while no other thread uses the memo. */
void memo_enable(bool enable);

/** A copy of the value that is kept for `key`, or NULL. */
void *memo_find(const memo_kind *kind, const char *key);

/** Gives back `value`, which may be NULL and is still the caller's. */
void *memo_offer(const memo_kind *kind, const char *key, void *value);

#endif
