/* What the 256-colour blitters share. */
#ifndef PH_GFX_BLIT_PARTS_H
#define PH_GFX_BLIT_PARTS_H

#include "base/bytes.h"
#include "gfx/frame.h"

/** The slot that `ink` leaves where `source` is drawn over `under`. */
PH_INLINE uint8_t ph_ink_pixel(ph_ink ink, uint8_t source, uint8_t under) {
    if (ink.map) source = ink.map[source];
    return ink.blend ? ink.blend[source << 8 | under] : source;
}

/** Where the stored row after this one starts. */
PH_INLINE const uint8_t *ph_row_end(const uint8_t *row) {
    uint16_t size;
    ph_copy(&size, row, sizeof size);
    return row + sizeof size + size;
}

/* The plain blitter's functions that vectors do not improve, or fall back on. */

void ph_plain_point(uint8_t *to, ph_brush brush);
void ph_plain_fill(const ph_target *to, ph_brush brush);
void ph_plain_line(const ph_line_steps *line, ph_brush brush);
void ph_plain_layer(const ph_target *to, const ph_sprite *sprite, uint32_t index, ph_point from,
                    bool mirrored, const ph_ink *ink);
void ph_plain_window(const ph_sprite *sprite, uint32_t index, const ph_slice across[3],
                     const ph_slice down[3], ph_ink ink);

/* The vector blitters unpack layers into padded rows when they load. */

/** The kernels for blits, by the width of the padded rows. */
typedef struct ph_blit_kernels {
    ph_blit_kernel *width_8, *width_16, *width_32, *wider, *pieces;
} ph_blit_kernels;

uint64_t ph_unpack_memory(const ph_sprite_header *header);

/** A blitter's `prepare`, for one sprite. */
bool ph_unpack(ph_sprite *sprite, ph_arena *arena, const ph_blit_kernels *kernels);

enum { PH_PIECE_WIDTH = 8 };

/** A wide layer that is mostly empty is also kept as the pieces of its rows that are not. */
typedef struct ph_pieces {
    uint32_t count;
    struct ph_piece {
        uint16_t x, y;
        uint8_t slots[PH_PIECE_WIDTH];
    } each[];
} ph_pieces;

/** The bytes for pieces, which are the last third of a wide layer's unpacked size. */
PH_INLINE size_t ph_pieces_size(const ph_alpha_layer *layer) {
    return ph_layer_stride(layer) > 32 ? ph_layer_unpacked_size(layer) / 3 : 0;
}

PH_INLINE size_t ph_pieces_start(const ph_alpha_layer *layer) {
    return ph_layer_unpacked_size(layer) - ph_pieces_size(layer);
}

/** The pieces that follow a layer's padded rows, or NULL if it is not cut into any. */
PH_INLINE const ph_pieces *ph_pieces_after(const uint8_t *rows, const ph_alpha_layer *layer) {
    const ph_pieces *pieces = (const void *)(rows + ph_pieces_start(layer));
    return ph_pieces_size(layer) && pieces->count ? pieces : NULL;
}

#endif
