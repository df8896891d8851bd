#include "base/memory.h"
#include "gfx/gfx.h"
#include "platform/web/web.h"
#include "ui/choices.h"

static uint32_t *canvas;

bool ph_platform_open(const ph_platform_setup *setup) {
    canvas =
        ph_reserve((size_t)setup->width * (size_t)setup->height * sizeof *canvas, "the canvas");
    ph_host_open(setup->title, setup->folder, setup->width, setup->height);
    return true;
}

/* A canvas has red in the lowest byte, so the palette is turned round instead of each pixel. */
void ph_platform_show(const ph_platform_frame *frame) {
    uint32_t palette[256];
    for (int slot = 0; slot < 256; slot++)
        palette[slot] = __builtin_bswap32(frame->palette[slot] << 8 | 0xff);
    ph_platform_frame turned = *frame;
    turned.palette = palette;
    ph_gfx_expand(&turned, canvas, frame->width * (int)sizeof *canvas);
    ph_host_show(canvas);
}

void ph_web_note_fullscreen(bool fullscreen) {
    if (ph_chosen.fullscreen == fullscreen) return;
    ph_chosen.fullscreen = fullscreen;
    ph_choices_keep();
}

bool ph_platform_save_picture(const char *path, const ph_platform_frame *frame) {
    (void)path, (void)frame;
    ph_format(ph_web_error_text(), PH_WEB_ERROR_SIZE, "A page writes no pictures");
    return false;
}
