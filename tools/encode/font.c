#include "encode/encode.h"

#include <stdlib.h>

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
                      .advance = (uint8_t)input->advance};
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

static ph_glyph add_smooth_glyph(GArray *columns, const encode_glyph *input) {
    ph_glyph glyph = {input->character,
                      columns->len,
                      (int16_t)input->left,
                      (uint8_t)input->width,
                      (uint8_t)input->advance,
                      .top = (int16_t)input->top,
                      .rows = (uint16_t)input->height};
    g_array_append_vals(columns, input->ink, (guint)(input->width * input->height));
    return glyph;
}

static int by_character(const void *a, const void *b) {
    uint32_t first = ((const ph_glyph *)a)->character, second = ((const ph_glyph *)b)->character;
    return (first > second) - (first < second);
}

ph_break_class encode_break_class(uint32_t character) {
#define AS(theirs, ours) [G_UNICODE_BREAK_##theirs] = PH_BREAK_##ours
    static const uint8_t classes[] = {
        AS(NUMERIC, DIGIT),
        AS(IDEOGRAPHIC, IDEOGRAPH),
        AS(EMOJI_BASE, IDEOGRAPH),
        AS(CONTINGENT, IDEOGRAPH),
        AS(REGIONAL_INDICATOR, IDEOGRAPH),
        AS(HANGUL_L_JAMO, IDEOGRAPH),
        AS(HANGUL_LV_SYLLABLE, IDEOGRAPH),
        AS(HANGUL_LVT_SYLLABLE, IDEOGRAPH),
        AS(HANGUL_V_JAMO, MARK),
        AS(HANGUL_T_JAMO, MARK),
        AS(COMBINING_MARK, MARK),
        AS(EMOJI_MODIFIER, MARK),
        AS(ZERO_WIDTH_JOINER, JOINER),
        AS(ZERO_WIDTH_SPACE, ZERO_WIDTH_SPACE),
        AS(WORD_JOINER, WORD_JOINER),
        AS(NON_BREAKING_GLUE, GLUE),
        AS(OPEN_PUNCTUATION, OPEN),
        AS(CLOSE_PUNCTUATION, CLOSE),
        AS(CLOSE_PARENTHESIS, CLOSE_PARENTHESIS),
        AS(QUOTATION, QUOTE),
        AS(EXCLAMATION, EXCLAMATION),
        AS(INFIX_SEPARATOR, SEPARATOR),
        AS(SYMBOL, SLASH),
        AS(NON_STARTER, NONSTARTER),
        AS(CONDITIONAL_JAPANESE_STARTER, NONSTARTER),
        AS(INSEPARABLE, ELLIPSIS),
        AS(PREFIX, PREFIX),
        AS(POSTFIX, POSTFIX),
        AS(HYPHEN, HYPHEN),
        AS(AFTER, AFTER),
        AS(BEFORE, BEFORE),
        AS(BEFORE_AND_AFTER, DASH),
    };
#undef AS
    enum { HALFWIDTH_CORNER_BRACKET = 0xff62 };
    GUnicodeBreakType type = g_unichar_break_type(character);
    ph_break_class found = type < G_N_ELEMENTS(classes) ? classes[type] : PH_BREAK_LETTER;
    if (found == PH_BREAK_OPEN &&
        (g_unichar_iswide(character) || character == HALFWIDTH_CORNER_BRACKET))
        return PH_BREAK_WIDE_OPEN;
    if (found != PH_BREAK_GLUE && g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR)
        return PH_BREAK_SPACE;
    return found == PH_BREAK_LETTER && g_unichar_ismark(character) ? PH_BREAK_MARK : found;
}

static ph_glyph *find_glyph(const GArray *glyphs, uint32_t character) {
    return bsearch(&(ph_glyph){.character = character}, glyphs->data, glyphs->len, sizeof(ph_glyph),
                   by_character);
}

/* Gives each glyph its run of pairs. */
static GArray *link_pairs(const encode_font_input *font, const GArray *glyphs) {
    GArray *pairs = g_array_new(false, false, sizeof(ph_kerning_pair));
    for (int i = 0; glyphs->len && i < font->pair_count; i++) {
        ph_glyph *first = find_glyph(glyphs, font->pairs[i].first);
        const ph_glyph *next = find_glyph(glyphs, font->pairs[i].second);
        if (!first || !next) continue;
        if (first->pair_count++ == 0) first->first_pair = pairs->len;
        ph_kerning_pair pair = {(uint16_t)(next - &g_array_index(glyphs, ph_glyph, 0)),
                                (int16_t)font->pairs[i].amount};
        g_array_append_val(pairs, pair);
    }
    return pairs;
}

static void append_array(GByteArray *chunk, GArray *array) {
    if (array->len)
        g_byte_array_append(chunk, (const uint8_t *)array->data,
                            array->len * g_array_get_element_size(array));
}

GBytes *encode_font(const encode_font_input *font) {
    ph_font_header header = {.sprite = font->sprite,
                             .line_height = (uint16_t)font->line_height,
                             .is_smooth = font->is_smooth};
    if (!font->sprite) find_rows(font, &header);
    g_autoptr(GArray) glyphs = g_array_new(false, false, sizeof(ph_glyph));
    g_autoptr(GArray) columns = g_array_new(false, true, 1);
    for (int i = 0; i < font->glyph_count; i++) {
        const encode_glyph *input = &font->glyphs[i];
        /* Character 0 ends a text, so it is never drawn. */
        if (input->character == 0) continue;
        ph_glyph glyph = font->sprite      ? (ph_glyph){.character = input->character,
                                                        .columns = (uint32_t)i,
                                                        .advance = (uint8_t)input->advance}
                         : font->is_smooth ? add_smooth_glyph(columns, input)
                                           : add_glyph(columns, input, &header);
        glyph.break_class = (uint16_t)encode_break_class(input->character);
        g_array_append_val(glyphs, glyph);
    }
    g_array_sort(glyphs, by_character);
    g_array_set_size(columns, columns->len + PH_FONT_PADDING);
    g_autoptr(GArray) pairs = link_pairs(font, glyphs);
    header.glyph_count = glyphs->len;
    header.pair_count = pairs->len;
    header.columns_size = columns->len;

    GByteArray *chunk = g_byte_array_new();
    g_byte_array_append(chunk, (const uint8_t *)&header, sizeof header);
    append_array(chunk, glyphs);
    append_array(chunk, pairs);
    append_array(chunk, columns);
    return g_byte_array_free_to_bytes(chunk);
}
