/* The pair finder's inner steps, each in a plain form and one for vectors, with the same results.
 */
#ifndef PH_PHYSICS_LANES_H
#define PH_PHYSICS_LANES_H

#include "base/bytes.h"
#include "base/kernels.h"
#include "physics/grid.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#define PH_KERNEL static inline __attribute__((always_inline))

/** What packing learns of the boxes. */
typedef struct ph_grid_survey {
    ph_grid_box extent;
    uint32_t heights; /**< Their sum, in pixels. */
} ph_grid_survey;

/** So many heights cannot overflow their sum. */
#define PH_SURVEY_MOST 32768U

PH_KERNEL ph_grid_box ph_grid_box_union(ph_grid_box a, ph_grid_box b) {
    return (ph_grid_box){(int16_t)ph_min(a.left, b.left), (int16_t)ph_min(a.top, b.top),
                         (int16_t)ph_min(a.not_right, b.not_right),
                         (int16_t)ph_min(a.not_bottom, b.not_bottom)};
}

/* One axis at a time, which is all that a 486 has registers for. Returns the length in pixels. */
PH_KERNEL uint32_t ph_pack_axis(ph_fix from, ph_fix to, int16_t *low, int16_t *not_high,
                                int32_t *least, int32_t *most) {
    int32_t start = ph_floor(from), end = ph_floor(to);
    if (__builtin_expect(start > end, 0)) end = start, start = ph_floor(to);
    *low = (int16_t)start;
    *not_high = (int16_t)~end;
    if (__builtin_expect(start < *least, 0)) *least = start;
    if (__builtin_expect(end > *most, 0)) *most = end;
    return (uint32_t)(end - start + 1);
}

PH_KERNEL void ph_pack_plain(const ph_collider *colliders, uint32_t count, ph_grid_box *box,
                             ph_grid_survey *survey) {
    ph_grid_box all = survey->extent;
    int32_t left = all.left, top = all.top, right = ~all.not_right, bottom = ~all.not_bottom;
    uint32_t heights = survey->heights;
    for (const ph_collider *one = colliders; one < colliders + count; one++, box++) {
        ph_pack_axis(one->bounds.left, one->bounds.right, &box->left, &box->not_right, &left,
                     &right);
        heights += ph_pack_axis(one->bounds.top, one->bounds.bottom, &box->top, &box->not_bottom,
                                &top, &bottom);
    }
    *survey =
        (ph_grid_survey){{(int16_t)left, (int16_t)top, (int16_t)~right, (int16_t)~bottom}, heights};
}

PH_KERNEL uint32_t ph_cell_at(const ph_grid_layout *layout, int32_t x, int32_t y) {
    return ((uint32_t)(y - layout->top) >> layout->row_shift) * layout->columns +
           ((uint32_t)(x - layout->left) >> layout->column_shift);
}

PH_KERNEL void ph_locate_plain(ph_grid_layout layout, const ph_grid_box *boxes, uint32_t count,
                               ph_grid_span *spans) {
    for (uint32_t i = 0; i < count; i++)
        spans[i] = (ph_grid_span){ph_cell_at(&layout, boxes[i].left, boxes[i].top),
                                  ph_cell_at(&layout, ~boxes[i].not_right, ~boxes[i].not_bottom)};
}

PH_KERNEL bool ph_meets_plain(const ph_grid_box *a, const ph_grid_box *b) {
    return b->top + a->not_bottom < 0 && a->top + b->not_bottom < 0 && b->left + a->not_right < 0 &&
           a->left + b->not_right < 0;
}

#if defined(__SSE2__)

/* Two boxes, with each edge where the opposite one was: what a box that meets it must not exceed.
 */
PH_KERNEL __m128i ph_limits_of(__m128i boxes) {
    return ~_mm_shuffle_epi32(boxes, _MM_SHUFFLE(2, 3, 0, 1));
}

