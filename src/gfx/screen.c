#include "gfx/screen.h"

#include "base/bytes.h"
#include "base/log.h"
#include "base/memory.h"
#include "gfx/compiled.h"
#include "gfx/palette.h"

enum { ALIGNMENT = 32, CACHE_LINE = 64 };

ph_surface ph_screen;

void ph_screen_start(int width, int height, bool full_color) {
    ph_screen = (ph_surface){.screen_size = {width, height}, .blitter = *PH_CURRENT_SET(blitter)};
    if (PH_HAS_FULL_COLOR && full_color) {
        ph_screen.rgba = PH_CURRENT_SET(rgba);
        ph_screen.blitter = ph_rgba_blitter(ph_screen.rgba);
        ph_screen.pixel_shift = 2;
    }
    ph_screen.scratch =
        ph_reserve(PH_SCRATCH_SIDE * PH_SCRATCH_SIDE + PH_SPRITE_PADDING, "the screen");
    ph_screen_reserve(width, height, "the screen");
}

void ph_screen_reserve(int32_t width, int32_t height, const char *purpose) {
    ph_screen.width = width;
    ph_screen.height = height;
    /* Rows start on whole words, which a 486 and Windows' bitmaps both want. */
    ph_screen.pitch = (int32_t)ph_align((size_t)width, 4);
    size_t margin = (size_t)ph_screen.blitter.margin, spare_rows = 0;
    if (margin) {
        /* One margin serves as a row's right and the next row's left. An odd multiple of 32 bytes,
         * or in full colour 64, keeps a sprite's rows from competing for places in the cache. */
        size_t row = (ph_align((size_t)width, ALIGNMENT) + margin) << PH_PIXEL_SHIFT;
        ph_screen.pitch = (int32_t)(row | (PH_FULL_COLOR ? CACHE_LINE : ALIGNMENT));
        spare_rows = margin + PH_BLIT_ROWS + 1;
    }
    if (!ph_screen.blit_pitch) ph_screen.blit_pitch = ph_screen.pitch;
    size_t pitch = (size_t)ph_screen.pitch;
    ph_screen.memory = ph_reserve(((size_t)height + 2 * spare_rows) * pitch, purpose);
    ph_screen.pixels = ph_screen.memory + spare_rows * pitch;
    ph_gfx_reset_view();
}

int ph_screen_width(void) {
    return ph_screen.screen_size.x;
}

int ph_screen_height(void) {
    return ph_screen.screen_size.y;
}

ph_rect ph_screen_rect(void) {
    return (ph_rect){0, 0, ph_screen_width(), ph_screen_height()};
}

ph_point ph_draw_set_origin(ph_point origin) {
    ph_point old = ph_screen.origin;
    ph_screen.origin = origin;
    ph_screen.guard.origin = ph_guard_point(origin.x, origin.y);
    return old;
}

static ph_area guard_area(ph_area clip) {
    int32_t margin = ph_screen.blitter.margin;
    /* Blits overwrite, so they cannot be used while even opaque pixels are blended. */
    if (!margin || ph_area_is_empty(clip) || ph_screen.blend ||
        ph_colors.blends[PH_BLEND_NORMAL][PH_OPAQUE])
        return (ph_area){0};
    bool fixed_pitch = PH_FULL_COLOR || PH_COMPILES_SPRITES;
    if (fixed_pitch && ph_screen.pitch != ph_screen.blit_pitch) return (ph_area){0};
    if (clip.left == 0) clip.left -= margin;
    if (clip.top == 0) clip.top -= margin;
    if (clip.right == ph_screen.width) clip.right += margin;
    if (clip.bottom == ph_screen.height) clip.bottom += margin;
    return clip;
}

static void set_clip(ph_area clip) {
    ph_area area = guard_area(clip);
    ph_screen.clip = clip;
    ph_screen.guard =
        (ph_guard_band){.pixels = ph_screen_at(area.left, area.top),
                        .size = ph_xy_of(area.right - area.left, area.bottom - area.top),
                        .screen = ph_xy_of(-area.left, -area.top),
                        .area = area};
}

ph_rect ph_draw_set_clip(ph_rect clip) {
    ph_area old = ph_screen.clip;
    ph_area cut = ph_area_cut((ph_area){0, 0, ph_screen.width, ph_screen.height}, clip);
    set_clip(ph_area_is_empty(cut) ? (ph_area){0} : cut);
    ph_draw_set_origin(ph_screen.origin);
    return (ph_rect){old.left, old.top, old.right - old.left, old.bottom - old.top};
}

ph_blend ph_blend_checked(ph_blend mode) {
    bool known = (unsigned)mode < PH_BLEND_MODES;
    PH_REQUIRE(known, "%d is not a blend mode; use a PH_BLEND_ name", (int)mode);
    if (!known) return PH_BLEND_NORMAL;
    if (!mode || PH_FULL_COLOR || ph_colors.blends[mode][PH_OPAQUE]) return mode;
    ph_warn_once("blend mode %d has no tables, as the game's C never names it; write its PH_BLEND_ "
                 "name instead of a number",
                 (int)mode);
    return PH_BLEND_NORMAL;
}

ph_blend ph_draw_set_blend(ph_blend mode) {
    ph_blend old = ph_screen.blend;
    ph_screen.blend = ph_blend_checked(mode);
    if (!old == !ph_screen.blend) return old; /* The guard band stays as it is. */
    set_clip(ph_screen.clip);
    ph_draw_set_origin(ph_screen.origin);
    return old;
}

void ph_gfx_reset_view(void) {
    ph_screen.blend = PH_BLEND_NORMAL;
    set_clip((ph_area){0, 0, ph_screen.width, ph_screen.height});
    ph_draw_set_origin((ph_point){0});
}
