/* Finds a font's kerning by having HarfBuzz set each pair, since FreeType reads only the old `kern`
 * table and most fonts now keep their pairs in GPOS. */
#include "import/font/face.h"

#include <hb-ot.h>
#include <math.h>

/* The work grows as the square of this. Ideographs are not kerned, and do not count. */
enum { MOST_KERNED = 1024 };

typedef struct kerner {
    hb_font_t *font;
    hb_buffer_t *buffer;
    double pixels_per_unit;
} kerner;

static bool has_own_script(uint32_t character) {
    return g_unichar_get_script(character) > G_UNICODE_SCRIPT_INHERITED;
}

static int kerning_of(const kerner *setter, uint32_t first, uint32_t second) {
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    uint32_t letter = has_own_script(first) ? first : has_own_script(second) ? second : 'a';
    if (has_own_script(second) && g_unichar_get_script(second) != g_unichar_get_script(letter))
        return 0;
    hb_buffer_clear_contents(setter->buffer);
    hb_buffer_add_codepoints(setter->buffer, (const uint32_t[]){first, second}, 2, 0, 2);
    hb_buffer_set_direction(setter->buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(setter->buffer, hb_unicode_script(hb_unicode_funcs_get_default(), letter));
    hb_shape(setter->font, setter->buffer, no_ligatures, G_N_ELEMENTS(no_ligatures));
    if (hb_buffer_get_length(setter->buffer) != 2) return 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(setter->buffer, NULL);
    const hb_glyph_position_t *at = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    double units = (double)at[0].x_advance + at[1].x_offset - at[0].x_offset -
                   hb_font_get_glyph_h_advance(setter->font, glyphs[0].codepoint);
    return (int)CLAMP(round(units * setter->pixels_per_unit), INT16_MIN, INT16_MAX);
}

static bool add_pairs(font_reader *reader, const kerner *setter) {
    uint32_t characters[MOST_KERNED];
    guint count = 0;
    for (guint i = 0; i < reader->font->glyphs->len && count < MOST_KERNED; i++) {
        uint32_t code = g_array_index(reader->font->glyphs, font_glyph, i).code;
        if (!g_unichar_iswide(code) && !g_unichar_iszerowidth(code)) characters[count++] = code;
    }
    for (guint i = 0; i < count * count; i++) {
        font_pair pair = {characters[i / count], characters[i % count], 0};
        pair.amount = kerning_of(setter, pair.first, pair.second);
        if (!font_add_pair(reader, pair)) return false;
    }
    return true;
}

bool face_add_kerning(font_reader *reader, FT_Face face, GBytes *bytes) {
    if (!reader->kerns || !FT_IS_SFNT(face) || !FT_IS_SCALABLE(face)) return true;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    hb_blob_t *blob = hb_blob_create(data, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    kerner setter = {hb_font_create(tables), hb_buffer_create(),
                     (double)face->size->metrics.x_scale / 0x10000 / 64};
    bool has_pairs = FT_HAS_KERNING(face) || hb_ot_layout_has_positioning(tables);
    bool added = !has_pairs || add_pairs(reader, &setter);
    hb_buffer_destroy(setter.buffer);
    hb_font_destroy(setter.font);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return added;
}