PH_KERNEL void ph_pack_vector(const ph_collider *colliders, uint32_t count, ph_grid_box *boxes,
                              ph_grid_survey *survey) {
    __m128i extent = _mm_set1_epi16(INT16_MAX), sums = _mm_setzero_si128();
    for (size_t i = 0; i + 1 < count; i += 2) {
        __m128i first = _mm_loadu_si128((const void *)&colliders[i].bounds);
        __m128i second = _mm_loadu_si128((const void *)&colliders[i + 1].bounds);
        __m128i both = _mm_packs_epi32(_mm_srai_epi32(first, 16), _mm_srai_epi32(second, 16)) ^
                       _mm_setr_epi32(0, -1, 0, -1);
        both = _mm_min_epi16(both, ph_limits_of(both));
        _mm_storeu_si128((void *)&boxes[i], both);
        extent = _mm_min_epi16(extent, both);
        sums = _mm_add_epi32(sums, _mm_srai_epi32(both, 16));
    }
    ph_grid_box extents[2];
    uint32_t sum[4];
    ph_copy(extents, &extent, sizeof extents);
    ph_copy(sum, &sums, sizeof sum);
    survey->extent = ph_grid_box_union(survey->extent, ph_grid_box_union(extents[0], extents[1]));
    survey->heights -= sum[0] + sum[1] + sum[2] + sum[3];
    ph_pack_plain(colliders + count / 2 * 2, count % 2, boxes + count / 2 * 2, survey);
}

PH_KERNEL __m128i ph_for_x_and_y(uint32_t x, uint32_t y) {
    return (__m128i)((uint32_t __attribute__((vector_size(16)))){0} + (y << 16 | (x & 0xffffU)));
}

PH_KERNEL void ph_locate_vector(ph_grid_layout layout, const ph_grid_box *boxes, uint32_t count,
                                ph_grid_span *spans) {
    __m128i origin = ph_for_x_and_y((uint32_t)layout.left, (uint32_t)layout.top);
    __m128i scale = ph_for_x_and_y(65536U >> layout.column_shift, 65536U >> layout.row_shift);
    __m128i pitch = ph_for_x_and_y(1, layout.columns);
    for (size_t i = 0; i < count; i += 2) {
        __m128i edges = _mm_loadu_si128((const void *)&boxes[i]) ^ _mm_setr_epi32(0, -1, 0, -1);
        __m128i places = _mm_mulhi_epu16(_mm_sub_epi16(edges, origin), scale);
        _mm_storeu_si128((void *)&spans[i], _mm_madd_epi16(places, pitch));
    }
}

/** A bit for each of the four boxes at `others` that meets `box`. */
PH_KERNEL uint32_t ph_meets_vector(ph_grid_box box, const ph_grid_box *others) {
    int64_t bits = 0;
    ph_copy(&bits, &box, sizeof bits);
    __m128i limits = ph_limits_of(_mm_set1_epi64x(bits));
    __m128i beyond =
        _mm_packs_epi16(_mm_cmpgt_epi16(_mm_loadu_si128((const void *)others), limits),
                        _mm_cmpgt_epi16(_mm_loadu_si128((const void *)&others[2]), limits));
    return (uint32_t)_mm_movemask_ps((__m128)_mm_cmpeq_epi32(beyond, _mm_setzero_si128()));
}

#else

#define ph_pack_vector ph_pack_plain
#define ph_locate_vector ph_locate_plain

PH_KERNEL uint32_t ph_meets_vector(ph_grid_box box, const ph_grid_box *others) {
    typedef int16_t edges __attribute__((vector_size(16)));
    typedef uint64_t halves __attribute__((vector_size(16)));
    edges limits = ~(edges){box.not_right, box.not_bottom, box.left, box.top,
                            box.not_right, box.not_bottom, box.left, box.top};
    uint32_t bits = 0;
    for (int i = 0; i < 4; i += 2) {
        edges two;
        ph_copy(&two, others + i, sizeof two);
        halves beyond = (halves)(two > limits);
        bits |= ((beyond[0] ? 0U : 1U) | (beyond[1] ? 0U : 2U)) << i;
    }
    return bits;
}

#endif

static inline bool ph_grid_uses_vectors(void) {
    return PH_HAS_VECTORS && ph_kernels_current() != PH_KERNELS_PLAIN;
}

#endif
