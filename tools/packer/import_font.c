#include "import/font/font.h"
#include "packer/import.h"

/* A font in colours is drawn from a sprite of its own, whose name no file can have. */
static ph_sprite_id add_glyph_sprite(asset *into, const font_model *font) {
    art_sheet *sheet = asset_add_sheet(into, into->path, 0);
    g_free(sheet->spelling);
    sheet->spelling = g_strconcat("GLYPHS_OF_", into->spelling, NULL);
    for (guint i = 0; i < font->glyphs->len; i++) {
        const font_glyph *glyph = &g_array_index(font->glyphs, font_glyph, i);
        art_add_picture(sheet, glyph->picture, glyph->x, glyph->y);
    }
    art_end(sheet);
    return ph_id_of(sheet->spelling);
}

static uint8_t *ink_of(const rgba_picture *picture) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *ink = g_malloc(count);
    for (size_t i = 0; i < count; i++) ink[i] = picture->pixels[i].a;
    return ink;
}

bool import_font(asset *into, const import_options *options, GError **error) {
    g_autoptr(font_model) font =
        font_load(into->path, options->characters, options->full_color, error);
    if (!font) return false;
    import_name(into, ASSET_FONT, "FONT");
    g_autoptr(GPtrArray) inks = g_ptr_array_new_with_free_func(g_free);
    g_autofree encode_glyph *glyphs = g_new(encode_glyph, font->glyphs->len);
    for (guint i = 0; i < font->glyphs->len; i++) {
        const font_glyph *glyph = &g_array_index(font->glyphs, font_glyph, i);
        g_ptr_array_add(inks, ink_of(glyph->picture));
        glyphs[i] = (encode_glyph){.character = glyph->code,
                                   .width = glyph->picture->width,
                                   .height = glyph->picture->height,
                                   .ink = inks->pdata[i],
                                   .left = glyph->x,
                                   .top = glyph->y,
                                   .advance = glyph->advance};
    }
    g_autofree encode_pair *pairs = g_new(encode_pair, font->pairs->len);
    for (guint i = 0; i < font->pairs->len; i++) {
        font_pair pair = g_array_index(font->pairs, font_pair, i);
        pairs[i] = (encode_pair){pair.first, pair.second, pair.amount};
    }
    encode_font_input input = {.glyphs = glyphs,
                               .glyph_count = (int)font->glyphs->len,
                               .line_height = font->line_height,
                               .pairs = pairs,
                               .is_smooth = font->smooth && !font->colored,
                               .pair_count = (int)font->pairs->len,
                               .sprite = font->colored ? add_glyph_sprite(into, font) : 0};
    finished_add(into->finished, into->spelling, 0, PH_CHUNK_FONT, encode_font(&input));
    return true;
}
