/* Unpacks a full-colour sprite's layers into images when it loads, and makes its blits. */
#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/frame.h"

#if PH_HAS_FULL_COLOR

/* Rows start on a line of the cache, with room before them for kernels that read backwards. An
 * opaque image that is wider than WIDEST_COPIED_BLIT is drawn fastest as whole rows. */
enum { CACHE_LINE = 64, WIDEST_COPIED_BLIT = 64 };

/* The pieces of a layer, if it has any. */
typedef struct cut_layer {
    const uint32_t *pieces;
    uint16_t count, opaque;
} cut_layer;

/* The rows and pieces, and then the blits, images and cuts. Each frame has a mirrored blit too. */
uint64_t ph_rgba_memory(const ph_sprite_header *header) {
    return 2 * CACHE_LINE + (uint64_t)header->unpacked_size +
           (uint64_t)header->layer_count * (sizeof(ph_rgba_image) + sizeof(cut_layer)) +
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

/* Copies either the opaque pieces or the others, notes where each is as y << 16 | x, and gives how
 * many there are. Each starts at the first pixel that the one before it left out. */
static int list_pieces(uint32_t *pieces, int32_t *places, const ph_rgba_image *image,
                       const ph_alpha_layer *layer, bool opaque) {
    int count = 0;
    for (int y = 0; y < layer->height; y++) {
        const uint32_t *row = image->rows + (ptrdiff_t)y * image->stride;
        for (int x = 0; x < layer->width; x++) {
            if (!row[x]) continue;
            uint32_t piece[PH_RGBA_PIECE], all = UINT32_MAX;
            for (int i = 0; i < PH_RGBA_PIECE; i++)
                all &= piece[i] = x + i < layer->width ? row[x + i] : 0;
            if ((all >> 24 == PH_OPAQUE) == opaque) {
                ph_copy(pieces + count * PH_RGBA_PIECE, piece, sizeof piece);
                places[count++] = y << 16 | x;
            }
            x += PH_RGBA_PIECE - 1;
        }
    }
    return count;
}

/* The clear pieces that fill the last group go below the layer, where they overlap no other. */
static cut_layer cut(uint32_t *pieces, const ph_rgba_image *image, const ph_alpha_layer *layer) {
    int32_t *places = (int32_t *)pieces + ph_rgba_most_pieces(layer) * (PH_RGBA_PIECE + 1);
    int opaque = list_pieces(pieces, places, image, layer, true);
    int count =
        opaque + list_pieces(pieces + opaque * PH_RGBA_PIECE, places + opaque, image, layer, false);
    for (int y = layer->height; count % PH_RGBA_GROUP; y++) places[count++] = y << 16;
    int32_t *offsets = (int32_t *)pieces + count * PH_RGBA_PIECE;
    for (int i = 0; i < count; i++) {
        int32_t row = (places[i] >> 16) * ph_screen.blit_pitch, x = places[i] & 0xffff;
        offsets[i] = row + x * 4;
        offsets[count + i] = row + (layer->width - PH_RGBA_PIECE - x) * 4;
    }
    return (cut_layer){pieces, (uint16_t)count, (uint16_t)(opaque - opaque % PH_RGBA_GROUP)};
}

static ph_blit blit_for(const ph_sprite *sprite, const ph_frame *frame, const cut_layer *cuts,
                        bool mirrored) {
    const ph_alpha_layer *layer = ph_frame_only_layer(sprite, frame);
    if (!layer || !cuts[frame->first_layer].pieces) return PH_NO_BLIT;
    ph_rgba_op op = sprite->images[frame->first_layer].op;
    cut_layer pieces = cuts[frame->first_layer];
    ph_blit blit = ph_blit_placed(frame, layer, mirrored);
    blit.kernel = ph_screen.rgba->blits[op == PH_OP_COPY ? PH_OP_CUTOUT : op][mirrored];
    blit.data = (const uint8_t *)pieces.pieces;
    blit.pieces = pieces.count;
    blit.opaque_pieces = pieces.opaque;
    return blit;
}

static bool is_worth_cutting(const ph_rgba_image *image, const ph_alpha_layer *layer) {
    return ph_screen.rgba->blits[0][0] && ph_rgba_most_pieces(layer) &&
           (image->op != PH_OP_COPY || layer->width <= WIDEST_COPIED_BLIT);
}

/* Rows are taken from the start of the memory and pieces from the end, so that each lie together.
 */
static void unpack(ph_sprite *sprite, uint8_t *memory) {
    const ph_sprite_header *header = sprite->header;
    uint32_t *rows = (void *)(memory + CACHE_LINE + -(uintptr_t)memory % CACHE_LINE);
    uint32_t *pieces = rows + header->unpacked_size / 4;
    ph_blit *blits = (void *)pieces;
    ph_rgba_image *images = (void *)(blits + (size_t)header->frame_count * 2);
    cut_layer *cuts = (void *)(images + header->layer_count);
    uint32_t colors[PH_MAX_SPRITE_COLORS] = {0};
    for (uint32_t i = 0; i < header->color_count; i++)
        colors[i] = ph_premultiply(sprite->colors[i]);
    for (uint32_t i = 0; i < header->layer_count; i++) {
        const ph_alpha_layer *layer = &sprite->layers[i];
        images[i] = (ph_rgba_image){rows, ph_rgba_stride(layer),
                                    unpack_layer(rows, layer, sprite->pixels + layer->pixels,
                                                 header->color_count ? colors : NULL)};
        rows += (ptrdiff_t)images[i].stride * layer->height;
        pieces -= ph_rgba_most_pieces(layer) * (PH_RGBA_PIECE + 2);
        if (is_worth_cutting(&images[i], layer)) cuts[i] = cut(pieces, &images[i], layer);
    }
    sprite->images = images;
    sprite->blits = blits;
    sprite->mirrored = true;
    for (int copy = 0; copy < 2; copy++)
        for (uint32_t i = 0; i < header->frame_count; i++)
            *blits++ = blit_for(sprite, &sprite->frames[i], cuts, copy == 1);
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
