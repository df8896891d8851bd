/* The two kinds of font file, and what they share. */
#ifndef TOOLS_IMPORT_FONT_READERS_H
#define TOOLS_IMPORT_FONT_READERS_H

#include "import/font/font.h"

enum { FONT_MAX_GLYPHS = 16384 };

typedef struct font_reader {
    const char *path;
    const ini_section *settings;
    font_model *font;
    int gap; /**< Added to the advance of each character but the space. */
    int64_t pixels;
    GError **error;
} font_reader;

/** Adds the visible part of `area`, whose corner goes where `glyph` says. */
bool font_add_glyph(font_reader *reader, font_glyph glyph, const rgba_picture *picture,
                    picture_area area);

/** The glyph for `code`, or NULL. */
font_glyph *font_find_glyph(const font_model *font, uint32_t code);

bool font_read_face(font_reader *reader, GBytes *bytes, const char *wanted);
bool font_read_grid(font_reader *reader, GBytes *bytes);

/** The values of every `characters` line, joined; NULL if there is none. Free it with g_free. */
char *font_listed_characters(const ini_section *settings);

#endif
