/* A pair finder tells which of many rectangles meet, without testing each against all the others.
 * Actors use one already; this is for things that you keep yourself.
 *
 *     ph_pair_finder *finder = ph_pair_finder_in(&arena, 500, 2000);
 *     ph_pairs found = ph_pairs_find(finder, colliders, count);
 *     for (int32_t i = 0; i < found.count; i++) test(found.list[i].a, found.list[i].b);
 *
 * It remembers nothing between calls, so it need not be part of a snapshot.
 */
#ifndef PHOSPHOR_PAIRS_H
#define PHOSPHOR_PAIRS_H

#include "arena.h"
#include "fields.h"
#include "shape.h"

/** Two colliders pair if their bounds meet once each edge is rounded down to a whole pixel, and the
 *  mask of either has a bit in common with the group of the other. That takes in all that overlap
 *  and a few near misses, so test the shapes of each pair. */
/* clang-format off */
PH_STRUCT_(ph_collider,
    (ph_bounds, bounds),
    (uint32_t, group), /**< A bit for each thing that it is. */
    (uint32_t, mask)); /**< A bit for each thing that it looks for. */
/* clang-format on */

/** The indices of two colliders, with `a` below `b`. */
PH_STRUCT_(ph_pair, (int32_t, a), (int32_t, b));

typedef struct ph_pairs {
    ph_pair *list; /**< In the finder's memory, and yours to change until its next search. */
    int32_t count;
    bool overflowed; /**< There were more pairs than the finder has room for. */
} ph_pairs;

typedef struct ph_pair_finder ph_pair_finder;

/** The bytes of an arena that a finder for so many colliders and pairs takes. */
size_t ph_pair_finder_size(int32_t max_colliders, int32_t max_pairs);

/** A finder in `arena`, or NULL if it does not fit. */
ph_pair_finder *ph_pair_finder_in(ph_arena *arena, int32_t max_colliders, int32_t max_pairs);

/** Every pair, once. Their order, and which are left out if they overflow, depend only on the
 *  colliders and the finder's limits, never on the target or processor. */
ph_pairs ph_pairs_find(ph_pair_finder *finder, const ph_collider *colliders, int32_t count);

/** Puts the first `count` pairs of the finder's list in order of `a`, then of `b`. */
void ph_pairs_sort(ph_pair_finder *finder, int32_t count);

#endif
