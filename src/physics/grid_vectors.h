/* The grid's vector kernels, written once for every width. A file defines KERNEL_SET, the name
 * of the set, and then includes this.
 *
 * Whether a test passes is what a processor cannot predict, so each stage takes a batch, and keeps
 * what passes by advancing a count instead of by branching. */
#ifdef KERNEL_SET

#include "physics/grid_tests.h"

/* Building */

PH_INLINE ph_vu32 high_halves(const ph_collider *first) {
    return (ph_vu32)((ph_vi32)load_apart(&first->bounds, &first[UPPER].bounds) >> 16);
}

/* The boxes of HALF colliders. */
PH_INLINE ph_vu32 box_each(const ph_collider *first) {
    ph_vu32 edges =
        narrow(high_halves(first), high_halves(first + 1)) ^ in_each_long(0xffffffff00000000U);
    return min_edges(edges, limits_of(edges));
}

/* The groups and masks of HALF colliders. */
PH_INLINE ph_vu32 filter_each(const ph_collider *first) {
    const ph_collider *upper = first + UPPER;
    return PH_VSHUFFLE(load_apart(&first[0].bounds.right, &upper[0].bounds.right),
                       load_apart(&first[1].bounds.right, &upper[1].bounds.right), 2, 3, 6, 7);
}

/* Space for a bit for each part. It is free until there are entries. */
PH_INLINE uint8_t *scratch_bits(const ph_grid *grid) {
    return (uint8_t *)grid->cell_reach;
}

/* Fills in the boxes, and the bits of the indexed colliders if some are unindexed. The last vector
 * of colliders overlaps the one before, so that nothing past them is read. */
static void read_colliders(const ph_grid *grid, ph_pair_search *search) {
    const ph_collider *colliders = search->colliders;
    ph_grid_box *to = grid->boxes;
    uint8_t *bits = scratch_bits(grid);
    size_t count = search->count, last = count < LANES ? 0 : count - LANES;
    ph_collider padded[LANES];
    if (count < LANES) {
        for (size_t i = 0; i < LANES; i++) padded[i] = colliders[i < count ? i : 0];
        colliders = padded;
    }
    bool has_unindexed = ph_search_has_unindexed(search);
    ph_vu32 others =
        ~in_each_long((uint64_t)search->unindexed.mask << 32 | search->unindexed.group);
    ph_vu32 shared = has_unindexed ? (ph_vu32){0} : ~(ph_vu32){0};
    for (size_t done = 0; done < count; done += LANES) {
        size_t i = done < last ? done : last;
        store(to + i, box_each(colliders + i));
        store(to + i + HALF, box_each(colliders + i + HALF));
        ph_vu32 low = filter_each(colliders + i), high = filter_each(colliders + i + HALF);
        if (has_unindexed)
            *bits++ =
                (uint8_t)(ALL_LANES ^ ph_vmask(ph_vreorder(are_zero(low & others, high & others))));
        else
            shared &= low & high;
    }
    if (has_unindexed && last) bits[-1] = (uint8_t)(bits[-1] >> -count % LANES);
    pad(to + count);
    shared &= PH_VSHUFFLE(shared, shared, 2, 3, 0, 1);
    shared &= PH_VSHUFFLE(shared, shared, 1, 0, 3, 2);
    search->all_pair = shared[0] & shared[LANES - 1];
}

static ph_grid_survey pack(const ph_grid *grid, ph_pair_search *search) {
    read_colliders(grid, search);
    ph_vu32 extents = load(grid->boxes);
    ph_vu64 heights = {0};
    size_t done = 0, count = search->count;
    for (; done < count; done += LANES) {
        boxes some = load_boxes(grid->boxes + done);
        extents = min_edges(extents, min_edges(some.low, some.high));
        ph_vu64 sizes = (ph_vu64)((ph_vu16)~ph_valternate(some.low, some.high, true) -
                                  (ph_vu16)ph_valternate(some.low, some.high, false));
        heights += (sizes >> 48) + (sizes << 32 >> 48);
    }
    ph_grid_survey survey = {.heights = (uint64_t)count - done}; /* Padding counts as 1 tall. */
    ph_vu32 extent = extents;
    PH_UNROLL for (int i = 0; i < HALF; i++) {
        extent = min_edges(extent, in_each_long(((ph_vu64)extents)[i]));
        survey.heights += heights[i];
    }
    ph_copy(&survey.extent, &extent, sizeof survey.extent);
    if (ph_search_has_unindexed(search))
        survey.indexed = (uint32_t)list_bits(grid->indexed, scratch_bits(grid), count);
    return survey;
}

