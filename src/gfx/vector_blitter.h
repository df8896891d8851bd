/* The vector blitter, written once for every width. A file defines BLITTER, the name to give it,
 * and then includes this. */
#ifdef BLITTER

#include "gfx/vector_frames.h"
#include "gfx/vector_rows.h"
#include "gfx/vector_samples.h"
#include "gfx/vector_tiles.h"

/* From the bottom row up, so that doubling brings each row's bit to the top. */
PH_INLINE void mask_vector(ph_target to, ph_vu8 columns, uint8_t slot) {
    ph_vu8 clear = ~columns;
    PH_UNROLL for (ptrdiff_t y = 7; y >= 0; y--, clear += clear) {
        uint8_t *row = to.pixels + y * to.pitch;
        if (y < to.height) ph_vstore(row, ph_vselect(clear, ph_vload(row), (ph_vu8){0} + slot));
    }
}

/* It starts at an aligned address, so that no store is split between two lines of the cache. */
static void mask(const ph_target *target, const uint8_t *columns, int first_row, ph_brush brush) {
    ph_target to = *target;
    int32_t early = (int32_t)((uintptr_t)to.pixels % PH_VECTOR_SIZE);
    ph_vu8 wanted = ~first_lanes(early);
    for (int32_t x = -early; x < to.width; x += PH_VECTOR_SIZE, wanted = ~(ph_vu8){0}) {
        /* Bits that the shift brings in from the next lane land in rows that are not drawn. */
        ph_vu8 shown = (ph_vu8)((ph_vu32)ph_vload(columns + x) >> first_row) & wanted;
        shown &= first_lanes(ph_min(to.width - x, PH_VECTOR_SIZE));
        if (to.height == 8)
            mask_vector((ph_target){to.pixels + x, to.pitch, .height = 8}, shown, brush.slot);
        else
            mask_vector((ph_target){to.pixels + x, to.pitch, .height = to.height}, shown,
                        brush.slot);
    }
}

static bool prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena) {
    static const ph_blit_kernels kernels = {blit_8, blit_16, blit_32, blit_wider, blit_pieces};
    for (uint32_t i = 0; i < count; i++)
        if (!ph_unpack(&sprites[i], arena, &kernels)) return false;
    return true;
}

const ph_blitter BLITTER = {
    .point = ph_plain_point,
    .fill = ph_plain_fill,
    .line = ph_plain_line,
    .mask = mask,
    .layer = draw_layer,
    .sample = sample,
    .window = ph_plain_window,
    .margin = 32,
    .memory = ph_unpack_memory,
    .prepare = prepare,
    .blend = blend_blit,
    .tiles = draw_tiles,
};

#endif
