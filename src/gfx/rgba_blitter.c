/* The full-colour blitter. rgba.h describes it. */
#include "base/bytes.h"
#include "gfx/screen.h"

#if PH_HAS_FULL_COLOR

/* The pixels in a buffer, and in the longest of its rows. Kernels may read a piece past the end. */
enum { BUFFER = 2048, LINE = 512 };

static ph_target buffer_target(uint32_t *buffer, int32_t width, int32_t height) {
    return (ph_target){(uint8_t *)buffer, (ptrdiff_t)ph_align((size_t)width, PH_RGBA_PIECE) * 4,
                       width, height};
}

ph_brush ph_rgba_brush(ph_color color, ph_blend mode) {
    bool copies = mode == PH_BLEND_NORMAL && color >> 24 == PH_OPAQUE;
    return (ph_brush){.slot = color >> 24 != 0,
                      .op = (uint8_t)(copies ? PH_OP_COPY : (ph_rgba_op)mode),
                      .pixel = ph_premultiply(color)};
}

static void point(uint8_t *to, ph_brush brush) {
    uint32_t *pixel = (void *)to;
    *pixel = brush.op == PH_OP_COPY ? brush.pixel : ph_rgba_combine(brush.op, brush.pixel, *pixel);
}

static void line(const ph_line_steps *steps, ph_brush brush) {
    ph_line_walk(*steps, sizeof(uint32_t), point, brush);
}

static bool recolors(const ph_ink *ink) {
    return ink->recoloring || ink->thinning;
}

/* Flashes and tints count as opaque, as they do with a palette. */
static ph_recoloring recoloring_of(const ph_ink *ink) {
    const ph_sprite_style *style = ink->recoloring;
    ph_color color = !style ? 0 : style->flash ? style->flash : style->tint;
    uint32_t opacity = PH_OPAQUE - ink->thinning;
    return (ph_recoloring){
        .remap = style ? style->remap : NULL,
        .whitens = style && style->flash,
        .factor = ph_premultiply(opacity << 24 | ((color ? color : PH_WHITE) & 0xffffff))};
}

static ph_rgba_op op_for(const ph_rgba_image *image, const ph_ink *ink) {
    return ink->mode || ink->thinning ? (ph_rgba_op)ink->mode : image->op;
}

/* The part of a target that a buffer can hold, from (x, y) on. */
static ph_target block_of(const ph_target *to, int32_t x, int32_t y) {
    int32_t width = ph_min(to->width - x, LINE), rows = to->height - y;
    int32_t stride = (int32_t)ph_align((size_t)ph_min(to->width, LINE), PH_RGBA_PIECE);
    if (rows * stride > BUFFER) rows = BUFFER / stride;
    return (ph_target){to->pixels + y * to->pitch + x * 4, to->pitch, width, rows};
}

/* Draws a block, whose pixels may be in `buffer` already. */
static void draw_recolored(const ph_target *block, uint32_t *buffer, const uint32_t *rows,
                           ptrdiff_t stride, bool mirrored, const ph_recoloring *how,
                           ph_rgba_op op) {
    ph_target staged = buffer_target(buffer, block->width, block->height);
    ph_screen.rgba->recolor(&staged, rows, stride, mirrored, how);
    ph_screen.rgba->combine(block, buffer, staged.pitch / 4, op);
}

static void layer(const ph_target *to, const ph_sprite *sprite, uint32_t index, ph_point from,
                  bool mirrored, const ph_ink *ink) {
    const ph_rgba_image *image = &sprite->images[index];
    const uint32_t *rows = image->rows + (ptrdiff_t)from.y * image->stride;
    if (!mirrored && !recolors(ink)) {
        ph_screen.rgba->combine(to, rows + from.x, image->stride, op_for(image, ink));
        return;
    }
    _Alignas(32) uint32_t buffer[BUFFER];
    ph_recoloring how = recoloring_of(ink);
    ph_target block = {0};
    for (int32_t y = 0; y < to->height; y += block.height)
        for (int32_t x = 0; x < to->width; x += block.width) {
            block = block_of(to, x, y);
            int32_t left =
                mirrored ? sprite->layers[index].width - from.x - x - block.width : from.x + x;
            draw_recolored(&block, buffer, rows + (ptrdiff_t)y * image->stride + left,
                           image->stride, mirrored, &how, op_for(image, ink));
        }
}

void ph_rgba_cover(const ph_target *to, const uint8_t *coverage, ptrdiff_t stride, ph_brush brush) {
    _Alignas(32) uint32_t buffer[BUFFER];
    ph_recoloring how = {.whitens = true, .factor = brush.pixel};
    ph_target block = {0};
    for (int32_t y = 0; y < to->height; y += block.height)
        for (int32_t x = 0; x < to->width; x += block.width) {
            block = block_of(to, x, y);
            ptrdiff_t padded = buffer_target(buffer, block.width, 1).pitch / 4;
            for (ptrdiff_t row = 0; row < block.height; row++)
                for (ptrdiff_t i = 0; i < block.width; i++)
                    buffer[row * padded + i] = (uint32_t)coverage[(y + row) * stride + x + i] << 24;
            draw_recolored(&block, buffer, buffer, padded, false, &how,
                           brush.op == PH_OP_COPY ? PH_OP_OVER : brush.op);
        }
}

