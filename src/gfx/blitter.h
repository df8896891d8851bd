/* The blitter is all that writes pixels. The rest of this folder decides what goes where: it finds
 * frames, lays out text, works out spans and clips them, and then calls ph_screen.blitter.
 *
 * For 256 colours there are three, each giving the same pixels: the plain one, which a 486 runs,
 * and vector ones for 16 and 32 bytes. Their code is in blit_*.c and vector_*.h. rgba.h describes
 * the one for full colour. A target is an address and a pitch in bytes, so it may lie on the screen
 * or in any other block of pixels. How a pixel is combined with what is under it travels in a
 * ph_brush or a ph_ink.
 *
 * The vector blitters may read up to 32 bytes beyond either end of a row, and write the target's
 * bytes there back as they were. */
#ifndef PH_GFX_BLITTER_H
#define PH_GFX_BLITTER_H

#include "base/kernels.h"
#include "gfx/gfx.h"

struct ph_tile_grid;

/** Where pixels go: `width` by `height` of them, both above zero. */
typedef struct ph_target {
    uint8_t *pixels; /**< The left end of the first row. */
    ptrdiff_t pitch; /**< Negative to draw upwards, and never 0. */
    int32_t width, height;
} ph_target;

/** One colour, made ready for drawing. */
typedef struct ph_brush {
    uint8_t slot; /**< 0 if the colour would not be seen, also in full colour. */
#if PH_HAS_FULL_COLOR
    uint8_t op; /**< a ph_rgba_op */
    uint32_t pixel;
#endif
    const uint8_t
        *blend; /**< For a colour that goes through a table, what it makes of each slot. */
} ph_brush;

/** How a sprite's pixels are recoloured and blended. All zero draws them as they are. */
typedef struct ph_ink {
    union {
        const uint8_t *map; /**< The slot to draw for each slot, with 0 for 0; or NULL. */
        const ph_sprite_style *recoloring; /**< In full colour: a flash, tint or remap; or NULL. */
    };
    const uint8_t *blend; /**< A blend table's slots, or NULL. */
    uint8_t flash;        /**< Not 0 if `map` gives this for every other slot. */
    uint8_t mode;         /**< a ph_blend */
    uint8_t thinning;     /**< In full colour, PH_OPAQUE less the opacity to draw at. */
} ph_ink;

/** A clipped line, for Bresenham's method. It goes right, or if `steep` down, adding `rise` to
 *  `error` at each pixel. Each time that reaches `run`, it also steps across by `direction`. */
typedef struct ph_line_steps {
    uint8_t *first;
    ptrdiff_t pitch;
    bool steep;
    int32_t direction;
    int32_t along, across; /**< The pixels along each axis before the line leaves the clip. */
    uint32_t error, rise, run;
} ph_line_steps;

/** Calls `point` for each pixel of a line, where a pixel takes `size` bytes. */
PH_INLINE void ph_line_walk(ph_line_steps left, ptrdiff_t size, void (*point)(uint8_t *, ph_brush),
                            ph_brush brush) {
    ptrdiff_t along = left.steep ? left.pitch : size;
    ptrdiff_t across = left.direction * (left.steep ? size : left.pitch);
    for (uint8_t *pixel = left.first;; pixel += along) {
        point(pixel, brush);
        if (--left.along == 0) return;
        if ((left.error += left.rise) < left.run) continue;
        if (--left.across == 0) return;
        left.error -= left.run;
        pixel += across;
    }
}

/** A layer with no padded rows is decoded in square blocks of this side to be scaled or turned. */
enum { PH_SCRATCH_SIDE = 64 };

/** A picture to take samples from, in 16.16 fixed point. In 256 colours they all lie in its first
 * 64 KB. */
typedef struct ph_sampler {
    const uint8_t *rows;
    uint32_t stride;         /**< in pixels */
    uint32_t step_u, step_v; /**< For each pixel to the right. */
    ph_ink ink;
} ph_sampler;

/** The samples for one row of the target. */
typedef struct ph_sample_span {
    uint8_t *to;
    int32_t count;
    uint32_t u, v;
} ph_sample_span;

/** One of the three slices of a nine-slice window along an axis. */
typedef struct ph_slice {
    int32_t source, period; /**< on the frame's canvas */
    int32_t start, length;  /**< on the screen */
} ph_slice;

/** x + y * 2^32, so that one addition moves both, and one test finds if either is negative. */
typedef uint64_t ph_xy;

/* A compiled frame is itself a kernel, and takes `to` in EAX. */
#if defined(__i386__)
__attribute__((regparm(3)))
#endif
typedef void
ph_blit_kernel(uint8_t *to, ptrdiff_t pitch, const struct ph_blit *blit);

/** A frame of one opaque layer, prepared so that a single call draws it whole and unclipped. */
typedef struct ph_blit {
    ph_xy corner; /**< from the pivot */
    ph_xy size;   /**< A frame that has no blit gets a size that fits nowhere. */
    ph_blit_kernel *kernel;
    const uint8_t *data; /**< for the kernel */
    uint16_t tile;       /**< ph_tile_shape, if it can be drawn as one of a row of tiles; or 0. */
#if PH_HAS_FULL_COLOR
    uint16_t pieces, opaque_pieces; /**< See rgba.h. Both are multiples of PH_RGBA_GROUP. */
#endif
} ph_blit;

typedef struct ph_blitter {
    void (*point)(uint8_t *to, ph_brush brush);
    void (*fill)(const ph_target *to, ph_brush brush);
    void (*line)(const ph_line_steps *line, ph_brush brush);
    /** Sets a pixel for each bit of up to 8 rows of text, from the bit `first_row` up. The brush
     *  has no `blend`. */
    void (*mask)(const ph_target *to, const uint8_t *columns, int first_row, ph_brush brush);
    /** Draws the part of layer number `index` that starts at `from`, counted after mirroring. */
    void (*layer)(const ph_target *to, const ph_sprite *sprite, uint32_t index, ph_point from,
                  bool mirrored, const ph_ink *ink);
    /** Draws the rows of a scaled or turned layer. */
    void (*sample)(const ph_sample_span *spans, int32_t count, const ph_sampler *sampler);
    /** Draws a layer as a nine-slice window, inside the screen's clip. */
    void (*window)(const ph_sprite *sprite, uint32_t index, const ph_slice across[3],
                   const ph_slice down[3], ph_ink ink);

    /* In 256 colours the rest is for speed alone, and a blitter that makes no blits leaves it zero.
     */

    /** The unseen pixels round the screen, where blits may draw instead of being clipped. */
    int32_t margin;
    /** The bytes of an arena that `prepare` takes for a level's sprite. */
    uint64_t (*memory)(const ph_sprite_header *header);
    /** Gives sprites their blits: in `arena` for a level's, or with NULL for all resident ones,
     *  which get mirror images too. False if the arena is too small. */
    bool (*prepare)(ph_sprite *sprites, uint32_t count, ph_arena *arena);
    /** Draws a blit through a blend table, or gives false to leave it to `layer`. May be NULL. */
    bool (*blend)(uint8_t *to, ptrdiff_t pitch, const ph_blit *blit, const uint8_t *table);
    /** Draws `count` cells of a grid from the left. They start at `at`, inside the guard band.
     *  May be NULL. */
    void (*tiles)(const struct ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                  ph_point at);
} ph_blitter;

extern const ph_blitter ph_plain_blitter, ph_vector_blitter, ph_avx2_blitter;

#endif
