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

enum { BATCH = 64 };

/* Some tiles of one row, in the order of drawing. */
typedef struct batch {
    int32_t count, y;
    int32_t x[BATCH];
    uint32_t frames[BATCH];
} batch;

/* Whether a cell is empty is hard to predict, so this has no branch for it. */
static void collect(batch *out, const ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                    int32_t x) {
    int32_t step = grid->leftwards ? -1 : 1, found = 0, width = step * grid->cell_width;
    uint32_t tile_count = grid->tile_count, frame_count = grid->sprite->frame_count;
    const uint16_t *frames = grid->frames;
    for (int32_t i = 0; i < count; i++, x += width) {
        uint32_t cell = cells[i * step];
        cell = cell < tile_count ? cell : 0;
        out->x[found] = x;
        out->frames[found] = frames[cell];
        found += (cell != 0) & (frames[cell] < frame_count);
    }
    out->count = found;
}

static bool same_shape(const ph_stamp *a, const ph_stamp *b) {
    return a->left == b->left && a->top == b->top && a->width == b->width &&
           a->height == b->height && a->kind == b->kind;
}

/* Copies the solid tiles that lie side by side from `first` on, and returns how many. */
static int32_t copy_run(const ph_stamp *stamps, const batch *tiles, int32_t first) {
    ph_stamp model = stamps[tiles->frames[first]];
    int32_t x = tiles->x[first], top = tiles->y + model.top, count = 0;
    if (!ph_stamp_fits(&model, x + model.left, top)) return 0;
    int32_t last_x = ph_screen.loose.right - model.width - model.left;
    const uint8_t *rows[BATCH];
    for (int32_t i = first; i < tiles->count && tiles->x[i] == x && x <= last_x;
         i++, x += model.width) {
        const ph_stamp *stamp = &stamps[tiles->frames[i]];
        if (!same_shape(stamp, &model)) break;
        rows[count++] = stamp->rows;
    }
    ph_target to = {ph_screen_at(tiles->x[first] + model.left, top), ph_screen.pitch, model.width,
                    model.height};
    ph_screen.kernels.copy_tiles(&to, rows, count);
    return count;
}

static void draw_batch(const ph_sprite *sprite, const batch *tiles) {
    const ph_stamp *stamps = PH_HAS_VECTORS ? sprite->stamps : NULL;
    for (int32_t i = 0; i < tiles->count;) {
        bool solid = stamps && stamps[tiles->frames[i]].kind >= PH_COPY_8;
        int32_t copied = solid ? copy_run(stamps, tiles, i) : 0;
        if (!copied) ph_frame_draw(sprite, tiles->frames[i], tiles->x[i], tiles->y);
        i += copied ? copied : 1;
    }
}

/* With no vectors there is nothing to gain from batches. */
static void draw_cells(const ph_tile_grid *grid, const uint16_t *cells, span columns, ph_point at) {
    int32_t step = grid->leftwards ? -1 : 1;
    int32_t column = columns.first + (grid->leftwards ? columns.count - 1 : 0);
    for (int32_t left = columns.count; left > 0; left--, column += step) {
        uint32_t cell = cells[column];
        if (cell != 0 && cell < grid->tile_count && grid->frames[cell] < grid->sprite->frame_count)
            ph_frame_draw(grid->sprite, grid->frames[cell], at.x + column * grid->cell_width, at.y);
    }
}

static void draw_row(batch *tiles, const ph_tile_grid *grid, const uint16_t *cells, span columns,
                     ph_point at) {
    if (!PH_HAS_VECTORS) {
        draw_cells(grid, cells, columns, at);
        return;
    }
    tiles->y = at.y;
    for (int32_t done = 0; done < columns.count; done += BATCH) {
        int32_t column = columns.first + (grid->leftwards ? columns.count - 1 - done : done);
        collect(tiles, grid, cells + column, ph_min(columns.count - done, BATCH),
                at.x + column * grid->cell_width);
        draw_batch(grid->sprite, tiles);
    }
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
    batch tiles = {0};
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t row = rows.first + (grid->upwards ? rows.count - 1 - i : i);
        draw_row(&tiles, grid, grid->cells + (ptrdiff_t)row * grid->columns, columns,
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
