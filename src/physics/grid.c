#include "physics/grid.h"

#include "base/simd.h"

enum { LEAST_ROW_SHIFT = 6, LEAST_COLUMN_SHIFT = 2, MOST_SHIFT = 15 };

/* Widens the cells of one axis, from `shift` up, until there are at most `most`, which is two or
 * more. Moves `low` back to the start of a cell, and returns their number. */
static uint32_t divide(int32_t *low, int32_t high, uint32_t *shift, uint32_t most) {
    uint32_t from = (uint32_t)(*low - INT16_MIN), to = (uint32_t)(high - INT16_MIN);
    while ((to >> *shift) - (from >> *shift) >= most) ++*shift;
    *low = (int32_t)(from >> *shift << *shift) + INT16_MIN;
    return (to >> *shift) - (from >> *shift) + 1;
}

/* A strip is over four times the mean height, which is what bounds the number of parts. Cells are
 * as narrow as their number allows. */
static ph_grid_layout layout_for(ph_grid_survey survey, uint32_t count, uint32_t indexed) {
    ph_grid_box all = survey.extent;
    uint32_t max_cells = ph_grid_max_cells(indexed + (count - indexed) / 4);
    ph_grid_layout layout = {all.left, all.top, .row_shift = LEAST_ROW_SHIFT,
                             .column_shift = LEAST_COLUMN_SHIFT};
    for (uint64_t total = (uint64_t)count << layout.row_shift;
         total <= 4 * survey.heights && layout.row_shift < MOST_SHIFT; total *= 2)
        layout.row_shift++;
    uint32_t rows = divide(&layout.top, ~all.not_bottom, &layout.row_shift, max_cells / 2);
    layout.columns = divide(&layout.left, ~all.not_right, &layout.column_shift, max_cells / rows);
    layout.cells = rows * layout.columns;
    return layout;
}

static void cut_into_strips(ph_grid *shared, const uint32_t *tall, uint32_t count) {
    const ph_grid grid = *shared; /* A copy, so that stores are known not to change it. */
    size_t parts = grid.parts;
    int32_t height = 1 << grid.layout.row_shift;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t member = tall[i], cell = grid.cells[member];
        ph_grid_box *rest = &grid.boxes[member];
        uint64_t whole = 0;
        ph_copy(&whole, rest, sizeof whole);
        int32_t last = rest->top | (height - 1), bottom = ~rest->not_bottom;
        do {
            rest->not_bottom = (int16_t)~last;
            rest = &grid.boxes[parts];
            ph_copy(rest, &whole, sizeof whole);
            rest->top = (int16_t)(last + 1);
            grid.members[parts] = member | PH_GRID_REPEAT;
            grid.cells[parts++] = cell += grid.layout.columns;
            last += height;
        } while (last < bottom);
    }
    shared->parts = (uint32_t)parts;
}

__attribute__((noinline)) void ph_add_up(uint32_t *counts, size_t length) {
#if PH_HAS_VECTORS
    ph_vu32 before = {0}, none = {0}, own;
    PH_BY_FOURS for (size_t done = 0; done < length; done += 4) {
        ph_copy(&own, counts + done, sizeof own);
        ph_vu32 sums = own + __builtin_shufflevector(none, own, 3, 4, 5, 6);
        sums += __builtin_shufflevector(none, sums, 2, 3, 4, 5);
        own = before + sums - own;
        ph_copy(counts + done, &own, sizeof own);
        before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
    }
#else
    for (uint32_t *count = counts, start = 0; count < counts + length; count++) {
        uint32_t own = *count;
        *count = start;
        start += own;
    }
#endif
}

/* A counting sort of the `listed` parts, or of all, which leaves each cell's cursor at its end. */
PH_INLINE void make_entries(const ph_grid *shared, bool listed) {
    const ph_grid grid = *shared;
    ph_fill(grid.cell_end, 0, grid.layout.cells * sizeof *grid.cell_end);
    PH_BY_FOURS for (size_t i = 0; i < grid.entries; i++)
        grid.cell_end[grid.cells[listed ? grid.indexed[i] : i]]++;
    ph_add_up(grid.cell_end, grid.layout.cells);
    PH_BY_FOURS for (size_t i = 0; i < grid.entries; i++) {
        size_t part = listed ? grid.indexed[i] : i, entry = grid.cell_end[grid.cells[part]]++;
        grid.entry_boxes[entry] = grid.boxes[part];
        grid.entry_members[entry] = grid.members[part];
        if (listed) grid.cells[part] = grid.layout.cells;
    }
}

/* The entries before the first that reaches a cell are those by which none has got so far. */
static void find_reach(const ph_grid *shared) {
    const ph_grid grid = *shared;
    ph_fill(grid.cell_reach, 0, (grid.layout.cells + 1) * sizeof *grid.cell_reach);
    uint32_t furthest = 0;
    for (const uint32_t *last = grid.last_cells; last < grid.last_cells + grid.entries; last++) {
        furthest = *last > furthest ? *last : furthest;
        grid.cell_reach[furthest]++;
    }
    ph_add_up(grid.cell_reach, grid.layout.cells + 1);
}

/* Adds the later parts of the indexed colliders to the list of their first. */
static uint32_t list_repeats(const ph_grid *shared, const ph_pair_search *given, size_t listed) {
    const ph_grid grid = *shared;
    const ph_pair_search search = *given;
    for (size_t part = search.count; part < grid.parts; part++) {
        const ph_collider *owner = &search.colliders[grid.members[part] & ~PH_GRID_REPEAT];
        grid.indexed[listed] = (uint32_t)part;
        listed += !ph_is_unindexed(owner, search.unindexed);
    }
    return (uint32_t)listed;
}

static bool may_indexed_pair(const ph_grid *grid, const ph_collider *colliders, uint32_t count) {
    ph_filter all = {0, 0};
    PH_BY_FOURS for (uint32_t i = 0; i < count; i++) {
        const ph_collider *one = &colliders[grid->indexed[i]];
        all = (ph_filter){all.group | one->group, all.mask | one->mask};
    }
    return all.group & all.mask;
}

void ph_grid_find(ph_grid *grid, const ph_grid_kernels *kernels, ph_pair_search *search) {
    bool has_unindexed = ph_search_has_unindexed(search);
    uint32_t count = search->count;
    ph_grid_survey survey = kernels->pack(grid, search);
    uint32_t indexed = has_unindexed ? survey.indexed : count;
    if (!indexed) return;
    grid->layout = layout_for(survey, count, indexed);
    grid->parts = count;
    uint32_t *tall = grid->entry_members; /* It is free until there are entries. */
    cut_into_strips(grid, tall, kernels->locate(grid, tall));
    bool indexed_pair = !has_unindexed || may_indexed_pair(grid, search->colliders, indexed);
    grid->entries = has_unindexed ? list_repeats(grid, search, indexed) : grid->parts;
    if (has_unindexed)
        make_entries(grid, true);
    else
        make_entries(grid, false);
    if (indexed_pair) kernels->scan_entries(grid, search);
    if (!has_unindexed || ph_search_is_over(search)) return;
    kernels->find_last_cells(grid);
    find_reach(grid);
    kernels->scan_unindexed(grid, search);
}
