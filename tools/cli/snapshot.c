#include "cli/snapshot.h"

#include "encode/encode.h"
#include "packer/files.h"

#include <png.h>

enum { SCREEN_PIXELS = 4 << 20 };

typedef struct band {
    snapshot_painter *paint;
    const void *context;
    int top;
} band;

int snapshot_screen_height(int width, int height) {
    return CLAMP(SCREEN_PIXELS / width, 1, height);
}

static void paint_band(void *context) {
    const band *next = context;
    next->paint(next->context, next->top);
}

static void append(png_structp png, png_bytep bytes, size_t size) {
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

/* Writing to memory fails only for want of it, and libpng then ends the program. */
bool snapshot_save(const char *path, int height, snapshot_painter *paint, const void *context,
                   GError **error) {
    g_autoptr(GString) file = g_string_new(NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)ph_screen_width(), (png_uint_32)height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (band next = {paint, context, 0}; next.top < height; next.top += ph_screen_height()) {
        g_autoptr(GBytes) pixels = encode_capture(paint_band, &next);
        const uint8_t *rows = g_bytes_get_data(pixels, NULL);
        for (int y = 0; y < MIN(ph_screen_height(), height - next.top); y++)
            png_write_row(png, rows + (size_t)y * (size_t)ph_screen_width() * 4);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return files_replace(path, file->str, file->len, error);
}
