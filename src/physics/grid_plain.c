/* The grid's kernels for a processor with no vectors. */
#include "physics/grid.h"

/* One axis at a time, which is all that a 486 has registers for. Returns its end less its start. */
PH_INLINE uint32_t pack_axis(ph_fix from, ph_fix to, int16_t *low, int16_t *not_high,
                             int32_t *least, int32_t *most) {
    int32_t start = ph_floor(from), end = ph_floor(to);
    if (__builtin_expect(start > end, 0)) end = start, start = ph_floor(to);
    *low = (int16_t)start;
    *not_high = (int16_t)~end;
    if (__builtin_expect(start < *least, 0)) *least = start;
    if (__builtin_expect(end > *most, 0)) *most = end;
    return (uint32_t)(end - start);
}

static uint32_t list_indexed(const ph_grid *grid, const ph_pair_search *shared) {
    const ph_pair_search search = *shared;
    uint32_t *next = grid->indexed;
    for (uint32_t i = 0; i < search.count; i++)
        if (!ph_is_unindexed(&search.colliders[i], search.unindexed)) *next++ = i;
    return (uint32_t)(next - grid->indexed);
}

static bool do_all_pair(const ph_pair_search *search) {
    uint32_t shared = UINT32_MAX;
    for (const ph_collider *one = search->colliders, *end = one + search->count; one < end; one++)
        shared &= one->group & one->mask;
    return shared;
}

static ph_grid_survey pack(const ph_grid *grid, ph_pair_search *search) {
    int32_t left = INT16_MAX, top = INT16_MAX, right = INT16_MIN, bottom = INT16_MIN;
    uint64_t heights = 0;
    ph_grid_box *box = grid->boxes;
    for (const ph_collider *one = search->colliders, *end = one + search->count; one < end;
         one++, box++) {
        pack_axis(one->bounds.left, one->bounds.right, &box->left, &box->not_right, &left, &right);
        heights += pack_axis(one->bounds.top, one->bounds.bottom, &box->top, &box->not_bottom, &top,
                             &bottom);
    }
    bool has_unindexed = ph_search_has_unindexed(search);
    search->all_pair = !has_unindexed && do_all_pair(search);
    return (ph_grid_survey){{(int16_t)left, (int16_t)top, (int16_t)~right, (int16_t)~bottom},
                            heights,
                            has_unindexed ? list_indexed(grid, search) : 0};
}

static uint32_t locate(const ph_grid *shared, uint32_t *tall) {
    const ph_grid grid = *shared;
    uint32_t count = 0, height = 1U << grid.layout.row_shift;
    for (uint32_t i = 0; i < grid.parts; i++) {
        const ph_grid_box *box = &grid.boxes[i];
        if ((uint32_t)(box->top ^ ~box->not_bottom) >= height) tall[count++] = i;
        grid.cells[i] = ph_grid_cell_at(&grid.layout, box->left, box->top);
        grid.members[i] = i;
    }
    return count;
}

PH_INLINE bool meet(const ph_grid_box *a, const ph_grid_box *b) {
    return b->top + a->not_bottom < 0 && a->top + b->not_bottom < 0 && b->left + a->not_right < 0 &&
           a->left + b->not_right < 0;
}

static void find_last_cells(const ph_grid *shared) {
    const ph_grid grid = *shared;
    uint32_t *last = grid.last_cells;
    for (const ph_grid_box *box = grid.entry_boxes; box < grid.entry_boxes + grid.entries; box++)
        *last++ = ph_grid_last_cell(&grid.layout, box);
}

/* Pairs a part with the entry at `theirs`, which it meets, and with those after it up to `end`.
 * False once the search is over. */
__attribute__((noinline)) static bool scan_run(const ph_grid *grid, ph_pair_search *search,
                                               const ph_grid_box *box, uint32_t member,
                                               const ph_grid_box *theirs, const ph_grid_box *end) {
    int32_t own = (int32_t)(member & ~PH_GRID_REPEAT);
    const uint32_t *other = grid->entry_members + (theirs - grid->entry_boxes);
    for (;;) {
        int32_t index = (int32_t)(*other & ~PH_GRID_REPEAT);
        if (!(member & *other & PH_GRID_REPEAT) &&
            !ph_search_add(search, ph_min(own, index), ph_max(own, index)))
            return false;
        do {
            if (other++, ++theirs == end) return true;
        } while (!meet(box, theirs));
    }
}

/* Most parts meet nothing, which is found out without a call. */
PH_INLINE bool scan(const ph_grid *grid, ph_pair_search *search, const ph_grid_box *box,
                    const uint32_t *member, const ph_grid_box *first) {
    const ph_grid_box *end =
        grid->entry_boxes + grid->cell_end[ph_grid_last_cell(&grid->layout, box)];
    for (; first < end; first++)
        if (meet(box, first)) return scan_run(grid, search, box, *member, first, end);
    return true;
}

static void scan_entries(const ph_grid *grid, ph_pair_search *search) {
    const uint32_t *member = grid->entry_members;
    for (const ph_grid_box *box = grid->entry_boxes, *end = box + grid->entries; box < end; box++)
        if (!scan(grid, search, box, member++, box + 1)) return;
}

static void scan_unindexed(const ph_grid *grid, ph_pair_search *search) {
    const uint32_t *member = grid->members, *cell = grid->cells;
    for (const ph_grid_box *box = grid->boxes, *end = box + grid->parts; box < end; box++)
        if (!scan(grid, search, box, member++, grid->entry_boxes + grid->cell_reach[*cell++]))
            return;
}

static void find_among_few(const ph_grid *grid, ph_pair_search *search) {
    pack(grid, search);
    const ph_grid_box *all = grid->boxes, *end = all + search->count;
    for (const ph_grid_box *a = all; a < end; a++)
        for (const ph_grid_box *b = a + 1; b < end; b++)
            if (meet(a, b) && !ph_search_add(search, (int32_t)(a - all), (int32_t)(b - all)))
                return;
}

const ph_grid_kernels ph_plain_grid_kernels = {
    .pack = pack,
    .locate = locate,
    .find_last_cells = find_last_cells,
    .scan_entries = scan_entries,
    .scan_unindexed = scan_unindexed,
    .find_among_few = find_among_few,
};
