/* A three-way merge of two values that were saved under one key, neither knowing of the other.
 *
 * The values are compared field by field with the base, which is what this run had before its
 * change. A field that only one side changed takes that change. Where both changed it, the game
 * cannot be asked, since it must not learn what the disk holds. So the merge goes by what saves
 * usually mean (docs/saves.md lists the rules), and says which side it has not used in full, for
 * the caller to keep.
 */
#ifndef PH_SAVE_MERGE_H
#define PH_SAVE_MERGE_H

#include "save/records.h"

typedef struct ph_merge {
    const char *key;
    ph_value base;               /**< None means that every field was zero. */
    ph_value mine;               /**< None means that this run erased the key. */
    ph_value theirs;             /**< What the disk has. */
    bool mine_wins_all;          /**< Every field that both sides changed takes this run's value. */
    bool mine_wins_ties;         /**< Such a field does so only where neither side is further on. */
    bool lost_mine, lost_theirs; /**< Set if a change of that side's is not in the result. */
} ph_merge;

/** Adds the merged value to the empty `result`, or nothing if the key is to be erased. */
void ph_merge_values(ph_merge *merge, ph_bytes *result);

#endif
