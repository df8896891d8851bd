#include "base/memory.h"
#include "gfx/gfx.h"
#include "platform/web/web.h"
#include "ui/choices.h"
#include "ui/options.h"

static uint32_t *canvas;

bool ph_platform_open(const ph_platform_setup *setup) {
    canvas =
        ph_reserve((size_t)setup->width * (size_t)setup->height * sizeof *canvas, "the canvas");
    ph_host_open(setup->title, setup->folder, setup->width, setup->height);
    return true;
}

/* A canvas has red in the lowest byte. */
static uint32_t canvas_color(uint32_t rgb) {
    return __builtin_bswap32(rgb << 8 | 0xff);
}

/* A palette is turned round instead of each pixel. */
static void expand_slots(ph_platform_frame frame) {
    uint32_t palette[256];
    for (int slot = 0; slot < 256; slot++) palette[slot] = canvas_color(frame.palette[slot]);
    frame.palette = palette;
    ph_gfx_expand(&frame, canvas, frame.width * (int)sizeof *canvas);
}

/* A row at a time, so that it is still in the cache when it is turned round. */
static void expand_full_color(ph_platform_frame frame) {
    ph_platform_frame row = frame;
    row.height = 1;
    uint32_t *to = canvas;
    for (int y = 0; y < frame.height; y++, row.pixels += row.pitch, to += row.width) {
        ph_gfx_expand(&row, to, 0);
        for (int x = 0; x < frame.width; x++) to[x] = canvas_color(to[x]);
    }
}

void ph_platform_show(const ph_platform_frame *frame) {
    (frame->palette ? expand_slots : expand_full_color)(*frame);
    ph_host_show(canvas);
}

void ph_web_note_fullscreen(bool fullscreen) {
    if (ph_chosen.fullscreen == fullscreen) return;
    ph_chosen.fullscreen = fullscreen;
    ph_choices_keep();
}

void ph_web_omit_fullscreen(void) {
    ph_options_omit_fullscreen();
}

bool ph_platform_save_picture(const char *path, const ph_platform_frame *frame) {
    (void)path, (void)frame;
    ph_format(ph_web_error_text(), PH_WEB_ERROR_SIZE, "A page writes no pictures");
    return false;
}
