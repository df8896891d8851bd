#include "gfx/font.h"

#include "base/bytes.h"
#include "base/kernels.h"
#include "base/log.h"
#include "base/memory.h"
#include "gfx/language.h"

enum { MAX_LINE_HEIGHT = 1024 };

ph_text_state ph_text;

const ph_glyph *ph_font_glyph(const ph_font *font, uint32_t character) {
    const ph_glyph *glyph = font->glyphs;
    for (uint32_t count = font->header.glyph_count; count > 1; count -= count / 2)
        if (glyph[count / 2].character <= character) glyph += count / 2;
    return font->header.glyph_count > 0 && glyph->character == character ? glyph : NULL;
}

int32_t ph_font_search_kerning(const ph_font *font, const ph_glyph *first, const ph_glyph *next) {
    const ph_kerning_pair *pair = font->pairs + first->first_pair;
    for (uint32_t count = first->pair_count; count > 1; count -= count / 2)
        if (font->glyphs[pair[count / 2].next].character <= next->character) pair += count / 2;
    return &font->glyphs[pair->next] == next ? pair->amount : 0;
}

/* Unicode's spaces, controls and default ignorable characters, in order. Whatever a font has for
 * them, they take no room, unless they are spaces or the font has put a picture on a control. */
static const struct blank {
    uint32_t first, last;
    ph_glyph glyph;
} blanks[] = {
#define BLANK(first, last, name)                                                                   \
    {                                                                                              \
        first, last, {                                                                             \
            .break_class = PH_BREAK_##name                                                         \
        }                                                                                          \
    }
    BLANK(0x00, 0x08, MARK),
    BLANK('\t', '\t', SPACE),
    BLANK('\n', '\n', NEW_LINE),
    BLANK(0x0b, 0x1f, MARK),
    BLANK(' ', ' ', SPACE),
    BLANK(0x7f, 0x9f, MARK),
    BLANK(0xa0, 0xa0, GLUE),
    BLANK(0xad, 0xad, SOFT_HYPHEN),
    BLANK(0x34f, 0x34f, WORD_JOINER),
    BLANK(0x61c, 0x61c, MARK),
    BLANK(0x180b, 0x180f, MARK),
    BLANK(0x2000, 0x2006, SPACE),
    BLANK(0x2007, 0x2007, GLUE),
    BLANK(0x2008, 0x200a, SPACE),
    BLANK(0x200b, 0x200b, ZERO_WIDTH_SPACE),
    BLANK(0x200c, 0x200c, MARK),
    BLANK(0x200d, 0x200d, JOINER),
    BLANK(0x200e, 0x200f, MARK),
    BLANK(0x2028, 0x2029, NEW_LINE),
    BLANK(0x202a, 0x202e, MARK),
    BLANK(0x202f, 0x202f, GLUE),
    BLANK(0x205f, 0x205f, SPACE),
    BLANK(0x2060, 0x2060, WORD_JOINER),
    BLANK(0x2061, 0x206f, MARK),
    BLANK(0x3000, 0x3000, SPACE),
    BLANK(0xfe00, 0xfe0f, MARK),
    BLANK(0xfeff, 0xfeff, WORD_JOINER),
    BLANK(0xe0000, 0xe0fff, MARK),
#undef BLANK
};

static const ph_glyph *blank_for(uint32_t character) {
    const struct blank *blank = blanks;
    for (uint32_t count = PH_COUNT(blanks); count > 1; count -= count / 2)
        if (blank[count / 2].first <= character) blank += count / 2;
    return character <= blank->last ? &blank->glyph : NULL;
}

bool ph_character_is_visible(uint32_t character) {
    return !blank_for(character);
}

static const ph_glyph *glyph_for(const ph_font *font, uint32_t character) {
    enum { LAST_CONTROL = 0x9f };
    const ph_glyph *own = ph_font_glyph(font, character), *blank = blank_for(character);
    if (!blank) return own ? own : &font->unknown;
    if (blank->break_class == PH_BREAK_SPACE) return own && character != '\t' ? own : &font->space;
    if (blank->break_class == PH_BREAK_GLUE) return own ? own : &font->no_break_space;
    return own && character <= LAST_CONTROL && character != '\n' && character != '\r' ? own : blank;
}

uint32_t ph_read_wide_character(const char **text) {
    static const uint32_t least[] = {UINT32_MAX, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*text)++;
    int wanted = lead >= 0xf8 ? 0 : lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
    uint32_t character = lead & 0x3fU >> wanted;
    int found = 0;
    for (; found < wanted && ((uint8_t) * *text & 0xc0) == 0x80; found++)
        character = character << 6 | ((uint8_t) * (*text)++ & 0x3fU);
    return found == wanted && character >= least[wanted] ? character : PH_REPLACEMENT_CHARACTER;
}

const ph_glyph *ph_font_next_wide(const ph_font *font, const char **text) {
    return glyph_for(font, ph_read_wide_character(text));
}

static ph_glyph stand_in(const ph_font *font, uint32_t character, ph_break_class break_class) {
    const ph_glyph *model = ph_font_glyph(font, character);
    ph_glyph glyph = model ? *model : (ph_glyph){0};
    glyph.break_class = (uint16_t)break_class;
    return glyph;
}

