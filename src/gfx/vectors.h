/* The vector kernels, written once for every width. A file defines LANES, the bytes in a vector,
 * and KERNEL_SET, the name of the set, and then includes this. */
#ifdef KERNEL_SET

#include "base/bytes.h"
#include "gfx/kernels.h"

#if LANES == 32
#include <immintrin.h>
#endif

typedef uint8_t bytes __attribute__((vector_size(LANES)));
typedef uint32_t words __attribute__((vector_size(LANES)));
typedef uint8_t bytes16 __attribute__((vector_size(16)));
typedef uint64_t halves __attribute__((vector_size(16)));

PH_INLINE bytes load(const uint8_t *from) {
    bytes vector;
    ph_copy(&vector, from, sizeof vector);
    return vector;
}

PH_INLINE void store(uint8_t *to, bytes vector) {
    ph_copy(to, &vector, sizeof vector);
}

PH_INLINE bytes16 load16(const uint8_t *from) {
    bytes16 vector;
    ph_copy(&vector, from, sizeof vector);
    return vector;
}

/* The upper half is zero. */
PH_INLINE bytes16 load8(const uint8_t *from) {
    uint64_t half;
    ph_copy(&half, from, sizeof half);
    return (bytes16)(halves){half, 0};
}

PH_INLINE void store8(uint8_t *to, bytes16 vector) {
    uint64_t half = ((halves)vector)[0];
    ph_copy(to, &half, sizeof half);
}

/* All ones in the first `count` lanes; `count` is from 0 to LANES. */
PH_INLINE bytes first_lanes(int32_t count) {
    static const uint64_t edge[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return load((const uint8_t *)edge + 32 - count);
}

#define OVER(source, under) ((source) | ((under) & (__typeof__(source))((source) == 0)))

/* Stamps */

PH_INLINE void stamp_row(bool solid, int32_t stride, uint8_t *to, const uint8_t *from) {
    if (stride <= 16) {
        bytes16 source = stride == 8 ? load8(from) : load16(from);
        if (!solid) source = OVER(source, stride == 8 ? load8(to) : load16(to));
        if (stride == 8)
            store8(to, source);
        else
            ph_copy(to, &source, 16);
        return;
    }
    PH_UNROLL for (int32_t x = 0; x < stride; x += LANES) {
        bytes source = load(from + x);
        store(to + x, solid ? source : OVER(source, load(to + x)));
    }
}

#define STAMP(name, solid, stride)                                                                 \
    static void name(uint8_t *to, ptrdiff_t pitch, const uint8_t *rows, int32_t width,             \
                     int32_t height) {                                                             \
        (void)width;                                                                               \
        do {                                                                                       \
            PH_UNROLL for (int y = 0; y < PH_STAMP_ROWS; y++, to += pitch, rows += (stride))       \
                stamp_row(solid, stride, to, rows);                                                \
        } while ((height -= PH_STAMP_ROWS) > 0);                                                   \
    }

STAMP(merge_8, false, 8)
STAMP(merge_16, false, 16)
STAMP(merge_32, false, 32)
STAMP(merge_64, false, 64)
STAMP(copy_8, true, 8)
STAMP(copy_16, true, 16)
STAMP(copy_32, true, 32)

static void merge_wide(uint8_t *to, ptrdiff_t pitch, const uint8_t *rows, int32_t width,
                       int32_t height) {
    ptrdiff_t stride = (ptrdiff_t)ph_align((size_t)width, 32);
    for (; height > 0; height--, to += pitch, rows += stride)
        for (ptrdiff_t x = 0; x < stride; x += 32) stamp_row(false, 32, to + x, rows + x);
}

static void merge_pieces(uint8_t *to, ptrdiff_t pitch, const uint8_t *rows, int32_t width,
                         int32_t height) {
    (void)width;
    (void)height;
    const ph_pieces *pieces = (const void *)rows;
    for (const struct ph_piece *piece = pieces->each, *end = piece + pieces->count; piece < end;
         piece++)
        stamp_row(false, PH_PIECE_WIDTH, to + piece->y * pitch + piece->x, piece->slots);
}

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
        copy_one(to.pixels, to.pitch, *tiles++, width, to.height);
}

