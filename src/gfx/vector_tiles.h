/* The vector kernel that copies runs of solid tiles. */
#if defined(LANES) && !defined(PH_GFX_VECTOR_TILES_H)
#define PH_GFX_VECTOR_TILES_H

#include "gfx/vector_stamps.h"

/* A vector of row `y` from as many tiles of 8 or 16 pixels as it takes. */
PH_INLINE bytes tile_rows(int32_t width, const uint8_t *const *tiles, ptrdiff_t y) {
    bytes16 parts[LANES / 16];
    PH_UNROLL for (int i = 0; i < LANES / 16; i++) parts[i] =
        width == 16
            ? load16(tiles[i] + 16 * y)
            : (bytes16)__builtin_shufflevector((halves)load8(tiles[2 * i] + 8 * y),
                                               (halves)load8(tiles[2 * i + 1] + 8 * y), 0, 2);
#if LANES == 32
    return (bytes)_mm256_set_m128i((__m128i)parts[1], (__m128i)parts[0]);
#else
    return parts[0];
#endif
}

PH_INLINE void copy_tiles_of(int32_t width, ph_stamp_kernel *copy_one, ph_target to,
                             const uint8_t *const *tiles, int32_t count) {
    int32_t group = LANES / width;
    for (; group > 1 && count >= group; count -= group, tiles += group, to.pixels += LANES) {
        const uint8_t *held[LANES / 8];
        PH_UNROLL for (int i = 0; i < group; i++) held[i] = tiles[i];
        uint8_t *row = to.pixels;
        for (ptrdiff_t top = 0; top < to.height; top += PH_STAMP_ROWS)
            PH_UNROLL for (ptrdiff_t y = 0; y < PH_STAMP_ROWS; y++, row += to.pitch)
                store(row, tile_rows(width, held, top + y));
    }
    for (; count > 0; count--, to.pixels += width)
        copy_one(to.pixels, to.pitch, *tiles++, (uint64_t)to.height << 32);
}

/* Each tile's padding lands where the next is about to go, so only the last must merge. */
PH_INLINE void copy_padded_tiles(int32_t stride, ph_target to, const uint8_t *const *tiles,
                                 int32_t count) {
    for (; count > 0; count--, to.pixels += to.width) {
        const uint8_t *from = *tiles++;
        if (count == 1)
            for (ptrdiff_t y = 0; y < to.height; y++)
                stamp_row(false, stride, to.pixels + y * to.pitch, from + y * stride);
        else
            _Pragma("GCC unroll 4") for (ptrdiff_t y = 0; y < to.height; y++)
                stamp_row(true, stride, to.pixels + y * to.pitch, from + y * stride);
    }
}

#if LANES == 32
/* The part of a run of 16-pixel tiles that fills whole aligned vectors, which a processor stores
 * twice as fast. A vector of art is two rows of a tile. `skip` is below 16. */
PH_INLINE void copy_aligned(ph_target to, const uint8_t *const *tiles, int32_t skip) {
    const bytes in_half = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                           0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    __m256i turn = (__m256i)(in_half + (uint8_t)skip);
    bytes from_next = in_half - (uint8_t)skip;
    for (uint8_t *end = to.pixels + to.width; to.pixels < end; to.pixels += 32, tiles += 2) {
        const uint8_t *left = tiles[0], *middle = tiles[1], *right = tiles[skip ? 2 : 1];
        uint8_t *row = to.pixels;
        for (ptrdiff_t top = 0; top < 16 * to.height; top += 16 * PH_STAMP_ROWS)
            PH_UNROLL for (ptrdiff_t i = 0; i < 16 * PH_STAMP_ROWS; i += 32, row += 2 * to.pitch) {
                bytes shared = load_art(middle + top + i);
                __m256i first = _mm256_shuffle_epi8(
                    (__m256i)choose(~from_next, load(left + top + i), shared), turn);
                __m256i second = _mm256_shuffle_epi8(
                    (__m256i)choose(from_next, load(right + top + i), shared), turn);
                store(row, (bytes)_mm256_permute2x128_si256(first, second, 0x20));
                store(row + to.pitch, (bytes)_mm256_permute2x128_si256(first, second, 0x31));
            }
    }
}

static void copy_tiles_16(const ph_tile_run *run) {
    ph_target to = run->first;
    int32_t head = (int32_t)(-(uintptr_t)to.pixels % 32), count = run->count;
    if (count < 6) {
        copy_tiles_of(16, copy_16, to, run->tiles, count);
        return;
    }
    int32_t tail = (16 * count - head) % 32, last = count - (tail + 15) / 16;
    if (head > run->unseen_left) copy_tiles_of(16, copy_16, to, run->tiles, (head + 15) / 16);
    copy_aligned((ph_target){to.pixels + head, to.pitch, 16 * count - head - tail, to.height},
                 run->tiles + head / 16, head % 16);
    to.pixels += 16 * last;
    if (tail > run->unseen_right) copy_tiles_of(16, copy_16, to, run->tiles + last, count - last);
}
#else
static void copy_tiles_16(const ph_tile_run *run) {
    copy_tiles_of(16, copy_16, run->first, run->tiles, run->count);
}
#endif

static void copy_tiles(const ph_tile_run *run) {
    const ph_target *to = &run->first;
    const uint8_t *const *tiles = run->tiles;
    int32_t count = run->count;
    int32_t exact_width = to->height % PH_STAMP_ROWS ? 0 : to->width;
    if (exact_width == 8)
        copy_tiles_of(8, copy_8, *to, tiles, count);
    else if (exact_width == 16)
        copy_tiles_16(run);
    else if (to->width <= 8)
        copy_padded_tiles(8, *to, tiles, count);
    else if (to->width <= 16)
        copy_padded_tiles(16, *to, tiles, count);
    else if (to->width <= 32)
        copy_padded_tiles(32, *to, tiles, count);
    else
        copy_padded_tiles(64, *to, tiles, count);
}

#endif