static void index_font(ph_font *font) {
    font->unknown = stand_in(font, '?', PH_BREAK_LETTER);
    font->space = stand_in(font, ' ', PH_BREAK_SPACE);
    font->no_break_space = stand_in(font, ' ', PH_BREAK_GLUE);
    font->abuts = font->header.pair_count == 0;
    for (uint32_t i = 0; i < font->header.glyph_count; i++)
        font->abuts &=
            font->glyphs[i].left == 0 && font->glyphs[i].width == font->glyphs[i].advance;
    for (uint32_t character = 0; character < PH_ASCII; character++)
        font->ascii[character] = glyph_for(font, character);
    int bands = (font->header.height + PH_BAND_ROWS - 1) / PH_BAND_ROWS;
    if (!font->abuts || font->sprite || font->header.is_smooth || bands > PH_SMALL_BANDS) return;
    for (uint32_t character = ' '; character < PH_ASCII; character++) {
        const ph_glyph *glyph = font->ascii[character];
        if (glyph->width > PH_SMALL_GLYPH) continue;
        font->small_widths[character] = glyph->width;
        for (int band = 0; band < bands; band++)
            ph_copy(font->small_columns[band][character],
                    font->columns + glyph->columns + band * glyph->width, glyph->width);
    }
}

static bool glyphs_are_valid(const ph_font *font) {
    const ph_font_header *header = &font->header;
    uint32_t bands = (header->height + PH_BAND_ROWS - 1U) / PH_BAND_ROWS;
    for (uint32_t i = 0; i < header->glyph_count; i++) {
        const ph_glyph *glyph = &font->glyphs[i];
        if (glyph->character <= (i ? glyph[-1].character : 0)) return false;
        uint32_t size = (header->is_smooth ? glyph->rows : bands) * glyph->width;
        if (font->sprite ? glyph->columns >= font->sprite->frame_count
                         : (uint64_t)glyph->columns + size + PH_FONT_PADDING > header->columns_size)
            return false;
        if (ph_abs(glyph->left) > PH_MAX_GLYPH_SIDE || glyph->break_class >= PH_BREAK_CLASSES ||
            (uint64_t)glyph->first_pair + glyph->pair_count > header->pair_count)
            return false;
    }
    for (uint32_t i = 0; i < header->pair_count; i++)
        if (font->pairs[i].next >= header->glyph_count ||
            ph_abs(font->pairs[i].amount) > PH_MAX_GLYPH_SIDE)
            return false;
    return true;
}

static bool parse(ph_font *font, const void *bytes, uint32_t size) {
    const ph_font_header *header = bytes;
    if (size < sizeof *header || sizeof *header + (uint64_t)header->glyph_count * sizeof(ph_glyph) +
                                         (uint64_t)header->pair_count * sizeof(ph_kerning_pair) +
                                         header->columns_size !=
                                     size)
        return false;
    font->header = *header;
    font->glyphs = (const void *)(header + 1);
    font->pairs = (const void *)(font->glyphs + header->glyph_count);
    font->columns = (const void *)(font->pairs + header->pair_count);
    font->sprite = ph_sprite_find(header->sprite);
    return (font->sprite || !header->sprite) &&
           (!header->is_smooth || (PH_HAS_FULL_COLOR && !header->sprite)) &&
           header->line_height > 0 && header->line_height <= MAX_LINE_HEIGHT &&
           header->height <= MAX_LINE_HEIGHT && header->columns_size >= PH_FONT_PADDING &&
           glyphs_are_valid(font);
}

bool ph_fonts_load(const ph_pack *pack) {
    ph_fill(&ph_text, 0, sizeof ph_text);
    ph_text_start();
    uint32_t chunk_count = pack ? pack->header.chunk_count : 0, wanted = 1;
    for (uint32_t i = 0; i < chunk_count; i++) wanted += pack->chunks[i].type == PH_CHUNK_FONT;
    ph_text.fonts = ph_reserve(wanted * sizeof(ph_font), "fonts");
    ph_text.font_count = 1;
    ph_font_build_default(ph_text.fonts);
    index_font(ph_text.fonts);
    for (uint32_t i = 0; i < chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (chunk->type != PH_CHUNK_FONT) continue;
        const void *bytes = ph_pack_load(pack, chunk, NULL);
        if (!bytes) return false;
        ph_font *font = &ph_text.fonts[ph_text.font_count];
        if (!parse(font, bytes, chunk->size)) return ph_pack_damaged(pack, chunk);
        font->id = chunk->id;
        index_font(font);
        ph_text.font_count++;
    }
    return ph_languages_load(pack);
}

const ph_font *ph_font_find(ph_font_id id) {
    if (id == 0) return ph_text.fonts;
    for (uint32_t i = 1; i < ph_text.font_count; i++)
        if (ph_text.fonts[i].id == id) return &ph_text.fonts[i];
    PH_REQUIRE(false, "%s is not a font of this game; use a FONT_ name from assets.h",
               ph_sprite_name(id));
    ph_warn_once("%s is not a font of this game, so the built-in one is used", ph_sprite_name(id));
    return ph_text.fonts;
}
