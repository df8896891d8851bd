#include "editor/model/history.h"

#include "import/tiled/value.h"

typedef enum change_type { CELL, ATTRIBUTES, CHILD, ORDER } change_type;

/* A change holds the other version of one part of the tree. Doing, undoing and redoing it are all
 * the same swap of the two versions. */
typedef struct change {
    change_type type;
    uint32_t number; /* a gid, or a child's place */
    void *target;    /* a cell, or a node */
    union {
        tiled_node *held; /* the attributes, or the child while it is out of the tree */
        uint32_t other_place;
    };
} change;

struct history_step {
    const char *name;
    unsigned serial;
    GArray *changes;
};

static history_step *step_new(void) {
    history_step *step = g_new0(history_step, 1);
    step->changes = g_array_new(false, false, sizeof(change));
    return step;
}

static void step_free(void *data) {
    history_step *step = data;
    ARRAY_EACH (change, next, step->changes)
        if (next->type == ATTRIBUTES || next->type == CHILD) tiled_node_free(next->held);
    g_array_unref(step->changes);
    g_free(step);
}

history *history_new(void) {
    history *edits = g_new(history, 1);
    *edits = (history){.done = g_ptr_array_new_with_free_func(step_free),
                       .undone = g_ptr_array_new_with_free_func(step_free),
                       .open = step_new(),
                       .structure = 1};
    return edits;
}

void history_free(history *edits) {
    g_ptr_array_unref(edits->done);
    g_ptr_array_unref(edits->undone);
    step_free(edits->open);
    g_free(edits);
}

#define SWAP(type, a, b)                                                                           \
    do {                                                                                           \
        type kept = (a);                                                                           \
        (a) = (b);                                                                                 \
        (b) = kept;                                                                                \
    } while (0)

static void toggle(history *edits, change *made) {
    tiled_node *node = made->target;
    edits->revision++;
    edits->structure += made->type != CELL;
    if (made->type == CELL) {
        SWAP(uint32_t, *(uint32_t *)made->target, made->number);
    } else if (made->type == ATTRIBUTES) {
        SWAP(GArray *, node->attributes, made->held->attributes);
    } else if (made->type == ORDER) {
        SWAP(void *, node->children->pdata[made->number], node->children->pdata[made->other_place]);
    } else if (made->held) {
        g_ptr_array_insert(node->children, (int)made->number, g_steal_pointer(&made->held));
    } else {
        made->held = g_ptr_array_steal_index(node->children, made->number);
    }
}

static void make(history *edits, change made) {
    toggle(edits, &made);
    g_array_append_val(edits->open->changes, made);
}

void history_set(history *edits, tiled_node *node, const char *name, const char *value) {
    if (g_strcmp0(tiled_get(node, name, NULL), value) == 0) return;
    tiled_node *copy = tiled_node_new(node->name, "");
    ARRAY_EACH (const tiled_attribute, old, node->attributes)
        tiled_append(copy, old->name, old->value, old->json_type);
    tiled_set(copy, name, value);
    make(edits, (change){ATTRIBUTES, 0, node, {copy}});
}

void history_set_number(history *edits, tiled_node *node, const char *name, double value) {
    if (!tiled_get(node, name, NULL) || tiled_number(node, name, 0) != value)
        history_set(edits, node, name, tiled_format_number(value).text);
}

static guint place_of(const tiled_node *parent, const tiled_node *child) {
    guint place = parent->children->len;
    if (child && !g_ptr_array_find(parent->children, child, &place))
        g_error("<%s> is not in <%s>", child->name, parent->name);
    return place;
}

tiled_node *history_insert(history *edits, tiled_node *parent, const tiled_node *before,
                           tiled_node *child) {
    make(edits, (change){CHILD, place_of(parent, before), parent, {child}});
    return child;
}

tiled_node *history_add(history *edits, tiled_node *parent, const tiled_node *before,
                        const char *name) {
    return history_insert(edits, parent, before, tiled_node_new(name, parent->file));
}

void history_remove(history *edits, tiled_node *parent, tiled_node *child) {
    if (child) make(edits, (change){CHILD, place_of(parent, child), parent, {NULL}});
}

void history_exchange(history *edits, tiled_node *parent, tiled_node *one, tiled_node *other) {
    make(edits,
         (change){ORDER, place_of(parent, one), parent, .other_place = place_of(parent, other)});
}

void history_set_cell(history *edits, uint32_t *cell, uint32_t gid) {
    if (*cell != gid) make(edits, (change){CELL, gid, cell, {NULL}});
}

void history_commit(history *edits, const char *name) {
    if (edits->open->changes->len == 0) return;
    edits->open->name = name;
    edits->open->serial = ++edits->serials;
    g_ptr_array_add(edits->done, edits->open);
    g_ptr_array_set_size(edits->undone, 0);
    edits->open = step_new();
}

static void replay(history *edits, const history_step *step, bool backwards) {
    guint count = step->changes->len;
    for (guint i = 0; i < count; i++)
        toggle(edits, &g_array_index(step->changes, change, backwards ? count - 1 - i : i));
}

void history_cancel(history *edits) {
    replay(edits, edits->open, true);
    step_free(edits->open);
    edits->open = step_new();
}

static const char *move_step(history *edits, GPtrArray *from, GPtrArray *to) {
    history_cancel(edits);
    if (from->len == 0) return NULL;
    history_step *step = g_ptr_array_steal_index(from, from->len - 1);
    replay(edits, step, from == edits->done);
    g_ptr_array_add(to, step);
    return step->name;
}

const char *history_undo(history *edits) {
    return move_step(edits, edits->done, edits->undone);
}

const char *history_redo(history *edits) {
    return move_step(edits, edits->undone, edits->done);
}

unsigned history_position(const history *edits) {
    const GPtrArray *done = edits->done;
    return done->len ? ((const history_step *)done->pdata[done->len - 1])->serial : 0;
}
