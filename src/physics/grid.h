/* The pair finder's index, rebuilt for each search.
 *
 * The world is cut into strips a few colliders tall, and each strip into narrow cells. A collider
 * has an entry in every strip that it crosses, in the cell of its left edge, and entries are stored
 * in the order of their cells. All that can meet an entry from the right is then one run of the
 * entries after it, however wide either is, so sizes need no classes.
 *
 * Most colliders in a game are of a sort that never pairs with its own: bullets, say. Those are
 * visitors, which get no entries, and are only looked up among the rest.
 */
#ifndef PH_PHYSICS_GRID_H
#define PH_PHYSICS_GRID_H

#include <phosphor/pairs.h>

/** Boxes are read this many at a time, so their arrays have as many to spare. */
#define PH_GRID_LANES 4

/** A scan may write this many pairs past its room. */
#define PH_GRID_SPARE_PAIRS 260

/** A member is a collider's index, doubled, plus this in each strip after its first. Two such never
 *  pair, because they have met in an earlier strip. */
#define PH_GRID_REPEAT 1U

/** In whole pixels. The far edges are inverted (~), so that all four compare the same way. */
typedef struct ph_grid_box {
    _Alignas(8) int16_t left;
    int16_t top, not_right, not_bottom;
} ph_grid_box;

/** The cells of a box's top left and bottom right. */
typedef struct ph_grid_span {
    uint32_t first, last;
} ph_grid_span;

/** A collider's part in one strip. */
typedef struct ph_grid_item {
    ph_grid_span span;
    uint32_t member;
} ph_grid_item;

typedef struct ph_grid_entry {
    uint32_t last_cell, member;
} ph_grid_entry;

typedef struct ph_grid_layout {
    int32_t left, top;
    uint32_t row_shift, column_shift, columns, cells;
} ph_grid_layout;

typedef struct ph_grid {
    ph_grid_layout layout;
    uint32_t count; /**< of entries */
    bool has_pairs; /**< Some entry looks for the group of some entry. */
    bool all_pair;  /**< Every collider looks for a group that all are in. */
    bool has_visitors;

    /* By collider. The span of one that is no visitor ends up as one with no entries. */
    ph_grid_box *boxes;
    ph_grid_span *spans;

    /* By entry. */
    ph_grid_item *unsorted;
    ph_grid_entry *entries;
    ph_grid_box *entry_boxes;

    /* By cell. */
    uint32_t *cell_end;   /**< The first entry of a later cell. */
    uint32_t *cell_reach; /**< If it has visitors: the first entry that reaches here or beyond. */
} ph_grid;

static inline uint32_t ph_grid_max_entries(uint32_t colliders) {
    return 2 * colliders + colliders / 4 + PH_GRID_LANES;
}

static inline uint32_t ph_grid_max_cells(uint32_t colliders) {
    return 2 * colliders + 2;
}

/** The part of `span` that is in its first strip. */
static inline ph_grid_span ph_grid_first_strip(ph_grid_span span, uint32_t columns) {
    return (ph_grid_span){span.first, span.first + (span.last - span.first) % columns};
}

/** A collider is a visitor if it has no group or mask bits but these. */
typedef struct ph_sort {
    uint32_t group, mask;
} ph_sort;

static inline bool ph_is_visitor(const ph_collider *collider, ph_sort visitors) {
    return !((collider->group & ~visitors.group) | (collider->mask & ~visitors.mask));
}

#define PH_SIEVE_RESIDENTS 64

/** Does without a grid, as ph_grid_scan does with one; or returns -1 if too many are not visitors.
 */
int32_t ph_sieve_find(const ph_collider *colliders, uint32_t count, ph_sort visitors,
                      ph_pair *pairs, int32_t room);

/** Indexes `count` colliders, one or more. `visitors` is NULL for none. */
void ph_grid_build(ph_grid *grid, const ph_collider *colliders, uint32_t count,
                   const ph_sort *visitors);

/** Writes the pairs among the colliders that were indexed, and returns their number. It stops once
 *  that is past `room`. */
int32_t ph_grid_scan(const ph_grid *grid, const ph_collider *colliders, uint32_t count,
                     ph_pair *pairs, int32_t room);

#endif
