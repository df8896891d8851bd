/* Cuts a BMFont's characters out of its pages. */
#include "import/font/bmfont.h"

#include "common/limits.h"
#include "common/source.h"
#include "import/font/readers.h"

#include <string.h>

typedef struct cutter {
    font_reader *reader;
    const bmfont *file;
    rgba_picture *pages[BMFONT_MAX_PAGES];
} cutter;

/* A page with no transparency is light letters on black, or dark ones on white. */
static void take_alpha_from_gray(rgba_picture *page) {
    const rgba *end = picture_row(page, page->height);
    bool is_gray = true;
    for (const rgba *pixel = page->pixels; pixel < end; pixel++) {
        if (pixel->a != 255) return;
        is_gray = is_gray && pixel->r == pixel->g && pixel->g == pixel->b;
    }
    rgba corner = end[-1];
    if (!is_gray) picture_key_out(page, (uint32_t)(corner.r << 16 | corner.g << 8 | corner.b));
    int64_t total = 0;
    for (const rgba *pixel = page->pixels; pixel < end; pixel++) total += 2 * pixel->r - 255;
    for (rgba *pixel = page->pixels; is_gray && pixel < end; pixel++)
        *pixel = (rgba){255, 255, 255,
                        (uint8_t)(total > 0 && corner.r == 255 ? 255 - pixel->r : pixel->r)};
}

/* Tools often leave the path that the page had on the artist's machine. */
static rgba_picture *load_page(const font_reader *reader, const char *name) {
    g_autofree char *path = font_file_beside(reader->path, name);
    g_autofree char *bare = g_path_get_basename(path);
    g_autofree char *beside = font_file_beside(reader->path, bare);
    g_autofree char *found = source_like(path);
    if (!found) found = source_like(beside);
    if (!found) {
        g_autofree char *shown = g_utf8_make_valid(name, -1);
        mistake(reader->error, reader->path, 0, "its page %s is missing; put that beside it",
                shown);
        return NULL;
    }
    g_autoptr(GBytes) bytes = source_read(found, reader->error);
    return bytes ? picture_decode(found, bytes, reader->error) : NULL;
}

static bool load_pages(cutter *job) {
    int64_t pixels = 0;
    for (int i = 0; i < BMFONT_MAX_PAGES; i++) {
        if (!job->file->pages[i]) continue;
        rgba_picture *page = job->pages[i] = load_page(job->reader, job->file->pages[i]);
        if (!page) return false;
        pixels += (int64_t)page->width * page->height;
        if (pixels > MAX_PICTURE_PIXELS)
            return mistake(
                job->reader->error, job->reader->path, 0,
                "its pages are past the limit of %d million pixels; export fewer characters",
                MAX_PICTURE_PIXELS / 1000000);
        if (job->file->packed) continue;
        take_alpha_from_gray(page);
        job->reader->font->colored |= font_has_colors(page);
    }
    return true;
}

/* The character with this id, or 0 if there is none. */
static uint32_t character_of(const bmfont *file, int32_t id) {
    if (id <= 0 || !g_unichar_validate((gunichar)id)) return 0;
    if (!file->encoding || id < 0x80 || id > UINT8_MAX) return (uint32_t)id;
    g_autofree char *text =
        g_convert(&(char){(char)id}, 1, "UTF-8", file->encoding, NULL, NULL, NULL);
    return text ? g_utf8_get_char(text) : 0;
}

static void take_alpha_from_channel(rgba_picture *picture, int32_t channel) {
    enum { BLUE = 1, GREEN = 2, RED = 4 };
    const rgba *end = picture_row(picture, picture->height);
    for (rgba *pixel = picture->pixels; pixel < end; pixel++)
        pixel->a = channel == BLUE    ? pixel->b
                   : channel == GREEN ? pixel->g
                   : channel == RED   ? pixel->r
                                      : pixel->a;
}

static bool add_char(const cutter *job, const bmfont_char *given, uint32_t code) {
    const rgba_picture *page =
        (uint32_t)given->page < BMFONT_MAX_PAGES ? job->pages[given->page] : NULL;
    bool is_empty = given->width <= 0 || given->height <= 0;
    if (!is_empty &&
        (!page || given->x < 0 || given->y < 0 || given->width > page->width - given->x ||
         given->height > page->height - given->y))
        return mistake(job->reader->error, job->reader->path, given->line,
                       "character %d is not within a page; export the font and its pages again",
                       given->id);
    g_autoptr(rgba_picture) picture =
        is_empty
            ? picture_new(0, 0)
            : picture_crop(page, (picture_area){given->x, given->y, given->width, given->height});
    if (job->file->packed) take_alpha_from_channel(picture, given->chnl);
    font_glyph glyph = {code, NULL, CLAMP(given->xoffset, INT16_MIN, INT16_MAX),
                        CLAMP(given->yoffset, INT16_MIN, INT16_MAX),
                        MIN(given->xadvance, INT16_MAX)};
    return font_add_glyph(job->reader, glyph, picture, picture_whole(picture));
}

static bool add_all(const cutter *job) {
    const bmfont *file = job->file;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < file->chars->len; i++) {
        const bmfont_char *given = &g_array_index(file->chars, bmfont_char, i);
        uint32_t code = character_of(file, given->id);
        if (code && g_hash_table_add(seen, GUINT_TO_POINTER(code)) && !add_char(job, given, code))
            return false;
    }
    for (guint i = 0; i < file->kernings->len; i++) {
        bmfont_kerning given = g_array_index(file->kernings, bmfont_kerning, i);
        font_pair pair = {character_of(file, given.first), character_of(file, given.second),
                          given.amount};
        if (!font_add_pair(job->reader, pair)) return false;
    }
    return true;
}

bool font_read_bmfont(font_reader *reader, GBytes *bytes) {
    g_autoptr(bmfont) file = bmfont_parse(reader->path, bytes, reader->error);
    if (!file) return false;
    if (file->line_height > FONT_MAX_PIXELS)
        return mistake(reader->error, reader->path, 0,
                       "a line is past the limit of %d pixels; use a smaller size",
                       FONT_MAX_PIXELS);
    reader->font->line_height = file->line_height;
    reader->font->baseline = CLAMP(file->base, 0, FONT_MAX_PIXELS);
    cutter job = {reader, file, {0}};
    bool read = load_pages(&job) &&
                ini_get_bool(reader->settings, "colored", &reader->font->colored, reader->error) &&
                ini_get_int(reader->settings, "gap", -FONT_MAX_PIXELS, FONT_MAX_PIXELS,
                            &reader->gap, reader->error) &&
                add_all(&job);
    for (int i = 0; i < BMFONT_MAX_PAGES; i++)
        if (job.pages[i]) picture_unref(job.pages[i]);
    return read;
}

bool font_is_bmfont(const char *path) {
    enum { START = 4096 };
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    gssize length = (gssize)MIN(size, START);
    return size && g_strstr_len(text, length, "common ") &&
           g_strstr_len(text, length, "lineHeight=");
}
