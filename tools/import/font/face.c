/* TrueType, OpenType and BDF, drawn by FreeType. */
#include "import/font/face.h"

#include <freetype/ftbdf.h>
#include <freetype/ftbitmap.h>
#include <freetype/ftoutln.h>

enum { DEFAULT_SIZE = 16 };

static bool unreadable(const font_reader *reader, FT_Error code) {
    return mistake(
        reader->error, reader->path, 0,
        "cannot read this font (FreeType's error %d); use a TrueType, OpenType or BDF file", code);
}

/* FreeType measures in 64ths of a pixel. Anything huge stays past the limit, but fits an int. */
static int pixels_of(FT_Pos length) {
    return (int)CLAMP((length + 32) >> 6, -32768, 32768);
}

static bool set_size(font_reader *reader, FT_Face face) {
    int size = 0;
    if (!ini_get_int(reader->settings, "size", 1, FONT_MAX_PIXELS, &size, reader->error))
        return false;
    FT_F26Dot6 own_size = FT_IS_SCALABLE(face) ? face_pixel_size(face) : 0;
    FT_F26Dot6 wanted = size ? size * 64 : own_size ? own_size : DEFAULT_SIZE * 64;
    /* A pixel font has no curves to smooth, and hinting would only move its pixels. */
    reader->smooth &= !own_size;
    reader->unhinted = own_size && wanted % own_size == 0;
    FT_Size_RequestRec request = {FT_SIZE_REQUEST_TYPE_SCALES,
                                  .height = FT_DivFix(wanted, face->units_per_EM)};
    request.width = request.height;
    FT_Error code = !FT_IS_SCALABLE(face) && !size ? FT_Select_Size(face, 0)
                    : reader->unhinted             ? FT_Request_Size(face, &request)
                                       : FT_Set_Pixel_Sizes(face, 0, (FT_UInt)wanted / 64);
    if (code && size && !FT_IS_SCALABLE(face))
        return ini_refuse(ini_find(reader->settings, "size"), reader->error,
                          "this font has a size of its own; remove the line");
    if (code) return unreadable(reader, code);
    const FT_Size_Metrics *metrics = &face->size->metrics;
    reader->font->baseline = pixels_of(metrics->ascender);
    reader->font->line_height = MAX(pixels_of(metrics->height), 1);
    return MAX(reader->font->line_height, ABS(reader->font->baseline)) <= FONT_MAX_PIXELS ||
           mistake(reader->error, reader->path, 0,
                   "a line is past the limit of %d pixels; use a smaller size", FONT_MAX_PIXELS);
}

static rgba_picture *picture_of_bitmap(const FT_Bitmap *levels) {
    rgba_picture *picture = picture_new((int)levels->width, (int)levels->rows);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            picture_row(picture, y)[x] = (rgba){255, 255, 255,
                                                (uint8_t)(levels->buffer[y * levels->pitch + x] *
                                                          255 / MAX(levels->num_grays - 1, 1))};
    return picture;
}

/* FreeType looks up an old font by its own codes. One whose encoding has no name, or no known one,
 * is taken to start as Unicode does. */
FT_UInt face_glyph_of(FT_Face face, uint32_t character) {
    FT_Encoding kind = face->charmap ? face->charmap->encoding : FT_ENCODING_UNICODE;
    const char *registry = NULL, *encoding = NULL;
    g_autofree char *charset = kind == FT_ENCODING_APPLE_ROMAN ? g_strdup("MACINTOSH") : NULL;
    if (kind == FT_ENCODING_NONE && FT_Get_BDF_Charset_ID(face, &encoding, &registry) == 0)
        charset = g_strjoin("-", registry, encoding, NULL);
    if (!charset || character < 0x80) return FT_Get_Char_Index(face, character);
    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    g_autofree char *code = g_convert(text, -1, charset, "UTF-8", NULL, &size, &cause);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
        return FT_Get_Char_Index(face, character);
    return code && size == 1 ? FT_Get_Char_Index(face, (uint8_t)code[0]) : 0;
}

/* The middle of a span whose ends are whole pixels apart, give or take a little, belongs on a
 * pixel's edge or middle. This is how far it must move, in 64ths. */
static FT_Pos snapping_move(FT_Pos low, FT_Pos high) {
    FT_Pos start = (low + high - pixels_of(high - low) * 64) / 2;
    return pixels_of(start) * 64 - start;
}

