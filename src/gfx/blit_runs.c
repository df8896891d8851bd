/* Draws a layer from its stored runs, which pack/sprite_format.h describes, four bytes at a time.
 * A row that is clipped passes over runs until it reaches the clip, and cuts the first and the last
 * that it draws. On a 486 the inner loops are assembly. */
#include "base/bytes.h"
#include "gfx/blit_parts.h"

/* Each mode is compiled as a function of its own, as a 486 has too few registers to share one. */
typedef enum run_mode { COPIED, FLASHED, BLENDED, INKED, REVERSED, INKED_REVERSED } run_mode;

/* The next slot to read, and the pixel that it goes to; in the reversed modes, the one after. */
typedef struct cursor {
    uint8_t *to;
    const uint8_t *from;
} cursor;

#if defined(__i386__)

enum { COPIES_IN_ASSEMBLY = true };

/* Draws runs from their stored rows, as draw_cut_row does for each. A run's skip goes in AL and
 * its count in CL. */
PH_INLINE void copy_cut_rows(ph_target to, const uint8_t *from, int32_t left) {
    const uint8_t *end = NULL;
    __asm__ volatile("xorl %%eax, %%eax\n"
                     "1: movzwl (%%esi), %[end]; addl $2, %%esi; addl %%esi, %[end]\n"
                     "xorl %%ecx, %%ecx; movl %[start], %%edi\n"
                     /* Pass the runs that end before the row starts. */
                     "2: cmpl %[end], %%esi; jae 6f\n"
                     "movb (%%esi), %%al; movb 1(%%esi), %%cl; leal 2(%%esi,%%ecx), %%esi\n"
                     "addl %%eax, %%edi; addl %%ecx, %%edi; jle 2b\n"
                     /* Go back to the first pixel of this one that shows. */
                     "cmpl %%ecx, %%edi; jae 3f; movl %%edi, %%ecx\n"
                     "3: subl %%ecx, %%esi; subl %%ecx, %%edi\n"
                     "movl %[width], %%edx; subl %%edi, %%edx; addl %[row], %%edi\n"
                     /* EDX is the number of pixels still to draw. */
                     "subl %%ecx, %%edx; jle 5f\n"
                     "4: movb %%cl, %%al; shrl $2, %%ecx; rep movsl\n"
                     "andb $3, %%al; movb %%al, %%cl; rep movsb\n"
                     "cmpl %[end], %%esi; jae 6f\n"
                     "movb (%%esi), %%al; movb 1(%%esi), %%cl; addl $2, %%esi\n"
                     "addl %%eax, %%edi; subl %%eax, %%edx; subl %%ecx, %%edx; jg 4b\n"
                     "5: addl %%edx, %%ecx; jle 6f\n"
                     "movb %%cl, %%al; shrl $2, %%ecx; rep movsl\n"
                     "andb $3, %%al; movb %%al, %%cl; rep movsb\n"
                     "6: movl %[end], %%esi\n"
                     "movl %[pitch], %%edx; addl %%edx, %[row]; decl %[rows]; jnz 1b"
                     : "+&S"(from), [end] "=&b"(end), [row] "+m"(to.pixels), [rows] "+m"(to.height)
                     : [start] "g"(-left), [width] "g"(to.width), [pitch] "g"(to.pitch)
                     : "eax", "ecx", "edx", "edi", "memory", "cc");
}

PH_INLINE cursor copy_run(cursor at, size_t count) {
    size_t words = count / 4, rest = count % 4;
    __asm__ volatile("rep movsl" : "+D"(at.to), "+S"(at.from), "+c"(words) : : "memory");
    __asm__ volatile("rep movsb" : "+D"(at.to), "+S"(at.from), "+c"(rest) : : "memory");
    return at;
}

PH_INLINE cursor flash_run(cursor at, size_t count, uint32_t slots) {
    size_t words = count / 4, rest = count % 4;
    at.from += count;
    __asm__ volatile("rep stosl" : "+D"(at.to), "+c"(words) : "a"(slots) : "memory");
    __asm__ volatile("rep stosb" : "+D"(at.to), "+c"(rest) : "a"(slots) : "memory");
    return at;
}

/* The two ph_u64x2 of AX make the index, with no shift. */
PH_INLINE cursor blend_run(cursor at, size_t count, const uint8_t *blend) {
    at = (cursor){at.to + count, at.from + count};
    size_t index = 0, offset = 0 - count;
    if (count)
        __asm__ volatile("1: movb (%2,%1), %h0; movb (%3,%1), %b0; movb (%4,%0), %b0\n"
                         "movb %b0, (%3,%1); incl %1; jnz 1b"
                         : "+&a"(index), "+&c"(offset)
                         : "S"(at.from), "D"(at.to), "r"(blend)
                         : "memory", "cc");
    return at;
}

#else

enum { COPIES_IN_ASSEMBLY = false, LONG_RUN = 64 };

