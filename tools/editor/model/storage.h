/* A document's files: the map, and those that it refers to. Each file's base is the version that
 * the work in the editor started from, and saving replaces no other. Between saves, what has
 * changed can be kept in a draft, which outlives a crash. */
#ifndef TOOLS_EDITOR_MODEL_STORAGE_H
#define TOOLS_EDITOR_MODEL_STORAGE_H

#include "editor/model/document.h"

/** Replaces each file that has changed, whole or not at all, and removes the draft. It fails if
 *  there is a conflict. */
bool document_save(document *level, GError **error);

/** Whether there is anything to save. */
bool document_is_changed(const document *level);

/** The path of a file that another program has changed or removed since the last call, or NULL. */
const char *storage_changed_outside(document *level);

/** The path of a file that has changed both in the editor and on disk, or NULL. */
const char *storage_conflict(const document *level);

/** Ends each conflict by writing one version to a new file beside the old: with `keep_theirs` the
 *  editor's as "cave.mine.tmx", and otherwise the disk's as "cave.tmx.orig". */
bool storage_resolve(document *level, bool keep_theirs, GError **error);

/** A table from the full path of the map, and of each changed file, to its GBytes as they are now.
 */
GHashTable *storage_unsaved(const document *level);

/** Notes the files that the library has read since the last call, for document.c. */
void storage_track(document *level);

/* Drafts are in the user's state folder. Each time that a level is opened, it has one of its own.
 */

bool draft_write(const document *level, GError **error);
void draft_remove(const document *level);

/** The path of the latest draft that another editor has left of this level, or NULL. Free it. */
char *draft_find(const document *level);

/** Takes over that draft, as one step that can be undone. */
bool draft_recover(document *level, const char *draft, GError **error);

#endif