static void sample(const ph_sample_span *span, int32_t count, const ph_sampler *sampler) {
    const ph_sampler from = *sampler;
    const uint32_t *rows = (const void *)from.rows;
    ph_recoloring how = recoloring_of(&from.ink);
    _Alignas(32) uint32_t buffer[LINE];
    for (const ph_sample_span *end = span + count; span < end; span++)
        for (ph_sample_span rest = *span; rest.count > 0; rest.count -= LINE, rest.to += LINE * 4) {
            ph_target row = {rest.to, ph_screen.pitch, ph_min(rest.count, LINE), 1};
            for (ptrdiff_t i = 0; i < row.width; i++, rest.u += from.step_u, rest.v += from.step_v)
                buffer[i] = rows[(rest.v >> 16) * from.stride + (rest.u >> 16)];
            if (recolors(&from.ink))
                draw_recolored(&row, buffer, buffer, 0, false, &how, from.ink.mode);
            else
                ph_screen.rgba->combine(&row, buffer, 0, from.ink.mode);
        }
}

/* Fills `buffer` with what a row of a layer shows of a slice, from the screen position `x` on. */
static void repeat_across(uint32_t *buffer, int32_t count, const uint32_t *row,
                          const ph_alpha_layer *place, ph_slice across, int32_t x) {
    int32_t phase = (x - across.start) % across.period, first = ph_min(count, across.period);
    for (int32_t i = 0; i < first; i++, phase++) {
        if (phase == across.period) phase = 0;
        uint32_t column = (uint32_t)(across.source + phase - place->x);
        buffer[i] = column < place->width ? row[column] : 0;
    }
    for (int32_t done = first; done < count; done *= 2)
        ph_copy(buffer + done, buffer, (size_t)ph_min(done, count - done) * sizeof *buffer);
}

/* Each row of the art is repeated across once, and then drawn wherever it recurs going down. */
static void fill_slices(const ph_sprite *sprite, uint32_t index, ph_slice across, ph_slice down,
                        ph_rgba_op op) {
    const ph_alpha_layer *place = &sprite->layers[index];
    const ph_rgba_image *image = &sprite->images[index];
    ph_area area = ph_area_cut(ph_screen.clip,
                               (ph_rect){across.start, down.start, across.length, down.length});
    _Alignas(32) uint32_t buffer[LINE];
    for (int32_t y = area.top; y < ph_min(area.bottom, area.top + down.period); y++) {
        int32_t row = down.source + (y - down.start) % down.period - place->y;
        for (int32_t x = area.left; row >= 0 && row < place->height && x < area.right; x += LINE) {
            ph_target to = {ph_screen_at(x, y), (ptrdiff_t)ph_screen.pitch * down.period,
                            ph_min(area.right - x, LINE),
                            (area.bottom - y + down.period - 1) / down.period};
            repeat_across(buffer, to.width, image->rows + (ptrdiff_t)row * image->stride, place,
                          across, x);
            ph_screen.rgba->combine(&to, buffer, 0, op);
        }
    }
}

static void window(const ph_sprite *sprite, uint32_t index, const ph_slice across[3],
                   const ph_slice down[3], ph_ink ink) {
    /* Even an opaque layer may be trimmed, and so leave clear pixels. */
    ph_rgba_op op = op_for(&sprite->images[index], &ink);
    for (int part = 0; part < 9; part++)
        fill_slices(sprite, index, across[part % 3], down[part / 3],
                    op == PH_OP_COPY ? PH_OP_CUTOUT : op);
}

/* Kernels may touch a vector past the end of a row, so a fade is drawn in a buffer. */
void ph_rgba_expand(const ph_platform_frame *frame, void *to, int pitch) {
    _Alignas(32) uint32_t buffer[LINE];
    for (ptrdiff_t y = 0; y < frame->height; y++)
        for (int32_t x = 0, count = 0; x < frame->width; x += count) {
            const void *from = frame->pixels + y * frame->pitch + x * 4;
            count = frame->fade ? ph_min(frame->width - x, LINE) : frame->width;
            if (frame->fade) {
                ph_copy(buffer, from, (size_t)count * 4);
                ph_target faded = buffer_target(buffer, count, 1);
                ph_screen.rgba->fill(&faded, (ph_brush){.op = PH_OP_OVER, .pixel = frame->fade});
                from = buffer;
            }
            ph_copy((uint8_t *)to + y * pitch + x * 4, from, (size_t)count * 4);
        }
}

ph_blitter ph_rgba_blitter(const ph_rgba_kernels *kernels) {
    return (ph_blitter){.point = point,
                        .fill = kernels->fill,
                        .line = line,
                        .mask = kernels->mask,
                        .layer = layer,
                        .sample = sample,
                        .window = window,
                        .margin = 16,
                        .memory = ph_rgba_memory,
                        .prepare = ph_rgba_prepare};
}

#endif
