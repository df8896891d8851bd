#include "import/picture/decode.h"

#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/* Each scan of a progressive file costs a pass over the picture. Real files have about ten. */
enum { MAX_SCANS = 100 };

typedef struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf on_error;
    const char *path;
    rgba_picture *picture;
    unsigned turns;
    GError **error;
} jpeg_reader;

static void fail(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    picture_damaged(reader->error, reader->path, "JPEG", cause);
    longjmp(reader->on_error, 1);
}

/* After these warnings libjpeg would fill in grey for what is lost. */
static void on_warning(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 &&
        (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
         code == JWRN_ARITH_BAD_CODE || code == JWRN_MUST_RESYNC))
        fail(jpeg);
}

static void count_scans(j_common_ptr jpeg) {
    jpeg_reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number <= MAX_SCANS) return;
    mistake(reader->error, reader->path, 0,
            "this JPEG is past the limit of %d scans; save it again from a paint program",
            MAX_SCANS);
    longjmp(reader->on_error, 1);
}

/* The flips that make the picture upright, from the orientation that a camera records in EXIF. */
static unsigned exif_orientation(jpeg_saved_marker_ptr marker) {
    enum { X = PICTURE_FLIP_X, Y = PICTURE_FLIP_Y, SWAP = PICTURE_SWAP_AXES };
    static const unsigned turns[] = {0, 0, X, X | Y, Y, SWAP, SWAP | X, SWAP | X | Y, SWAP | Y};
    unsigned orientation = 0;
    for (; marker && !orientation; marker = marker->next) {
        ExifData *exif = exif_data_new_from_data(marker->data, marker->data_length);
        if (!exif) continue;
        ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
        if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
            orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
        exif_data_unref(exif);
    }
    return orientation < G_N_ELEMENTS(turns) ? turns[orientation] : 0;
}

/* Adobe's programs store the amounts of ink inverted. */
static void cmyk_to_rgb(rgba *row, int width, bool inverted) {
    int flip = inverted ? 0 : 255;
    for (rgba *pixel = row; pixel < row + width; pixel++) {
        int light = pixel->a ^ flip;
        *pixel = (rgba){(uint8_t)(((pixel->r ^ flip) * light + 127) / 255),
                        (uint8_t)(((pixel->g ^ flip) * light + 127) / 255),
                        (uint8_t)(((pixel->b ^ flip) * light + 127) / 255), 255};
    }
}

static bool read_pixels(jpeg_reader *reader, const uint8_t *bytes, size_t size) {
    j_decompress_ptr jpeg = &reader->jpeg;
    if (setjmp(reader->on_error)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, bytes, (unsigned long)size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(jpeg, true);
    reader->turns = exif_orientation(jpeg->marker_list);
    reader->picture =
        picture_create(reader->path, jpeg->image_width, jpeg->image_height, reader->error);
    if (!reader->picture) return false;
    bool cmyk = jpeg->out_color_space == JCS_CMYK;
    if (!cmyk) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < reader->picture->height; y++) {
        rgba *row = picture_row(reader->picture, y);
        jpeg_read_scanlines(jpeg, (JSAMPROW[]){(JSAMPROW)row}, 1);
        if (cmyk) cmyk_to_rgb(row, reader->picture->width, jpeg->saw_Adobe_marker);
    }
    return true;
}

rgba_picture *picture_from_jpeg(const char *path, const uint8_t *bytes, size_t size,
                                GError **error) {
    jpeg_reader reader = {.progress.progress_monitor = count_scans, .path = path, .error = error};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = fail;
    reader.errors.emit_message = on_warning;
    bool read = read_pixels(&reader, bytes, size);
    jpeg_destroy_decompress(&reader.jpeg);
    g_autoptr(rgba_picture) stored = reader.picture;
    if (!read) return NULL;
    return reader.turns ? picture_turn(stored, reader.turns) : picture_ref(stored);
}
