#include "encode/encode.h"

/* Sets the header's `top` and `height` to the rows that any glyph has ink in. */
static void find_rows(const encode_font_input *font, ph_font_header *header) {
    int top = INT_MAX, bottom = INT_MIN;
    for (const encode_glyph *glyph = font->glyphs; glyph < font->glyphs + font->glyph_count;
         glyph++)
        for (int at = 0; at < glyph->width * glyph->height; at++) {
            if (!glyph->ink[at]) continue;
            top = MIN(top, glyph->top + at / glyph->width);
            bottom = MAX(bottom, glyph->top + at / glyph->width + 1);
        }
    if (top > bottom) return;
    header->top = (int16_t)top;
    header->height = (uint16_t)(bottom - top);
}

/* A glyph gets every column that the pen moves over, since fonts whose glyphs abut draw fastest. */
static ph_glyph add_glyph(GArray *columns, const encode_glyph *input,
                          const ph_font_header *header) {
    int left = INT_MAX, right = INT_MIN;
    for (int at = 0; at < input->width * input->height; at++) {
        if (!input->ink[at]) continue;
        left = MIN(left, input->left + at % input->width);
        right = MAX(right, input->left + at % input->width + 1);
    }
    if (MAX(right, input->advance) - MIN(left, 0) <= PH_MAX_GLYPH_SIDE) {
        left = MIN(left, 0);
        right = MAX(right, input->advance);
    }
    ph_glyph glyph = {input->character, columns->len, (int16_t)left, (uint8_t)(right - left),
                      (uint8_t)input->advance};
    guint bands = (header->height + PH_BAND_ROWS - 1U) / PH_BAND_ROWS;
    g_array_set_size(columns, columns->len + bands * glyph.width);
    for (int at = 0; at < input->width * input->height; at++) {
        if (!input->ink[at]) continue;
        int x = input->left + at % input->width - left;
        int y = input->top + at / input->width - header->top;
        g_array_index(columns, uint8_t, (int)glyph.columns + y / PH_BAND_ROWS * glyph.width + x) |=
            (uint8_t)(1 << y % PH_BAND_ROWS);
    }
    return glyph;
}

static int by_character(const void *a, const void *b) {
    uint32_t first = ((const ph_glyph *)a)->character, second = ((const ph_glyph *)b)->character;
    return (first > second) - (first < second);
}

GBytes *encode_font(const encode_font_input *font) {
    ph_font_header header = {.sprite = font->sprite, .line_height = (uint32_t)font->line_height};
    if (!font->sprite) find_rows(font, &header);
    g_autoptr(GArray) glyphs = g_array_new(false, false, sizeof(ph_glyph));
    g_autoptr(GArray) columns = g_array_new(false, true, 1);
    for (int i = 0; i < font->glyph_count; i++) {
        const encode_glyph *input = &font->glyphs[i];
        /* Character 0 ends a text, so it is never drawn. */
        if (input->character == 0) continue;
        ph_glyph glyph = font->sprite ? (ph_glyph){.character = input->character,
                                                   .columns = (uint32_t)i,
                                                   .advance = (uint8_t)input->advance}
                                      : add_glyph(columns, input, &header);
        g_array_append_val(glyphs, glyph);
    }
    g_array_sort(glyphs, by_character);
    g_array_set_size(columns, columns->len + PH_FONT_PADDING);
    header.glyph_count = glyphs->len;
    header.columns_size = columns->len;

    GByteArray *chunk = g_byte_array_new();
    g_byte_array_append(chunk, (const uint8_t *)&header, sizeof header);
    if (glyphs->len)
        g_byte_array_append(chunk, (const uint8_t *)glyphs->data,
                            glyphs->len * (guint)sizeof(ph_glyph));
    g_byte_array_append(chunk, (const uint8_t *)columns->data, columns->len);
    return g_byte_array_free_to_bytes(chunk);
}
