/* Every edit is made of these few changes to Tiled's tree, so every edit can be undone.
 *
 *     history_set(edits, layer, "name", "sky");
 *     history_commit(edits, "Rename layer");
 *
 * Nodes keep their addresses: one that is removed lives on in the step that removed it.
 */
#ifndef TOOLS_EDITOR_MODEL_HISTORY_H
#define TOOLS_EDITOR_MODEL_HISTORY_H

#include "import/tiled/node.h"

typedef struct history_step history_step;

typedef struct history {
    GPtrArray *done, *undone; /**< of history_step */
    history_step *open;       /**< The changes since the last commit. */
    unsigned serials;
    unsigned revision;  /**< Rises with any change, undo or redo... */
    unsigned structure; /**< ...and with any that is not just to cells. */
} history;

history *history_new(void);
void history_free(history *edits);

/** Sets an attribute, or with NULL removes it. */
void history_set(history *edits, tiled_node *node, const char *name, const char *value);
void history_set_number(history *edits, tiled_node *node, const char *name, double value);

/** Takes over `child`, and puts it before `before`, or with NULL last. Gives it back. */
tiled_node *history_insert(history *edits, tiled_node *parent, const tiled_node *before,
                           tiled_node *child);

/** Adds an empty child, which may be filled in directly until the commit. */
tiled_node *history_add(history *edits, tiled_node *parent, const tiled_node *before,
                        const char *name);

/** With a NULL child, it does nothing. */
void history_remove(history *edits, tiled_node *parent, tiled_node *child);

/** Makes two children change places. */
void history_exchange(history *edits, tiled_node *parent, tiled_node *one, tiled_node *other);

void history_set_cell(history *edits, uint32_t *cell, uint32_t gid);

/** Makes the open changes, if there are any, one step. `name` is not copied. */
void history_commit(history *edits, const char *name);

/** Takes back the open changes. A drag does this before it applies each new position. */
void history_cancel(history *edits);

/** Each gives the step's name, or NULL if there is no step. */
const char *history_undo(history *edits);
const char *history_redo(history *edits);

/** The same number whenever the same steps are done. It is 0 at first. */
unsigned history_position(const history *edits);

#endif
