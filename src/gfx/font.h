/* Loaded fonts, and the lines that text is drawn in. */
#ifndef PH_GFX_FONT_H
#define PH_GFX_FONT_H

#include "base/memory.h"
#include "gfx/gfx.h"
#include "pack/font_format.h"

enum { PH_ASCII = 128, PH_SMALL_GLYPH = 8, PH_SMALL_BANDS = 2, PH_REPLACEMENT_CHARACTER = 0xfffd };

typedef struct ph_font {
    ph_font_id id;
    ph_font_header header;
    const ph_glyph *glyphs;
    const ph_kerning_pair *pairs;
    const uint8_t *columns;
    const ph_sprite *sprite; /**< For a font in colours. */
    /** Whether each glyph's columns are just those that the pen moves over, with no kerning. */
    bool abuts;
    const ph_glyph *ascii[PH_ASCII];
    /** These stand in for characters that it lacks. */
    ph_glyph unknown, space, no_break_space;
    /** For each byte that is an abutting glyph of up to 8 by 16: its width, or else 0; and its
     *  columns. Most text needs no more than these. */
    uint8_t small_widths[UINT8_MAX + 1];
    uint8_t small_columns[PH_SMALL_BANDS][PH_ASCII][PH_SMALL_GLYPH];
} ph_font;

/** The fonts that are loaded, and the buffers that text passes through. */
typedef struct ph_text_state {
    ph_font *fonts; /**< The first is the built-in one. */
    uint32_t font_count;
    /** The columns of a band of a line. The other is the band above while outlining, and the one
     *  below in a line of small glyphs. */
    uint8_t *band, *other_band;
    PH_ARRAY(char) formatted;
    ph_bytes thickened; /**< A smooth glyph's outline. */
} ph_text_state;

extern ph_text_state ph_text;

/** Sets up the built-in font, and loads the fonts and languages of `pack`, which may be NULL. */
bool ph_fonts_load(const ph_pack *pack);

/** Gives `font` the header, glyphs and columns of the built-in font. */
void ph_font_build_default(ph_font *font);

/** The font with this id; 0 is the built-in one. */
const ph_font *ph_font_find(ph_font_id id);

/** Whether the character shows: it is no space, control character, joiner or the like. */
bool ph_character_is_visible(uint32_t character);

/** The font's own glyph for the character, or NULL. */
const ph_glyph *ph_font_glyph(const ph_font *font, uint32_t character);

/** The character of several bytes at `*text`, which is moved past it. */
uint32_t ph_read_wide_character(const char **text);

/** The character at `*text`, which is moved past it. */
static inline uint32_t ph_read_character(const char **text) {
    return (uint8_t) * *text < PH_ASCII ? (uint8_t) * (*text)++ : ph_read_wide_character(text);
}

/** The glyph for the character of several bytes at `*text`, which is moved past it. */
const ph_glyph *ph_font_next_wide(const ph_font *font, const char **text);

/** The glyph for the character at `*text`, which is moved past it. */
static inline const ph_glyph *ph_font_next(const ph_font *font, const char **text) {
    uint8_t byte = (uint8_t) * *text;
    if (__builtin_expect(byte < PH_ASCII, true)) {
        ++*text;
        return font->ascii[byte];
    }
    /* A copy, so that the caller's pointer can stay in a register. */
    const char *rest = *text;
    const ph_glyph *glyph = ph_font_next_wide(font, &rest);
    *text = rest;
    return glyph;
}

int32_t ph_font_search_kerning(const ph_font *font, const ph_glyph *first, const ph_glyph *next);

/** Pixels to add between two glyphs. `first` is NULL at the start of a line. */
static inline int32_t ph_font_kerning(const ph_font *font, const ph_glyph *first,
                                      const ph_glyph *next) {
    return first && first->pair_count ? ph_font_search_kerning(font, first, next) : 0;
}

/** What ph_text_measure gives in a tick, for a layout on which ticks and drawing must agree. */
ph_rect ph_text_measure_largest(const ph_text_style *style, const char *text);

typedef struct ph_text_line {
    const char *start, *end;
    const char *next; /**< Where the next line starts; NULL after the last. */
    int32_t width;    /**< before scaling */
    bool hyphenated;  /**< It broke at a soft hyphen, so a hyphen follows. `width` includes it. */
} ph_text_line;

/** Reserves what drawing lines needs, once the screen is there. */
void ph_text_start(void);

/** Measures a line of small glyphs that is no wider than the screen, and gathers its columns for
 *  ph_text_line_draw_gathered. False for any other line. */
bool ph_text_line_gather(const ph_font *font, const char *start, ph_text_line *line);

/** Draws the line that was just gathered, in a style with no outline or scale. */
void ph_text_line_draw_gathered(const ph_font *font, int32_t width, ph_point at,
                                const ph_text_style *style);

/** Draws a line with its top left at a screen pixel. `style->scale` is at least 1. */
void ph_text_line_draw(const ph_font *font, const ph_text_line *line, ph_point at,
                       const ph_text_style *style);

#endif
