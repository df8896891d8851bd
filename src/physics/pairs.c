#include "physics/pairs.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "physics/grid.h"

enum { SAMPLES = 8, FEW_PAIRS = 24, MAX_COLLIDERS = 1 << 24, MAX_PAIRS = 1 << 26 };

struct ph_pair_finder {
    ph_grid grid;
    ph_pair *pairs, *spare;
    int32_t max_colliders, max_pairs, colliders, found;
};

/* With no memory, it only measures. */
static void *piece(uint8_t *memory, size_t *used, size_t size) {
    size_t start = *used;
    *used += ph_align(size, PH_ARENA_ALIGNMENT);
    return memory ? memory + start : NULL;
}

static size_t lay_out(uint8_t *memory, int32_t max_colliders, int32_t max_pairs) {
    if (max_colliders < 0 || max_colliders > MAX_COLLIDERS || max_pairs < 0 ||
        max_pairs > MAX_PAIRS)
        ph_fail("a pair finder holds 0 to %d colliders and 0 to %d pairs, not %d and %d",
                MAX_COLLIDERS, MAX_PAIRS, (int)max_colliders, (int)max_pairs);
    size_t parts = ph_grid_max_parts((uint32_t)max_colliders) + PH_GRID_SPARE;
    size_t cells = ph_grid_max_cells((uint32_t)max_colliders) + PH_GRID_SPARE, used = 0;
    ph_pair_finder finder = {.max_colliders = max_colliders, .max_pairs = max_pairs};
    ph_pair_finder *home = piece(memory, &used, sizeof finder);
    finder.grid.boxes = piece(memory, &used, parts * sizeof(ph_grid_box));
    finder.grid.members = piece(memory, &used, parts * sizeof(uint32_t));
    finder.grid.cells = piece(memory, &used, parts * sizeof(uint32_t));
    finder.grid.indexed = piece(memory, &used, parts * sizeof(uint32_t));
    finder.grid.last_cells = finder.grid.indexed;
    finder.grid.entry_boxes = piece(memory, &used, parts * sizeof(ph_grid_box));
    finder.grid.entry_members = piece(memory, &used, parts * sizeof(uint32_t));
    finder.grid.cell_end = piece(memory, &used, cells * sizeof(uint32_t));
    finder.grid.cell_reach = piece(memory, &used, cells * sizeof(uint32_t));
    finder.pairs = piece(memory, &used, ((size_t)max_pairs + PH_GRID_SPARE) * sizeof(ph_pair));
    finder.spare = piece(memory, &used, (size_t)max_pairs * sizeof(ph_pair));
    if (home) *home = finder;
    return used;
}

size_t ph_pair_finder_size(int32_t max_colliders, int32_t max_pairs) {
    return lay_out(NULL, max_colliders, max_pairs) + PH_ARENA_ALIGNMENT;
}

ph_pair_finder *ph_pair_finder_in(ph_arena *arena, int32_t max_colliders, int32_t max_pairs) {
    void *memory = ph_arena_take(arena, lay_out(NULL, max_colliders, max_pairs));
    if (memory) lay_out(memory, max_colliders, max_pairs);
    return memory;
}

/* Chooses whom to leave unindexed: a group and a mask with no bit in common, which take in the
 * commonest filter in a sample of the colliders, and as many others as can join it. */
static ph_filter choose_unindexed(const ph_collider *colliders, uint32_t count) {
    ph_filter samples[SAMPLES], unindexed = {0, 0};
    int kept = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const ph_collider *sample = &colliders[(2 * i + 1) * count / (2 * SAMPLES)];
        if (!(sample->group & sample->mask))
            samples[kept++] = (ph_filter){sample->group, sample->mask};
    }
    for (int i = 0, most = 0; i < kept - most; i++) {
        int alike = 0;
        for (int j = i; j < kept; j++)
            alike += samples[j].group == samples[i].group && samples[j].mask == samples[i].mask;
        if (alike <= most) continue;
        most = alike;
        unindexed = samples[i];
    }
    for (int i = 0; i < kept; i++) {
        ph_filter more = {unindexed.group | samples[i].group, unindexed.mask | samples[i].mask};
        if (!(more.group & more.mask)) unindexed = more;
    }
    return unindexed;
}

