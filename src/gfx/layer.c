#include "gfx/layer.h"

#include "gfx/frame.h"

typedef struct span {
    int32_t first, count;
} span;

/* The cells, `side` apart from `start`, that can show between `low` and `high`. */
static span cells_shown(int32_t low, int32_t high, int32_t start, int32_t side, int32_t cells) {
    int32_t first = ph_max(ph_divide_down(low - start, side), 0);
    return (span){first, ph_min(ph_divide_down(high - 1 - start, side) + 1, cells) - first};
}

/* Those of the columns that lie wholly inside the guard band. */
static span unclipped_columns(span columns, int32_t start, int32_t side) {
    int32_t left = ph_screen.guard.area.left, right = ph_screen.guard.area.right;
    int32_t first = ph_max(ph_divide_down(left - start + side - 1, side), columns.first);
    return (span){
        first, ph_min(ph_divide_down(right - start, side), columns.first + columns.count) - first};
}

/* Draws some cells of a row that starts at `at`, one by one. */
static void draw_cells(const ph_tile_grid *grid, const uint16_t *cells, span columns, ph_point at) {
    int32_t step = grid->leftwards ? -1 : 1;
    int32_t column = columns.first + (grid->leftwards ? columns.count - 1 : 0);
    for (int32_t left = columns.count; left > 0; left--, column += step) {
        if (!ph_cell_is_filled(cells[column], grid->tile_count)) continue;
        uint32_t frame = grid->frames[cells[column]];
        if (frame < grid->sprite->frame_count)
            ph_frame_draw(grid->sprite, frame, at.x + column * grid->cell_width, at.y);
    }
}

/* Leaves the `middle` columns to the blitter, which draws many cells at once. */
static void draw_row(const ph_tile_grid *grid, const uint16_t *cells, span columns, span middle,
                     ph_point at) {
    int32_t end = middle.first + middle.count, rest = columns.first + columns.count - end;
    if (middle.first > columns.first)
        draw_cells(grid, cells, (span){columns.first, middle.first - columns.first}, at);
    ph_screen.blitter.tiles(grid, cells + middle.first, middle.count,
                            (ph_point){at.x + middle.first * grid->cell_width, at.y});
    if (rest > 0) draw_cells(grid, cells, (span){end, rest}, at);
}

void ph_tile_grid_draw(const ph_tile_grid *grid, ph_point at) {
    int32_t width = grid->cell_width, height = grid->cell_height;
    if (!grid->sprite || grid->tile_count == 0 || width <= 0 || height <= 0) return;
    at = ph_on_screen(at.x, at.y);
    ph_area clip = ph_screen.clip, guard = ph_screen.guard.area;
    span columns = cells_shown(clip.left - grid->spill_right, clip.right + grid->spill_left, at.x,
                               width, grid->columns);
    span rows = cells_shown(clip.top - grid->spill_bottom, clip.bottom + grid->spill_top, at.y,
                            height, grid->rows);
    if (columns.count <= 0) return;
    span middle = unclipped_columns(columns, at.x, width);
    /* The order within a row shows only where tiles overlap. */
    bool backwards = grid->leftwards && (grid->spill_left || grid->spill_right);
    bool as_rows = ph_screen.blitter.tiles && grid->sprite->blits && ph_tile_shape(width, height) &&
                   !backwards && middle.count > 0;
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t row = rows.first + (grid->upwards ? rows.count - 1 - i : i);
        const uint16_t *cells = grid->cells + (ptrdiff_t)row * grid->columns;
        ph_point start = {at.x, at.y + row * height};
        if (PH_HAS_VECTORS && row + 1 < grid->rows)
            __builtin_prefetch(cells + grid->columns + columns.first);
        if (as_rows && start.y >= guard.top && start.y + height <= guard.bottom)
            draw_row(grid, cells, columns, middle, start);
        else
            draw_cells(grid, cells, columns, start);
    }
}

/* The positions of a pivot, `side` apart, at which a canvas shows between `low` and `high`. */
static span copies_shown(bool repeats, int32_t at, int32_t pivot, int32_t side, int32_t low,
                         int32_t high) {
    if (!repeats) return (span){at, 1};
    int32_t first = at + ph_divide_down(low - (at - pivot), side) * side;
    return (span){first, (high - (first - pivot) + side - 1) / side};
}

void ph_image_layer_draw(const ph_sprite *sprite, uint32_t frame, ph_point at, bool repeat_x,
                         bool repeat_y) {
    if (!sprite || frame >= sprite->frame_count) return;
    const ph_frame *canvas = &sprite->frames[frame];
    ph_area clip = ph_screen.clip;
    at = ph_on_screen(at.x, at.y);
    span across =
        copies_shown(repeat_x, at.x, canvas->pivot_x, canvas->width, clip.left, clip.right);
    span down =
        copies_shown(repeat_y, at.y, canvas->pivot_y, canvas->height, clip.top, clip.bottom);
    for (int32_t row = 0; row < down.count; row++)
        for (int32_t column = 0; column < across.count; column++)
            ph_frame_draw(sprite, frame, across.first + column * canvas->width,
                          down.first + row * canvas->height);
}
