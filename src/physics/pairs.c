/* Most colliders in a game are of a sort that never pairs with its own: bullets, say. Those are the
 * visitors, which are only looked up in a grid of the rest. */
#include "base/bytes.h"
#include "physics/scan.h"

enum { SAMPLES = 8, FEW_PAIRS = 16, MAX_COLLIDERS = 1 << 24, MAX_PAIRS = 1 << 26 };

struct ph_pair_finder {
    ph_grid grid;
    uint32_t *order; /* The indexed colliders from the front, and the visitors from the back. */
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
    size_t entries = ph_grid_max_entries((uint32_t)max_colliders);
    size_t cells = ph_grid_max_cells((uint32_t)max_colliders), used = 0;
    ph_pair_finder finder = {.max_colliders = max_colliders, .max_pairs = max_pairs};
    ph_pair_finder *home = piece(memory, &used, sizeof finder);
    int16_t **edges[] = {&finder.grid.left, &finder.grid.top, &finder.grid.right,
                         &finder.grid.bottom};
    for (int i = 0; i < PH_COUNT(edges); i++)
        *edges[i] = piece(memory, &used, entries * sizeof(int16_t));
    finder.grid.member = piece(memory, &used, entries * sizeof(uint32_t));
    finder.grid.last_cell = piece(memory, &used, entries * sizeof(uint32_t));
    finder.grid.unsorted = piece(memory, &used, entries * sizeof(ph_grid_item));
    finder.grid.cell_end = piece(memory, &used, cells * sizeof(uint32_t));
    finder.grid.cell_reach = piece(memory, &used, cells * sizeof(uint32_t));
    finder.order = piece(memory, &used, (size_t)max_colliders * sizeof(uint32_t));
    finder.pairs = piece(memory, &used, (size_t)(max_pairs + PH_GRID_LANES) * sizeof(ph_pair));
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

/* Groups and masks with no bit in common, which cover as many of a sample as is easily found. */
static ph_collider visitor_bits(const ph_collider *colliders, uint32_t count) {
    const ph_collider *samples[SAMPLES];
    ph_collider bits = {0};
    for (uint32_t i = 0; i < SAMPLES; i++)
        samples[i] = &colliders[(2 * i + 1) * count / (2 * SAMPLES)];
    for (int i = 0, most = 0; i < SAMPLES - most; i++) {
        if (samples[i]->group & samples[i]->mask) continue;
        int alike = 0;
        for (int j = i; j < SAMPLES; j++)
            alike += samples[j]->group == samples[i]->group && samples[j]->mask == samples[i]->mask;
        if (alike <= most) continue;
        most = alike;
        bits = *samples[i];
    }
    for (int i = 0; i < SAMPLES; i++) {
        uint32_t group = bits.group | samples[i]->group, mask = bits.mask | samples[i]->mask;
        if (!(group & mask)) bits = (ph_collider){.group = group, .mask = mask};
    }
    return bits;
}

/* Returns how many are to be indexed. */
static uint32_t set_visitors_apart(uint32_t *order, const ph_collider *colliders, uint32_t count) {
    ph_collider bits = visitor_bits(colliders, count);
    uint32_t front = 0;
    for (uint32_t i = 0; i < count; i++) {
        order[front] = order[count - 1 - (i - front)] = i;
        front += ((colliders[i].group & ~bits.group) | (colliders[i].mask & ~bits.mask)) != 0;
    }
    return front;
}

ph_pairs ph_pairs_find(ph_pair_finder *finder, const ph_collider *colliders, int32_t count) {
    if (count < 0 || count > finder->max_colliders)
        ph_fail("this pair finder was made for %d colliders and is given %d; make a larger one",
                (int)finder->max_colliders, (int)count);
    uint32_t indexed =
        count < 2 ? 0 : set_visitors_apart(finder->order, colliders, (uint32_t)count);
    int32_t found = 0;
    if (indexed) {
        uint32_t visitors = (uint32_t)count - indexed;
        ph_grid_build(&finder->grid, colliders, finder->order, indexed, visitors);
        found = ph_grid_scan(&finder->grid, colliders, finder->order + indexed, visitors,
                             finder->pairs, finder->max_pairs);
    }
    finder->colliders = count;
    finder->found = ph_min(found, finder->max_pairs);
    return (ph_pairs){finder->pairs, finder->found, found > finder->max_pairs};
}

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

/* A stable counting sort by `b`, which also swaps the two, so that doing it twice is a whole sort.
 */
static void sort_and_swap(const ph_pair_finder *finder, const ph_pair *from, ph_pair *to,
                          int32_t count) {
    uint32_t *next = finder->order, start = 0;
    int32_t colliders = finder->colliders;
    ph_fill(next, 0, (size_t)colliders * sizeof *next);
    for (int32_t i = 0; i < count; i++) {
        PH_REQUIRE(from[i].b >= 0 && from[i].b < colliders,
                   "ph_pairs_sort sorts indices of the last search's colliders, and %d is not one",
                   (int)from[i].b);
        next[from[i].b]++;
    }
    for (int32_t i = 0; i < colliders; i++) {
        uint32_t alike = next[i];
        next[i] = start;
        start += alike;
    }
    for (int32_t i = 0; i < count; i++) to[next[from[i].b]++] = (ph_pair){from[i].b, from[i].a};
}

void ph_pairs_sort(ph_pair_finder *finder, int32_t count) {
    PH_REQUIRE(count <= finder->found, "ph_pairs_sort is asked for %d pairs, but %d were found",
               (int)count, (int)finder->found);
    if (count <= FEW_PAIRS) {
        sort_few(finder->pairs, count);
        return;
    }
    sort_and_swap(finder, finder->pairs, finder->spare, count);
    sort_and_swap(finder, finder->spare, finder->pairs, count);
}
