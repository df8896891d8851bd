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

/* In a large level that is so of most. */
static bool is_out_of_sight(const ph_stamp *stamp, int32_t x, int32_t y) {
    const ph_area *clip = &ph_screen.clip;
    int32_t left = x + stamp->left, top = y + stamp->top;
    return stamp->width != PH_NO_STAMP &&
           (left >= clip->right) | (left + stamp->width <= clip->left) | (top >= clip->bottom) |
               (top + stamp->height <= clip->top);
}

void ph_frame_draw_clipped(const ph_sprite *sprite, uint32_t frame, int32_t x, int32_t y) {
    if (sprite->stamps && is_out_of_sight(&sprite->stamps[frame], x, y)) return;
    draw_plates(sprite, &sprite->frames[frame], (ph_point){x, y}, false, false, 0, (ph_ink){0});
}

static bool stamp_upside_down(const ph_stamp *stamp, const ph_frame *frame, ph_point at) {
    int32_t left = at.x + stamp->left;
    int32_t bottom = at.y + ph_pivot_is_mid_pixel(frame->pivot_y, frame->height) - stamp->top;
    if (!ph_stamp_fits(stamp, left, bottom - stamp->height)) return false;
    ph_screen.kernels.stamp[stamp->kind](ph_screen_at(left, bottom - 1), -ph_screen.pitch,
                                         stamp->rows, stamp->width, stamp->height);
    return true;
}

/* Not 0 unless it is 0 or PH_ONE. */
static ph_fix scaling(ph_fix scale) {
    return scale & ~PH_ONE;
}

PH_INLINE bool is_upright(const ph_sprite_style *style) {
    return !(style->angle | scaling(style->scale | style->stretch.x | style->stretch.y));
}

PH_INLINE bool has_map(const ph_sprite_style *style) {
    return style->flash | style->tint | (uintptr_t)style->remap;
}

__attribute__((noinline)) static void draw_unstamped(const ph_sprite *sprite, uint32_t frame,
                                                     ph_point at, const ph_sprite_style *style) {
    ph_ink ink = {0};
    if (has_map(style)) {
        ink.map = ph_palette_map(style);
        ink.flash = style->flash ? ink.map[1] : 0;
    }
    if (is_upright(style))
        draw_plates(sprite, &sprite->frames[frame], at, style->flip_x, style->flip_y,
                    style->transparency, ink);
    else
        ph_frame_transform(sprite, &sprite->frames[frame], at, style, ink);
}

void ph_frame_draw_styled(const ph_sprite *sprite, uint32_t frame, ph_point at,
                          const ph_sprite_style *style) {
    bool only_flips = is_upright(style) && !has_map(style) && !style->transparency;
    if (only_flips && PH_HAS_VECTORS && sprite->mirrored) {
        const ph_stamp *stamp = &sprite->stamps[frame + (style->flip_x ? sprite->frame_count : 0)];
        if (style->flip_y ? stamp_upside_down(stamp, &sprite->frames[frame], at)
                          : ph_stamp_draw(stamp, at.x, at.y))
            return;
    } else if (only_flips && !style->flip_x && !style->flip_y) {
        ph_frame_draw(sprite, frame, at.x, at.y);
        return;
    }
    draw_unstamped(sprite, frame, at, style);
}
