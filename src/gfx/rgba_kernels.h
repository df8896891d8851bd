/* The full-colour kernels, written once for every width of vector. A file defines KERNELS, the name
 * to give them, and then includes this. rgba_plain.c has the same for single pixels. */
#ifdef KERNELS

#include "base/simd.h"
#include "gfx/rgba.h"
#include "gfx/screen.h"

enum { LANES = PH_VECTOR_SIZE / 4 };

/* Calls `kernel` with `op` as a constant, so that each op gets a loop of its own. */
#define WITH_CONSTANT_OP(kernel, op, ...)                                                          \
    switch (op) {                                                                                  \
    case PH_OP_OVER: kernel(PH_OP_OVER, __VA_ARGS__); break;                                       \
    case PH_OP_ADD: kernel(PH_OP_ADD, __VA_ARGS__); break;                                         \
    case PH_OP_MULTIPLY: kernel(PH_OP_MULTIPLY, __VA_ARGS__); break;                               \
    case PH_OP_SCREEN: kernel(PH_OP_SCREEN, __VA_ARGS__); break;                                   \
    case PH_OP_CUTOUT: kernel(PH_OP_CUTOUT, __VA_ARGS__); break;                                   \
    default: kernel(PH_OP_COPY, __VA_ARGS__);                                                      \
    }

PH_INLINE ph_vu8 repeated(uint32_t pixel) {
    return (ph_vu8)((ph_vu32){0} + pixel);
}

/* All ones in the first `count` pixels. */
PH_INLINE ph_vu8 first_pixels(int32_t count) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (ph_vu8)((ph_vi32)ph_vload(numbers) < count);
}

PH_INLINE ph_vu8 same_pixels(ph_vu8 a, ph_vu8 b) {
    return (ph_vu8)((ph_vu32)a == (ph_vu32)b);
}

PH_INLINE ph_vu8 either(ph_vu8 mask, ph_vu8 yes, ph_vu8 no) {
    return (yes & mask) | (no & ~mask);
}

/* Each pixel's alpha, in both of its 16-bit lanes. */
PH_INLINE ph_vu16 wide_alpha(ph_vu8 pixels) {
    return ph_vrepeat_odd((ph_vu16)pixels >> 8);
}

PH_INLINE ph_vu8 alpha_of(ph_vu8 pixels) {
    ph_vu16 alpha = wide_alpha(pixels);
    return (ph_vu8)(alpha | alpha << 8);
}

/* `pixels` times the alpha of `by`. */
PH_INLINE ph_vu8 scaled(ph_vu8 pixels, ph_vu8 by) {
    ph_vu16 alpha = wide_alpha(by);
    return ph_vscale8(pixels, alpha, alpha);
}

PH_INLINE ph_vu8 combined(ph_rgba_op op, ph_vu8 source, ph_vu8 under) {
    switch (op) {
    case PH_OP_OVER: return ph_vadd8(source, scaled(under, ~source));
    case PH_OP_ADD: return ph_vadd8(source, under);
    case PH_OP_MULTIPLY:
        return ph_vadd8(ph_vmultiply8(under, ph_vadd8(source, ~alpha_of(source))),
                        scaled(source, ~under));
    case PH_OP_SCREEN: return ph_vadd8(source, ph_vmultiply8(under, ~source));
    case PH_OP_CUTOUT: return source | (under & same_pixels(source, (ph_vu8){0}));
    default: return source;
    }
}

PH_INLINE void put(ph_rgba_op op, uint8_t *to, ph_vu8 source) {
    ph_vstore(to, op == PH_OP_COPY ? source : combined(op, source, ph_vload(to)));
}

/* Only the `wanted` pixels change. Every op but copying leaves alone what is under a clear one. */
PH_INLINE void put_some(ph_rgba_op op, uint8_t *to, ph_vu8 source, ph_vu8 wanted) {
    if (op == PH_OP_COPY)
        ph_vstore(to, either(wanted, source, ph_vload(to)));
    else
        put(op, to, source & wanted);
}

