/* The blitter that needs no vectors. Under DOS its blits are compiled frames. */
#include "gfx/blit_parts.h"
#include "gfx/compiled.h"

enum { SHORT_ROW = 4 };

void ph_plain_point(uint8_t *to, ph_brush brush) {
    *to = brush.blend ? brush.blend[*to] : brush.slot;
}

void ph_plain_fill(const ph_target *to, ph_brush brush) {
    ptrdiff_t width = to->width, pitch = to->pitch;
    uint8_t *row = to->pixels;
    int32_t rows = to->height;
    if (brush.blend)
        for (; rows > 0; rows--, row += pitch)
            for (ptrdiff_t x = 0; x < width; x++) row[x] = brush.blend[row[x]];
    else if (width <= SHORT_ROW)
        for (; rows > 0; rows--, row += pitch)
            row[0] = row[(width - 1) >> 1] = row[width >> 1] = row[width - 1] = brush.slot;
    else
        for (; rows > 0; rows--, row += pitch) ph_fill(row, brush.slot, (size_t)width);
}

void ph_plain_line(const ph_line_steps *line, ph_brush brush) {
    ph_line_walk(*line, 1, ph_plain_point, brush);
}

/* Nothing is unpacked for this blitter, so it always samples the scratch block. Its stride is a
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

static void mask(const ph_target *target, const uint8_t *columns, int first_row, ph_brush brush) {
    ph_target to = *target;
    uint8_t slot = brush.slot;
    uint32_t rows = (1U << to.height) - 1;
    int32_t x = 0;
    /* Four columns at a time: a row's bits become masks for its four pixels. */
    for (uint32_t slots = slot * PH_EACH_BYTE; x + 4 <= to.width; x += 4) {
        uint32_t bits =
            ph_word_at(columns + x) >> first_row & (rows & 0xffU >> first_row) * PH_EACH_BYTE;
        if (!bits) continue;
        ptrdiff_t at = x;
        for (; !(bits & PH_EACH_BYTE); bits >>= 1) at += to.pitch;
        for (; bits; at += to.pitch) {
            uint32_t set = bits & PH_EACH_BYTE, under = ph_word_at(to.pixels + at);
            ph_word_put(to.pixels + at, under ^ ((under ^ slots) & set * 0xff));
            bits = (bits ^ set) >> 1;
        }
    }
    for (; x < to.width; x++) {
        ptrdiff_t at = x;
        for (uint32_t bits = (uint32_t)columns[x] >> first_row & rows; bits; bits >>= 1) {
            if (bits & 1) to.pixels[at] = slot;
            at += to.pitch;
        }
    }
}

const ph_blitter ph_plain_blitter = {
    .point = ph_plain_point,
    .fill = ph_plain_fill,
    .line = ph_plain_line,
    .mask = mask,
    .layer = ph_plain_layer,
    .sample = sample,
    .window = ph_plain_window,
#if PH_COMPILES_SPRITES
    .margin = 64,
    .memory = ph_compiled_memory,
    .prepare = ph_compiled_prepare,
    .tiles = ph_compiled_tiles,
#endif
};
