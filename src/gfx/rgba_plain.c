/* The full-colour kernels, a pixel at a time. */
#include "gfx/rgba.h"

#if PH_HAS_FULL_COLOR

static uint32_t *row_of(const ph_target *to, ptrdiff_t y) {
    return (void *)(to->pixels + y * to->pitch);
}

static void put(uint32_t *to, ph_rgba_op op, uint32_t source) {
    *to = ph_rgba_combine(op, source, *to);
}

static void combine(const ph_target *to, const uint32_t *rows, ptrdiff_t stride, ph_rgba_op op) {
    for (ptrdiff_t y = 0; y < to->height; y++)
        for (ptrdiff_t x = 0; x < to->width; x++) put(row_of(to, y) + x, op, rows[y * stride + x]);
}

static uint32_t recolored(uint32_t pixel, const ph_recoloring *how) {
    uint32_t alpha = ph_rgba_alpha(pixel), result = pixel;
    for (const ph_color_swap *swap = how->remap; swap && swap->from; swap++)
        if (pixel == ph_rgba_multiply(PH_RGB(swap->from), alpha))
            result = ph_rgba_multiply(PH_RGB(swap->to), alpha);
    return ph_rgba_multiply(how->whitens ? alpha : result, how->factor);
}

static void recolor(const ph_target *to, const uint32_t *rows, ptrdiff_t stride, bool mirrored,
                    const ph_recoloring *how) {
    for (ptrdiff_t y = 0; y < to->height; y++)
        for (ptrdiff_t x = 0; x < to->width; x++)
            row_of(to, y)[x] =
                recolored(rows[y * stride + (mirrored ? to->width - 1 - x : x)], how);
}

static void light(const ph_target *to, const uint32_t *levels) {
    for (ptrdiff_t x = 0; x < to->width; x++) {
        uint32_t level = levels[x / 2];
        uint32_t factor = PH_RGB((level >> 4 & 0xff0000) | (level >> 2 & 0xff00) | (level & 0xff));
        for (ptrdiff_t y = 0; y < to->height; y++)
            row_of(to, y)[x] = ph_rgba_multiply(row_of(to, y)[x], factor);
    }
}

static void fill(const ph_target *to, ph_brush brush) {
    for (ptrdiff_t y = 0; y < to->height; y++)
        for (ptrdiff_t x = 0; x < to->width; x++) put(row_of(to, y) + x, brush.op, brush.pixel);
}

static void mask(const ph_target *to, const uint8_t *columns, int first_row, ph_brush brush) {
    for (int y = 0; y < to->height; y++)
        for (ptrdiff_t x = 0; x < to->width; x++)
            if (columns[x] >> (first_row + y) & 1) put(row_of(to, y) + x, brush.op, brush.pixel);
}

const ph_rgba_kernels ph_plain_rgba = {
    .combine = combine, .recolor = recolor, .light = light, .fill = fill, .mask = mask};

#endif
