/* The finished frame, as platforms show it. A fade never changes the screen's own pixels. */
#include "base/bytes.h"
#include "gfx/palette.h"
#include "gfx/screen.h"

ph_platform_frame ph_gfx_frame(ph_color fade, ph_fix amount) {
    ph_platform_frame frame = {.pixels = ph_screen.pixels,
                               .width = ph_screen.width,
                               .height = ph_screen.height,
                               .pitch = ph_screen.pitch};
    if (PH_FULL_COLOR) {
        uint32_t opacity = ph_opacity_thinned(PH_OPAQUE, PH_ONE - amount);
        frame.fade = ph_premultiply(opacity << 24 | (fade & 0xffffff));
    } else {
        frame.palette = ph_palette_faded(fade, amount);
    }
    return frame;
}

static void expand_slots(const ph_platform_frame *frame, void *to, int pitch) {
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

void ph_gfx_expand(const ph_platform_frame *frame, void *to, int pitch) {
    if (PH_HAS_FULL_COLOR && !frame->palette)
        ph_rgba_expand(frame, to, pitch);
    else
        expand_slots(frame, to, pitch);
}

uint32_t ph_frame_pixel(const ph_platform_frame *frame, int x, int y) {
    const uint8_t *row = frame->pixels + (ptrdiff_t)y * frame->pitch;
    if (!PH_HAS_FULL_COLOR || frame->palette) return frame->palette[row[x]];
    uint32_t pixel = ((const uint32_t *)(const void *)row)[x];
    return (frame->fade ? ph_rgba_combine(PH_OP_OVER, frame->fade, pixel) : pixel) & 0xffffff;
}
