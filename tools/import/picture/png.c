#include "import/picture/decode.h"

#include <png.h>

typedef struct png_reader {
    const char *path;
    const uint8_t *at, *end;
    rgba_picture *picture;
    GError **error;
} png_reader;

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    png_reader *reader = png_get_io_ptr(png);
    if (size > (size_t)(reader->end - reader->at)) png_error(png, "the file is cut short");
    memcpy(to, reader->at, size);
    reader->at += size;
}

static void fail(png_structp png, png_const_charp cause) {
    const png_reader *reader = png_get_error_ptr(png);
    picture_damaged(reader->error, reader->path, "PNG", cause);
    png_longjmp(png, 1);
}

/* libpng reads past a faulty chunk of transparency with only a warning, and the picture is then
 * solid. What else it warns of leaves every pixel intact. */
static void on_warning(png_structp png, png_const_charp text) {
    const png_reader *reader = png_get_error_ptr(png);
    if (!g_str_has_prefix(text, "tRNS: ") || strstr(text, "alpha channel") ||
        strstr(text, "duplicate"))
        return;
    /* The chunk has been read, and an empty one is its name and a checksum. */
    if (memcmp(reader->at - 8, "tRNS", 4) != 0) png_error(png, "its transparency is damaged");
}

static void read_palette(png_structp png, png_infop info, rgba colors[PNG_MAX_PALETTE_LENGTH]) {
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    int entry_count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &entries, &entry_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < PNG_MAX_PALETTE_LENGTH; i++) {
        png_color entry = i < entry_count ? entries[i] : (png_color){0};
        colors[i] = (rgba){entry.red, entry.green, entry.blue, i < alpha_count ? alphas[i] : 255};
    }
}

static void read_rows(png_structp png, png_infop info, rgba_picture *picture) {
    /* libpng takes twice as long to look up a palette's colours, and most pixel art has one. */
    bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    rgba colors[PNG_MAX_PALETTE_LENGTH];
    if (indexed) {
        read_palette(png, info, colors);
        png_set_packing(png);
        png_set_check_for_invalid_index(png, -1);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 1; pass <= passes; pass++)
        for (int y = 0; y < picture->height; y++) {
            rgba *row = picture_row(picture, y);
            png_read_row(png, (png_bytep)row, NULL);
            if (!indexed || pass < passes) continue;
            for (int x = picture->width; x-- > 0;) row[x] = colors[((png_bytep)row)[x]];
        }
}

static bool read_pixels(png_structp png, png_infop info, png_reader *reader) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, reader, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and profiles are of no use here, and may be of any size, so they are skipped. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0);
    /* Each chunk's own checksum covers the same bytes, in a fraction of the time. */
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_read_info(png, info);
    reader->picture = picture_create(reader->path, png_get_image_width(png, info),
                                     png_get_image_height(png, info), reader->error);
    if (reader->picture) read_rows(png, info, reader->picture);
    return reader->picture;
}

rgba_picture *picture_from_png(const char *path, const uint8_t *bytes, size_t size,
                               GError **error) {
    png_reader reader = {path, bytes, bytes + size, NULL, error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, fail, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!info) g_error("libpng did not start");
    if (!read_pixels(png, info, &reader)) g_clear_pointer(&reader.picture, picture_unref);
    png_destroy_read_struct(&png, &info, NULL);
    return reader.picture;
}
