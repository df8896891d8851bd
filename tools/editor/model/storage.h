/* A document's files: the map, and the tilesets that have files of their own. Between saves, what
 * has changed can be kept in a draft, which outlives a crash. */
#ifndef TOOLS_EDITOR_MODEL_STORAGE_H
#define TOOLS_EDITOR_MODEL_STORAGE_H

#include "editor/model/document.h"

/** Replaces each file that has changed, whole or not at all, and removes the draft. */
bool document_save(document *level, GError **error);

/** Whether there is anything to save. */
bool document_is_changed(const document *level);

/** The path of a file that another program has changed or removed since it was read, or NULL. */
const char *storage_changed_outside(document *level);

/** Accepts that the next save replaces what other programs have written. */
void storage_overrule(document *level);

/** A table from the full path of each changed file, and of the map, to its GBytes as they are now.
 */
GHashTable *storage_unsaved(const document *level);

/** Writes the draft, in the user's state folder. */
bool draft_write(const document *level, GError **error);
bool draft_exists(const document *level);
void draft_remove(const document *level);

/** Takes up the draft, as one step that can be undone. */
bool draft_recover(document *level, GError **error);

/* For document.c. */

bool storage_read(document *level, GError **error);
void storage_track(document *level, tiled_node *root);

#endif
