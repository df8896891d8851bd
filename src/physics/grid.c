#include "physics/lanes.h"

enum { LEAST_ROW_SHIFT = 6, LEAST_COLUMN_SHIFT = 2 };

/* The least shift, from `least` up, that brings `value` below `limit`. */
static uint32_t shift_below(uint32_t value, uint32_t limit, int32_t least) {
    uint32_t shift = (uint32_t)ph_max(least, __builtin_clz(limit) - __builtin_clz(value | 1));
    return shift + (value >> shift >= limit);
}

/* A strip is over four times the mean height, which is what bounds the number of entries. Cells are
 * then as narrow as their number allows. */
static ph_grid_layout layout_for(ph_grid_box extent, uint32_t mean_height, uint32_t max_cells) {
    uint32_t width = (uint32_t)(~extent.not_right - extent.left);
    uint32_t height = (uint32_t)(~extent.not_bottom - extent.top);
    uint32_t row_shift = shift_below(4 * mean_height + 3, 1, LEAST_ROW_SHIFT);
    row_shift = shift_below(height, max_cells, (int32_t)row_shift);
    uint32_t rows = (height >> row_shift) + 1;
    uint32_t column_shift = shift_below(width, max_cells / rows, LEAST_COLUMN_SHIFT);
    uint32_t columns = (width >> column_shift) + 1;
    return (ph_grid_layout){extent.left,  extent.top, row_shift,
                            column_shift, columns,    rows * columns};
}

PH_KERNEL void lay_out(ph_grid *grid, const ph_collider *colliders, uint32_t count, bool vectors) {
    ph_grid_survey survey = {{INT16_MAX, INT16_MAX, INT16_MAX, INT16_MAX}, 0};
    uint64_t heights = 0;
    for (uint32_t done = 0; done < count; done += PH_SURVEY_MOST) {
        uint32_t more = count - done < PH_SURVEY_MOST ? count - done : PH_SURVEY_MOST;
        survey.heights = 0;
        if (vectors)
            ph_pack_vector(colliders + done, more, grid->boxes + done, &survey);
        else
            ph_pack_plain(colliders + done, more, grid->boxes + done, &survey);
        heights += survey.heights;
    }
    grid->layout = layout_for(survey.extent, (uint32_t)(heights / (count ? count : 1)),
                              ph_grid_max_cells(grid->has_visitors ? count / 4 : count));
    if (vectors)
        ph_locate_vector(grid->layout, grid->boxes, count, grid->spans);
    else
        ph_locate_plain(grid->layout, grid->boxes, count, grid->spans);
}

/* Lists an item for each collider but the `visitors`, if there are any, and counts those of each
 * cell. Items that cross strips are noted without a branch, and their number is returned. */
PH_KERNEL uint32_t list_items(ph_grid *shared, const ph_collider *colliders, uint32_t count,
                              const ph_sort *visitors, uint32_t *tall) {
    const ph_grid grid = *shared; /* A copy, so that stores are known not to change it. */
    size_t listed = 0, tall_count = 0;
    ph_sort all = {0, 0}, each = {UINT32_MAX, UINT32_MAX};
    for (size_t i = 0; i < count; i++) {
        ph_grid_span span = grid.spans[i];
        const ph_collider *one = &colliders[i];
        each = (ph_sort){each.group & one->group, each.mask & one->mask};
        if (visitors) {
            if (ph_is_visitor(one, *visitors)) continue;
            all = (ph_sort){all.group | one->group, all.mask | one->mask};
            grid.spans[i] = (ph_grid_span){grid.layout.cells, 0};
        }
        grid.unsorted[listed] = (ph_grid_item){span, (uint32_t)i * 2};
        grid.cell_end[span.first]++;
        tall[tall_count] = (uint32_t)listed++;
        tall_count += span.last - span.first >= grid.layout.columns;
    }
    shared->count = (uint32_t)listed;
    shared->has_pairs = !visitors || (all.group & all.mask);
    shared->all_pair = !visitors && (each.group & each.mask);
    return (uint32_t)tall_count;
}

static void cut_into_strips(ph_grid *grid, const uint32_t *tall, uint32_t count) {
    ph_grid_item *items = grid->unsorted, *next = items + grid->count;
    uint32_t columns = grid->layout.columns, *counts = grid->cell_end;
    for (uint32_t i = 0; i < count; i++) {
        ph_grid_item *whole = &items[tall[i]];
        uint32_t last = whole->span.last;
        ph_grid_span part = whole->span = ph_grid_first_strip(whole->span, columns);
        do {
            part = (ph_grid_span){part.first + columns, part.last + columns};
            *next++ = (ph_grid_item){part, whole->member | PH_GRID_REPEAT};
            counts[part.first]++;
        } while (part.last != last);
    }
    grid->count = (uint32_t)(next - items);
}

/* Replaces each count with the sum of those before it. */
static void add_up(uint32_t *counts, size_t length) {
    uint32_t start = 0;
    size_t done = 0;
#if PH_HAS_VECTORS
    typedef uint32_t four __attribute__((vector_size(16)));
    four before = {0}, none = {0}, own;
    for (; done + 4 <= length; done += 4) {
        ph_copy(&own, counts + done, sizeof own);
        four sums = own + __builtin_shufflevector(none, own, 3, 4, 5, 6);
        sums += __builtin_shufflevector(none, sums, 2, 3, 4, 5);
        own = before + sums - own;
        ph_copy(counts + done, &own, sizeof own);
        before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
    }
    start = before[0];
#endif
    for (; done < length; done++) {
        uint32_t count = counts[done];
        counts[done] = start;
        start += count;
    }
}

/* A counting sort, which leaves each cell's cursor at the cell's end. */
static void sort_items(const ph_grid *shared) {
    const ph_grid grid = *shared;
    add_up(grid.cell_end, grid.layout.cells);
    for (const ph_grid_item *item = grid.unsorted; item < grid.unsorted + grid.count; item++) {
        uint32_t entry = grid.cell_end[item->span.first]++;
        grid.entry_boxes[entry] = grid.boxes[item->member / 2];
        grid.entries[entry] = (ph_grid_entry){item->span.last, item->member};
    }
}

static void find_reach(const ph_grid *shared) {
    const ph_grid grid = *shared;
    uint32_t *reach = grid.cell_reach, first = grid.count;
    ph_fill(reach, 0xff, (grid.layout.cells + 1) * sizeof *reach);
    for (uint32_t entry = grid.count; entry-- > 0;) reach[grid.entries[entry].last_cell] = entry;
#pragma GCC unroll 4
    for (size_t cell = grid.layout.cells; cell-- > 0;) {
        first = reach[cell] < first ? reach[cell] : first;
        reach[cell] = first;
    }
}

void ph_grid_build(ph_grid *grid, const ph_collider *colliders, uint32_t count,
                   const ph_sort *visitors) {
    grid->has_visitors = visitors;
    if (ph_grid_uses_vectors())
        lay_out(grid, colliders, count, true);
    else
        lay_out(grid, colliders, count, false);
    ph_fill(grid->cell_end, 0, grid->layout.cells * sizeof *grid->cell_end);
    uint32_t *tall = grid->cell_reach; /* It is free until the end, and as long. */
    uint32_t tall_count = visitors ? list_items(grid, colliders, count, visitors, tall)
                                   : list_items(grid, colliders, count, NULL, tall);
    cut_into_strips(grid, tall, tall_count);
    sort_items(grid);
    if (grid->has_visitors) find_reach(grid);
}
