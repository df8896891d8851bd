/* The kernels that a 486 runs. They draw sprites from their stored runs, four bytes at a time. */
#include "gfx/kernels.h"

#include "base/bytes.h"

enum { LONG_RUN = 64 };

typedef enum run_mode { COPIED, REVERSED, BLENDED, INKED, INKED_REVERSED } run_mode;

PH_INLINE uint32_t word_at(const uint8_t *bytes) {
    uint32_t word;
    ph_copy(&word, bytes, sizeof word);
    return word;
}

PH_INLINE void put_word(uint8_t *bytes, uint32_t word) {
    ph_copy(bytes, &word, sizeof word);
}

/* The last word overlaps the one before it, which saves a loop over the odd bytes. */
PH_INLINE void copy_run(uint8_t *to, const uint8_t *from, int32_t count) {
    if (count < 4) {
        if (count == 0) return;
        to[0] = from[0];
        to[count >> 1] = from[count >> 1];
        to[count - 1] = from[count - 1];
    } else if (count < LONG_RUN) {
        put_word(to + count - 4, word_at(from + count - 4));
        for (int32_t i = 0; i < count - 4; i += 4) put_word(to + i, word_at(from + i));
    } else {
        ph_copy(to, from, (size_t)count);
    }
}

PH_INLINE void reverse_run(uint8_t *end, const uint8_t *from, int32_t count) {
    for (; count >= 4; count -= 4, from += 4) put_word(end -= 4, __builtin_bswap32(word_at(from)));
    while (count-- > 0) *--end = *from++;
}

/* Draws slots from `x` pixels into a row, counted from its right end in the reversed modes. */
PH_INLINE void draw_run(run_mode mode, uint8_t *row, int32_t width, int32_t x, const uint8_t *from,
                        int32_t count, ph_ink ink) {
    uint8_t *to = mode == REVERSED || mode == INKED_REVERSED ? row + width - x : row + x;
    switch (mode) {
    case COPIED: copy_run(to, from, count); break;
    case REVERSED: reverse_run(to, from, count); break;
    case BLENDED:
        for (int32_t i = 0; i < count; i++) to[i] = ink.blend[from[i] << 8 | to[i]];
        break;
    case INKED:
        for (int32_t i = 0; i < count; i++) to[i] = ph_ink_pixel(ink, from[i], to[i]);
        break;
    case INKED_REVERSED:
        for (int32_t i = 0; i < count; i++) to[~i] = ph_ink_pixel(ink, from[i], to[~i]);
        break;
    }
}

PH_INLINE const uint8_t *row_end(const uint8_t *row) {
    uint16_t size;
    ph_copy(&size, row, sizeof size);
    return row + sizeof size + size;
}

PH_INLINE void draw_runs(run_mode mode, bool cut, ph_target to, const uint8_t *from, int32_t left,
                         ph_ink ink) {
    for (int32_t y = 0; y < to.height; y++) {
        const uint8_t *end = row_end(from);
        uint8_t *row = to.pixels + y * to.pitch;
        int32_t x = cut ? -left : 0;
        for (from += 2; from < end && (!cut || x < to.width);) {
            int32_t start = x + from[0], count = from[1];
            x = start + count;
            if (!cut) {
                draw_run(mode, row, to.width, start, from + 2, count, ink);
            } else {
                int32_t first = ph_max(start, 0), shown = ph_min(x, to.width) - first;
                if (shown > 0)
                    draw_run(mode, row, to.width, first, from + 2 + (first - start), shown, ink);
            }
            from += 2 + count;
        }
        from = end;
    }
}

PH_INLINE void decode(run_mode mode, ph_target to, const ph_plate *plate, const uint8_t *pixels,
                      int32_t left, int32_t top, ph_ink ink) {
    if (plate->solid) {
        int32_t stride = plate->width;
        pixels += top * stride + left;
        for (int32_t y = 0; y < to.height; y++)
            draw_run(mode, to.pixels + y * to.pitch, to.width, 0, pixels + y * stride, to.width,
                     ink);
        return;
    }
    while (top-- > 0) pixels = row_end(pixels);
    if (mode <= REVERSED && to.width == plate->width)
        draw_runs(mode, false, to, pixels, 0, ink);
    else
        draw_runs(mode, true, to, pixels, left, ink);
}

/* Tiles are the bulk of a frame, so their usual widths get loops with no inner loop. */
PH_INLINE void copy_rows(ph_target to, const uint8_t *from, int32_t width) {
    for (int32_t y = 0; y < to.height; y++, from += width) {
        uint8_t *row = to.pixels + y * to.pitch;
        PH_UNROLL for (int32_t x = 0; x < width; x += 4) put_word(row + x, word_at(from + x));
    }
}

void ph_plate_decode(const ph_target *to, const ph_plate *plate, const uint8_t *pixels,
                     int32_t left, int32_t top, bool backwards, const ph_ink *ink) {
    if (ink->map || ink->blend) {
        if (backwards)
            decode(INKED_REVERSED, *to, plate, pixels, left, top, *ink);
        else if (ink->map)
            decode(INKED, *to, plate, pixels, left, top, *ink);
        else
            decode(BLENDED, *to, plate, pixels, left, top, *ink);
    } else if (backwards) {
        decode(REVERSED, *to, plate, pixels, left, top, *ink);
    } else if (plate->solid && plate->width == 16 && to->width == 16) {
        copy_rows(*to, pixels + top * 16, 16);
    } else if (plate->solid && plate->width == 8 && to->width == 8) {
        copy_rows(*to, pixels + top * 8, 8);
    } else {
        decode(COPIED, *to, plate, pixels, left, top, *ink);
    }
}

/* Nothing is unpacked for these kernels, so they always sample the scratch block. Its stride is a
 * constant, which spares a slow multiplication for each pixel. */
PH_INLINE void sample_span(ph_ink ink, ph_sample_span span, ph_sampler from) {
    for (uint8_t *end = span.to + span.count; span.to < end; span.to++) {
        uint8_t slot = from.rows[(span.v >> 16) * PH_SCRATCH_SIDE + (span.u >> 16)];
        if (slot) *span.to = ph_ink_pixel(ink, slot, *span.to);
        span.u += from.step_u;
        span.v += from.step_v;
    }
}

static void sample(const ph_sample_span *spans, int32_t count, const ph_sampler *sampler) {
    if (sampler->ink.map || sampler->ink.blend)
        for (int32_t i = 0; i < count; i++) sample_span(sampler->ink, spans[i], *sampler);
    else
        for (int32_t i = 0; i < count; i++) sample_span((ph_ink){0}, spans[i], *sampler);
}

static void paint(const ph_target *target, const uint8_t *columns, int first_row, uint8_t slot) {
    ph_target to = *target;
    uint32_t rows = (1U << to.height) - 1;
    for (int32_t x = 0; x < to.width; x++) {
        ptrdiff_t at = x;
        for (uint32_t bits = (uint32_t)columns[x] >> first_row & rows; bits; bits >>= 1) {
            if (bits & 1) to.pixels[at] = slot;
            at += to.pitch;
        }
    }
}

const ph_draw_kernels ph_plain_draw_kernels = {.sample = sample, .paint = paint};