/* The last word overlaps the one before it, which saves a loop over the odd bytes. */
PH_INLINE cursor copy_run(cursor at, size_t count) {
    if (count >= LONG_RUN) {
        ph_copy(at.to, at.from, count);
    } else if (count >= 4) {
        ph_word_put(at.to + count - 4, ph_word_at(at.from + count - 4));
        for (size_t i = 0; i < count - 4; i += 4) ph_word_put(at.to + i, ph_word_at(at.from + i));
    } else if (count > 0) {
        at.to[0] = at.from[0];
        at.to[count >> 1] = at.from[count >> 1];
        at.to[count - 1] = at.from[count - 1];
    }
    return (cursor){at.to + count, at.from + count};
}

PH_INLINE cursor flash_run(cursor at, size_t count, uint32_t slots) {
    ph_fill(at.to, (uint8_t)slots, count);
    return (cursor){at.to + count, at.from + count};
}

PH_INLINE cursor blend_run(cursor at, size_t count, const uint8_t *blend) {
    for (size_t i = 0; i < count; i++) at.to[i] = blend[at.from[i] << 8 | at.to[i]];
    return (cursor){at.to + count, at.from + count};
}

#endif

PH_INLINE cursor draw_run(run_mode mode, cursor at, size_t count, ph_ink ink) {
    switch (mode) {
    case COPIED: return copy_run(at, count);
    case FLASHED: return flash_run(at, count, ink.flash * PH_EACH_BYTE);
    case BLENDED: return blend_run(at, count, ink.blend);
    case INKED:
        for (; count > 0; count--, at.to++) *at.to = ph_ink_pixel(ink, *at.from++, *at.to);
        break;
    case REVERSED:
        for (; count >= 4; count -= 4, at.from += 4)
            ph_word_put(at.to -= 4, __builtin_bswap32(ph_word_at(at.from)));
        for (; count > 0; count--) *--at.to = *at.from++;
        break;
    case INKED_REVERSED:
        for (; count > 0; count--, at.to--) at.to[-1] = ph_ink_pixel(ink, *at.from++, at.to[-1]);
        break;
    }
    return at;
}

PH_INLINE uint8_t *moved(run_mode mode, uint8_t *pixel, int32_t count) {
    return mode >= REVERSED ? pixel - count : pixel + count;
}

PH_INLINE void draw_whole_row(run_mode mode, cursor at, const uint8_t *end, ph_ink ink) {
#if defined(__i386__)
    /* Each `rep` leaves ECX at zero, so its low byte can take the next number. */
    size_t count = 0;
    if (mode == COPIED && at.from < end)
        __asm__ volatile("1: movb (%%esi), %%cl; movb 1(%%esi), %%al\n"
                         "addl %%ecx, %%edi; addl $2, %%esi\n"
                         "movb %%al, %%cl; shrl $2, %%ecx; rep movsl\n"
                         "andb $3, %%al; movb %%al, %%cl; rep movsb\n"
                         "cmpl %3, %%esi; jb 1b"
                         : "+&D"(at.to), "+&S"(at.from), "+&c"(count)
                         : "r"(end)
                         : "eax", "memory", "cc");
    /* Most translucent runs are an edge of a pixel or two. This is blend_run, with less around it.
     */
    size_t index = 0;
    if (mode == BLENDED && at.from < end)
        __asm__ volatile("1: movzbl (%%esi), %%ecx; addl %%ecx, %%edi\n"
                         "movb 1(%%esi), %%cl; addl %%ecx, %%edi; leal 2(%%esi,%%ecx), %%esi\n"
                         "negl %%ecx; jz 3f\n"
                         "2: movb (%%esi,%%ecx), %%ah; movb (%%edi,%%ecx), %%al\n"
                         "movb (%4,%%eax), %%al; movb %%al, (%%edi,%%ecx); incl %%ecx; jnz 2b\n"
                         "3: cmpl %5, %%esi; jb 1b"
                         : "+&D"(at.to), "+&S"(at.from), "+&a"(index), "=&c"(count)
                         : "r"(ink.blend), "g"(end)
                         : "memory", "cc");
    if (mode == COPIED || mode == BLENDED) return;
#endif
    while (at.from < end)
        at = draw_run(mode, (cursor){moved(mode, at.to, at.from[0]), at.from + 2}, at.from[1], ink);
}

/* Draws `remaining` pixels of a row's runs, after the first `hidden`. */
PH_INLINE void draw_cut_row(run_mode mode, cursor at, const uint8_t *end, int32_t hidden,
                            int32_t remaining, ph_ink ink) {
    int32_t skip = 0, count = 0;
    for (;; at.from += count) {
        if (at.from >= end) return;
        count = at.from[1];
        hidden -= at.from[0] + count;
        at.from += 2;
        if (hidden < 0) break;
    }
    if (count + hidden > 0) {
        at.from += count + hidden;
        count = -hidden;
    } else {
        skip = -hidden - count;
    }
    while ((remaining -= skip + count) > 0) {
        at = draw_run(mode, (cursor){moved(mode, at.to, skip), at.from}, (size_t)count, ink);
        if (at.from >= end) return;
        skip = at.from[0];
        count = at.from[1];
        at.from += 2;
    }
    count += remaining;
    if (count > 0) draw_run(mode, (cursor){moved(mode, at.to, skip), at.from}, (size_t)count, ink);
}

