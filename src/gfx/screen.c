#include "gfx/screen.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/compiled.h"
#include "gfx/gfx.h"
#include "gfx/palette.h"

/* Compiled frames cannot be clipped, so they get a wider margin. */
enum { ALIGNMENT = 32, MARGIN = PH_COMPILES_SPRITES ? 64 : 32 };

ph_surface ph_screen;

static bool has_stamps(void) {
    return ph_screen.kernels.merge || PH_COMPILES_SPRITES;
}

void ph_screen_start(int width, int height) {
    /* Rows start on whole words, which a 486 and Windows' bitmaps both want. */
    ph_screen = (ph_surface){.pitch = (int32_t)ph_align((size_t)width, 4),
                             .width = width,
                             .height = height,
                             .kernels = *PH_CURRENT_SET(draw_kernels)};
    size_t spare_rows = 0;
    if (has_stamps()) {
        /* One margin serves as a row's right and the next row's left. An odd multiple of 32 keeps
         * the rows of a sprite from competing for the same places in the cache. */
        ph_screen.pitch = (int32_t)((ph_align((size_t)width, ALIGNMENT) + MARGIN) | ALIGNMENT);
        spare_rows = MARGIN + PH_STAMP_ROWS + 1;
    }
    size_t pitch = (size_t)ph_screen.pitch;
    uint8_t *memory = ph_reserve(((size_t)height + 2 * spare_rows) * pitch, "the screen");
    ph_screen.pixels = memory + spare_rows * pitch;
    ph_screen.scratch =
        ph_reserve(PH_SCRATCH_SIDE * PH_SCRATCH_SIDE + PH_SPRITE_PADDING, "the screen");
    ph_gfx_reset_view();
}

int ph_screen_width(void) {
    return ph_screen.width;
}

int ph_screen_height(void) {
    return ph_screen.height;
}

ph_rect ph_screen_rect(void) {
    return (ph_rect){0, 0, ph_screen.width, ph_screen.height};
}

ph_point ph_draw_set_origin(ph_point origin) {
    ph_point old = ph_screen.origin;
    ph_screen.origin = origin;
    ph_screen.room.origin = ph_spot_at(origin.x, origin.y);
    return old;
}

static ph_area loosened(ph_area clip) {
    /* Stamps overwrite, so they cannot serve while even opaque pixels go through a table. */
    if (!has_stamps() || ph_area_is_empty(clip) || ph_colors.blends[PH_OPAQUE]) return (ph_area){0};
    if (clip.left == 0) clip.left -= MARGIN;
    if (clip.top == 0) clip.top -= MARGIN;
    if (clip.right == ph_screen.width) clip.right += MARGIN;
    if (clip.bottom == ph_screen.height) clip.bottom += MARGIN;
    return clip;
}

static void set_clip(ph_area clip) {
    ph_area loose = loosened(clip);
    ph_screen.clip = clip;
    ph_screen.room.area = loose;
    ph_screen.room.pixels = ph_screen_at(loose.left, loose.top);
    ph_screen.room.size = ph_xy_of(loose.right - loose.left, loose.bottom - loose.top);
    ph_screen.room.screen = ph_spot_moved((ph_spot){0}, -loose.left, -loose.top);
}

ph_rect ph_draw_set_clip(ph_rect clip) {
    ph_area old = ph_screen.clip;
    ph_area cut = ph_area_cut((ph_area){0, 0, ph_screen.width, ph_screen.height}, clip);
    set_clip(ph_area_is_empty(cut) ? (ph_area){0} : cut);
    ph_draw_set_origin(ph_screen.origin);
    return (ph_rect){old.left, old.top, old.right - old.left, old.bottom - old.top};
}

void ph_gfx_reset_view(void) {
    set_clip((ph_area){0, 0, ph_screen.width, ph_screen.height});
    ph_draw_set_origin((ph_point){0});
}

ph_platform_frame ph_gfx_frame(ph_color fade, ph_fix amount) {
    return (ph_platform_frame){ph_screen.pixels, ph_screen.width, ph_screen.height, ph_screen.pitch,
                               ph_palette_faded(fade, amount)};
}

void ph_gfx_expand(const ph_platform_frame *frame, void *to, int pitch) {
    const uint32_t *palette = frame->palette;
    int width = frame->width;
    for (ptrdiff_t y = 0; y < frame->height; y++) {
        const uint8_t *in = frame->pixels + y * frame->pitch;
        uint8_t *out = (uint8_t *)to + y * pitch;
        int x = 0;
        for (; x + 8 <= width; x += 8, in += 8, out += 32) {
            uint32_t slots[2];
            ph_copy(slots, in, sizeof slots);
            PH_UNROLL for (int i = 0; i < 8; i++)
                ph_copy(out + 4 * i, &palette[slots[i / 4] >> i % 4 * 8 & 0xff], 4);
        }
        for (; x < width; x++, out += 4) ph_copy(out, &palette[*in++], 4);
    }
}
