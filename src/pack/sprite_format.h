/* A PH_CHUNK_SPRITE: a sprite, tileset or backdrop.
 *
 *     header | frames | layers | clips | steps | shapes | colors | pixels
 *
 * In full colour a frame has one layer, trimmed to its pixels. Each of those is 0xAARRGGBB, not
 * premultiplied, or if the chunk has a table of colours a byte that picks one.
 *
 * In 256 colours a frame's pixels are split by opacity into alpha layers, so that each is drawn
 * through one blend table or none, and no pixel stores an alpha. Most frames have a single opaque
 * layer. A layer is trimmed to its pixels, and unless it is then solid, its rows are run-length
 * coded: a 486 skips transparent pixels without reading them. Blitters with vectors unpack the runs
 * into padded rows when the sprite loads; the header says how much memory that takes.
 *
 * A chunk with part 0 is resident. Any other is art of the level that has its id: it loads with the
 * level, and its slots are those of the level's palette. From PH_FIRST_LOCAL_SPRITE up, the part is
 * the id of a resident sprite, and the chunk is a truer copy that is drawn in its place. A scene
 * can have those too, and a palette, for while it has no level open.
 */
#ifndef PH_PACK_SPRITE_FORMAT_H
#define PH_PACK_SPRITE_FORMAT_H

#include <phosphor/shape.h>

#define PH_SCENE_ART_PREFIX "SCENE_" /**< With its name, spells the id of a scene's art. */

enum {
    PH_FIRST_LOCAL_SPRITE = 0x10000,
    PH_MAX_SPRITE_SIDE = 16384,
    PH_MAX_SPRITE_FRAMES = 65535,
    PH_MAX_RUN = 255,
    PH_SPRITE_PADDING = 32, /**< Bytes that end the pixels, so that wide loads stay inside. */
    PH_MAX_UNPACKING = 32,
    PH_MAX_RGBA_UNPACKING = 80,
    PH_BLIT_ROWS = 8,
    PH_MAX_SPRITE_COLORS = 256,
    PH_RGBA_PIECE = 8,      /**< Full-colour rows are padded to a multiple of so many pixels. */
    PH_RGBA_GROUP = 4,      /**< So many pieces are drawn at once. */
    PH_MAX_RGBA_BLIT = 256, /**< A layer with a longer side is not cut into pieces. */
    PH_CLIP_FREEZES = -1,
};

typedef struct ph_sprite_header {
    uint32_t frame_count, layer_count, clip_count, step_count, shape_count, pixels_size;
    uint16_t full_color, color_count;
    /** The sum of the layers' ph_layer_unpacked_size or ph_rgba_unpacked_size, so that memory can
     *  be set aside before the chunk is read. At most PH_MAX_UNPACKING, or in full colour
     *  PH_MAX_RGBA_UNPACKING, times the size of the chunk. */
    uint32_t unpacked_size;
    /** The middle of a nine-slice window, on the canvas; all zero for none. */
    uint16_t middle_x, middle_y, middle_width, middle_height;
} ph_sprite_header;

/** Frames that look the same share their layers. */
typedef struct ph_frame {
    uint16_t width, height; /**< of the canvas */
    int16_t pivot_x, pivot_y;
    uint32_t first_layer, first_shape;
    uint16_t layer_count, shape_count;
} ph_frame;

/** All the pixels of a frame that have one opacity, trimmed. Layers' pixels follow one another.
 *
 * In 256 colours, a solid layer is width * height slots. Any other has, for each row, a 16-bit
 * count of the bytes that follow in the row, and then runs: a byte of pixels to skip, a byte of
 * pixels to draw, and their slots. No slot is 0. */
typedef struct ph_alpha_layer {
    uint16_t x, y, width, height; /**< on the canvas */
    uint32_t pixels;              /**< Where in the pixels it starts. */
    uint8_t opacity, solid;
    uint8_t unpacks; /**< Whether the vector blitters should draw it from padded rows. */
    uint8_t unused;
} ph_alpha_layer;

/** The bytes in a padded row. */
static inline int ph_layer_stride(const ph_alpha_layer *layer) {
    return layer->width <= 8 ? 8 : layer->width <= 16 ? 16 : (layer->width + 31) / 32 * 32;
}

/** The bytes in all the padded rows, of which there are a multiple of PH_BLIT_ROWS. Wide rows are
 *  followed by space for a list of their pieces that are not empty. */
static inline uint32_t ph_layer_unpacked_size(const ph_alpha_layer *layer) {
    int rows = (layer->height + PH_BLIT_ROWS - 1) / PH_BLIT_ROWS * PH_BLIT_ROWS;
    int stride = ph_layer_stride(layer), size = stride * rows;
    if (stride > 32) size += size / 2;
    return layer->unpacks ? (uint32_t)size : 0;
}

/** The pixels in a padded row, in full colour. */
static inline int ph_rgba_stride(const ph_alpha_layer *layer) {
    return (layer->width + PH_RGBA_PIECE - 1) / PH_RGBA_PIECE * PH_RGBA_PIECE;
}

/** The most pieces that a layer can be cut into, with clear ones to fill the last group. */
static inline int ph_rgba_most_pieces(const ph_alpha_layer *layer) {
    int pieces = ph_rgba_stride(layer) / PH_RGBA_PIECE * layer->height;
    if (ph_max(layer->width, layer->height) > PH_MAX_RGBA_BLIT) return 0;
    return (pieces + PH_RGBA_GROUP - 1) / PH_RGBA_GROUP * PH_RGBA_GROUP;
}

/** The bytes in the padded rows, and in the pieces with two offsets each. */
static inline uint32_t ph_rgba_unpacked_size(const ph_alpha_layer *layer) {
    return (uint32_t)(ph_rgba_stride(layer) * layer->height +
                      ph_rgba_most_pieces(layer) * (PH_RGBA_PIECE + 2)) *
           4;
}

/** Clips are sorted by id. The first has id 0, and is what plays when none is named. */
typedef struct ph_clip {
    ph_anim_id id;
    uint32_t first_step, step_count; /**< at least one */
    int32_t loop_to; /**< The step that follows the last, from first_step; or PH_CLIP_FREEZES. */
} ph_clip;

typedef struct ph_clip_step {
    uint32_t frame;
    uint32_t milliseconds; /**< 1 to INT32_MAX */
    ph_event_id event;     /**< 0 for none */
} ph_clip_step;

#endif
