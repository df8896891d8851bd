#include "common/limits.h"
#include "common/path.h"
#include "common/source.h"
#include "import/font/readers.h"

#include <stdlib.h>

#define SHARED_KEYS "gap", "space", "line_height", "smooth", "kerning", "fallback"

static void clear_glyph(void *glyph) {
    picture_unref(((font_glyph *)glyph)->picture);
}

void font_model_free(font_model *font) {
    if (!font) return;
    g_array_unref(font->glyphs);
    g_array_unref(font->pairs);
    g_free(font);
}

char *font_listed_characters(const ini_section *settings) {
    if (!ini_find(settings, "characters")) return NULL;
    GString *text = g_string_new("");
    for (guint i = 0; i < settings->entries->len; i++) {
        const ini_entry *entry = &g_array_index(settings->entries, ini_entry, i);
        if (ini_same_word(entry->key, "characters")) g_string_append(text, entry->value);
    }
    return g_string_free(text, false);
}

char *font_file_beside(const char *path, const char *name) {
    g_autofree char *folder = path_folder(path);
    g_autofree char *relative = g_strdelimit(g_strdup(name), "\\", '/');
    return path_join(folder, relative);
}

bool font_has_colors(const rgba_picture *picture) {
    const rgba *first = NULL, *end = picture_row(picture, picture->height);
    for (const rgba *pixel = picture->pixels; pixel < end; pixel++) {
        if (!pixel->a) continue;
        if (first && (first->r != pixel->r || first->g != pixel->g || first->b != pixel->b))
            return true;
        first = pixel;
    }
    return false;
}

bool font_add_pair(font_reader *reader, font_pair pair) {
    if (!reader->kerns) return true;
    if (ABS(pair.amount) > FONT_MAX_PIXELS || reader->font->pairs->len >= FONT_MAX_PAIRS)
        return mistake(reader->error, reader->path, 0,
                       "its kerning is past the limit of %d pixels and %d pairs; add kerning = no "
                       "to its description",
                       FONT_MAX_PIXELS, FONT_MAX_PAIRS);
    if (pair.amount) g_array_append_val(reader->font->pairs, pair);
    return true;
}

static void whiten(font_reader *reader, rgba_picture *picture) {
    const rgba *end = picture_row(picture, picture->height);
    for (rgba *pixel = picture->pixels; pixel < end; pixel++) {
        uint8_t alpha = reader->smooth ? pixel->a : pixel->a >= 128 ? 255 : 0;
        *pixel = alpha ? (rgba){255, 255, 255, alpha} : (rgba){0};
        reader->font->smooth |= alpha != 0 && alpha != 255;
    }
}

bool font_add_glyph(font_reader *reader, font_glyph glyph, const rgba_picture *picture,
                    picture_area area) {
    picture_area seen = picture_visible(picture, area);
    glyph.x = seen.width ? glyph.x + seen.x - area.x : 0;
    glyph.y = seen.width ? glyph.y + seen.y - area.y : 0;
    if (glyph.code != ' ') glyph.advance += reader->gap;
    glyph.advance = MAX(glyph.advance, 0);
    if (MAX(MAX(seen.width, seen.height), MAX(ABS(glyph.x), ABS(glyph.y))) > FONT_MAX_PIXELS ||
        glyph.advance > FONT_MAX_PIXELS)
        return mistake(reader->error, reader->path, 0,
                       "U+%04X is past the limit of %d pixels; use a smaller size", glyph.code,
                       FONT_MAX_PIXELS);
    reader->pixels += area.width * area.height;
    if (reader->font->glyphs->len >= FONT_MAX_GLYPHS || reader->pixels > MAX_PICTURE_PIXELS)
        return mistake(
            reader->error, reader->path, 0,
            "the font is past the limit of %d characters and %d million pixels; ask for fewer",
            FONT_MAX_GLYPHS, MAX_PICTURE_PIXELS / 1000000);
    glyph.picture = picture_crop(picture, seen);
    if (!reader->font->colored) whiten(reader, glyph.picture);
    g_array_append_val(reader->font->glyphs, glyph);
    return true;
}

font_glyph *font_find_glyph(const font_model *font, uint32_t code) {
    for (guint i = 0; i < font->glyphs->len; i++)
        if (g_array_index(font->glyphs, font_glyph, i).code == code)
            return &g_array_index(font->glyphs, font_glyph, i);
    return NULL;
}

static int by_code(const void *a, const void *b) {
    return (int)((const font_glyph *)a)->code - (int)((const font_glyph *)b)->code;
}

static int by_codes(const void *a, const void *b) {
    const font_pair *one = a, *other = b;
    return one->first != other->first ? (int)one->first - (int)other->first
                                      : (int)one->second - (int)other->second;
}

static void sort_pairs(GArray *pairs) {
    g_array_sort(pairs, by_codes);
    font_pair *all = (font_pair *)(void *)pairs->data;
    guint kept = 0;
    for (guint i = 0; i < pairs->len; i++)
        if (!kept || by_codes(&all[kept - 1], &all[i]) != 0) all[kept++] = all[i];
    g_array_set_size(pairs, kept);
}