static void copy_tiles(const ph_target *to, const uint8_t *const *tiles, int32_t count) {
    if (to->width == 8)
        copy_tiles_of(8, copy_8, *to, tiles, count);
    else if (to->width == 16)
        copy_tiles_of(16, copy_16, *to, tiles, count);
    else
        copy_tiles_of(32, copy_32, *to, tiles, count);
}

/* Translucent rows. The places in the table are worked out in vectors for many pixels, and then
 * read one by one, which is faster here than AVX2's gathers. */

enum { STRIP_WIDTH = 16, STRIP_ROWS = 32 };

PH_INLINE bytes16 look_up(const uint8_t *table, const uint16_t *places) {
#if defined(__SSE2__) && !defined(__SSE4_1__)
    /* SSE2 cannot put a single byte into a vector. */
    uint64_t found[2] = {0};
    PH_UNROLL for (int i = 0; i < 16; i++) found[i / 8] |= (uint64_t)table[places[i]] << i % 8 * 8;
    return (bytes16)(halves){found[0], found[1]};
#else
    bytes16 found = {0};
    PH_UNROLL for (int i = 0; i < 16; i++) found[i] = table[places[i]];
    return found;
#endif
}

/* Transparent pixels need no branch, as every table leaves what is under slot 0 alone. */
PH_INLINE void blend_strip(ph_target to, const uint8_t *rows, ptrdiff_t stride,
                           const uint8_t *table) {
    uint16_t places[STRIP_ROWS][STRIP_WIDTH];
    bytes lanes = first_lanes(ph_min(to.width, STRIP_WIDTH));
    bytes16 wanted = load16((const uint8_t *)&lanes);
    for (ptrdiff_t y = 0; y < to.height; y++) {
        bytes16 under = load16(to.pixels + y * to.pitch),
                source = load16(rows + y * stride) & wanted;
        bytes16 low = __builtin_shufflevector(under, source, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                              21, 6, 22, 7, 23);
        bytes16 high = __builtin_shufflevector(under, source, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                               13, 29, 14, 30, 15, 31);
        ph_copy(places[y], &low, 16);
        ph_copy(places[y] + 8, &high, 16);
    }
    for (ptrdiff_t y = 0; y < to.height; y++) {
        bytes16 found = look_up(table, places[y]);
        ph_copy(to.pixels + y * to.pitch, &found, 16);
    }
}

