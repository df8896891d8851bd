/* A game's translations, from any number of gettext .po files and spreadsheets.
 *
 *     g_autoptr(message_catalog) texts = messages_new("en");
 *     if (messages_read(texts, "assets/de.po", error)) chunk = messages_encode(texts, 1);
 */
#ifndef TOOLS_IMPORT_LANGUAGE_CATALOG_H
#define TOOLS_IMPORT_LANGUAGE_CATALOG_H

#include "common/mistake.h"
#include "pack/language_format.h"

typedef struct catalog_entry {
    char *source; /**< As a pattern; see pattern.h. */
    char **forms; /**< Likewise, and ending with NULL. There are several for plurals. */
    const char *path;
    long line;
} catalog_entry;

typedef struct catalog_language {
    ph_language_header header; /**< Without its counts. */
    GPtrArray *entries;        /**< of catalog_entry */
    GHashTable *by_source;
} catalog_language;

typedef struct message_catalog {
    GPtrArray *languages; /**< of catalog_language; the game's own comes first. */
    GPtrArray *warnings;  /**< A line for each translation that could not be taken. */
} message_catalog;

/** A catalog with no translations, for a game that is written in `own_language`. */
message_catalog *messages_new(const char *own_language);

void messages_free(message_catalog *texts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(message_catalog, messages_free)

/** Adds a .po file or a spreadsheet. `path` must outlive the catalog. */
bool messages_read(message_catalog *texts, const char *path, GError **error);

/** Whether the file is a spreadsheet whose columns are languages. */
bool messages_is_spreadsheet(const char *path);

/** Has the pieces of a format such as "%s: %d" translated where the format itself is not. */
void messages_add_format(message_catalog *texts, const char *format);

/** Whether that does anything for this format. */
bool messages_format_takes_text(const char *format);

/** The PH_CHUNK_LANGUAGE of language number `index`. */
GBytes *messages_encode(const message_catalog *texts, guint index);

/* For the readers. */

/** The language with this code or name, which is added if it is new. */
catalog_language *messages_language_of(message_catalog *texts, const char *name);

typedef struct catalog_message {
    const char *source, *plural_source; /**< The second may be NULL. */
    const char *const *forms;           /**< Ending with NULL. */
    const char *path;
    long line;
} catalog_message;

void messages_add(message_catalog *texts, catalog_language *language, catalog_message message);

bool messages_read_po(message_catalog *texts, const char *path, GError **error);
bool messages_read_spreadsheet(message_catalog *texts, const char *path, const char *text,
                               GError **error);

#endif
