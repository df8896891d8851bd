#include "gfx/font.h"

#include "base/bytes.h"
#include "base/log.h"
#include "base/memory.h"

enum { MAX_LINE_HEIGHT = 1024 };

ph_text_state ph_text;

static const ph_glyph *search(const ph_font *font, uint32_t character) {
    const ph_glyph *glyph = font->glyphs;
    for (uint32_t count = font->header.glyph_count; count > 1; count -= count / 2)
        if (glyph[count / 2].character <= character) glyph += count / 2;
    return font->header.glyph_count > 0 && glyph->character == character ? glyph : NULL;
}

static const ph_glyph *glyph_for(const ph_font *font, uint32_t character) {
    static const ph_glyph nothing = {0};
    enum { NO_BREAK_SPACE = 0xa0, SOFT_HYPHEN = 0xad, BYTE_ORDER_MARK = 0xfeff };
    if (character == '\r' || character == SOFT_HYPHEN || character == BYTE_ORDER_MARK)
        return &nothing;
    const ph_glyph *glyph = search(font, character);
    if (!glyph) {
        bool is_space = character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
        glyph = search(font, is_space ? ' ' : '?');
    }
    return glyph ? glyph : &nothing;
}

const ph_glyph *ph_font_next_wide(const ph_font *font, const char **text) {
    static const uint32_t least[] = {UINT32_MAX, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*text)++;
    int wanted = lead >= 0xf8 ? 0 : lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
    uint32_t character = lead & 0x3fU >> wanted;
    int found = 0;
    for (; found < wanted && ((uint8_t) * *text & 0xc0) == 0x80; found++)
        character = character << 6 | ((uint8_t) * (*text)++ & 0x3fU);
    bool valid = found == wanted && character >= least[wanted];
    return glyph_for(font, valid ? character : PH_REPLACEMENT_CHARACTER);
}

static void index_font(ph_font *font) {
    font->abuts = true;
    for (uint32_t i = 0; i < font->header.glyph_count; i++)
        font->abuts &=
            font->glyphs[i].left == 0 && font->glyphs[i].width == font->glyphs[i].advance;
    for (uint32_t character = 0; character < PH_ASCII; character++)
        font->ascii[character] = glyph_for(font, character);
    int bands = (font->header.height + PH_BAND_ROWS - 1) / PH_BAND_ROWS;
    if (!font->abuts || font->sprite || bands > PH_SMALL_BANDS) return;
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
        if (font->sprite ? glyph->columns >= font->sprite->frame_count
                         : (uint64_t)glyph->columns + bands * glyph->width + PH_FONT_PADDING >
                               header->columns_size)
            return false;
        if (ph_abs(glyph->left) > PH_MAX_GLYPH_SIDE) return false;
    }
    return true;
}

static bool parse(ph_font *font, const void *bytes, uint32_t size) {
    const ph_font_header *header = bytes;
    if (size < sizeof *header ||
        sizeof *header + (uint64_t)header->glyph_count * sizeof(ph_glyph) + header->columns_size !=
            size)
        return false;
    font->header = *header;
    font->glyphs = (const void *)(header + 1);
    font->columns = (const void *)(font->glyphs + header->glyph_count);
    font->sprite = ph_sprite_find(header->sprite);
    return (font->sprite || !header->sprite) && header->line_height > 0 &&
           header->line_height <= MAX_LINE_HEIGHT && header->height <= MAX_LINE_HEIGHT &&
           header->columns_size >= PH_FONT_PADDING && glyphs_are_valid(font);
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
    return true;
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