static int32_t find(ph_pair_finder *finder, const ph_collider *colliders, uint32_t count) {
    ph_pair_search search = {colliders, count, .next = finder->pairs,
                             .full = finder->pairs + finder->max_pairs};
    const ph_grid_kernels *kernels = PH_CURRENT_SET(grid_kernels);
    if (count <= PH_FEW_COLLIDERS) {
        kernels->find_among_few(&finder->grid, &search);
    } else {
        search.unindexed = choose_unindexed(colliders, count);
        ph_grid_find(&finder->grid, kernels, &search);
    }
    return (int32_t)(search.next - finder->pairs);
}

ph_pairs ph_pairs_find(ph_pair_finder *finder, const ph_collider *colliders, int32_t count) {
    if (count < 0 || count > finder->max_colliders)
        ph_fail("this pair finder was made for %d colliders and is given %d; make a larger one",
                (int)finder->max_colliders, (int)count);
    int32_t found = count > 1 ? find(finder, colliders, (uint32_t)count) : 0;
    finder->colliders = count;
    finder->found = ph_min(found, finder->max_pairs);
    return (ph_pairs){finder->pairs, finder->found, found > finder->max_pairs};
}

/* An insertion sort. */
static void sort_few(ph_pair *pairs, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        ph_pair pair = pairs[i];
        int32_t to = i;
        for (; to > 0; to--) {
            ph_pair before = pairs[to - 1];
            if (before.a < pair.a || (before.a == pair.a && before.b <= pair.b)) break;
            pairs[to] = before;
        }
        pairs[to] = pair;
    }
}

/* Two stable counting sorts, by `b` and then by `a`, in memory that the grid is done with. */
static void sort_many(const ph_pair_finder *finder, int32_t count) {
    uint32_t *by_a = finder->grid.cell_end, *by_b = finder->grid.cell_reach;
    ph_pair *pairs = finder->pairs, *spare = finder->spare;
    uint32_t colliders = (uint32_t)finder->colliders;
    ph_fill(by_a, 0, colliders * sizeof *by_a);
    ph_fill(by_b, 0, colliders * sizeof *by_b);
    for (const ph_pair *pair = pairs; pair < pairs + count; pair++) {
        PH_REQUIRE(
            (uint32_t)pair->a < colliders && (uint32_t)pair->b < colliders,
            "ph_pairs_sort sorts indices of the last search's colliders, which %d and %d are "
            "not",
            (int)pair->a, (int)pair->b);
        by_a[pair->a]++;
        by_b[pair->b]++;
    }
    ph_add_up(by_a, colliders);
    ph_add_up(by_b, colliders);
    for (const ph_pair *pair = pairs; pair < pairs + count; pair++) spare[by_b[pair->b]++] = *pair;
    for (const ph_pair *pair = spare; pair < spare + count; pair++) pairs[by_a[pair->a]++] = *pair;
}

void ph_pairs_sort(ph_pair_finder *finder, int32_t count) {
    PH_REQUIRE(count <= finder->found, "ph_pairs_sort is asked for %d pairs, but %d were found",
               (int)count, (int)finder->found);
    if (count <= FEW_PAIRS)
        sort_few(finder->pairs, count);
    else
        sort_many(finder, count);
}

/* Half as much again as is needed, so that a growing crowd seldom needs a new finder. */
static int32_t grown(int32_t capacity, int32_t needed, int32_t most) {
    return needed <= capacity ? capacity : ph_max(needed, ph_min(needed + needed / 2 + 32, most));
}

static ph_pair_finder *enlarged(ph_pair_finder *old, int32_t colliders, int32_t pairs) {
    if (pairs > PH_MAX_GROWN_PAIRS)
        ph_fail("more than %d pairs of actors are touching; spread them out, or narrow their masks",
                PH_MAX_GROWN_PAIRS);
    colliders = grown(old ? old->max_colliders : 0, colliders, MAX_COLLIDERS);
    pairs = grown(old ? old->max_pairs : 0, pairs, PH_MAX_GROWN_PAIRS);
    ph_release(old);
    void *memory = ph_reserve(lay_out(NULL, colliders, pairs), "its actors' contacts");
    if (!memory) __builtin_unreachable(); /* The static analyzer cannot see that. */
    lay_out(memory, colliders, pairs);
    return memory;
}

ph_pairs ph_pairs_find_all(ph_pair_finder **finder, const ph_collider *colliders, int32_t count) {
    if (!*finder || count > (*finder)->max_colliders) *finder = enlarged(*finder, count, count / 2);
    for (;;) {
        ph_pairs found = ph_pairs_find(*finder, colliders, count);
        if (!found.overflowed) {
            ph_pairs_sort(*finder, found.count);
            return found;
        }
        *finder = enlarged(*finder, count, found.count + 1);
    }
}
