#include "common/limits.h"
#include "common/source.h"
#include "import/font/readers.h"

#define SHARED_KEYS "characters*", "gap", "space", "line_height"

static void clear_glyph(void *glyph) {
    picture_unref(((font_glyph *)glyph)->picture);
}

void font_model_free(font_model *font) {
    if (!font) return;
    g_array_unref(font->glyphs);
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

static bool read_font(font_reader *reader, GBytes *bytes, const char *wanted) {
    const ini_section *settings = reader->settings;
    bool face = FILE_ENDS_IN(reader->path, FONT_ENDINGS);
    return ini_check_keys(settings,
                          face ? INI_WORDS(SHARED_KEYS, "size")
                               : INI_WORDS(SHARED_KEYS, "cell", "margin", "spacing", "transparent",
                                           "proportional", "colored"),
                          reader->error) &&
           (face ? font_read_face(reader, bytes, wanted) : font_read_grid(reader, bytes)) &&
           set_space(reader) &&
           ini_get_int(settings, "line_height", 1, FONT_MAX_PIXELS, &reader->font->line_height,
                       reader->error);
}

font_model *font_decode(const char *path, GBytes *bytes, ini_file *description, const char *wanted,
                        GError **error) {
    const ini_section *settings = ini_flat(description, "font", error);
    if (!settings) return NULL;
    font_model *font = g_new0(font_model, 1);
    font->glyphs = g_array_new(false, false, sizeof(font_glyph));
    g_array_set_clear_func(font->glyphs, clear_glyph);
    font_reader reader = {.path = path, .settings = settings, .font = font, .error = error};
    if (!read_font(&reader, bytes, wanted)) {
        font_model_free(font);
        return NULL;
    }
    g_array_sort(font->glyphs, by_code);
    return font;
}

font_model *font_load(const char *path, const char *wanted, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    g_autoptr(ini_file) description = bytes ? ini_load_beside(path, error) : NULL;
    return description ? font_decode(path, bytes, description, wanted, error) : NULL;
}

bool font_is_grid(const char *path) {
    g_autoptr(ini_file) description = ini_load_beside(path, NULL);
    for (guint i = 0; description && i < description->sections->len; i++)
        if (ini_same_word(g_array_index(description->sections, ini_section, i).kind, "font"))
            return true;
    return false;
}
