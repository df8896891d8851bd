/* Drawing one frame of a loaded sprite. Positions here are on the screen. */
#ifndef PH_GFX_FRAME_H
#define PH_GFX_FRAME_H

#include "gfx/palette.h"
#include "gfx/screen.h"

/** A tile's size as one number, or 0 if it is too large to be drawn as one of a row. */
PH_INLINE uint16_t ph_tile_shape(int32_t width, int32_t height) {
    return (width | height) > 255 ? 0 : (uint16_t)(width << 8 | height);
}

/** 1 if the pivot is the default one of an odd side. The frame then flips and turns about the
 *  middle of the pivot's pixel instead of its corner, and so stays in place. */
PH_INLINE int32_t ph_pivot_is_mid_pixel(int32_t pivot, int32_t side) {
    return 2 * pivot + 1 == side;
}

/** Where a layer starts, from the pivot, along one axis. */
PH_INLINE int32_t ph_layer_offset(bool flipped, int32_t start, int32_t length, int32_t pivot,
                                  int32_t side) {
    return flipped ? pivot + ph_pivot_is_mid_pixel(pivot, side) - start - length : start - pivot;
}

/** Where a layer's top left lands, from the pivot. */
PH_INLINE ph_point ph_layer_corner(const ph_frame *frame, const ph_alpha_layer *layer, bool flip_x,
                                   bool flip_y) {
    return (ph_point){
        ph_layer_offset(flip_x, layer->x, layer->width, frame->pivot_x, frame->width),
        ph_layer_offset(flip_y, layer->y, layer->height, frame->pivot_y, frame->height)};
}

/** The layer of a frame that can have a blit, or NULL. */
PH_INLINE const ph_alpha_layer *ph_frame_only_layer(const ph_sprite *sprite,
                                                    const ph_frame *frame) {
    const ph_alpha_layer *layer = sprite->layers + frame->first_layer;
    return frame->layer_count == 1 && layer->opacity == PH_OPAQUE ? layer : NULL;
}

#define PH_NO_BLIT ((ph_blit){.size = ph_xy_of(1 << 30, 1 << 30)})

/** A blit with only its place and size. */
ph_blit ph_blit_placed(const ph_frame *frame, const ph_alpha_layer *layer, bool mirrored);

/** Sets how a layer is blended at a style's transparency. False if it would not be seen. */
PH_INLINE bool ph_ink_for_layer(ph_ink *ink, const ph_alpha_layer *layer, ph_fix transparency) {
    uint8_t opacity =
        transparency ? ph_opacity_thinned(layer->opacity, transparency) : layer->opacity;
    if (PH_FULL_COLOR) {
        ink->thinning = PH_OPAQUE - opacity;
        return opacity != 0;
    }
    ink->blend = ph_colors.blends[ink->mode][opacity];
    return ph_colors.drawn_as[ink->mode][opacity] != 0;
}

/** Draws a frame in the plain style, clipped. */
void ph_frame_draw_clipped(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y);

/** Draws a blit with its pivot at a point of the guard band, by its own kernel unless `other` is
 *  not NULL. False if it does not fit in the band. */
PH_INLINE bool ph_blit_draw(const ph_blit *blit, ph_xy pivot, ph_blit_kernel *other) {
    ph_xy corner = pivot + blit->corner;
    if (__builtin_expect(!ph_guard_holds(corner, blit->size), false)) return false;
    (other ? other : blit->kernel)(ph_guard_at(corner), ph_screen.pitch, blit);
    return true;
}

/** Draws a frame in the plain style, as a blit if it can. */
PH_INLINE void ph_frame_draw(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    if (!sprite->blits || !ph_blit_draw(&sprite->blits[frame], ph_guard_point(x, y), NULL))
        ph_frame_draw_clipped(sprite, frame, x, y);
}

/** Whether a style neither scales nor turns. */
PH_INLINE bool ph_style_is_upright(const ph_sprite_style *style) {
    return !(style->angle | ((style->scale | style->stretch.x | style->stretch.y) & ~PH_ONE));
}

PH_INLINE bool ph_style_maps_colors(const ph_sprite_style *style) {
    return style->flash | style->tint | (uintptr_t)style->remap;
}

/** Whether a style can use a frame's blit, or that of its mirror image. */
PH_INLINE bool ph_style_suits_blits(const ph_sprite_style *style) {
    return ph_style_is_upright(style) && !ph_style_maps_colors(style) && !style->flip_y;
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style);

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect);

/** The part of ph_frame_draw_styled that scales and turns. */
void ph_frame_transform(const ph_sprite *sprite, const ph_frame *frame, ph_point at,
                        const ph_sprite_style *style, ph_ink ink);

#endif
