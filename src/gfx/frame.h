/* Drawing one frame of a loaded sprite. Positions here are on the screen. */
#ifndef PH_GFX_FRAME_H
#define PH_GFX_FRAME_H

#include "gfx/compiled.h"
#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "gfx/screen.h"

/** All that it takes to draw a frame of one opaque, unpacked plate in the plain style. */
typedef struct ph_stamp {
    const uint8_t *rows; /**< Or with PH_COMPILES_SPRITES, the code. */
    int16_t left, top;   /**< from the pivot */
    uint16_t width;      /**< PH_NO_STAMP for a frame that has none. */
    uint8_t height, kind;
} ph_stamp;

/** Wider than any screen, so such a stamp never fits. */
enum { PH_NO_STAMP = UINT16_MAX };

/** Whether a stamp with its top left here can be drawn without clipping. */
PH_INLINE bool ph_stamp_fits(const ph_stamp *stamp, int32_t left, int32_t top) {
    const ph_area *loose = &ph_screen.loose;
    return left >= loose->left && left <= loose->right - stamp->width && top >= loose->top &&
           top <= loose->bottom - stamp->height;
}

/** 1 if the pivot is the default one of an odd side. The frame then flips and turns about the
 *  middle of the pivot's pixel instead of its corner, and so stays in place. */
PH_INLINE int32_t ph_pivot_is_mid_pixel(int32_t pivot, int32_t side) {
    return 2 * pivot + 1 == side;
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

/** Draws a stamp with its pivot at (x, y). False if it does not fit. */
PH_INLINE bool ph_stamp_draw(const ph_stamp *stamp, int32_t x, int32_t y) {
    int32_t left = x + stamp->left, top = y + stamp->top;
    if (__builtin_expect(!ph_stamp_fits(stamp, left, top), false)) return false;
    uint8_t *to = ph_screen_at(left, top);
    if (PH_COMPILES_SPRITES)
        ph_compiled_run(stamp->rows, to);
    else
        ph_screen.kernels.stamp[stamp->kind](to, ph_screen.pitch, stamp->rows, stamp->width,
                                             stamp->height);
    return true;
}

/** Draws a frame in the plain style, as a stamp if it can. */
PH_INLINE void ph_frame_draw(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    if (!(PH_HAS_VECTORS || PH_COMPILES_SPRITES) || !sprite->stamps ||
        !ph_stamp_draw(&sprite->stamps[frame], x, y))
        ph_frame_draw_clipped(sprite, frame, x, y);
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style);

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect);

/** The part of ph_frame_draw_styled that scales and turns. */
void ph_frame_transform(const ph_sprite *sprite, const ph_frame *frame, ph_point at,
                        const ph_sprite_style *style, ph_ink ink);

/** Allows the resident sprites that load from now on a fresh share of memory for their code. */
void ph_sprites_start(void);

/** The bytes of an arena that ph_sprite_load takes for a chunk. */
size_t ph_sprite_memory(const ph_pack *pack, const ph_chunk *chunk);

/** Reads and checks a chunk: into `arena` as a level's art, or with NULL as a resident sprite. */
bool ph_sprite_load(ph_sprite *sprite, const ph_pack *pack, const ph_chunk *chunk, ph_arena *arena);

/** Points `sprite` into a chunk's bytes. False if they make no sense. */
bool ph_sprite_parse(ph_sprite *sprite, const void *bytes, uint32_t size);

#endif
