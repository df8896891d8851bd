/* The cache's file: records that are only ever added to its end, the last for a key replacing any
 * before it. A large project has ten thousand, and opening a file for each would take most of a
 * reload. Any thread may call these, and several programs may share the file. */
#ifndef TOOLS_PACKER_JOURNAL_H
#define TOOLS_PACKER_JOURNAL_H

#include <glib.h>

typedef struct journal journal;

typedef struct journal_key {
    guint8 bytes[16];
} journal_key;

/** The journal at `path`, which is made if need be; or NULL if it cannot be. */
journal *journal_open(const char *path);

void journal_free(journal *log);

/** The record for `key`, aligned for any struct; or NULL if it is missing or damaged. */
GBytes *journal_get(journal *log, journal_key key);

void journal_put(journal *log, journal_key key, const void *bytes, size_t size);

/** If most of the file has not been used since it was opened, replaces it with the rest. */
void journal_compact(journal *log);

#endif
