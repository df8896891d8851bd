/* Unpacks a sprite's layers into padded rows for the vector blitters, and makes its blits. */
#include "base/memory.h"
#include "gfx/blit_parts.h"

#if PH_HAS_VECTORS

/* Rows start on a line of the cache, so that a small frame takes as few as it can. */
enum { CACHE_LINE = 64 };

/* The padded rows, blits and pointers to rows, in that order. */
static uint64_t memory_for(const ph_sprite_header *header, uint32_t copies) {
    return CACHE_LINE + (uint64_t)header->unpacked_size * copies + PH_SPRITE_PADDING +
           (uint64_t)header->frame_count * copies * sizeof(ph_blit) +
           (uint64_t)header->layer_count * sizeof(const uint8_t *);
}

uint64_t ph_unpack_memory(const ph_sprite_header *header) {
    return memory_for(header, 1);
}

/* Leaves the count at 0 if the pieces do not fit, since whole rows are then as fast to blend. */
static void cut_pieces(uint8_t *rows, const ph_alpha_layer *layer) {
    ph_pieces *pieces = (void *)(rows + ph_pieces_start(layer));
    size_t most = (ph_pieces_size(layer) - sizeof *pieces) / sizeof pieces->each[0], count = 0;
    for (int y = 0; y < layer->height; y++, rows += ph_layer_stride(layer))
        for (int x = 0; x < layer->width; x++) {
            if (!rows[x]) continue;
            if (count == most) return;
            struct ph_piece *piece = &pieces->each[count++];
            *piece = (struct ph_piece){.x = (uint16_t)x, .y = (uint16_t)y};
            ph_copy(piece->slots, rows + x, (size_t)ph_min(PH_PIECE_WIDTH, layer->width - x));
            x += PH_PIECE_WIDTH - 1;
        }
    pieces->count = (uint32_t)count;
}

static ph_blit blit_for(const ph_sprite *sprite, const ph_frame *frame, bool mirrored,
                        const ph_blit_kernels *kernels) {
    const ph_alpha_layer *layer = ph_frame_only_layer(sprite, frame);
    if (!layer || !layer->unpacks) return PH_NO_BLIT;
    ph_blit blit = ph_blit_placed(frame, layer, mirrored);
    int stride = ph_layer_stride(layer);
    if (!layer->solid || stride > 64 || 2 * layer->width < stride) blit.tile = 0;
    blit.data =
        sprite->unpacked[frame->first_layer] + (mirrored ? sprite->header->unpacked_size : 0);
    blit.kernel = stride == 8    ? kernels->width_8
                  : stride == 16 ? kernels->width_16
                  : stride == 32 ? kernels->width_32
                                 : kernels->wider;
    /* A piece costs as much to merge as 48 pixels of whole rows. */
    const ph_pieces *pieces = ph_pieces_after(blit.data, layer);
    if (pieces && pieces->count * 48 <= ph_pieces_start(layer))
        return (ph_blit){blit.corner, blit.size, kernels->pieces, .data = (const uint8_t *)pieces};
    return blit;
}

static void unpack_layer(uint8_t *rows, const ph_sprite *sprite, uint32_t index, bool mirrored) {
    const ph_alpha_layer *layer = &sprite->layers[index];
    ph_plain_layer(&(ph_target){rows, ph_layer_stride(layer), layer->width, layer->height}, sprite,
                   index, (ph_point){0}, mirrored, &(ph_ink){0});
    if (ph_pieces_size(layer)) cut_pieces(rows, layer);
}

bool ph_unpack(ph_sprite *sprite, ph_arena *arena, const ph_blit_kernels *kernels) {
    const ph_sprite_header *header = sprite->header;
    uint32_t copies = arena ? 1 : 2; /* A level's art is never flipped as it is drawn. */
    uint64_t size = memory_for(header, copies);
    if (size > INT32_MAX) return true;
    uint8_t *rows =
        arena ? ph_arena_take(arena, (size_t)size) : ph_reserve((size_t)size, "sprites");
    if (!rows) return false;
    rows += -(uintptr_t)rows % CACHE_LINE;
    ph_blit *blit = (void *)(rows + (size_t)header->unpacked_size * copies + PH_SPRITE_PADDING);
    sprite->mirrored = !arena;
    sprite->blits = blit;
    sprite->unpacked = (void *)(blit + (size_t)header->frame_count * copies);
    for (uint32_t i = 0; i < header->layer_count; i++) {
        if (!sprite->layers[i].unpacks) continue;
        sprite->unpacked[i] = rows;
        unpack_layer(rows, sprite, i, false);
        if (sprite->mirrored) unpack_layer(rows + header->unpacked_size, sprite, i, true);
        rows += ph_layer_unpacked_size(&sprite->layers[i]);
    }
    for (uint32_t copy = 0; copy < copies; copy++)
        for (uint32_t i = 0; i < header->frame_count; i++)
            *blit++ = blit_for(sprite, &sprite->frames[i], copy == 1, kernels);
    return true;
}

#endif
