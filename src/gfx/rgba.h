/* Full colour. A pixel is 0xAARRGGBB with its colour already multiplied by its alpha, so 0 is
 * clear. Every product is rounded to the nearest 255th, which gives the same pixels everywhere.
 *
 * There is one blitter, in rgba_blitter.c, and it works through the few kernels below: the plain
 * ones in rgba_plain.c, or those of rgba_kernels.h for any width of vector. A picture that is
 * mirrored, recoloured, scaled or turned is first written to a small buffer, and then combined with
 * the target like any other, so styles and blend modes do not multiply the kernels.
 *
 * For blits, the rows of a small layer are also cut into pieces of PH_RGBA_PIECE pixels, leaving
 * out what is clear. The opaque pieces come first, and are stored with no look at what is under
 * them. So a blit is two loops with no branch inside, whatever its shape. A blit's data is the
 * pieces, then each one's offset on the screen in bytes, and then those offsets for the mirror
 * image. */
#ifndef PH_GFX_RGBA_H
#define PH_GFX_RGBA_H

#include "gfx/blitter.h"

/** How a pixel is combined with the one under it. The first four are those of ph_blend. The rest
 *  are quicker ways to get PH_OP_OVER. */
typedef enum ph_rgba_op {
    PH_OP_OVER,
    PH_OP_ADD,
    PH_OP_MULTIPLY,
    PH_OP_SCREEN,
    PH_OP_CUTOUT, /**< for pixels that are each clear or opaque */
    PH_OP_COPY,   /**< for opaque pixels */
} ph_rgba_op;

/** Multiplies each channel of `a` by that of `b`, where 255 stands for 1. */
PH_INLINE uint32_t ph_rgba_multiply(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    PH_UNROLL for (int shift = 0; shift < 32; shift += 8) product |=
        ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

/** Adds each channel, up to 255. */
PH_INLINE uint32_t ph_rgba_add(uint32_t a, uint32_t b) {
    uint32_t sum = 0;
    PH_UNROLL for (int shift = 0; shift < 32; shift += 8) sum |=
        (uint32_t)ph_min((int32_t)((a >> shift & 0xff) + (b >> shift & 0xff)), 0xff) << shift;
    return sum;
}

/** A pixel's alpha in all four channels. */
PH_INLINE uint32_t ph_rgba_alpha(uint32_t pixel) {
    return (pixel >> 24) * 0x01010101U;
}

/** A colour as a pixel. */
PH_INLINE uint32_t ph_premultiply(ph_color color) {
    return color >> 24 == PH_OPAQUE ? color : ph_rgba_multiply(PH_RGB(color), ph_rgba_alpha(color));
}

/** The pixel that `source` leaves over `under`, by the formulas of W3C's Compositing and Blending.
 */
PH_INLINE uint32_t ph_rgba_combine(ph_rgba_op op, uint32_t source, uint32_t under) {
    switch (op) {
    case PH_OP_OVER: return ph_rgba_add(source, ph_rgba_multiply(under, ~ph_rgba_alpha(source)));
    case PH_OP_ADD: return ph_rgba_add(source, under);
    case PH_OP_MULTIPLY:
        return ph_rgba_add(ph_rgba_multiply(under, ph_rgba_add(source, ~ph_rgba_alpha(source))),
                           ph_rgba_multiply(source, ~ph_rgba_alpha(under)));
    case PH_OP_SCREEN: return ph_rgba_add(source, ph_rgba_multiply(under, ~source));
    case PH_OP_CUTOUT: return source ? source : under;
    default: return source;
    }
}

/** A layer of a sprite, ready to draw. */
typedef struct ph_rgba_image {
    const uint32_t *rows;
    int32_t stride; /**< in pixels */
    ph_rgba_op op;  /**< The quickest that draws it over other pixels. */
} ph_rgba_image;

/** What recolouring does to a pixel, in this order. */
typedef struct ph_recoloring {
    const ph_color_swap *remap; /**< may be NULL */
    bool whitens;               /**< It keeps only its alpha. */
    uint32_t factor;            /**< It is multiplied by this. */
} ph_recoloring;

/** `stride` counts pixels, and may be 0. */
typedef struct ph_rgba_kernels {
    void (*combine)(const ph_target *to, const uint32_t *rows, ptrdiff_t stride, ph_rgba_op op);
    /** Replaces the target, which has room for a whole piece at the end of each row. If `mirrored`,
     *  each row is read from its right end. */
    void (*recolor)(const ph_target *to, const uint32_t *rows, ptrdiff_t stride, bool mirrored,
                    const ph_recoloring *how);
    /** Multiplies one or two rows by light, which is a ph_light_level for each two columns. Alpha
     *  stays as it is. It may read a piece past the last level. */
    void (*light)(const ph_target *to, const uint32_t *levels);
    /* These two are as in ph_blitter. */
    void (*fill)(const ph_target *to, ph_brush brush);
    void (*mask)(const ph_target *to, const uint8_t *columns, int first_row, ph_brush brush);
    /** For an image as it is, and mirrored. The plain set has none. */
    ph_blit_kernel *blits[PH_OP_COPY][2];
} ph_rgba_kernels;

extern const ph_rgba_kernels ph_plain_rgba, ph_vector_rgba, ph_avx2_rgba;

/** The full-colour blitter that works through `kernels`. */
ph_blitter ph_rgba_blitter(const ph_rgba_kernels *kernels);

/** ph_brush_of, for a valid colour. */
ph_brush ph_rgba_brush(ph_color color, ph_blend mode);

/** ph_brush_cover, once it is clipped. */
void ph_rgba_cover(const ph_target *to, const uint8_t *coverage, ptrdiff_t stride, ph_brush brush);

/** ph_gfx_expand, for a frame in full colour. */
void ph_rgba_expand(const ph_platform_frame *frame, void *to, int pitch);

/* The blitter's `memory` and `prepare`. */

uint64_t ph_rgba_memory(const ph_sprite_header *header);
bool ph_rgba_prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena);

#endif
