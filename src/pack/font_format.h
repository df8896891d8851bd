/* A PH_CHUNK_FONT, which is always resident.
 *
 *     header | glyphs, sorted by character | kerning pairs | columns
 *
 * A glyph is as tall as the font, and cut into bands of 8 rows. Each band is a byte for each
 * column, with the top row in the lowest bit. In a smooth font, a glyph is instead its own rows,
 * with a byte for how much of each pixel is covered.
 */
#ifndef PH_PACK_FONT_FORMAT_H
#define PH_PACK_FONT_FORMAT_H

#include <phosphor/id.h>

enum {
    PH_MAX_GLYPH_SIDE = 255,
    PH_BAND_ROWS = 8,
    PH_FONT_PADDING = 8, /**< Bytes that end the columns, so that wide loads stay inside. */
};

/** The classes of Unicode's line breaking. Those that behave alike here are one. */
typedef enum ph_break_class {
    PH_BREAK_LETTER,            /**< AL, HL, SA and any that is not known */
    PH_BREAK_DIGIT,             /**< NU */
    PH_BREAK_IDEOGRAPH,         /**< ID, EB, CB, RI, and the start of a Hangul syllable */
    PH_BREAK_SPACE,             /**< SP, and the other spaces that may end a line */
    PH_BREAK_ZERO_WIDTH_SPACE,  /**< ZW */
    PH_BREAK_NEW_LINE,          /**< BK, LF, NL */
    PH_BREAK_MARK,              /**< CM, EM, and the rest of a Hangul syllable */
    PH_BREAK_JOINER,            /**< ZWJ */
    PH_BREAK_WORD_JOINER,       /**< WJ */
    PH_BREAK_GLUE,              /**< GL */
    PH_BREAK_OPEN,              /**< OP */
    PH_BREAK_WIDE_OPEN,         /**< OP in East Asian text */
    PH_BREAK_CLOSE,             /**< CL */
    PH_BREAK_CLOSE_PARENTHESIS, /**< CP */
    PH_BREAK_QUOTE,             /**< QU */
    PH_BREAK_EXCLAMATION,       /**< EX */
    PH_BREAK_SEPARATOR,         /**< IS */
    PH_BREAK_SLASH,             /**< SY */
    PH_BREAK_NONSTARTER,        /**< NS, CJ */
    PH_BREAK_ELLIPSIS,          /**< IN */
    PH_BREAK_PREFIX,            /**< PR */
    PH_BREAK_POSTFIX,           /**< PO */
    PH_BREAK_HYPHEN,            /**< HY */
    PH_BREAK_SOFT_HYPHEN,       /**< BA, with a hyphen if the line breaks there */
    PH_BREAK_AFTER,             /**< BA */
    PH_BREAK_BEFORE,            /**< BB */
    PH_BREAK_DASH,              /**< B2 */
    PH_BREAK_CLASSES,
} ph_break_class;

typedef struct ph_font_header {
    uint32_t glyph_count, pair_count, columns_size;
    /** For a font in colours: a resident sprite, whose frames are drawn in place of the columns
     *  with their pivots at the pen. */
    ph_sprite_id sprite;
    int16_t top;          /**< From the top of a line down to the glyphs' first row. */
    uint16_t height;      /**< The glyphs' rows. */
    uint16_t line_height; /**< 1 to 1,024 */
    uint16_t is_smooth;
} ph_font_header;

typedef struct ph_glyph {
    uint32_t character;
    uint32_t columns; /**< Where in the columns it starts; in a font in colours, its frame. */
    int16_t left;     /**< From the pen to the first column. */
    uint8_t width, advance;
    uint32_t first_pair; /**< The kerning pairs that start with it, sorted by `next`. */
    uint16_t pair_count, break_class;
    int16_t top;   /**< In a smooth font: from the top of the line to its first row... */
    uint16_t rows; /**< ...and how many it has. */
} ph_glyph;

typedef struct ph_kerning_pair {
    uint16_t next;  /**< The number of the second glyph. */
    int16_t amount; /**< Pixels to add between the two. */
} ph_kerning_pair;

#endif
