#include "base/log.h"
#include "gfx/frame.h"

/* An exported game carries on without the sprite. */
__attribute__((cold)) static void refuse(ph_sprite_id id, int frame) {
    const ph_sprite *sprite = ph_sprite_find(id);
    char message[256];
    if (sprite)
        ph_format(message, sizeof message, "%s has no frame %d; use one from 0 to %u",
                  ph_sprite_name(id), frame, (unsigned)sprite->frame_count - 1);
    else
        ph_format(message, sizeof message,
                  "%s is not a sprite of this game; use a SPRITE_ name from assets.h",
                  ph_sprite_name(id));
    PH_REQUIRE(false, "%s", message);
    ph_warn_once("%s", message);
}

PH_INLINE const ph_sprite *with_frame(ph_sprite_id id, int frame) {
    const ph_sprite *sprite = ph_sprite_find(id);
    if (sprite && (uint32_t)frame < sprite->frame_count) return sprite;
    refuse(id, frame);
    return NULL;
}

/* The quickest way to the screen. False if the frame has no blit, or that does not fit. Only in
 * full colour may `mode` be other than normal. */
PH_INLINE bool draw_as_blit(ph_sprite_id id, int frame, int x, int y, bool mirrored,
                            ph_blend mode) {
    const ph_sprite_entry *entry = ph_sprite_entry_of(id);
    if (__builtin_expect((uint32_t)frame >= entry->blit_count, false)) return false;
    const ph_blit *blit =
        &entry->blits[(uint32_t)frame + (entry->blit_count & -(uint32_t)mirrored)];
    return ph_blit_draw(blit, ph_screen.guard.origin + ph_xy_of(x, y),
                        PH_HAS_FULL_COLOR && mode ? ph_screen.rgba->blits[mode][mirrored] : NULL);
}

/* Whether an upright frame, flipped or not, is sure to miss the clip. Most of a level's do. */
PH_INLINE bool is_out_of_sight(const ph_frame *frame, ph_point at) {
    const ph_area *clip = &ph_screen.clip;
    int32_t across = frame->width + ph_abs(frame->pivot_x);
    if (at.x >= clip->right + across || at.x < clip->left - across) return true;
    int32_t down = frame->height + ph_abs(frame->pivot_y);
    return at.y >= clip->bottom + down || at.y < clip->top - down;
}

__attribute__((noinline)) static void find_and_draw(ph_sprite_id id, int frame, int x, int y,
                                                    const ph_sprite_style *style) {
    const ph_sprite *found = with_frame(id, frame);
    if (!found) return;
    ph_point at = ph_on_screen(x, y);
    if ((!style || ph_style_is_upright(style)) && is_out_of_sight(&found->frames[frame], at))
        return;
    if (style)
        ph_frame_draw_styled(found, (uint32_t)frame, at, style);
    else
        ph_frame_draw_clipped(found, (uint32_t)frame, at.x, at.y);
}

void ph_sprite_draw(ph_sprite_id sprite, int frame, int x, int y) {
    if (!draw_as_blit(sprite, frame, x, y, false, PH_BLEND_NORMAL))
        find_and_draw(sprite, frame, x, y, NULL);
}

void ph_sprite_draw_styled(ph_sprite_id sprite, int frame, int x, int y,
                           const ph_sprite_style *style) {
    ph_blend mode = style ? style->blend : PH_BLEND_NORMAL;
    bool plain = !style || (ph_style_suits_blits(style) && !style->transparency &&
                            (unsigned)mode < (PH_FULL_COLOR ? PH_BLEND_MODES : 1U));
    if (!plain || !draw_as_blit(sprite, frame, x, y, style && style->flip_x, mode))
        find_and_draw(sprite, frame, x, y, style);
}

void ph_sprite_draw_window(ph_sprite_id sprite, int frame, ph_rect rect) {
    const ph_sprite *found = with_frame(sprite, frame);
    ph_point at = ph_on_screen(rect.x, rect.y);
    if (found)
        ph_frame_draw_window(found, (uint32_t)frame,
                             (ph_rect){at.x, at.y, rect.width, rect.height});
}

bool ph_sprite_exists(ph_sprite_id sprite) {
    return ph_sprite_find(sprite) != NULL;
}

int ph_sprite_frame_count(ph_sprite_id sprite) {
    const ph_sprite *found = with_frame(sprite, 0);
    return found ? (int)found->frame_count : 0;
}

ph_rect ph_sprite_canvas(ph_sprite_id sprite, int frame) {
    const ph_sprite *found = with_frame(sprite, frame);
    if (!found) return (ph_rect){0};
    const ph_frame *canvas = &found->frames[frame];
    return (ph_rect){-canvas->pivot_x, -canvas->pivot_y, canvas->width, canvas->height};
}

ph_point ph_sprite_pivot(ph_sprite_id sprite, int frame) {
    ph_rect canvas = ph_sprite_canvas(sprite, frame);
    return (ph_point){-canvas.x, -canvas.y};
}

const ph_shape *ph_sprite_shapes(ph_sprite_id sprite, int frame, int *count) {
    const ph_sprite *found = with_frame(sprite, frame);
    *count = found ? found->frames[frame].shape_count : 0;
    return found ? &found->shapes[found->frames[frame].first_shape] : NULL;
}