/* Every font has a space, whether or not its file does. */
static bool set_space(font_reader *reader) {
    font_model *font = reader->font;
    if (!font_find_glyph(font, ' ')) {
        font_glyph space = {
            .code = ' ', .picture = picture_new(0, 0), .advance = (font->line_height + 1) / 2};
        g_array_append_val(font->glyphs, space);
    }
    return ini_get_int(reader->settings, "space", 0, FONT_MAX_PIXELS,
                       &font_find_glyph(font, ' ')->advance, reader->error);
}

static bool read_file(font_reader *reader, GBytes *bytes, const char *wanted) {
    const ini_section *settings = reader->settings;
    if (FILE_ENDS_IN(reader->path, PICTURE_ENDINGS))
        return ini_check_keys(settings,
                              INI_WORDS(SHARED_KEYS, "characters*", "cell", "margin", "spacing",
                                        "transparent", "proportional", "colored"),
                              reader->error) &&
               font_read_grid(reader, bytes);
    if (FILE_ENDS_IN(reader->path, "ttf", "otf", "bdf"))
        return ini_check_keys(settings, INI_WORDS(SHARED_KEYS, "characters*", "size"),
                              reader->error) &&
               font_read_face(reader, bytes, wanted);
    return ini_check_keys(settings, INI_WORDS(SHARED_KEYS, "colored"), reader->error) &&
           font_read_bmfont(reader, bytes);
}

static bool read_font(font_reader *reader, GBytes *bytes, const char *wanted) {
    const ini_section *settings = reader->settings;
    bool smooth = true;
    if (!ini_get_bool(settings, "smooth", &smooth, reader->error) ||
        !ini_get_bool(settings, "kerning", &reader->kerns, reader->error))
        return false;
    reader->smooth &= smooth;
    return read_file(reader, bytes, wanted) && set_space(reader) &&
           ini_get_int(settings, "line_height", 1, FONT_MAX_PIXELS, &reader->font->line_height,
                       reader->error);
}

static font_model *decode(const char *path, GBytes *bytes, const ini_section *settings,
                          const char *wanted, bool smooth, GError **error) {
    font_model *font = g_new0(font_model, 1);
    font->glyphs = g_array_new(false, false, sizeof(font_glyph));
    font->pairs = g_array_new(false, false, sizeof(font_pair));
    g_array_set_clear_func(font->glyphs, clear_glyph);
    font_reader reader = {path, settings, font, .smooth = smooth, .kerns = true, .error = error};
    if (!read_font(&reader, bytes, wanted)) {
        font_model_free(font);
        return NULL;
    }
    g_array_sort(font->glyphs, by_code);
    sort_pairs(font->pairs);
    return font;
}

/* The other font follows its own description, but for any fallback of its own. */
static bool add_fallback(font_model *font, const char *path, const ini_entry *entry,
                         const char *wanted, bool smooth, GError **error) {
    g_autofree char *other_path = font_file_beside(path, entry->value);
    if (!source_exists(other_path))
        return ini_refuse(entry, error, "there is no such file; give a font's path from this one");
    g_autoptr(GBytes) bytes = source_read(other_path, error);
    g_autoptr(ini_file) description = bytes ? ini_load_beside(other_path, error) : NULL;
    const ini_section *settings = description ? ini_flat(description, "font", error) : NULL;
    g_autoptr(font_model) other =
        settings ? decode(other_path, bytes, settings, wanted, smooth, error) : NULL;
    if (!other) return false;
    guint own_count = font->glyphs->len;
    for (guint i = 0; i < other->glyphs->len && font->glyphs->len < FONT_MAX_GLYPHS; i++) {
        font_glyph glyph = g_array_index(other->glyphs, font_glyph, i);
        if (bsearch(&glyph, font->glyphs->data, own_count, sizeof glyph, by_code)) continue;
        glyph.picture = picture_crop(glyph.picture, picture_whole(glyph.picture));
        glyph.y =
            CLAMP(glyph.y + font->baseline - other->baseline, -FONT_MAX_PIXELS, FONT_MAX_PIXELS);
        g_array_append_val(font->glyphs, glyph);
        font->smooth |= other->smooth;
    }
    g_array_sort(font->glyphs, by_code);
    return true;
}

font_model *font_decode(const char *path, GBytes *bytes, ini_file *description, const char *wanted,
                        bool smooth, GError **error) {
    const ini_section *settings = ini_flat(description, "font", error);
    g_autoptr(font_model) font =
        settings ? decode(path, bytes, settings, wanted, smooth, error) : NULL;
    const ini_entry *fallback = font ? ini_find(settings, "fallback") : NULL;
    if (fallback && !add_fallback(font, path, fallback, wanted, smooth, error)) return NULL;
    return g_steal_pointer(&font);
}

font_model *font_load(const char *path, const char *wanted, bool smooth, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    g_autoptr(ini_file) description = bytes ? ini_load_beside(path, error) : NULL;
    return description ? font_decode(path, bytes, description, wanted, smooth, error) : NULL;
}

bool font_is_grid(const char *path) {
    g_autoptr(ini_file) description = ini_load_beside(path, NULL);
    for (guint i = 0; description && i < description->sections->len; i++)
        if (ini_same_word(g_array_index(description->sections, ini_section, i).kind, "font"))
            return true;
    return false;
}
