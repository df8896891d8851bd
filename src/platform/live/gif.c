#include "platform/live/gif.h"

#include "pack/palette_format.h"
#include "platform/hosted/hosted.h"
#include "platform/live/history.h"
#include "platform/live/quantize.h"
#include "runtime/game.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

/* Delays are in hundredths of a second, and browsers slow down the shortest. */
enum { LEAST_DELAY = 3 };

typedef struct gif_writer {
    ph_file *file;
    uint32_t size;
    CGIF *gif;
    uint8_t *pixels;
    /* The library reads a frame's palette only when it has the frame after next. */
    uint8_t first_palette[3 * PH_SLOTS], palettes[3][3 * PH_SLOTS];
    int frames;
} gif_writer;

static int write_bytes(void *context, const uint8_t *bytes, const size_t size) {
    gif_writer *writer = context;
    ph_platform_file_write(writer->file, writer->size, bytes, (uint32_t)size);
    writer->size += (uint32_t)size;
    return 0;
}

static bool open_gif(gif_writer *writer, const ph_platform_frame *frame, const uint8_t *palette) {
    memcpy(writer->first_palette, palette, sizeof writer->first_palette);
    writer->gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = writer->first_palette,
                                             .numGlobalPaletteEntries = PH_SLOTS,
                                             .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                             .width = (uint16_t)frame->width,
                                             .height = (uint16_t)frame->height,
                                             .pWriteFn = write_bytes,
                                             .pContext = writer});
    return writer->gif;
}

static bool add_frame(gif_writer *writer, int64_t delay) {
    ph_platform_frame frame = ph_game_still();
    uint32_t colors[PH_SLOTS];
    writer->pixels = ph_live_resize(writer->pixels, (size_t)frame.width * (size_t)frame.height);
    ph_quantize(&frame, colors, writer->pixels);
    uint8_t *palette = writer->palettes[writer->frames++ % PH_COUNT(writer->palettes)];
    for (int i = 0; i < 3 * PH_SLOTS; i++)
        palette[i] = (uint8_t)(colors[i / 3] >> (16 - i % 3 * 8));
    if (!writer->gif && !open_gif(writer, &frame, palette)) return false;
    bool differs = memcmp(palette, writer->first_palette, sizeof writer->first_palette) != 0;
    return cgif_addframe(
               writer->gif,
               &(CGIF_FrameConfig){.pImageData = writer->pixels,
                                   .delay = (uint16_t)delay,
                                   .pLocalPalette = differs ? palette : NULL,
                                   .numLocalPaletteEntries = differs ? PH_SLOTS : 0,
                                   .attrFlags = differs ? CGIF_FRAME_ATTR_USE_LOCAL_TABLE : 0,
                                   .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW}) == CGIF_OK;
}

static int64_t hundredths_at(int64_t tick) {
    return tick * 100000 / ph_tick_millihertz();
}

bool ph_gif_write(const char *path, uint32_t first) {
    gif_writer writer = {.file = ph_platform_file_create(PH_PLACE_PATH, path)};
    if (!writer.file) return false;
    int64_t last = ph_running.ticks, stride = 1;
    while (hundredths_at(stride) < LEAST_DELAY) stride++;
    if (first < ph_history_oldest()) first = ph_history_oldest();
    bool encoded = true;
    for (int64_t tick = first + (last - first) % stride; encoded && tick <= last; tick += stride) {
        ph_history_seek(tick);
        encoded = add_frame(&writer, hundredths_at(tick + stride) - hundredths_at(tick));
    }
    ph_history_seek(last);
    if (writer.gif) encoded &= cgif_close(writer.gif) == CGIF_OK;
    free(writer.pixels);
    return ph_platform_file_close(writer.file) &&
           (encoded || ph_hosted_failed("There is not enough memory"));
}
