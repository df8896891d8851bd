/* The vector kernels for layers that are clipped, translucent or recoloured. */
#if defined(BLITTER) && !defined(PH_GFX_VECTOR_ROWS_H)
#define PH_GFX_VECTOR_ROWS_H

#include "base/simd.h"
#include "gfx/blit_parts.h"

/* 32 bytes, of which the first `count` are all ones. */
PH_INLINE const uint8_t *edge_before(ptrdiff_t count) {
    static _Alignas(64) const uint64_t edge[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return (const uint8_t *)edge + 32 - count;
}

/* All ones in the first `count` bytes of a vector. */
PH_INLINE ph_vu8 first_lanes(int32_t count) {
    return ph_vload(edge_before(count));
}

/* Translucent rows. The offsets in the table are worked out in vectors for many pixels, and then
 * read one by one, which is faster here than AVX2's gathers. */

PH_INLINE ph_u8x16 look_up(const uint8_t *table, const uint16_t *offsets) {
    ph_u8x16 found = {0};
    uint64_t half[2] = {0};
    uint32_t two = 0;
    PH_UNROLL for (int i = 0; i < 16; i++) {
        /* Loads are what limits this, so one serves two offsets. */
        if (i % 2 == 0) ph_copy(&two, offsets + i, sizeof two);
        uint8_t slot = table[two >> i % 2 * 16 & 0xffff];
        if (PH_INSERTS_BYTES)
            found[i] = slot;
        else
            half[i / 8] |= (uint64_t)slot << i % 8 * 8;
    }
    return PH_INSERTS_BYTES ? found : (ph_u8x16)(ph_u64x2){half[0], half[1]};
}

enum { STRIP_ROWS = 32, PIECES_AT_ONCE = 64 };

/* Transparent pixels need no branch, as every table leaves what is under slot 0 alone. */
PH_INLINE void write_offsets_8(uint16_t *offsets, ph_u8x16 under, ph_u8x16 source) {
    ph_store16(offsets, __builtin_shufflevector(under, source, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                                21, 6, 22, 7, 23));
}

/* `width` is 8 or 16. Rows of 8 go in twos, and what is found for an odd one's partner is written
 * over. */
PH_INLINE void blend_strip(int32_t width, ph_target to, const uint8_t *rows, ptrdiff_t stride,
                           const uint8_t *table) {
    uint16_t offsets[STRIP_ROWS * 16];
    ph_u8x16 wanted = ph_load16(edge_before(ph_min(to.width, width)));
    for (ptrdiff_t y = 0; y < to.height; y++) {
        const uint8_t *row = to.pixels + y * to.pitch;
        ph_u8x16 under = width == 8 ? ph_load8(row) : ph_load16(row),
                 source = ph_load16(rows + y * stride) & wanted;
        write_offsets_8(offsets + y * width, under, source);
        if (width == 16)
            ph_store16(offsets + y * width + 8,
                       __builtin_shufflevector(under, source, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                               13, 29, 14, 30, 15, 31));
    }
    if (width == 8) write_offsets_8(offsets + to.height * 8, (ph_u8x16){0}, (ph_u8x16){0});
    for (ptrdiff_t y = 0; y < to.height; y += 16 / width) {
        uint8_t *row = to.pixels + y * to.pitch;
        ph_u8x16 found = look_up(table, offsets + y * width);
        if (width == 16) {
            ph_store16(row, found);
        } else {
            ph_store8_twice(row, y + 1 < to.height ? row + to.pitch : row, found);
        }
    }
}

static void blend_rows(ph_target to, const uint8_t *rows, ptrdiff_t stride, const uint8_t *table) {
    for (int32_t y = 0; y < to.height; y += STRIP_ROWS) {
        ph_target strip = {to.pixels + y * to.pitch, to.pitch, to.width,
                           ph_min(to.height - y, STRIP_ROWS)};
        const uint8_t *from = rows + y * stride;
        for (; strip.width > 8; strip.width -= 16, strip.pixels += 16, from += 16)
            blend_strip(16, strip, from, stride, table);
        if (strip.width > 0) blend_strip(8, strip, from, stride, table);
    }
}

/* For a small frame, clipping would cost up to half as much again as blending. The padding of a
 * narrow one is blended too, which costs less than a loop whose length cannot be predicted. */
static bool blend_blit(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit, const uint8_t *table) {
    int32_t width = ph_xy_x(blit->size), height = ph_xy_y(blit->size);
    if (width <= 8)
        for (ptrdiff_t y = 0; y < height; y += PH_BLIT_ROWS)
            blend_strip(8, (ph_target){to + y * pitch, pitch, 8, PH_BLIT_ROWS}, blit->data + y * 8,
                        8, table);
    else if (width <= 32)
        blend_rows((ph_target){to, pitch, width, height}, blit->data, width > 16 ? 32 : 16, table);
    return width <= 32;
}

static void blend_pieces(uint8_t *to, ptrdiff_t pitch, const ph_pieces *pieces,
                         const uint8_t *table) {
    uint16_t offsets[PIECES_AT_ONCE + 1][PH_PIECE_WIDTH];
    uint8_t *starts[PIECES_AT_ONCE + 1], spare[PH_PIECE_WIDTH];
    const struct ph_piece *piece = pieces->each;
    for (int32_t left = (int32_t)pieces->count; left > 0; left -= PIECES_AT_ONCE) {
        int32_t count = ph_min(left, PIECES_AT_ONCE);
        for (int32_t i = 0; i < count; i++, piece++) {
            starts[i] = to + piece->y * pitch + piece->x;
            write_offsets_8(offsets[i], ph_load8(starts[i]), ph_load8(piece->slots));
        }
        starts[count] = spare;
        write_offsets_8(offsets[count], (ph_u8x16){0}, (ph_u8x16){0});
        for (ptrdiff_t i = 0; i < count; i += 2) {
            ph_u8x16 found = look_up(table, (const uint16_t *)offsets + i * PH_PIECE_WIDTH);
            ph_store8_twice(starts[i], starts[i + 1], found);
        }
    }
}

/* The last vector of a row overlaps the one before it. */
static void copy_rows(ph_target to, const uint8_t *rows, ptrdiff_t stride) {
    ptrdiff_t last = to.width - PH_VECTOR_SIZE;
    for (; to.height > 0; to.height--, to.pixels += to.pitch, rows += stride) {
        for (ptrdiff_t x = 0; x < last; x += PH_VECTOR_SIZE)
            ph_vstore(to.pixels + x, ph_vload_once(rows + x));
        ph_vstore(to.pixels + last, ph_vload(rows + last));
    }
}

/* Clipped and inked rows */

PH_INLINE void ink_row(uint8_t *to, const uint8_t *from, int32_t width, ph_ink ink) {
    if (ink.blend) {
        for (int32_t x = 0; x < width; x++) to[x] = ph_ink_pixel(ink, from[x], to[x]);
    } else if (ink.map) {
        for (int32_t x = 0; x < width; x++)
            to[x] = (uint8_t)(ink.map[from[x]] | (to[x] & -(from[x] == 0)));
    }
}

PH_INLINE void merge_vector(bool flashes, uint8_t *to, ph_vu8 source, uint8_t flash) {
    if (flashes) source = (ph_vu8)(source != 0) & flash;
    ph_vstore(to, ph_vover(source, ph_vload(to)));
}

PH_INLINE void merge_rows(bool flashes, ph_target to, const uint8_t *rows, ptrdiff_t stride,
                          uint8_t flash) {
    int32_t last = (to.width - 1) / PH_VECTOR_SIZE * PH_VECTOR_SIZE;
    ph_vu8 wanted = first_lanes(to.width - last);
    for (; to.height > 0; to.height--, to.pixels += to.pitch, rows += stride) {
        for (int32_t x = 0; x < last; x += PH_VECTOR_SIZE)
            merge_vector(flashes, to.pixels + x, ph_vload_once(rows + x), flash);
        merge_vector(flashes, to.pixels + last, ph_vload(rows + last) & wanted, flash);
    }
}

PH_INLINE void draw_rows(ph_target to, const uint8_t *rows, ptrdiff_t stride, ph_ink ink) {
    if (!ink.blend && !ink.map) {
        merge_rows(false, to, rows, stride, 0);
    } else if (!ink.blend && ink.flash) {
        merge_rows(true, to, rows, stride, ink.flash);
    } else if (!ink.map) {
        blend_rows(to, rows, stride, ink.blend);
    } else {
        for (int32_t y = 0; y < to.height; y++)
            ink_row(to.pixels + y * to.pitch, rows + y * stride, to.width, ink);
    }
}

static void draw_layer(const ph_target *to, const ph_sprite *sprite, uint32_t index, ph_point from,
                       bool mirrored, const ph_ink *ink) {
    const ph_alpha_layer *layer = &sprite->layers[index];
    const uint8_t *rows = sprite->unpacked ? sprite->unpacked[index] : NULL;
    if (rows && (!mirrored || sprite->mirrored)) {
        if (mirrored) rows += sprite->header->unpacked_size;
        bool blends_whole =
            ink->blend && !ink->map && to->width == layer->width && to->height == layer->height;
        const ph_pieces *pieces = blends_whole ? ph_pieces_after(rows, layer) : NULL;
        ptrdiff_t stride = ph_layer_stride(layer);
        if (pieces)
            blend_pieces(to->pixels, to->pitch, pieces, ink->blend);
        else
            draw_rows(*to, rows + from.y * stride + from.x, stride, *ink);
        return;
    }
    if (sprite->surface_pitch && !mirrored) {
        draw_rows(*to, sprite->pixels + from.y * sprite->surface_pitch + from.x,
                  sprite->surface_pitch, *ink);
        return;
    }
    /* Longer rows are copied fastest by the system's own routine. */
    bool short_copy = !mirrored && !ink->blend && !ink->map && to->width >= 32 && to->width < 256;
    if (layer->solid && short_copy)
        copy_rows(*to, sprite->pixels + layer->pixels + from.y * layer->width + from.x,
                  layer->width);
    else
        ph_plain_layer(to, sprite, index, from, mirrored, ink);
}

#endif