static uint32_t locate(const ph_grid *shared, uint32_t *tall) {
    const ph_grid grid = *shared;
    uint8_t *bits = scratch_bits(&grid);
    ph_vu32 members = lane_numbers(), rows = (ph_vu32){0} + (0xffff0000U << grid.layout.row_shift);
    for (size_t i = 0; i < grid.parts; i += LANES, members += LANES) {
        boxes some = load_boxes(grid.boxes + i);
        ph_vu32 alike =
            ph_valternate(some.low, some.high, false) ^ ph_valternate(some.low, some.high, true);
        bits[i / LANES] = (uint8_t)ph_vmask(ph_vreorder((ph_vu32)((~alike & rows) != 0)));
        store(grid.cells + i, cells_at(&grid.layout, corners_of(&grid.layout, some, false)));
        store(grid.members + i, members);
    }
    return (uint32_t)list_bits(tall, bits, grid.parts);
}

__attribute__((noinline)) static void find_last_cells(const ph_grid *shared) {
    const ph_grid grid = *shared;
    for (size_t i = 0; i < grid.entries; i += LANES) {
        ph_vu32 corners = corners_of(&grid.layout, load_boxes(grid.entry_boxes + i), true);
        store(grid.last_cells + i, cells_at(&grid.layout, corners));
    }
    pad(grid.entry_boxes + grid.entries);
}

/* Searching. Most parts meet nothing, and have fewer than WINDOW entries to try. That is quickly
 * seen, and only the others, the busy ones, are tested in full. */

enum { BATCH = 512, WINDOW = 4 };

/* Limits that take in every entry up to the end of the same cell. */
PH_INLINE ph_vu32 loosen(const ph_grid_layout *layout, ph_vu32 limits) {
    uint32_t cell = ((1U << layout->row_shift) - 1) << 16 | ((1U << layout->column_shift) - 1);
    return (limits | in_each_long(0x7fff7fff00000000U | cell)) & in_each_long(0x7fff7fffffffffffU);
}

PH_INLINE uint8_t busy_bits(const ph_grid_layout *layout, boxes own, const boxes window[WINDOW]) {
    boxes limits = {limits_of(own.low), limits_of(own.high)};
    ph_vu32 busy = are_within(window[WINDOW - 1],
                              (boxes){loosen(layout, limits.low), loosen(layout, limits.high)});
    PH_UNROLL for (int k = 0; k < WINDOW - 1; k++) busy |= are_within(window[k], limits);
    return (uint8_t)ph_vmask(ph_vreorder(busy));
}

static void scan_entries(const ph_grid *shared, ph_pair_search *search) {
    const ph_grid grid = *shared;
    find_last_cells(shared);
    test_list list;
    size_t listed = begin_tests(&list, search, entries_of(&grid), entries_of(&grid));
    for (uint32_t from = 0; from < grid.entries && !ph_search_is_over(search); from += BATCH) {
        size_t total = grid.entries - from < BATCH ? grid.entries - from : BATCH;
        uint32_t busy[BATCH];
        uint8_t bits[BATCH / LANES];
        for (size_t i = 0; i < total; i += LANES) {
            const ph_grid_box *first = grid.entry_boxes + from + i;
            boxes own = load_boxes(first), window[WINDOW];
            PH_UNROLL for (int k = 0; k < WINDOW; k++) window[k] = load_boxes(first + 1 + k);
            bits[i / LANES] = busy_bits(&grid.layout, own, window);
        }
        for (size_t i = 0, count = list_bits(busy, bits, total); i < count; i++)
            listed = add_tests(&list, listed, from + busy[i], from + busy[i] + 1,
                               grid.cell_end[grid.last_cells[from + busy[i]]]);
    }
    run_tests(&list, listed);
}

