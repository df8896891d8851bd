/* The vector kernels for rows of tiles. Solid tiles that lie side by side are copied together. */
#if defined(BLITTER) && !defined(PH_GFX_VECTOR_TILES_H)
#define PH_GFX_VECTOR_TILES_H

#include "gfx/layer.h"
#include "gfx/vector_frames.h"

enum { BATCH = 64 };

/* 16 bytes of row `y`, from one tile of 16 pixels or two of 8. */
PH_INLINE ph_u8x16 tile_row(int32_t width, const uint8_t *const *tiles, ptrdiff_t y) {
    return width == 16 ? ph_load16(tiles[0] + 16 * y)
                       : ph_load8_twice(tiles[0] + 8 * y, tiles[1] + 8 * y);
}

/* Copies tiles of 8 or 16 pixels in groups that fill a vector, and gives how many that was. */
PH_INLINE int32_t copy_groups(int32_t width, ph_target to, const uint8_t *const *tiles,
                              int32_t count) {
    int32_t group = PH_VECTOR_SIZE / width, done = 0;
    for (; done + group <= count; done += group) {
        const uint8_t *held[PH_VECTOR_SIZE / 8], **upper = held + group - 16 / width;
        PH_UNROLL for (int i = 0; i < group; i++) held[i] = tiles[done + i];
        uint8_t *row = to.pixels + done * width;
        for (ptrdiff_t top = 0; top < to.height; top += PH_BLIT_ROWS)
            PH_UNROLL for (ptrdiff_t y = 0; y < PH_BLIT_ROWS; y++, row += to.pitch) ph_vstore(
                row, ph_vjoin(tile_row(width, held, top + y), tile_row(width, upper, top + y)));
    }
    return done;
}

/* Each tile's padding lands where the next is about to go, so only the last must be merged. */
PH_INLINE void copy_tiles(int32_t stride, ph_target to, const uint8_t *const *tiles,
                          int32_t count) {
    bool exact = to.width == stride;
    int32_t i = stride <= 16 && exact && to.height % PH_BLIT_ROWS == 0
                    ? copy_groups(stride, to, tiles, count)
                    : 0;
    for (; i < count; i++) {
        const uint8_t *from = tiles[i];
        uint8_t *pixels = to.pixels + i * to.width;
        if (i + 1 == count && !exact)
            for (ptrdiff_t y = 0; y < to.height; y++)
                blit_row(false, stride, pixels + y * to.pitch, from + y * stride);
        else
            _Pragma("GCC unroll 4") for (ptrdiff_t y = 0; y < to.height; y++)
                blit_row(true, stride, pixels + y * to.pitch, from + y * stride);
    }
}

/* Copies the solid tiles that start a row of `count` cells, and returns how many there are. */
static int32_t copy_run(const ph_tile_grid *grid, uint16_t shape, const uint16_t *cells,
                        int32_t count, ph_point at) {
    const ph_blit *blits = grid->sprite->blits;
    const uint16_t *frames = grid->frames;
    uint32_t tile_count = grid->tile_count, frame_count = grid->sprite->frame_count;
    const uint8_t *tiles[BATCH];
    int32_t found = 0;
    for (; found < count && ph_cell_is_filled(cells[found], tile_count); found++) {
        uint32_t frame = frames[cells[found]];
        if (frame >= frame_count || blits[frame].tile != shape) break;
        tiles[found] = blits[frame].data;
    }
    ph_target to = {ph_screen_at(at.x, at.y), ph_screen.pitch, grid->cell_width, grid->cell_height};
    if (to.width <= 8)
        copy_tiles(8, to, tiles, found);
    else if (to.width <= 16)
        copy_tiles(16, to, tiles, found);
    else if (to.width <= 32)
        copy_tiles(32, to, tiles, found);
    else
        copy_tiles(64, to, tiles, found);
    return found;
}

/* Draws up to BATCH cells. A row that starts solid is likely to go on so. Which other cells are
 * empty is hard to predict, so the filled ones are first listed without a branch. */
static void draw_batch(const ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                       ph_point at) {
    const ph_sprite *sprite = grid->sprite;
    uint16_t shape = ph_tile_shape(grid->cell_width, grid->cell_height), filled[BATCH];
    int32_t listed = 0;
    for (int32_t column = copy_run(grid, shape, cells, count, at); column < count; column++) {
        filled[listed] = (uint16_t)column;
        listed += ph_cell_is_filled(cells[column], grid->tile_count);
    }
    for (int32_t i = 0; i < listed; i++) {
        int32_t column = filled[i], x = at.x + column * grid->cell_width;
        uint32_t frame = grid->frames[cells[column]];
        if (frame >= sprite->frame_count) continue;
        if (sprite->blits[frame].tile == shape)
            i += copy_run(grid, shape, cells + column, count - column, (ph_point){x, at.y}) - 1;
        else
            ph_frame_draw(sprite, frame, x, at.y);
    }
}

static void draw_tiles(const ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                       ph_point at) {
    for (; count > 0; count -= BATCH, cells += BATCH, at.x += BATCH * grid->cell_width)
        draw_batch(grid, cells, ph_min(count, BATCH), at);
}

#endif
