/* The pair finder lists each pair of colliders whose bounds meet and whose groups match, without
 * testing all against all. This is its index, a grid that is rebuilt for each search.
 *
 * The world is cut into horizontal strips a few colliders tall, and each strip into narrow cells. A
 * collider is cut into a part for each strip that it crosses. A counting sort orders the parts by
 * the cell of their left edge, and the sorted parts are called entries. Everything that can meet an
 * entry from the right then lies in one run of the entries after it, up to the cell of its right
 * edge. So the search is a sweep along each strip, and works for any mix of sizes.
 *
 * In most games the commonest colliders, bullets say, never pair with each other. Those are left
 * unindexed: they get no entries, and are only looked up among the indexed ones. For that, each
 * cell notes the first entry that reaches as far right as the cell.
 */
#ifndef PH_PHYSICS_GRID_H
#define PH_PHYSICS_GRID_H

#include "base/kernels.h"

#include <phosphor/pairs.h>

#define PH_BY_FOURS _Pragma("GCC unroll 4")

/** Vectors may read or write this many items past the end of a grid's arrays or of the pairs. */
#define PH_GRID_SPARE 16

/** A member is a collider's index, plus this in each strip after its first. Two such never pair,
 *  because they have met in an earlier strip. */
#define PH_GRID_REPEAT 0x80000000U

/** In whole pixels. The far edges are inverted (~), so that all four compare the same way. */
typedef struct ph_grid_box {
    _Alignas(8) int16_t left;
    int16_t top, not_right, not_bottom;
} ph_grid_box;

/** `left` and `top` are multiples of a cell's width and height. */
typedef struct ph_grid_layout {
    int32_t left, top;
    uint32_t row_shift, column_shift, columns, cells;
} ph_grid_layout;

typedef struct ph_grid {
    ph_grid_layout layout;
    uint32_t parts, entries;

    /* By part. Each collider's first part has the collider's own index. */
    ph_grid_box *boxes;
    uint32_t *members;
    uint32_t *cells;   /**< Once there are entries, an indexed part's is the cell past the last. */
    uint32_t *indexed; /**< A list of parts, if some are unindexed. */

    /* By entry. */
    ph_grid_box *entry_boxes;
    uint32_t *entry_members;
    uint32_t *last_cells; /**< That of the right edge. It takes the place of `indexed`. */

    /* By cell. */
    uint32_t *cell_end;   /**< The first entry of a later cell. */
    uint32_t *cell_reach; /**< For the unindexed: the first entry that reaches here or beyond. */
} ph_grid;

static inline uint32_t ph_grid_max_parts(uint32_t colliders) {
    return 2 * colliders + colliders / 4;
}

static inline uint32_t ph_grid_max_cells(uint32_t colliders) {
    return 2 * colliders + 4;
}

PH_INLINE uint32_t ph_grid_cell_at(const ph_grid_layout *layout, int32_t x, int32_t y) {
    return ((uint32_t)(y - layout->top) >> layout->row_shift) * layout->columns +
           ((uint32_t)(x - layout->left) >> layout->column_shift);
}

/** The cell of the right edge of a part. */
PH_INLINE uint32_t ph_grid_last_cell(const ph_grid_layout *layout, const ph_grid_box *box) {
    return ph_grid_cell_at(layout, ~box->not_right, box->top);
}

/** Groups and masks. */
typedef struct ph_filter {
    uint32_t group, mask;
} ph_filter;

typedef struct ph_pair_search {
    const ph_collider *colliders;
    uint32_t count;
    ph_filter unindexed;  /**< Those with no bits but these are unindexed. All zero for none. */
    bool all_pair;        /**< It is known that all look for a group that all are in. */
    ph_pair *next, *full; /**< The search may stop once `next` is past `full`. */
} ph_pair_search;

static inline bool ph_search_is_over(const ph_pair_search *search) {
    return search->next > search->full;
}

static inline bool ph_search_has_unindexed(const ph_pair_search *search) {
    return search->unindexed.group | search->unindexed.mask;
}

static inline bool ph_is_unindexed(const ph_collider *collider, ph_filter unindexed) {
    return !((collider->group & ~unindexed.group) | (collider->mask & ~unindexed.mask));
}

static inline bool ph_filters_match(const ph_collider *a, const ph_collider *b) {
    return (a->group & b->mask) | (a->mask & b->group);
}

typedef struct ph_grid_survey {
    ph_grid_box extent;
    uint64_t heights; /**< The sum of each bottom less its top. */
    uint32_t indexed; /**< How many were listed. */
} ph_grid_survey;

/** Adds the pair, with `a` below `b`, if their filters match. False once the search is over. */
static inline bool ph_search_add(ph_pair_search *search, int32_t a, int32_t b) {
    if (search->all_pair || ph_filters_match(&search->colliders[a], &search->colliders[b]))
        *search->next++ = (ph_pair){a, b};
    return !ph_search_is_over(search);
}

/** Up to this many colliders, a grid costs more to build than it saves. */
#define PH_FEW_COLLIDERS 32

/** The steps that gain from vectors. Every set gives the same results, in the same order. */
typedef struct ph_grid_kernels {
    /** Fills in a box for each collider, and if some are unindexed, lists the indexed colliders. */
    ph_grid_survey (*pack)(const ph_grid *grid, ph_pair_search *search);
    /** Fills in members and cells, lists the boxes that cross strips, and returns their number. */
    uint32_t (*locate)(const ph_grid *grid, uint32_t *tall);
    /** Fills in `last_cells`. */
    void (*find_last_cells)(const ph_grid *grid);
    /** Pairs each entry with those after it. */
    void (*scan_entries)(const ph_grid *grid, ph_pair_search *search);
    /** Pairs each part of an unindexed collider with the entries. */
    void (*scan_unindexed)(const ph_grid *grid, ph_pair_search *search);
    /** Pairs each of up to PH_FEW_COLLIDERS with those after it. None is unindexed. */
    void (*find_among_few)(const ph_grid *grid, ph_pair_search *search);
} ph_grid_kernels;

extern const ph_grid_kernels ph_plain_grid_kernels, ph_vector_grid_kernels, ph_avx2_grid_kernels;

/** Replaces each count with the sum of those before it. It may change the three after the last. */
void ph_add_up(uint32_t *counts, size_t length);

/** Searches among more than PH_FEW_COLLIDERS. */
void ph_grid_find(ph_grid *grid, const ph_grid_kernels *kernels, ph_pair_search *search);

#endif