static void blend_rows(ph_target to, const uint8_t *rows, ptrdiff_t stride, const uint8_t *table) {
    for (int32_t y = 0; y < to.height; y += STRIP_ROWS)
        for (int32_t x = 0; x < to.width; x += STRIP_WIDTH)
            blend_strip((ph_target){to.pixels + y * to.pitch + x, to.pitch, to.width - x,
                                    ph_min(to.height - y, STRIP_ROWS)},
                        rows + y * stride + x, stride, table);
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

PH_INLINE void merge_vector(bool flashes, uint8_t *to, bytes source, uint8_t flash) {
    if (flashes) source = (bytes)(source != 0) & flash;
    store(to, OVER(source, load(to)));
}

PH_INLINE void merge_rows(bool flashes, ph_target to, const uint8_t *rows, ptrdiff_t stride,
                          uint8_t flash) {
    int32_t last = (to.width - 1) / LANES * LANES;
    bytes wanted = first_lanes(to.width - last);
    for (; to.height > 0; to.height--, to.pixels += to.pitch, rows += stride) {
        for (int32_t x = 0; x < last; x += LANES)
            merge_vector(flashes, to.pixels + x, load(rows + x), flash);
        merge_vector(flashes, to.pixels + last, load(rows + last) & wanted, flash);
    }
}

static void merge(const ph_target *target, const uint8_t *rows, ptrdiff_t stride,
                  const ph_ink *given) {
    ph_target to = *target;
    ph_ink ink = *given;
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

/* Scaled and turned rows */

/* The slots at the next 8 places from (u, v), with 0 for those past the first `count`. */
#if LANES == 32
typedef words place;
#define SPREAD(start, step) ((start) + (words){0, 1, 2, 3, 4, 5, 6, 7} * (step))

/* With a place to work out for each pixel, a gather was measured to beat single loads. */
PH_INLINE bytes16 gather(const ph_sampler *from, words u, words v, int32_t count) {
    __m256i pairs = _mm256_blend_epi16((__m256i)(u >> 16), (__m256i)v, 0xaa);
    __m256i index = _mm256_madd_epi16(pairs, _mm256_set1_epi32((int)(from->stride << 16 | 1)));
    __m256i found =
        _mm256_mask_i32gather_epi32(_mm256_setzero_si256(), (const int *)from->rows, index,
                                    (__m256i)first_lanes(4 * ph_min(count, 8)), 1);
    __m256i packed = _mm256_shuffle_epi8(found, _mm256_set1_epi32(0x0c080400));
    return (bytes16)_mm_unpacklo_epi32(_mm256_castsi256_si128(packed),
                                       _mm256_extracti128_si256(packed, 1));
}
#else
typedef uint32_t place;
#define SPREAD(start, step) (start)

PH_INLINE bytes16 gather(const ph_sampler *from, uint32_t u, uint32_t v, int32_t count) {
    uint64_t slots = 0;
    PH_UNROLL for (int i = 0; i < 8; i++, u += from->step_u, v += from->step_v) {
        if (i == count) break;
        slots |= (uint64_t)from->rows[(v >> 16) * from->stride + (u >> 16)] << 8 * i;
    }
    return (bytes16)(halves){slots, 0};
}
#endif

PH_INLINE void sample_span(bool inked, ph_sample_span span, const ph_sampler *from) {
    place u = SPREAD(span.u, from->step_u), v = SPREAD(span.v, from->step_v);
    for (; span.count > 0;
         span.count -= 8, span.to += 8, u += 8 * from->step_u, v += 8 * from->step_v) {
        bytes16 source = gather(from, u, v, span.count);
        if (inked) {
            uint8_t slots[8];
            store8(slots, source);
            ink_row(span.to, slots, 8, from->ink);
        } else {
            store8(span.to, OVER(source, load8(span.to)));
        }
    }
}

static void sample(const ph_sample_span *spans, int32_t count, const ph_sampler *sampler) {
    ph_sampler from = *sampler;
    if (from.ink.map || from.ink.blend)
        for (int32_t i = 0; i < count; i++) sample_span(true, spans[i], &from);
    else
        for (int32_t i = 0; i < count; i++) sample_span(false, spans[i], &from);
}

/* Text */

PH_INLINE void paint_vector(ph_target to, bytes columns, uint8_t slot) {
    PH_UNROLL for (int y = 0; y < 8; y++, to.pixels += to.pitch) {
        if (y == to.height) break;
        bytes clear = (bytes)((columns & (uint8_t)(1 << y)) == 0);
        store(to.pixels, (load(to.pixels) & clear) | (~clear & slot));
    }
}

static void paint(const ph_target *target, const uint8_t *columns, int first_row, uint8_t slot) {
    ph_target to = *target;
    for (int32_t x = 0; x < to.width; x += LANES, to.pixels += LANES) {
        /* Bits that the shift brings in from the next lane land in rows that are not drawn. */
        bytes shown = (bytes)((words)load(columns + x) >> first_row);
        shown &= first_lanes(ph_min(to.width - x, LANES));
        if (to.height == 8)
            paint_vector((ph_target){to.pixels, to.pitch, .height = 8}, shown, slot);
        else
            paint_vector(to, shown, slot);
    }
}

const ph_draw_kernels KERNEL_SET = {
    .sample = sample,
    .paint = paint,
    .merge = merge,
    .copy_tiles = copy_tiles,
    .stamp = {merge_8, merge_16, merge_32, merge_64, merge_wide, merge_pieces, copy_8, copy_16,
              copy_32},
};

#endif
