#include "gfx/frame.h"

/* Where a plate starts, from the pivot, along one axis. */
PH_INLINE int32_t plate_offset(bool flipped, int32_t start, int32_t length, int32_t pivot,
                               int32_t side) {
    return flipped ? pivot + ph_pivot_is_mid_pixel(pivot, side) - start - length : start - pivot;
}

PH_INLINE ph_point plate_corner(const ph_frame *frame, const ph_plate *plate, ph_point at,
                                bool flip_x, bool flip_y) {
    return (ph_point){
        at.x + plate_offset(flip_x, plate->x, plate->width, frame->pivot_x, frame->width),
        at.y + plate_offset(flip_y, plate->y, plate->height, frame->pivot_y, frame->height)};
}

PH_INLINE void draw_plate(const ph_sprite *sprite, uint32_t index, ph_point corner, bool flip_x,
                          bool flip_y, const ph_ink *ink) {
    const ph_plate *plate = &sprite->plates[index];
    const ph_area *clip = &ph_screen.clip;
    int32_t right = corner.x + plate->width, bottom = corner.y + plate->height;
    ph_area shown = {ph_max(corner.x, clip->left), ph_max(corner.y, clip->top),
                     ph_min(right, clip->right), ph_min(bottom, clip->bottom)};
    if (ph_area_is_empty(shown)) return;

    ph_target to = {ph_screen_at(shown.left, flip_y ? shown.bottom - 1 : shown.top),
                    flip_y ? -ph_screen.pitch : ph_screen.pitch, shown.right - shown.left,
                    shown.bottom - shown.top};
    int32_t top = flip_y ? bottom - shown.bottom : shown.top - corner.y;
    const uint8_t *rows = PH_HAS_VECTORS && sprite->unpacked ? sprite->unpacked[index] : NULL;
    if (rows && (!flip_x || sprite->mirrored)) {
        ptrdiff_t stride = ph_plate_stride(plate);
        if (flip_x) rows += ph_plate_unpacked_size(plate);
        ph_screen.kernels.merge(&to, rows + top * stride + (shown.left - corner.x), stride, ink);
    } else {
        ph_plate_decode(&to, plate, sprite->pixels + plate->pixels,
                        flip_x ? right - shown.right : shown.left - corner.x, top, flip_x, ink);
    }
}

PH_INLINE void draw_plates(const ph_sprite *sprite, const ph_frame *frame, ph_point at, bool flip_x,
                           bool flip_y, ph_fix transparency, ph_ink ink) {
    for (uint32_t index = frame->first_plate; index < frame->first_plate + frame->plate_count;
         index++) {
        const ph_plate *plate = &sprite->plates[index];
        if (ph_ink_for_plate(&ink, plate, transparency))
            draw_plate(sprite, index, plate_corner(frame, plate, at, flip_x, flip_y), flip_x,
                       flip_y, &ink);
    }
}

void ph_frame_draw_clipped(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    draw_plates(sprite, &sprite->frames[frame], (ph_point){x, y}, false, false, 0, (ph_ink){0});
}

static bool stamp_flipped(const ph_sprite *sprite, uint32_t index, ph_point at, bool flip_x,
                          bool flip_y) {
    if (!PH_HAS_VECTORS || !sprite->mirrored) return false;
    const ph_stamp *stamp = &sprite->stamps[index];
    if (stamp->width == PH_NO_STAMP) return false;
    const ph_frame *frame = &sprite->frames[index];
    const ph_plate *plate = &sprite->plates[frame->first_plate];
    ph_point corner = plate_corner(frame, plate, at, flip_x, flip_y);
    if (!ph_stamp_fits(stamp, corner.x, corner.y)) return false;
    ph_screen.kernels.stamp[stamp->kind](
        ph_screen_at(corner.x, flip_y ? corner.y + stamp->height - 1 : corner.y),
        flip_y ? -ph_screen.pitch : ph_screen.pitch,
        stamp->rows + (flip_x ? ph_plate_unpacked_size(plate) : 0), stamp->width, stamp->height);
    return true;
}

static bool is_unit(ph_fix scale) {
    return scale == 0 || scale == PH_ONE;
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style) {
    bool upright = style->angle == 0 && is_unit(style->scale) && is_unit(style->stretch.x) &&
                   is_unit(style->stretch.y);
    ph_ink ink = {0};
    if (style->flash || style->tint || style->remap) {
        ink.map = ph_palette_map(style);
        ink.flash = style->flash ? ink.map[1] : 0;
    } else if (PH_COMPILES_SPRITES && upright && style->transparency == 0 && !style->flip_x &&
               !style->flip_y) {
        ph_frame_draw(sprite, frame, at.x, at.y);
        return;
    } else if (upright && style->transparency == 0 &&
               stamp_flipped(sprite, frame, at, style->flip_x, style->flip_y)) {
        return;
    }
    if (upright)
        draw_plates(sprite, &sprite->frames[frame], at, style->flip_x, style->flip_y,
                    style->transparency, ink);
    else
        ph_frame_transform(sprite, &sprite->frames[frame], at, style, ink);
}
