/* Small files made in memory, for the importers' tests and as seeds for their fuzzers. */
#ifndef TESTS_IMPORT_SAMPLES_H
#define TESTS_IMPORT_SAMPLES_H

#include "import/picture/picture.h"

#include <libdeflate.h>
#include <png.h>
#include <stdio.h>

#include <jpeglib.h>

static inline GBytes *sample_text(const char *text) {
    return g_bytes_new(text, strlen(text));
}

/** Appends numbers, lowest byte first. Each digit of `sizes` is the bytes of one; _ is a zero byte.
 */
static inline void put(GByteArray *to, const char *sizes, ...) {
    va_list numbers;
    va_start(numbers, sizes);
    for (; *sizes; sizes++) {
        int number = *sizes == '_' ? 0 : va_arg(numbers, int);
        g_byte_array_append(to, (const uint8_t *)&number,
                            *sizes == '_' ? 1 : (guint)(*sizes - '0'));
    }
    va_end(numbers);
}

static inline void put_zlib(GByteArray *to, const void *bytes, size_t size) {
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(6);
    guint start = to->len;
    size_t room = libdeflate_zlib_compress_bound(packer, size);
    g_byte_array_set_size(to, start + (guint)room);
    size_t used = libdeflate_zlib_compress(packer, bytes, size, to->data + start, room);
    g_byte_array_set_size(to, start + (guint)used);
    libdeflate_free_compressor(packer);
}

/** A PNG of pixels given as characters: a dot is clear, and any other has its code for its red. */
static inline GBytes *sample_png(int width, const char *art) {
    g_autoptr(rgba_picture) picture = picture_new(width, (int)strlen(art) / width);
    for (int i = 0; art[i]; i++)
        picture->pixels[i] = (rgba){(uint8_t)art[i], 0, 0, art[i] == '.' ? 0 : 255};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)width,
                       .height = (uint32_t)picture->height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = g_malloc(size);
    png_image_write_to_memory(&image, bytes, &size, 0, picture->pixels, 0, NULL);
    return g_bytes_new_take(bytes, size);
}

/** A black JPEG, stored 16 wide and 24 high with a white square of 8 at its top left. */
static inline GBytes *sample_jpeg(uint8_t orientation) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    uint8_t *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = 16;
    jpeg.image_height = 24;
    jpeg.input_components = 1;
    jpeg.in_color_space = JCS_GRAYSCALE;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, true);
    g_autoptr(GByteArray) exif =
        g_byte_array_append(g_byte_array_new(), (const uint8_t *)"Exif\0\0II*", 10);
    put(exif, "4222444", 8, 1, 0x112, 3, 1, orientation, 0);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif->data, exif->len);
    for (int y = 0; y < 24; y++) {
        uint8_t row[16] = {0};
        memset(row, y < 8 ? 255 : 0, 8);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(bytes, size, free, bytes);
}

/** A run-length coded BMP that is right at 2 by 2: a row of red 'a' over a row of red 'b'. */
static inline GBytes *sample_bmp(int width, int height) {
    GByteArray *file = g_byte_array_new();
    put(file, "114____4", 'B', 'M', 72, 62);
    put(file, "44422444444", 40, width, height, 1, 8, 1, 10, 0, 0, 2, 0);
    put(file, "__1___1_11__11___1", 'a', 'b', 2, 1, 2, 0, 1);
    return g_byte_array_free_to_bytes(file);
}

/* A GIF of 3x1 in the colours 'a' to 'c', with a fourth that is clear. Its frames are "ab." for
 * 50 ms; then "c" over the first pixel, which is put back afterwards; then "b" at the third. */
