/* The kinds of font file, and what they share. */
#ifndef TOOLS_IMPORT_FONT_READERS_H
#define TOOLS_IMPORT_FONT_READERS_H

#include "import/font/font.h"

enum { FONT_MAX_GLYPHS = 16384, FONT_MAX_PAIRS = 1000000 };

typedef struct font_reader {
    const char *path;
    const ini_section *settings;
    font_model *font;
    int gap;     /**< Added to the advance of each character but the space. */
    bool smooth; /**< Whether glyphs keep the translucency of their edges. */
    bool kerns, unhinted;
    int64_t pixels;
    GError **error;
} font_reader;

/** Adds the visible part of `area`, whose corner goes where `glyph` says. */
bool font_add_glyph(font_reader *reader, font_glyph glyph, const rgba_picture *picture,
                    picture_area area);

/** Adds a kerning pair, unless it moves nothing. Of two for the same characters the first counts.
 */
bool font_add_pair(font_reader *reader, font_pair pair);

/** Whether a picture has more than one colour, whatever their opacities. */
bool font_has_colors(const rgba_picture *picture);

/** The path of a file that the font at `path` names, with either sort of slash. Free it. */
char *font_file_beside(const char *path, const char *name);

/** The glyph for `code`, or NULL. */
font_glyph *font_find_glyph(const font_model *font, uint32_t code);

bool font_read_face(font_reader *reader, GBytes *bytes, const char *wanted);
bool font_read_grid(font_reader *reader, GBytes *bytes);
bool font_read_bmfont(font_reader *reader, GBytes *bytes);

/** The values of every `characters` line, joined; NULL if there is none. Free it with g_free. */
char *font_listed_characters(const ini_section *settings);

#endif
