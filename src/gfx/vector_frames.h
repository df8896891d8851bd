/* The vector kernels for blits. Each merges the whole of a layer's padded rows with the target,
 * keeping what is under slot 0, so transparency costs no branch. */
#if defined(BLITTER) && !defined(PH_GFX_VECTOR_FRAMES_H)
#define PH_GFX_VECTOR_FRAMES_H

#include "base/simd.h"
#include "gfx/blit_parts.h"

/* One padded row, of a constant `stride`. If `solid`, it is copied with its padding. */
PH_INLINE void blit_row(bool solid, int32_t stride, uint8_t *to, const uint8_t *from) {
    if (stride == 8) {
        ph_u8x16 source = ph_load8(from);
        ph_store8(to, solid ? source : ph_over16(source, ph_load8(to)));
    } else if (stride == 16) {
        ph_u8x16 source = ph_load16_once(from);
        ph_store16(to, solid ? source : ph_over16(source, ph_load16(to)));
    } else {
        PH_UNROLL for (int32_t x = 0; x < stride; x += PH_VECTOR_SIZE) {
            ph_vu8 source = ph_vload_once(from + x);
            ph_vstore(to + x, solid ? source : ph_vover(source, ph_vload(to + x)));
        }
    }
}

/* Two rows of 8 pixels fill 16 bytes. */
PH_INLINE void blit_narrow_rows(int count, uint8_t *to, ptrdiff_t pitch, const uint8_t *rows) {
    PH_UNROLL for (int y = 0; y < count; y += 2, to += 2 * pitch, rows += 16) ph_store8_twice(
        to, to + pitch, ph_over16(ph_load16_once(rows), ph_load8_twice(to, to + pitch)));
}

PH_INLINE void blit_rows(int32_t stride, uint8_t *to, ptrdiff_t pitch, const uint8_t *rows) {
    if (stride == 8)
        blit_narrow_rows(PH_BLIT_ROWS, to, pitch, rows);
    else
        PH_UNROLL for (int y = 0; y < PH_BLIT_ROWS; y++, to += pitch, rows += stride)
            blit_row(false, stride, to, rows);
}

/* The first rows are outside the loop, whose set-up is slow for a small sprite. In a wide one the
 * last rows overlap those before, so that no row of the screen is fetched for padding. */
PH_INLINE void blit_of(int32_t stride, uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    const uint8_t *rows = blit->data;
    int32_t height = ph_xy_y(blit->size);
    blit_rows(stride, to, pitch, rows);
    while ((height -= PH_BLIT_ROWS) > 0) {
        ptrdiff_t step = stride < 32 ? PH_BLIT_ROWS : ph_min(height, PH_BLIT_ROWS);
        to += step * pitch;
        rows += step * stride;
        blit_rows(stride, to, pitch, rows);
    }
}

/* The smallest sprites, such as bullets, leave out most of their padding. */
static void blit_8(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    int32_t height = ph_xy_y(blit->size);
    if (height > 4)
        blit_of(8, to, pitch, blit);
    else if (height > 2)
        blit_narrow_rows(4, to, pitch, blit->data);
    else
        blit_narrow_rows(2, to, pitch, blit->data);
}

static void blit_16(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    blit_of(16, to, pitch, blit);
}

static void blit_32(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    blit_of(32, to, pitch, blit);
}

static void blit_wider(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    const uint8_t *rows = blit->data;
    ptrdiff_t stride = (ptrdiff_t)ph_align((size_t)ph_xy_x(blit->size), 32);
    const uint8_t *end = rows + stride * ph_xy_y(blit->size);
    for (; rows < end; to += pitch, rows += stride) {
        blit_row(false, 64, to, rows);
        for (ptrdiff_t x = 64; __builtin_expect(x < stride, false); x += 32)
            blit_row(false, 32, to + x, rows + x);
    }
}

static void blit_pieces(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {
    const ph_pieces *pieces = (const void *)blit->data;
    for (const struct ph_piece *piece = pieces->each, *end = piece + pieces->count; piece < end;
         piece++)
        blit_row(false, PH_PIECE_WIDTH, to + piece->y * pitch + piece->x, piece->slots);
}

#endif
