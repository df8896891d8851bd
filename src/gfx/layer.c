#include "gfx/layer.h"

#include "base/bytes.h"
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

enum { BATCH = 64 };

/* The frame that a cell shows, or one that the sprite lacks. It takes no branch. */
PH_INLINE uint32_t frame_in(const ph_tile_grid *grid, uint32_t cell) {
    uint32_t filled = -(uint32_t)(cell - 1 < grid->tile_count - 1);
    return grid->frames[cell & filled] | ~filled;
}

/* A stamp's place, size and kind, to compare in one go. */
PH_INLINE uint64_t shape_of(const ph_stamp *stamp) {
    _Static_assert(offsetof(ph_stamp, kind) - offsetof(ph_stamp, left) == 7, "they are adjacent");
    uint64_t shape;
    ph_copy(&shape, (const uint8_t *)stamp + offsetof(ph_stamp, left), sizeof shape);
    return shape;
}

PH_INLINE bool makes_runs(const ph_tile_grid *grid, const ph_stamp *stamp) {
    return stamp->kind >= PH_COPY_8 && stamp->width == grid->cell_width;
}

/* Copies the like solid tiles that start a row of `count` cells, and returns how many there are. */
PH_INLINE int32_t copy_run(const ph_tile_grid *grid, const ph_stamp *model, const uint16_t *cells,
                           int32_t count, ph_point at) {
    const ph_stamp *stamps = grid->sprite->stamps;
    int32_t left = at.x + model->left, top = at.y + model->top, found = 0;
    if (!ph_stamp_fits(model, left, top)) return 0;
    if (left + count * model->width > ph_screen.loose.right)
        count = (ph_screen.loose.right - left) / model->width;
    const uint8_t *rows[BATCH];
    for (uint64_t shape = shape_of(model); found < count; found++) {
        uint32_t cell = cells[found];
        if (cell - 1 >= grid->tile_count - 1) break;
        uint32_t frame = grid->frames[cell];
        if (frame >= grid->sprite->frame_count || shape_of(&stamps[frame]) != shape) break;
        rows[found] = stamps[frame].rows;
    }
    ph_target to = {ph_screen_at(left, top), ph_screen.pitch, model->width, model->height};
    ph_screen.kernels.copy_tiles(&to, rows, found);
    return found;
}

/* Draws up to BATCH cells, from the left. Which are empty is hard to predict, so the rest are
 * first marked without a branch; but a row that starts solid is likely to go on so. */
PH_INLINE void draw_batch(const ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                          ph_point at) {
    const ph_sprite *sprite = grid->sprite;
    uint32_t frame = frame_in(grid, cells[0]);
    int32_t start = 0;
    if (frame < sprite->frame_count && makes_runs(grid, &sprite->stamps[frame]))
        start = copy_run(grid, &sprite->stamps[frame], cells, count, at);
    uint64_t filled = 0;
    for (int32_t i = count - 1; i >= start; i--) filled = 2 * filled + (cells[i] != 0);
    for (; filled; filled &= filled - 1) {
        int32_t column = start + __builtin_ctzll(filled), copied = 0;
        frame = frame_in(grid, cells[column]);
        if (frame >= sprite->frame_count) continue;
        const ph_stamp *stamp = &sprite->stamps[frame];
        ph_point here = {at.x + column * grid->cell_width, at.y};
        if (makes_runs(grid, stamp))
            copied = copy_run(grid, stamp, cells + column, count - column, here);
        if (!copied && !ph_stamp_draw(stamp, here.x, here.y))
            ph_frame_draw_clipped(sprite, frame, here.x, here.y);
        for (; copied > 1; copied--) filled &= filled - 1;
    }
}

PH_INLINE void draw_cells(const ph_tile_grid *grid, const uint16_t *cells, span columns,
                          ph_point at) {
    int32_t step = grid->leftwards ? -1 : 1;
    const uint16_t *cell = cells + columns.first + (grid->leftwards ? columns.count - 1 : 0);
    for (int32_t left = columns.count; left > 0; left--, cell += step) {
        if (*cell == 0 || *cell >= grid->tile_count) continue;
        uint32_t frame = grid->frames[*cell];
        if (frame < grid->sprite->frame_count)
            ph_frame_draw(grid->sprite, frame, at.x + (int32_t)(cell - cells) * grid->cell_width,
                          at.y);
    }
}

/* A compiled tile that fills its cell needs no clipping of its own, if its row needs none. */
static bool run_cells(const ph_tile_grid *grid, const uint16_t *cells, span columns, ph_point at) {
    const ph_stamp *stamps = grid->sprite->stamps;
    int32_t width = grid->cell_width, left = at.x + columns.first * width;
    const ph_area *loose = &ph_screen.loose;
    if (!stamps || grid->leftwards || left < loose->left || at.y < loose->top ||
        left + columns.count * width > loose->right || at.y + grid->cell_height > loose->bottom ||
        (uint32_t)grid->cell_height > UINT8_MAX)
        return false;
    uint64_t whole =
        shape_of(&(ph_stamp){.width = (uint16_t)width, .height = (uint8_t)grid->cell_height});
    uint32_t tile_count = grid->tile_count, frame_count = grid->sprite->frame_count;
    uint8_t *row = ph_screen_at(0, at.y), *to = row + left;
    const uint16_t *cell = cells + columns.first, *frames = grid->frames;
    for (const uint16_t *end = cell + columns.count; cell < end; cell++, to += width) {
        if (*cell == 0 || *cell >= tile_count || frames[*cell] >= frame_count) continue;
        const ph_stamp *stamp = &stamps[frames[*cell]];
        if (shape_of(stamp) == whole)
            ph_compiled_run(stamp->rows, to);
        else
            ph_frame_draw(grid->sprite, frames[*cell], (int32_t)(to - row), at.y);
    }
    return true;
}

static void draw_row(const ph_tile_grid *shared, const uint16_t *cells, span columns, ph_point at) {
    if (PH_COMPILES_SPRITES && run_cells(shared, cells, columns, at)) return;
    const ph_tile_grid grid = *shared; /* A copy, so that drawing is known not to change it. */
    /* The order shows only where tiles overlap. */
    bool backwards = grid.leftwards && (grid.spill_left || grid.spill_right);
    if (!PH_HAS_VECTORS || !grid.sprite->stamps || backwards) {
        draw_cells(&grid, cells, columns, at);
        return;
    }
    int32_t end = columns.first + columns.count;
    for (int32_t column = columns.first; column < end; column += BATCH)
        draw_batch(&grid, cells + column, ph_min(end - column, BATCH),
                   (ph_point){at.x + column * grid.cell_width, at.y});
}

void ph_tile_grid_draw(const ph_tile_grid *grid, ph_point at) {
    ph_area clip = ph_screen.clip;
    if (!grid->sprite || grid->tile_count == 0 || grid->cell_width <= 0 || grid->cell_height <= 0)
        return;
    at = ph_on_screen(at.x, at.y);
    span columns = cells_shown(clip.left - grid->spill_right, clip.right + grid->spill_left, at.x,
                               grid->cell_width, grid->columns);
    span rows = cells_shown(clip.top - grid->spill_bottom, clip.bottom + grid->spill_top, at.y,
                            grid->cell_height, grid->rows);
    if (columns.count <= 0) return;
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
