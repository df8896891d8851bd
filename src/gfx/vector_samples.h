/* The vector kernel for scaled and turned rows. As for translucency, offsets are worked out first
 * and read afterwards. They are packed end to end, so that none is read in vain. */
#if defined(BLITTER) && !defined(PH_GFX_VECTOR_SAMPLES_H)
#define PH_GFX_VECTOR_SAMPLES_H

#include "gfx/vector_rows.h"

enum { PART = 32, PARTS = 64, SHORTS = PH_VECTOR_SIZE / 2 };

/* Up to PART pixels of a row. */
typedef struct part {
    uint8_t *to;
    ptrdiff_t count;
} part;

/* How far each pixel of a part is from the first: the fractions along each axis, with their top
 * bits turned over to compare as signed numbers, and the whole pixels as an offset. */
typedef struct part_steps {
    ph_vu16 u[PART / SHORTS], v[PART / SHORTS], offset[PART / SHORTS];
} part_steps;

PH_INLINE ph_vu16 whole_pixels(ph_vu16 count, uint32_t step) {
    ph_vu16 low = count * (uint16_t)(step & 0xff), middle = count * (uint16_t)(step >> 8 & 0xff);
    return count * (uint16_t)(step >> 16) + ((middle + (low >> 8)) >> 8);
}

PH_INLINE part_steps steps_of(const ph_sampler *from) {
    static const uint16_t counting[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    ph_vu16 count = (ph_vu16)ph_vload(counting);
    part_steps made;
    PH_UNROLL for (int i = 0; i < PART / SHORTS; i++, count += SHORTS) {
        made.u[i] = count * (uint16_t)from->step_u ^ 0x8000;
        made.v[i] = count * (uint16_t)from->step_v ^ 0x8000;
        made.offset[i] = whole_pixels(count, from->step_u) +
                         whole_pixels(count, from->step_v) * (uint16_t)from->stride;
    }
    return made;
}

/* All ones where a fraction of a step and that of `start` come to a whole pixel. */
PH_INLINE ph_vu16 carries(ph_vu16 fractions, uint32_t start) {
    return (ph_vu16)((ph_vi16)fractions > (ph_vi16)((ph_vu16){0} + (uint16_t)(start ^ 0x7fff)));
}

PH_INLINE void write_offsets(uint16_t *offsets, const part_steps *steps, uint32_t u, uint32_t v,
                             uint32_t stride) {
    uint16_t first = (uint16_t)((v >> 16) * stride + (u >> 16));
    PH_UNROLL for (int i = 0; i < PART / SHORTS; i++) ph_vstore(
        offsets + i * SHORTS, (ph_vu8)(steps->offset[i] + first - carries(steps->u[i], u) +
                                       (carries(steps->v[i], v) & (uint16_t)stride)));
}

__attribute__((noinline)) static void draw_parts(const part *one, const part *end,
                                                 uint16_t *offsets, ptrdiff_t count,
                                                 const ph_sampler *sampler) {
    const ph_sampler from = *sampler;
    _Alignas(16) uint8_t slots[(PARTS + 1) * PART];
    ph_fill(offsets + count, 0, 16 * sizeof *offsets);
    for (ptrdiff_t i = 0; i < count; i += 16)
        ph_store16(slots + i, look_up(from.rows, offsets + i));
    const uint8_t *next = slots;
    if (!from.ink.map && !from.ink.blend)
        for (; one < end; next += one++->count) {
            const part each = *one;
            PH_UNROLL for (int x = 0; x < PART; x += PH_VECTOR_SIZE) merge_vector(
                false, each.to + x, ph_vload(next + x) & ph_vload(edge_before(each.count) + x), 0);
        }
    for (; one < end; next += one++->count) ink_row(one->to, next, (int32_t)one->count, from.ink);
}

static void sample(const ph_sample_span *span, int32_t count, const ph_sampler *sampler) {
    const ph_sampler from = *sampler;
    const part_steps steps = steps_of(&from);
    uint16_t offsets[(PARTS + 1) * PART], *offset = offsets;
    part parts[PARTS], *next = parts;
    for (const ph_sample_span *end = span + count; span < end; span++)
        for (ph_sample_span rest = *span; rest.count > 0; rest.count -= PART, rest.to += PART) {
            write_offsets(offset, &steps, rest.u, rest.v, from.stride);
            *next = (part){rest.to, ph_min(rest.count, PART)};
            offset += next++->count;
            rest.u += PART * from.step_u;
            rest.v += PART * from.step_v;
            if (next < parts + PARTS) continue;
            draw_parts(parts, next, offsets, offset - offsets, sampler);
            next = parts;
            offset = offsets;
        }
    draw_parts(parts, next, offsets, offset - offsets, sampler);
}

#endif