static void snap_to_pixels(FT_Outline *outline) {
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    FT_Outline_Translate(outline, snapping_move(box.xMin, box.xMax),
                         snapping_move(box.yMin, box.yMax));
}

/* The advance is always that of the unsmoothed glyph, since a game may measure text in a tick. */
static bool add_character(font_reader *reader, FT_Face face, uint32_t character) {
    FT_GlyphSlot slot = face->glyph;
    FT_UInt index = face_glyph_of(face, character);
    FT_Error code = FT_Load_Glyph(
        face, index, FT_LOAD_TARGET_MONO | (reader->unhinted ? FT_LOAD_NO_HINTING : 0));
    int advance = pixels_of(slot->advance.x);
    if (!code && reader->smooth) code = FT_Load_Glyph(face, index, FT_LOAD_TARGET_LIGHT);
    if (code) return unreadable(reader, code);
    if (reader->unhinted && slot->format == FT_GLYPH_FORMAT_OUTLINE) snap_to_pixels(&slot->outline);
    if (MAX(slot->bitmap.width, slot->bitmap.rows) > 2 * FONT_MAX_PIXELS)
        return mistake(reader->error, reader->path, 0,
                       "U+%04X is past the limit of %d pixels; use a smaller size", character,
                       FONT_MAX_PIXELS);
    FT_Bitmap levels;
    FT_Bitmap_Init(&levels);
    code = FT_Render_Glyph(slot, reader->smooth ? FT_RENDER_MODE_LIGHT : FT_RENDER_MODE_MONO);
    if (!code && slot->bitmap.buffer)
        code = FT_Bitmap_Convert(slot->library, &slot->bitmap, &levels, 1);
    g_autoptr(rgba_picture) picture = code ? NULL : picture_of_bitmap(&levels);
    FT_Bitmap_Done(slot->library, &levels);
    if (code) return unreadable(reader, code);
    font_glyph glyph = {character, NULL, slot->bitmap_left,
                        reader->font->baseline - slot->bitmap_top, advance};
    return font_add_glyph(reader, glyph, picture, picture_whole(picture));
}

/* `seen` has a bit for each character that has been dealt with. */
static bool add_text(font_reader *reader, FT_Face face, const char *text, bool required,
                     uint8_t *seen) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        uint32_t character = g_utf8_get_char(at);
        if (character < ' ' || seen[character / 8] & 1 << character % 8) continue;
        seen[character / 8] |= (uint8_t)(1 << character % 8);
        if (face_glyph_of(face, character)) {
            if (!add_character(reader, face, character)) return false;
        } else if (required && character != ' ') {
            return ini_refuse(ini_find(reader->settings, "characters"), reader->error,
                              "the font has no %.*s (U+%04X); remove it, or use another font",
                              (int)(g_utf8_next_char(at) - at), at, character);
        }
    }
    return true;
}

static bool read_face(font_reader *reader, FT_Face face, const char *wanted) {
    /* FreeType chooses none unless one is Unicode. */
    if (!face->charmap && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
    char ascii['~' - ' ' + 2] = {0};
    for (int i = 0; i <= '~' - ' '; i++) ascii[i] = (char)(' ' + i);
    g_autofree char *listed = font_listed_characters(reader->settings);
    uint8_t *seen = g_malloc0(0x110000 / 8);
    bool read = set_size(reader, face) &&
                ini_get_int(reader->settings, "gap", -FONT_MAX_PIXELS, FONT_MAX_PIXELS,
                            &reader->gap, reader->error) &&
                add_text(reader, face, listed, true, seen) &&
                add_text(reader, face, ascii, false, seen) &&
                add_text(reader, face, wanted, false, seen);
    g_free(seen);
    return read && (reader->font->glyphs->len > 0 ||
                    mistake(reader->error, reader->path, 0,
                            "the font has no ASCII; list its characters in a description"));
}

bool font_read_face(font_reader *reader, GBytes *bytes, const char *wanted) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    FT_Library library = NULL;
    FT_Face face = NULL;
    FT_Error code = FT_Init_FreeType(&library);
    if (!code) code = FT_New_Memory_Face(library, data, (FT_Long)size, 0, &face);
    bool read = code ? unreadable(reader, code)
                     : read_face(reader, face, wanted) && face_add_kerning(reader, face, bytes);
    FT_Done_FreeType(library);
    return read;
}
