/* Drawing one frame of a loaded sprite. Positions here are on the screen. */
#ifndef PH_GFX_FRAME_H
#define PH_GFX_FRAME_H

#include "gfx/compiled.h"
#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "gfx/screen.h"

/** All that it takes to draw a frame of one opaque, unpacked plate in the plain style. */
typedef struct ph_stamp {
    ph_xy corner;        /**< from the pivot */
    ph_xy size;          /**< A frame that has no stamp gets one too large to fit or to miss. */
    const uint8_t *rows; /**< Or with PH_COMPILES_SPRITES, the code. */
    uint32_t offset;     /**< of the corner, as in a ph_spot */
    uint16_t tile;       /**< ph_tile_shape, if it can be drawn as one of a row of tiles; or 0. */
    uint8_t kind;
} ph_stamp;

/** A tile's size as one number, or 0 if it is too large to be drawn as one of a row. */
PH_INLINE uint16_t ph_tile_shape(int32_t width, int32_t height) {
    return (width | height) > 255 ? 0 : (uint16_t)(width << 8 | height);
}

/** 1 if the pivot is the default one of an odd side. The frame then flips and turns about the
 *  middle of the pivot's pixel instead of its corner, and so stays in place. */
PH_INLINE int32_t ph_pivot_is_mid_pixel(int32_t pivot, int32_t side) {
    return 2 * pivot + 1 == side;
}

/** Where a plate starts, from the pivot, along one axis. */
PH_INLINE int32_t ph_plate_offset(bool flipped, int32_t start, int32_t length, int32_t pivot,
                                  int32_t side) {
    return flipped ? pivot + ph_pivot_is_mid_pixel(pivot, side) - start - length : start - pivot;
}

/** Where a plate's top left lands, from the pivot. */
PH_INLINE ph_point ph_plate_corner(const ph_frame *frame, const ph_plate *plate, bool flip_x,
                                   bool flip_y) {
    return (ph_point){
        ph_plate_offset(flip_x, plate->x, plate->width, frame->pivot_x, frame->width),
        ph_plate_offset(flip_y, plate->y, plate->height, frame->pivot_y, frame->height)};
}

/** The last third of a wide plate's room has a list of its pieces. */
PH_INLINE size_t ph_pieces_room(const ph_plate *plate) {
    return ph_plate_stride(plate) > 32 ? ph_plate_unpacked_size(plate) / 3 : 0;
}

PH_INLINE size_t ph_pieces_start(const ph_plate *plate) {
    return ph_plate_unpacked_size(plate) - ph_pieces_room(plate);
}

/** The pieces that follow a plate's padded rows, or NULL if it is not cut into any. */
PH_INLINE const ph_pieces *ph_pieces_after(const uint8_t *rows, const ph_plate *plate) {
    const ph_pieces *pieces = (const void *)(rows + ph_pieces_start(plate));
    return ph_pieces_room(plate) && pieces->count ? pieces : NULL;
}

/** Sets the blend table for a plate at a style's transparency. False if it would not be seen. */
PH_INLINE bool ph_ink_for_plate(ph_ink *ink, const ph_plate *plate, ph_fix transparency) {
    uint8_t opacity =
        transparency ? ph_opacity_thinned(plate->opacity, transparency) : plate->opacity;
    ink->blend = ph_colors.blends[opacity];
    return ph_colors.drawn_as[opacity] != 0;
}

/** Draws a frame in the plain style, clipped. */
void ph_frame_draw_clipped(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y);

/** Draws a stamp with its pivot at a spot. False if it does not fit. */
PH_INLINE bool ph_stamp_draw(const ph_stamp *stamp, ph_spot pivot) {
    ph_xy size = stamp->size;
    if (__builtin_expect(!ph_room_holds(pivot.place + stamp->corner, size), false)) return false;
    uint8_t *to = ph_screen.room.pixels + (pivot.offset + stamp->offset);
    if (PH_COMPILES_SPRITES)
        ph_compiled_run(stamp->rows, to);
    else
        ph_screen.kernels.stamp[stamp->kind](to, ph_screen.pitch, stamp->rows, size);
    return true;
}

/** Draws a frame in the plain style, as a stamp if it can. */
PH_INLINE void ph_frame_draw(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    if (!(PH_HAS_VECTORS || PH_COMPILES_SPRITES) || !sprite->stamps ||
        !ph_stamp_draw(&sprite->stamps[frame], ph_spot_at(x, y)))
        ph_frame_draw_clipped(sprite, frame, x, y);
}

/** Whether a style neither scales nor turns. */
PH_INLINE bool ph_style_is_upright(const ph_sprite_style *style) {
    return !(style->angle | ((style->scale | style->stretch.x | style->stretch.y) & ~PH_ONE));
}

PH_INLINE bool ph_style_maps_colors(const ph_sprite_style *style) {
    return style->flash | style->tint | (uintptr_t)style->remap;
}

PH_INLINE bool ph_style_only_flips(const ph_sprite_style *style) {
    return ph_style_is_upright(style) && !ph_style_maps_colors(style) && !style->transparency;
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style);

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect);

/** The part of ph_frame_draw_styled that scales and turns. */
void ph_frame_transform(const ph_sprite *sprite, const ph_frame *frame, ph_point at,
                        const ph_sprite_style *style, ph_ink ink);

/** Compiles what `code_left` has room for of a resident sprite, or of its mirror image. */
void ph_sprite_compile(ph_sprite *sprite, bool mirrored);

/** The bytes of an arena that ph_sprite_load takes for a chunk. */
size_t ph_sprite_memory(const ph_pack *pack, const ph_chunk *chunk);

/** Reads and checks a chunk: into `arena` as a level's art, or with NULL as a resident sprite. */
bool ph_sprite_load(ph_sprite *sprite, const ph_pack *pack, const ph_chunk *chunk, ph_arena *arena);

/** Points `sprite` into a chunk's bytes. False if they make no sense. */
bool ph_sprite_parse(ph_sprite *sprite, const void *bytes, uint32_t size);

#endif
