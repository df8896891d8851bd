#include "physics/grid.h"

#include "base/bytes.h"

enum { LEAST_ROW_SHIFT = 5 };

/* A strip is at least four times the mean height, which is what bounds the number of entries. Cells
 * are then as narrow as their number allows. */
static ph_grid_layout layout_for(ph_pixel_bounds extent, uint64_t heights, uint32_t count,
                                 uint32_t max_cells) {
    uint32_t width = (uint32_t)(extent.right - extent.left);
    uint32_t height = (uint32_t)(extent.bottom - extent.top);
    uint32_t row_shift = LEAST_ROW_SHIFT, column_shift = 0;
    while ((uint64_t)count << row_shift < 4 * heights || height >> row_shift >= max_cells)
        row_shift++;
    uint32_t rows = (height >> row_shift) + 1, max_columns = max_cells / rows;
    while (width >> column_shift >= max_columns) column_shift++;
    uint32_t columns = (width >> column_shift) + 1;
    return (ph_grid_layout){extent, row_shift, column_shift, columns, rows * columns};
}

static void survey(ph_grid *grid, const ph_collider *colliders, const uint32_t *chosen,
                   uint32_t count, uint32_t max_cells) {
    ph_collider all = colliders[chosen[0]];
    uint64_t heights = 0;
    for (uint32_t i = 0; i < count; i++) {
        const ph_collider *one = &colliders[chosen[i]];
        ph_collider_require(one);
        all.bounds.left = ph_min(all.bounds.left, one->bounds.left);
        all.bounds.top = ph_min(all.bounds.top, one->bounds.top);
        all.bounds.right = ph_max(all.bounds.right, one->bounds.right);
        all.bounds.bottom = ph_max(all.bounds.bottom, one->bounds.bottom);
        all.group |= one->group;
        all.mask |= one->mask;
        heights += (uint32_t)one->bounds.bottom - (uint32_t)one->bounds.top;
    }
    grid->has_pairs = (all.group & all.mask) != 0;
    grid->layout = layout_for(ph_pixel_bounds_of(&all), (heights >> 16) + count, count, max_cells);
}

/* Lists the entries, and counts those of each cell in `cell_end`. */
static void list_entries(ph_grid *grid, const ph_collider *colliders, const uint32_t *chosen,
                         uint32_t count) {
    const ph_grid_layout layout = grid->layout;
    uint32_t *counts = grid->cell_end;
    ph_grid_item *item = grid->unsorted;
    ph_fill(counts, 0, layout.cells * sizeof *counts);
    for (uint32_t i = 0; i < count; i++) {
        ph_pixel_bounds bounds = ph_pixel_bounds_of(&colliders[chosen[i]]);
        uint32_t cell = ph_grid_strip(&layout, bounds.top) + ph_grid_column(&layout, bounds.left);
        uint32_t last_strip = ph_grid_strip(&layout, bounds.bottom), member = chosen[i] * 2;
        *item++ = (ph_grid_item){member, cell};
        counts[cell]++;
        while (cell < last_strip) {
            cell += layout.columns;
            *item++ = (ph_grid_item){member | PH_GRID_REPEAT, cell};
            counts[cell]++;
        }
    }
    grid->count = (uint32_t)(item - grid->unsorted);
}

/* A counting sort, which leaves each cell's cursor at the cell's end. */
static void sort_entries(const ph_grid *shared, const ph_collider *colliders) {
    const ph_grid grid = *shared; /* A copy, so that stores are known not to change it. */
    for (uint32_t cell = 0, start = 0; cell < grid.layout.cells; cell++) {
        uint32_t count = grid.cell_end[cell];
        grid.cell_end[cell] = start;
        start += count;
    }
    for (uint32_t i = 0; i < grid.count; i++) {
        ph_grid_item item = grid.unsorted[i];
        ph_pixel_bounds bounds = ph_pixel_bounds_of(&colliders[item.member / 2]);
        uint32_t entry = grid.cell_end[item.cell]++;
        grid.member[entry] = item.member;
        grid.last_cell[entry] = item.cell + ph_grid_column(&grid.layout, bounds.right) -
                                ph_grid_column(&grid.layout, bounds.left);
        grid.left[entry] = (int16_t)bounds.left;
        grid.top[entry] = (int16_t)bounds.top;
        grid.right[entry] = (int16_t)bounds.right;
        grid.bottom[entry] = (int16_t)bounds.bottom;
    }
}

static void find_reach(const ph_grid *grid) {
    uint32_t *reach = grid->cell_reach, first = grid->count;
    ph_fill(reach, 0xff, grid->layout.cells * sizeof *reach);
    for (uint32_t entry = grid->count; entry-- > 0;) reach[grid->last_cell[entry]] = entry;
    for (uint32_t cell = grid->layout.cells; cell-- > 0;) {
        first = reach[cell] < first ? reach[cell] : first;
        reach[cell] = first;
    }
}

void ph_grid_build(ph_grid *grid, const ph_collider *colliders, const uint32_t *chosen,
                   uint32_t count, uint32_t visitors) {
    survey(grid, colliders, chosen, count, ph_grid_max_cells(count + visitors / 4));
    list_entries(grid, colliders, chosen, count);
    sort_entries(grid, colliders);
    if (visitors) find_reach(grid);
}