/* With a `step` of 0, the first vector of `rows` is repeated. */
PH_INLINE void combine_rows(ph_rgba_op op, ph_target to, const uint32_t *rows, ptrdiff_t stride,
                            ptrdiff_t step) {
    int32_t whole = (to.width - 1) / LANES;
    ph_vu8 last = first_pixels(to.width - whole * LANES);
    for (; to.height > 0; to.height--, to.pixels += to.pitch, rows += stride) {
        const uint32_t *from = rows;
        uint8_t *at = to.pixels, *end = at + whole * PH_VECTOR_SIZE;
        for (; at < end; at += PH_VECTOR_SIZE, from += step) put(op, at, ph_vload_once(from));
        put_some(op, at, ph_vload(from), last);
    }
}

static void combine_stepping(const ph_target *to, const uint32_t *rows, ptrdiff_t stride,
                             ptrdiff_t step, ph_rgba_op op) {
    WITH_CONSTANT_OP(combine_rows, op, *to, rows, stride, step)
}

static void combine(const ph_target *to, const uint32_t *rows, ptrdiff_t stride, ph_rgba_op op) {
    combine_stepping(to, rows, stride, LANES, op);
}

/* Both are read before either is written, since they may be the same. */
PH_INLINE void light_vectors(uint8_t *upper, uint8_t *lower, ph_vu32 levels) {
    ph_vu16 even = (ph_vu16)((levels & 0xff) | (levels >> 4 & 0xff0000));
    ph_vu16 odd = (ph_vu16)((levels >> 10 & 0xff) | 0xff0000);
    ph_vu8 above = ph_vload_once(upper), below = ph_vload_once(lower);
    ph_vstore(upper, ph_vscale8(above, even, odd));
    ph_vstore(lower, ph_vscale8(below, even, odd));
}

static void light(const ph_target *to, const uint32_t *levels) {
    uint8_t *at = to->pixels;
    ptrdiff_t down = to->height > 1 ? to->pitch : 0;
    int32_t left = to->width;
    for (; left > LANES; left -= LANES, at += PH_VECTOR_SIZE, levels += LANES / 2)
        light_vectors(at, at + down, ph_vdouble32(levels));
    light_vectors(at, at + down, ph_vdouble32(levels) | ~(ph_vu32)first_pixels(left));
}

static void fill(const ph_target *to, ph_brush brush) {
    uint32_t pixels[LANES];
    ph_vstore(pixels, repeated(brush.pixel));
    combine_stepping(to, pixels, 0, 0, brush.op);
}

/* From the bottom row up, so that doubling brings each row's bit to the top. */
PH_INLINE void mask_rows(ph_rgba_op op, ph_target to, const uint8_t *columns, int first_row,
                         ph_vu8 source) {
    for (int32_t x = 0; x < to.width; x += LANES) {
        ph_vu32 bits = ph_vwiden8(columns + x) & (ph_vu32)first_pixels(to.width - x);
        bits <<= 32 - first_row - to.height;
        uint8_t *at = to.pixels + to.height * to.pitch + x * 4;
        for (int32_t y = 0; y < to.height; y++, bits += bits)
            put_some(op, at -= to.pitch, source, (ph_vu8)((ph_vi32)bits >> 31));
    }
}

static void mask(const ph_target *to, const uint8_t *columns, int first_row, ph_brush brush) {
    WITH_CONSTANT_OP(mask_rows, brush.op, *to, columns, first_row, repeated(brush.pixel))
}

/* Most art has no translucent pixels, and its colours are compared as they are. */
static ph_vu8 remapped(ph_vu8 pixels, const ph_color_swap *swap) {
    ph_vu8 result = pixels, alpha = alpha_of(pixels);
    bool is_cutout = !ph_vmask((ph_vu32)~same_pixels(alpha, (ph_vu8)((ph_vi32)alpha >> 31)));
    for (; swap->from; swap++) {
        ph_vu8 from = repeated(PH_RGB(swap->from)), to = repeated(PH_RGB(swap->to));
        if (!is_cutout) {
            from = scaled(from, pixels);
            to = scaled(to, pixels);
        }
        result = either(same_pixels(pixels, from), to, result);
    }
    return result;
}

