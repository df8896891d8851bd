/* A PH_CHUNK_FONT, which is always resident.
 *
 *     header | glyphs, sorted by character | columns
 *
 * A glyph is as tall as the font, and cut into bands of 8 rows. Each band is a byte for each
 * column, with the top row in the lowest bit.
 */
#ifndef PH_PACK_FONT_FORMAT_H
#define PH_PACK_FONT_FORMAT_H

#include <phosphor/id.h>

enum {
    PH_MAX_GLYPH_SIDE = 255,
    PH_BAND_ROWS = 8,
    PH_FONT_PADDING = 8, /**< Bytes that end the columns, so that wide loads stay inside. */
};

typedef struct ph_font_header {
    uint32_t glyph_count, columns_size;
    /** For a font in colours: a resident sprite, whose frames are drawn in place of the columns
     *  with their pivots at the pen. */
    ph_sprite_id sprite;
    int16_t top;          /**< From the top of a line down to the glyphs' first row. */
    uint16_t height;      /**< The glyphs' rows. */
    uint32_t line_height; /**< 1 to 1,024 */
} ph_font_header;

typedef struct ph_glyph {
    uint32_t character;
    uint32_t columns; /**< Where in the columns it starts; in a font in colours, its frame. */
    int16_t left;     /**< From the pen to the first column. */
    uint8_t width, advance;
} ph_glyph;

#endif