static inline GBytes *sample_gif(void) {
    static const uint8_t bytes[] = {
        'G',  'I',  'F', '8',  '9',  'a',  3, 0,    1,    0,    0x81, 0,    0,    'a',  0,    0,
        'b',  0,    0,   'c',  0,    0,    0, 0,    0,    0x21, 0xf9, 4,    0x05, 5,    0,    3,
        0,    ',',  0,   0,    0,    0,    3, 0,    1,    0,    0,    2,    2,    0x44, 0x56, 0,
        0x21, 0xf9, 4,   0x0d, 0,    0,    3, 0,    ',',  0,    0,    0,    0,    1,    0,    1,
        0,    0,    2,   2,    0x54, 0x01, 0, 0x21, 0xf9, 4,    0x05, 7,    0,    3,    0,    ',',
        2,    0,    0,   0,    1,    0,    1, 0,    0,    2,    2,    0x4c, 0x01, 0,    ';'};
    return g_bytes_new_static(bytes, sizeof bytes);
}

#define SAMPLE_ATLAS                                                                               \
    "<TextureAtlas imagePath='sprites.png'><SubTexture name='walk2.png' x='0' y='0' width='2' "    \
    "height='1'/>"                                                                                 \
    "<SubTexture name='walk10.png' x='2' y='0' width='1' height='1' frameX='-1' frameY='0' "       \
    "frameWidth='3' frameHeight='1'/>"                                                             \
    "<sprite n='coin' x='3' y='0' w='1' h='2' r='y' pX='1' pY='1'/></TextureAtlas>"

#define SAMPLE_BDF                                                                                 \
    "STARTFONT 2.1\nFONT tiny\nSIZE 6 75 75\nFONTBOUNDINGBOX 3 6 0 -1\nSTARTPROPERTIES 4\n"        \
    "FONT_ASCENT 5\nFONT_DESCENT 1\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n"       \
    "ENDPROPERTIES\nCHARS 2\n"                                                                     \
    "STARTCHAR L\nENCODING 76\nSWIDTH 500 0\nDWIDTH 4 0\nBBX 2 2 1 0\nBITMAP\n80\nC0\nENDCHAR\n"   \
    "STARTCHAR euro\nENCODING 8364\nSWIDTH 500 0\nDWIDTH 2 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n"  \
    "ENDFONT\n"

/** An Aseprite file. Each call adds a chunk to the last frame. */
typedef struct sample_ase {
    GByteArray *file;
    guint frame, chunk; /**< Where the last of each starts. */
} sample_ase;

static inline void ase_patch(const sample_ase *ase, guint at, guint number) {
    memcpy(ase->file->data + at, &number, sizeof number);
}

static inline void ase_close_chunk(const sample_ase *ase) {
    if (ase->chunk) ase_patch(ase, ase->chunk, ase->file->len - ase->chunk);
    if (ase->frame) ase_patch(ase, ase->frame, ase->file->len - ase->frame);
}

static inline void ase_frame(sample_ase *ase, int milliseconds) {
    ase_close_chunk(ase);
    *ase = (sample_ase){ase->file, ase->file->len, 0};
    ase->file->data[6]++;
    put(ase->file, "____2__2______", 0xf1fa, milliseconds);
}

static inline GByteArray *ase_chunk(sample_ase *ase, int type) {
    ase_close_chunk(ase);
    ase->file->data[ase->frame + 6]++;
    ase->chunk = ase->file->len;
    put(ase->file, "____2", type);
    return ase->file;
}

/** With its first frame, of 70 ms. If it is indexed, index N has N for its red. */
static inline sample_ase ase_start(int width, int height, int bits, int flags, int transparent) {
    sample_ase ase = {.file = g_byte_array_new()};
    put(ase.file, "____2__22242________1", 0xa5e0, width, height, bits, flags, 70, transparent);
    while (ase.file->len < 128) put(ase.file, "_");
    ase_frame(&ase, 0);
    put(ase_chunk(&ase, 0x0004), "2_1", 1, 128);
    for (int i = 0; i < 128; i++) put(ase.file, "1__", i);
    return ase;
}

static inline void ase_layer(sample_ase *ase, int flags, int type, int level, int blend,
                             int opacity) {
    put(ase_chunk(ase, 0x2004), "222____21_________", flags, type, level, blend, opacity);
}

/** The start of a cel, up to what depends on its type. */
static inline GByteArray *ase_cel(sample_ase *ase, int layer, int x, int z, int type) {
    put(ase_chunk(ase, 0x2005), "22__122_____", layer, x, 255, type, z);
    return ase->file;
}