static void recolor(const ph_target *target, const uint32_t *rows, ptrdiff_t stride, bool mirrored,
                    const ph_recoloring *recoloring) {
    ph_target to = *target;
    ph_recoloring how = *recoloring;
    ph_vu8 factor = repeated(how.factor);
    for (; to.height > 0; to.height--, to.pixels += to.pitch, rows += stride)
        for (ptrdiff_t x = 0; x < to.width; x += LANES) {
            ph_vu8 pixels = mirrored ? ph_vreverse32(ph_vload(rows + to.width - LANES - x))
                                     : ph_vload(rows + x);
            if (how.whitens)
                pixels = alpha_of(pixels);
            else if (how.remap)
                pixels = remapped(pixels, how.remap);
            if (how.factor != UINT32_MAX) pixels = ph_vmultiply8(pixels, factor);
            ph_vstore(to.pixels + x * 4, pixels);
        }
}

PH_INLINE void put_pieces(ph_rgba_op op, bool mirrored, uint8_t *to, const uint32_t *from,
                          const int32_t *offset, const int32_t *end) {
    while (offset < end) {
        PH_UNROLL for (int i = 0; i < PH_RGBA_GROUP; i++, offset++, from += PH_RGBA_PIECE) {
            uint8_t *at = to + *offset;
            PH_UNROLL for (int x = 0; x < PH_RGBA_PIECE; x += LANES)
                put(op, at + x * 4,
                    mirrored ? ph_vreverse32(ph_vload(from + PH_RGBA_PIECE - LANES - x))
                             : ph_vload_once(from + x));
        }
    }
}

PH_INLINE void blit_pieces(ph_rgba_op op, bool mirrored, uint8_t *to, const ph_blit *blit) {
    const uint32_t *pixels = (const void *)blit->data;
    ptrdiff_t count = blit->pieces;
    ptrdiff_t copied = op == PH_OP_OVER || op == PH_OP_CUTOUT ? blit->opaque_pieces : 0;
    const int32_t *offsets = (const int32_t *)pixels + count * (PH_RGBA_PIECE + mirrored);
    put_pieces(PH_OP_COPY, mirrored, to, pixels, offsets, offsets + copied);
    put_pieces(op, mirrored, to, pixels + copied * PH_RGBA_PIECE, offsets + copied,
               offsets + count);
}

#define BLITS(name, op)                                                                            \
    static void name(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {                          \
        (void)pitch;                                                                               \
        blit_pieces(op, false, to, blit);                                                          \
    }                                                                                              \
    static void name##_mirrored(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit) {               \
        (void)pitch;                                                                               \
        blit_pieces(op, true, to, blit);                                                           \
    }

BLITS(blit_over, PH_OP_OVER)
BLITS(blit_add, PH_OP_ADD)
BLITS(blit_multiply, PH_OP_MULTIPLY)
BLITS(blit_screen, PH_OP_SCREEN)
BLITS(blit_cutout, PH_OP_CUTOUT)

const ph_rgba_kernels KERNELS = {
    .combine = combine,
    .recolor = recolor,
    .light = light,
    .fill = fill,
    .mask = mask,
    .blits = {[PH_OP_OVER] = {blit_over, blit_over_mirrored},
              [PH_OP_ADD] = {blit_add, blit_add_mirrored},
              [PH_OP_MULTIPLY] = {blit_multiply, blit_multiply_mirrored},
              [PH_OP_SCREEN] = {blit_screen, blit_screen_mirrored},
              [PH_OP_CUTOUT] = {blit_cutout, blit_cutout_mirrored}},
};

#endif