/* The first entries that reach the cell of each lane. */
PH_INLINE void load_window(const ph_grid *grid, const uint32_t *cells, boxes window[WINDOW]) {
    const ph_grid_box *runs[LANES];
    PH_UNROLL for (int i = 0; i < LANES; i++) runs[i] =
        grid->entry_boxes + grid->cell_reach[cells[i]];
    PH_UNROLL for (int k = 0; k < WINDOW; k += 2) {
        ph_vu32 two[4];
        PH_UNROLL for (int i = 0; i < 4; i++) {
            int lane = i / 2 * HALF + i % 2;
            two[i] = load_apart(runs[lane] + k, runs[lane + UPPER] + k);
        }
        window[k] = (boxes){PH_VSHUFFLE(two[0], two[1], 0, 1, 4, 5),
                            PH_VSHUFFLE(two[2], two[3], 0, 1, 4, 5)};
        window[k + 1] = (boxes){PH_VSHUFFLE(two[0], two[1], 2, 3, 6, 7),
                                PH_VSHUFFLE(two[2], two[3], 2, 3, 6, 7)};
    }
}

static void scan_unindexed(const ph_grid *shared, ph_pair_search *search) {
    const ph_grid grid = *shared;
    pad(grid.boxes + grid.parts);
    store(grid.cells + grid.parts, (ph_vu32){0});
    test_list list;
    size_t listed =
        begin_tests(&list, search, (box_list){grid.boxes, grid.members}, entries_of(&grid));
    for (uint32_t from = 0; from < grid.parts && !ph_search_is_over(search); from += BATCH) {
        size_t total = grid.parts - from < BATCH ? grid.parts - from : BATCH;
        uint32_t busy[BATCH];
        uint8_t bits[BATCH / LANES];
        for (size_t i = 0; i < total; i += LANES) {
            boxes window[WINDOW];
            load_window(&grid, grid.cells + from + i, window);
            bits[i / LANES] = busy_bits(&grid.layout, load_boxes(grid.boxes + from + i), window);
        }
        for (size_t i = 0, count = list_bits(busy, bits, total); i < count; i++) {
            uint32_t part = from + busy[i], first = grid.cell_reach[grid.cells[part]];
            uint32_t end = grid.cell_end[ph_grid_last_cell(&grid.layout, &grid.boxes[part])];
            listed = add_tests(&list, listed, part, first < end ? first : end, end);
        }
    }
    run_tests(&list, listed);
}

/* Searching among few. Here lists would cost more than the branches that they save. */

/* A bit for each of the `count` boxes that meets one after it. */
PH_INLINE uint32_t meet_later(const ph_grid_box *all, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i += LANES) {
        boxes own = load_boxes(all + i), limits = {limits_of(own.low), limits_of(own.high)};
        ph_vu32 met = {0};
        for (size_t j = i + 1; j < count; j++) met |= are_within(load_boxes(all + j), limits);
        bits |= ph_vmask(ph_vreorder(met)) << i;
    }
    return bits & ((1U << (count - 1)) - 1);
}

static void find_among_few(const ph_grid *grid, ph_pair_search *search) {
    size_t count = search->count;
    read_colliders(grid, search);
    for (uint32_t busy = meet_later(grid->boxes, count); busy; busy &= busy - 1) {
        int32_t a = __builtin_ctz(busy);
        ph_vu32 limits = limits_of(repeated(&grid->boxes[a]));
        uint32_t met = 0;
        for (size_t i = 0; i < count; i += LANES)
            met |= ph_vmask(ph_vreorder(
                       are_within(load_boxes(grid->boxes + i), (boxes){limits, limits})))
                   << i;
        for (met &= UINT32_MAX >> (32 - count) & UINT32_MAX << (a + 1); met; met &= met - 1)
            if (!ph_search_add(search, a, __builtin_ctz(met))) return;
    }
}

const ph_grid_kernels KERNEL_SET = {
    .pack = pack,
    .locate = locate,
    .find_last_cells = find_last_cells,
    .scan_entries = scan_entries,
    .scan_unindexed = scan_unindexed,
    .find_among_few = find_among_few,
};

#endif