/** A compressed cel of one indexed row. */
static inline void ase_row(sample_ase *ase, int layer, int x, int z, const char *row) {
    put(ase_cel(ase, layer, x, z, 2), "22", (int)strlen(row), 1);
    put_zlib(ase->file, row, strlen(row));
}

static inline GBytes *ase_finish(sample_ase *ase) {
    ase_close_chunk(ase);
    return g_byte_array_free_to_bytes(ase->file);
}

/** One cell of a tilemap, whose tile is "ab" over "cd". Its flips are 0x100, 0x200 and 0x400. */
static inline GBytes *sample_masked_tilemap(uint32_t cell, uint32_t id_mask) {
    sample_ase ase = ase_start(2, 2, 8, 1, 0);
    g_autoptr(GByteArray) strip = g_byte_array_new();
    put_zlib(strip, "xxxxabcd", 8);
    put(ase_chunk(&ase, 0x2023), "44422__________________4", 0, 6, 2, 2, 2, strip->len);
    g_byte_array_append(ase.file, strip->data, strip->len);
    ase_layer(&ase, 1, 2, 0, 0, 255);
    put(ase_cel(&ase, 0, 0, 0, 3), "2224444__________", 1, 1, 32, id_mask, 0x100, 0x200, 0x400);
    put_zlib(ase.file, &cell, sizeof cell);
    return ase_finish(&ase);
}

static inline GBytes *sample_tilemap(uint32_t cell) {
    return sample_masked_tilemap(cell, 0xff);
}

/** Three frames that link one cel, a tag "t" over them, and a slice "s" that the last frame hides.
 */
static inline GBytes *sample_tagged(int direction, int repeat) {
    sample_ase ase = ase_start(4, 4, 8, 3, 0);
    ase_layer(&ase, 1, 1, 0, 0, 255);
    ase_layer(&ase, 1, 0, 1, 0, 255);
    ase_row(&ase, 1, -1, 0, "abc");
    put(ase_chunk(&ase, 0x2018), "2________2212__________21", 1, 0, 2, direction, repeat, 1, 't');
    put(ase_chunk(&ase, 0x2022), "44____21", 2, 3, 1, 's');
    put(ase.file, "44444444444", 0, 1, 0, 3, 4, 1, 1, 1, 2, 2, 3);
    put(ase.file, "44444444444", 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    for (int x = 0; x < 2; x++) {
        ase_frame(&ase, 30);
        put(ase_cel(&ase, 1, x, 0, 1), "2", 0);
    }
    return ase_finish(&ase);
}

#define SAMPLE_SHEET                                                                               \
    "frame = 2x1\nduration = 80\npivot = bottom right\nnine_slice = 1, 0, 0, 0\n"                  \
    "[animation Walk]\nframes = 2-0, 1\nduration = 10, 20, 30, 40\nloop = from 1\n"                \
    "event = step at 0\n[shape hull]\ncircle = 1, 0.5, 2\nframes = 1\n"

/** Trimmed and padded frames by name, for sheet.png, which is 6 by 3. */
#define SAMPLE_EXPORT                                                                              \
    "{\"frames\": {\"z\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 3}, \"duration\": "    \
    "40,\n"                                                                                        \
    "\"spriteSourceSize\": {\"x\": 2, \"y\": 1, \"w\": 1, \"h\": 1}, \"sourceSize\": {\"w\": 3, "  \
    "\"h\": 2}},\n"                                                                                \
    "\"a\": {\"frame\": {\"x\": 3, \"y\": 0, \"w\": 2, \"h\": 1}, \"rotated\": true}},\n"          \
    "\"meta\": {\"image\": \"C:\\\\art\\\\sheet.png\", \"frameTags\": [{\"name\": \"t\", "         \
    "\"from\": 0,\n"                                                                               \
    "\"to\": 1, \"direction\": \"reverse\", \"repeat\": \"2\"}], \"slices\": [{\"name\": "         \
    "\"pivot\",\n"                                                                                 \
    "\"keys\": [{\"frame\": 0, \"bounds\": {\"x\": 2, \"y\": 0, \"w\": 1, \"h\": 1}}]}]}}\n"

#endif