/* `from` is the first row to draw. */
PH_INLINE void decode(run_mode mode, ph_target to, const ph_alpha_layer *layer, const uint8_t *from,
                      int32_t left, ph_ink ink) {
    uint8_t *first = mode >= REVERSED ? to.pixels + to.width : to.pixels;
    ptrdiff_t row = 0, rows_end = to.height * to.pitch;
    if (layer->solid && mode == COPIED && COPIES_IN_ASSEMBLY) {
        ph_copy_rows(first, to.pitch, from + left, layer->width, (size_t)to.width, to.height);
    } else if (layer->solid) {
        for (size_t stride = layer->width; row != rows_end; row += to.pitch, from += stride)
            draw_run(mode, (cursor){first + row, from + left}, (size_t)to.width, ink);
    } else if (to.width == layer->width) {
        for (const uint8_t *end = from; row != rows_end; row += to.pitch, from = end)
            draw_whole_row(mode, (cursor){first + row, from + 2}, end = ph_row_end(from), ink);
#if defined(__i386__)
    } else if (mode == COPIED) {
        copy_cut_rows(to, from, left);
#endif
    } else {
        for (const uint8_t *end = from; row != rows_end; row += to.pitch, from = end)
            draw_cut_row(mode, (cursor){first + row, from + 2}, end = ph_row_end(from), left,
                         to.width, ink);
    }
}

#define DECODER(name, mode)                                                                        \
    __attribute__((noinline)) static void name(const ph_target *to, const ph_alpha_layer *layer,   \
                                               const uint8_t *from, int32_t left,                  \
                                               const ph_ink *ink) {                                \
        decode(mode, *to, layer, from, left, *ink);                                                \
    }

DECODER(decode_copied, COPIED)
DECODER(decode_flashed, FLASHED)
DECODER(decode_blended, BLENDED)
DECODER(decode_inked, INKED)
DECODER(decode_reversed, REVERSED)
DECODER(decode_inked_reversed, INKED_REVERSED)

PH_INLINE void merge_slots(uint8_t *to, const uint8_t *from, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (from[i]) to[i] = from[i];
}

/* Most of a surface is long stretches that are all clear, or have no clear slot. */
__attribute__((noinline)) static void merge_row(uint8_t *to, const uint8_t *from, int32_t count) {
    enum { STRETCH = 16 };
    for (; count >= STRETCH; count -= STRETCH, to += STRETCH, from += STRETCH) {
        if (!(ph_word_at(from) | ph_word_at(from + 4) | ph_word_at(from + 8) |
              ph_word_at(from + 12)))
            continue;
        PH_UNROLL for (int x = 0; x < STRETCH; x += 4) {
            uint32_t word = ph_word_at(from + x);
            if (__builtin_expect(((word - PH_EACH_BYTE) & ~word & PH_EACH_BYTE << 7) != 0, false))
                merge_slots(to + x, from + x, 4);
            else
                ph_word_put(to + x, word);
        }
    }
    merge_slots(to, from, count);
}

/* A surface has no runs. `from` is the leftmost slot to draw of the first row. */
__attribute__((noinline)) static void draw_surface(ph_target to, const uint8_t *from,
                                                   ptrdiff_t pitch, bool mirrored, ph_ink ink) {
    for (; to.height > 0; to.height--, to.pixels += to.pitch, from += pitch) {
        if (!mirrored && !ink.map && !ink.blend) {
            merge_row(to.pixels, from, to.width);
            continue;
        }
        for (int32_t x = 0; x < to.width; x++) {
            uint8_t slot = from[mirrored ? to.width - 1 - x : x];
            if (slot) to.pixels[x] = ph_ink_pixel(ink, slot, to.pixels[x]);
        }
    }
}

void ph_plain_layer(const ph_target *to, const ph_sprite *sprite, uint32_t index, ph_point from,
                    bool mirrored, const ph_ink *ink) {
    const ph_alpha_layer *layer = &sprite->layers[index];
    const uint8_t *pixels = sprite->pixels + layer->pixels;
    int32_t left = mirrored ? layer->width - from.x - to->width : from.x;
    if (sprite->surface_pitch) {
        draw_surface(*to, pixels + from.y * sprite->surface_pitch + left, sprite->surface_pitch,
                     mirrored, *ink);
        return;
    }
    if (layer->solid)
        pixels += from.y * layer->width;
    else
        for (; from.y > 0; from.y--) pixels = ph_row_end(pixels);

    if (!ink->map && !ink->blend)
        (mirrored ? decode_reversed : decode_copied)(to, layer, pixels, left, ink);
    else if (mirrored)
        decode_inked_reversed(to, layer, pixels, left, ink);
    else if (!ink->map)
        decode_blended(to, layer, pixels, left, ink);
    else
        (ink->flash && !ink->blend ? decode_flashed : decode_inked)(to, layer, pixels, left, ink);
}
