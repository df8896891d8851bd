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

PH_INLINE uint64_t load8(const uint8_t *from) {
    uint64_t half;
    ph_copy(&half, from, sizeof half);
    return half;
}

/* All ones in the first `count` lanes; `count` is from 0 to LANES. */
PH_INLINE bytes first_lanes(int32_t count) {
    static const uint64_t edge[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return load((const uint8_t *)edge + 32 - count);
}

#define OVER(source, under) ((source) | ((under) & (__typeof__(source))((source) == 0)))

/* Stamps */

/* Draws two padded rows. */
PH_INLINE void stamp_pair(bool solid, int32_t stride, uint8_t *to, ptrdiff_t pitch,
                          const uint8_t *from) {
    if (stride == 8) {
        bytes16 source = load16(from), under = (bytes16)(halves){load8(to), load8(to + pitch)};
        halves both = (halves)(solid ? source : OVER(source, under));
        uint64_t upper = both[0], lower = both[1];
        ph_copy(to, &upper, 8);
        ph_copy(to + pitch, &lower, 8);
        return;
    }
    PH_UNROLL for (int row = 0; row < 2; row++, to += pitch, from += stride) {
        if (stride == 16) {
            bytes16 source = load16(from), result = solid ? source : OVER(source, load16(to));
            ph_copy(to, &result, 16);
            continue;
        }
        PH_UNROLL for (int32_t x = 0; x < stride; x += LANES) {
            bytes source = load(from + x);
            store(to + x, solid ? source : OVER(source, load(to + x)));
        }
    }
}

#define STAMP(name, solid, stride)                                                                 \
    static void name(uint8_t *to, ptrdiff_t pitch, const uint8_t *rows, int32_t width,             \
                     int32_t height) {                                                             \
        (void)width;                                                                               \
        do {                                                                                       \
            PH_UNROLL for (int y = 0; y < PH_STAMP_ROWS; y += 2) {                                 \
                stamp_pair(solid, stride, to, pitch, rows);                                        \
                to += 2 * pitch;                                                                   \
                rows += 2 * (stride);                                                              \
            }                                                                                      \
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
        for (ptrdiff_t x = 0; x < width; x += LANES) {
            bytes source = load(rows + x);
            store(to + x, OVER(source, load(to + x)));
        }
}

/* Clipped and inked rows */

/* There is no branch for transparent pixels: every table leaves what is under slot 0 alone. */
PH_INLINE void blend_row(uint8_t *to, const uint8_t *from, int32_t width, const uint8_t *table) {
    int32_t x = 0;
    for (; x + 8 <= width; x += 8) {
        bytes16 under = (bytes16)(halves){load8(to + x)},
                source = (bytes16)(halves){load8(from + x)};
        halves pairs = (halves)__builtin_shufflevector(under, source, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                       20, 5, 21, 6, 22, 7, 23);
        PH_UNROLL for (int i = 0; i < 8; i++) to[x + i] =
            table[pairs[i / 4] >> i % 4 * 16 & 0xffff];
    }
    for (; x < width; x++) to[x] = table[from[x] << 8 | to[x]];
}

PH_INLINE void ink_row(uint8_t *to, const uint8_t *from, int32_t width, ph_ink ink) {
    if (!ink.map) {
        blend_row(to, from, width, ink.blend);
    } else if (ink.blend) {
        for (int32_t x = 0; x < width; x++) to[x] = ph_ink_pixel(ink, from[x], to[x]);
    } else {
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
    } else {
        for (int32_t y = 0; y < to.height; y++)
            ink_row(to.pixels + y * to.pitch, rows + y * stride, to.width, ink);
    }
}

/* Scaled and turned rows */

/* The slots at the next 8 places from (u, v), with 0 for those past the first `count`. */
PH_INLINE bytes16 gather(const ph_sampler *from, uint32_t u, uint32_t v, int32_t count) {
#if LANES == 32
    words lane = {0, 1, 2, 3, 4, 5, 6, 7};
    words place = (u + lane * from->step_u) >> 16 | ((v + lane * from->step_v) & 0xffff0000U);
    __m256i index =
        _mm256_madd_epi16((__m256i)place, _mm256_set1_epi32((int)(from->stride << 16 | 1)));
    __m256i wanted = _mm256_cmpgt_epi32(_mm256_set1_epi32(count), (__m256i)lane);
    __m256i found = _mm256_mask_i32gather_epi32(_mm256_setzero_si256(), (const int *)from->rows,
                                                index, wanted, 1);
    words packed = (words)_mm256_shuffle_epi8(found, _mm256_set1_epi32(0x0c080400));
    return (bytes16)__builtin_shufflevector(packed, packed, 0, 4, 0, 4);
#else
    uint64_t slots = 0;
    PH_UNROLL for (int i = 0; i < 8; i++, u += from->step_u, v += from->step_v) if (i < count)
        slots |= (uint64_t)from->rows[(v >> 16) * from->stride + (u >> 16)] << 8 * i;
    return (bytes16)(halves){slots};
#endif
}

static void sample(uint8_t *to, int32_t count, uint32_t u, uint32_t v, const ph_sampler *sampler) {
    ph_sampler from = *sampler;
    for (; count > 0; count -= 8, to += 8, u += 8 * from.step_u, v += 8 * from.step_v) {
        bytes16 source = gather(&from, u, v, count);
        if (from.ink.map || from.ink.blend) {
            uint8_t slots[16];
            ph_copy(slots, &source, sizeof slots);
            ink_row(to, slots, 8, from.ink);
        } else {
            bytes16 result = OVER(source, (bytes16)(halves){load8(to)});
            ph_copy(to, &result, 8);
        }
    }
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
        paint_vector(to, shown & first_lanes(ph_min(to.width - x, LANES)), slot);
    }
}

const ph_draw_kernels KERNEL_SET = {
    .sample = sample,
    .paint = paint,
    .merge = merge,
    .stamp = {merge_8, merge_16, merge_32, merge_64, merge_wide, copy_8, copy_16, copy_32},
};

#endif
