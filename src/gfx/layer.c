#include "gfx/layer.h"

#include "gfx/frame.h"

/* A range of cells along one axis. */
typedef struct span {
    int32_t first, count;
} span;

/* The cells, `side` apart from `start`, that can show between `low` and `high`. */
static span cells_shown(int32_t low, int32_t high, int32_t start, int32_t side, int32_t cells) {
    int32_t first = ph_max(ph_divide_down(low - start, side), 0);
    return (span){first, ph_min(ph_divide_down(high - 1 - start, side) + 1, cells) - first};
}

static void draw_row(const ph_tile_grid *given, const uint16_t *cells, span columns, ph_point at) {
    const ph_tile_grid grid = *given;
    const ph_sprite sprite = *grid.sprite;
    for (int32_t i = 0; i < columns.count; i++) {
        int32_t column = columns.first + (grid.leftwards ? columns.count - 1 - i : i);
        uint32_t cell = cells[column];
        if (cell == 0 || cell >= grid.tile_count || grid.frames[cell] >= sprite.frame_count)
            continue;
        ph_frame_draw(&sprite, grid.frames[cell], at.x + column * grid.cell_width, at.y);
    }
}

void ph_tile_grid_draw(const ph_tile_grid *grid, ph_point at) {
    ph_area clip = ph_screen.clip;
    if (!grid->sprite || grid->cell_width <= 0 || grid->cell_height <= 0) return;
    at = ph_on_screen(at.x, at.y);
    span columns = cells_shown(clip.left - grid->spill_right, clip.right + grid->spill_left, at.x,
                               grid->cell_width, grid->columns);
    span rows = cells_shown(clip.top - grid->spill_bottom, clip.bottom + grid->spill_top, at.y,
                            grid->cell_height, grid->rows);
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t row = rows.first + (grid->upwards ? rows.count - 1 - i : i);
        draw_row(grid, grid->cells + (ptrdiff_t)row * grid->columns, columns,
                 (ph_point){at.x, at.y + row * grid->cell_height});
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
