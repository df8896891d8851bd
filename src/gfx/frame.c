#include "gfx/frame.h"

ph_blit ph_blit_placed(const ph_frame *frame, const ph_alpha_layer *layer, bool mirrored) {
    ph_point corner = ph_layer_corner(frame, layer, mirrored, false);
    return (ph_blit){.corner = ph_xy_of(corner.x, corner.y),
                     .size = ph_xy_of(layer->width, layer->height),
                     .tile = corner.x || corner.y ? 0 : ph_tile_shape(layer->width, layer->height)};
}

PH_INLINE void draw_layers(const ph_sprite *sprite, const ph_frame *frame, ph_point at, bool flip_x,
                           bool flip_y, ph_fix transparency, ph_ink ink) {
    const ph_area *clip = &ph_screen.clip;
    for (uint32_t i = frame->first_layer; i < frame->first_layer + frame->layer_count; i++) {
        const ph_alpha_layer *layer = &sprite->layers[i];
        ph_point corner = ph_layer_corner(frame, layer, flip_x, flip_y);
        int32_t left = at.x + corner.x, top = at.y + corner.y, bottom = top + layer->height;
        ph_area shown = {ph_max(left, clip->left), ph_max(top, clip->top),
                         ph_min(left + layer->width, clip->right), ph_min(bottom, clip->bottom)};
        if (ph_area_is_empty(shown) || !ph_ink_for_layer(&ink, layer, transparency)) continue;
        ph_target to = ph_screen_target(shown);
        ph_point from = {shown.left - left, shown.top - top};
        if (flip_y) {
            to.pixels += (to.height - 1) * to.pitch;
            to.pitch = -to.pitch;
            from.y = bottom - shown.bottom;
        }
        ph_screen.blitter.layer(&to, sprite, i, from, flip_x, &ink);
    }
}

static ph_ink plain_ink(void) {
    return (ph_ink){.mode = (uint8_t)ph_screen.blend};
}

void ph_frame_draw_clipped(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    draw_layers(sprite, &sprite->frames[frame], (ph_point){x, y}, false, false, 0, plain_ink());
}

/* False if the frame has no blit that fits, or the blitter cannot blend it. */
static bool draw_as_blit(const ph_sprite *sprite, uint32_t frame, ph_point at,
                         const ph_sprite_style *style) {
    if (!sprite->blits || (style->flip_x && !sprite->mirrored)) return false;
    const ph_blit *blit = &sprite->blits[frame + (style->flip_x ? sprite->frame_count : 0)];
    ph_xy pivot = ph_guard_point(at.x, at.y), corner = pivot + blit->corner;
    if (!style->transparency && !style->blend) return ph_blit_draw(blit, pivot, NULL);
    if (!ph_screen.blitter.blend || !ph_guard_holds(corner, blit->size) ||
        (unsigned)style->blend >= PH_BLEND_MODES)
        return false;
    const uint8_t *table =
        ph_colors.blends[style->blend][ph_opacity_thinned(PH_OPAQUE, style->transparency)];
    return table && ph_screen.blitter.blend(ph_guard_at(corner), ph_screen.pitch, blit, table);
}

__attribute__((noinline)) static void draw_in_any_style(const ph_sprite *sprite, uint32_t frame,
                                                        ph_point at, const ph_sprite_style *style) {
    ph_ink ink = plain_ink();
    if (style->blend) ink.mode = (uint8_t)ph_blend_checked(style->blend);
    if (PH_FULL_COLOR) {
        ink.recoloring = ph_style_maps_colors(style) ? style : NULL;
    } else if (ph_style_maps_colors(style)) {
        ink.map = ph_palette_map(style);
        ink.flash = style->flash ? ink.map[1] : 0;
    }
    if (ph_style_is_upright(style))
        draw_layers(sprite, &sprite->frames[frame], at, style->flip_x, style->flip_y,
                    style->transparency, ink);
    else
        ph_frame_transform(sprite, &sprite->frames[frame], at, style, ink);
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style) {
    if (!ph_style_suits_blits(style) || !draw_as_blit(sprite, frame, at, style))
        draw_in_any_style(sprite, frame, at, style);
}

static void cut_slices(ph_slice *slices, int32_t side, int32_t middle, int32_t middle_length,
                       int32_t start, int32_t length) {
    if (middle_length == 0 || middle + middle_length > side) {
        middle = side / 3;
        middle_length = side - 2 * middle;
    }
    int32_t before = middle, after = side - middle - middle_length;
    if (before + after > length) {
        /* A window too small for its borders keeps the outer part of each. */
        before = length * before / (before + after);
        after = length - before;
    }
    slices[0] = (ph_slice){0, before, start, before};
    slices[1] = (ph_slice){middle, middle_length, start + before, length - before - after};
    slices[2] = (ph_slice){side - after, after, start + length - after, after};
}

void ph_frame_draw_window(const ph_sprite *sprite, uint32_t frame, ph_rect rect) {
    if (rect.width <= 0 || rect.height <= 0) return;
    const ph_sprite_header *header = sprite->header;
    const ph_frame *canvas = &sprite->frames[frame];
    ph_slice across[3], down[3];
    cut_slices(across, canvas->width, header->middle_x, header->middle_width, rect.x, rect.width);
    cut_slices(down, canvas->height, header->middle_y, header->middle_height, rect.y, rect.height);
    ph_ink ink = plain_ink();
    for (uint32_t i = canvas->first_layer; i < canvas->first_layer + canvas->layer_count; i++)
        if (ph_ink_for_layer(&ink, &sprite->layers[i], 0))
            ph_screen.blitter.window(sprite, i, across, down, ink);
}
