/* Unpacks a full-colour sprite's layers into images when it loads, and makes its blits. */
#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/frame.h"

#if PH_HAS_FULL_COLOR

/* Rows start on a line of the cache, with room before them for kernels that read backwards. An
 * opaque image that is wider than WIDEST_COPIED_BLIT is drawn fastest as whole rows. */
enum { CACHE_LINE = 64, PIECE_SIZE = PH_RGBA_PIECE * 4, WIDEST_COPIED_BLIT = 64 };

static size_t pieces_size(const ph_sprite_header *header) {
    return header->unpacked_size / PIECE_SIZE * sizeof(ph_rgba_piece);
}

/* The rows, pieces, images and blits, in that order. Each frame has a mirrored blit too. */
uint64_t ph_rgba_memory(const ph_sprite_header *header) {
    return 2 * CACHE_LINE + (uint64_t)header->unpacked_size + pieces_size(header) +
           (uint64_t)header->layer_count * sizeof(ph_rgba_image) +
           (uint64_t)header->frame_count * 2 * sizeof(ph_blit);
}

/* Gives the quickest op for the layer. `colors` is NULL if it stores whole pixels. */
static ph_rgba_op unpack_layer(uint32_t *to, const ph_alpha_layer *layer, const uint8_t *from,
                               const uint32_t *colors) {
    bool opaque = true, translucent = false;
    for (int y = 0; y < layer->height; y++, to += ph_rgba_stride(layer))
        for (int x = 0; x < layer->width; x++) {
            if (colors) {
                to[x] = colors[*from++];
            } else {
                ph_copy(&to[x], from, sizeof *to);
                to[x] = ph_premultiply(to[x]);
                from += sizeof *to;
            }
            opaque &= to[x] >> 24 == PH_OPAQUE;
            translucent |= to[x] && to[x] >> 24 != PH_OPAQUE;
        }
    return opaque ? PH_OP_COPY : translucent ? PH_OP_OVER : PH_OP_CUTOUT;
}

/* Lists either the opaque pieces or the others, and gives where the list ends. */
static ph_rgba_piece *list_pieces(ph_rgba_piece *next, const ph_rgba_image *image, int height,
                                  bool opaque) {
    uint32_t from = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < image->stride; x += PH_RGBA_PIECE, from += PH_RGBA_PIECE) {
            uint32_t any = 0, all = UINT32_MAX;
            for (int i = 0; i < PH_RGBA_PIECE; i++) {
                any |= image->rows[from + (uint32_t)i];
                all &= image->rows[from + (uint32_t)i];
            }
            if (any && (all >> 24 == PH_OPAQUE) == opaque)
                *next++ = (ph_rgba_piece){from, (uint16_t)x, (uint16_t)y};
        }
    return next;
}

static ph_blit blit_for(const ph_sprite *sprite, const ph_frame *frame, bool mirrored) {
    const ph_alpha_layer *layer = ph_frame_only_layer(sprite, frame);
    const ph_rgba_image *image = layer ? &sprite->images[frame->first_layer] : NULL;
    if (!image || !image->pieces) return PH_NO_BLIT;
    ph_blit blit = ph_blit_placed(frame, layer, mirrored);
    blit.kernel =
        ph_screen.rgba->blits[image->op == PH_OP_COPY ? PH_OP_CUTOUT : image->op][mirrored];
    blit.data = (const uint8_t *)image;
    return blit;
}

static void unpack(ph_sprite *sprite, uint8_t *memory) {
    const ph_sprite_header *header = sprite->header;
    uint32_t *rows = (void *)(memory + CACHE_LINE + -(uintptr_t)memory % CACHE_LINE);
    ph_rgba_piece *pieces = (void *)((uint8_t *)rows + header->unpacked_size);
    ph_rgba_image *images = (void *)((uint8_t *)pieces + pieces_size(header));
    ph_blit *blits = (void *)(images + header->layer_count);
    uint32_t colors[PH_MAX_SPRITE_COLORS] = {0};
    for (uint32_t i = 0; i < header->color_count; i++)
        colors[i] = ph_premultiply(sprite->colors[i]);
    bool has_blits = ph_screen.rgba->blits[0][0] != NULL;
    for (uint32_t i = 0; i < header->layer_count; i++) {
        const ph_alpha_layer *layer = &sprite->layers[i];
        ph_rgba_image *image = &images[i];
        *image = (ph_rgba_image){.rows = rows, .stride = ph_rgba_stride(layer)};
        image->op = unpack_layer(rows, layer, sprite->pixels + layer->pixels,
                                 header->color_count ? colors : NULL);
        rows += (ptrdiff_t)image->stride * layer->height;
        if (!has_blits || (image->op == PH_OP_COPY && layer->width > WIDEST_COPIED_BLIT)) continue;
        image->pieces = pieces;
        image->opaque_end = pieces = list_pieces(pieces, image, layer->height, true);
        image->end = pieces = list_pieces(pieces, image, layer->height, false);
    }
    sprite->images = images;
    sprite->blits = blits;
    sprite->mirrored = true;
    for (int copy = 0; copy < 2; copy++)
        for (uint32_t i = 0; i < header->frame_count; i++)
            *blits++ = blit_for(sprite, &sprite->frames[i], copy == 1);
}

bool ph_rgba_prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena) {
    for (uint32_t i = 0; i < count; i++) {
        uint64_t needed = ph_rgba_memory(sprites[i].header);
        size_t size = needed == (size_t)needed ? (size_t)needed : SIZE_MAX;
        uint8_t *memory = arena ? ph_arena_take(arena, size) : ph_reserve(size, "sprites");
        if (!memory) return false;
        unpack(&sprites[i], memory);
    }
    return true;
}

#endif
