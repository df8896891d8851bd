/* Takes a store's queued changes to its file. The caller holds the lock on the saves.
 *
 * The file is read again each time. A key that still has the value which this run replaced simply
 * takes the new one. Any other value is progress that this run has not seen: another copy of the
 * game saved it, or this one did before it was wound back. The two are then merged (merge.h), and
 * whatever the merge does not use goes into a numbered file first.
 */
#ifndef PH_SAVE_COMMIT_H
#define PH_SAVE_COMMIT_H

#include "save/store.h"

/** On failure the changes stay queued, and the player and the log are told. */
void ph_store_commit(ph_store *store);

/** Fills empty `records` with what a commit would write, and writes nothing. */
void ph_store_preview(ph_store *store, ph_records *records);

/** Merges saves from elsewhere into the file. Gives NULL, or why nothing has changed. */
const char *ph_store_import(ph_store *store, ph_records *imported);

#endif
