/* The parts of the reader for TrueType, OpenType and BDF. */
#ifndef TOOLS_IMPORT_FONT_FACE_H
#define TOOLS_IMPORT_FONT_FACE_H

#include "import/font/readers.h"

#include <freetype/freetype.h>

/** The number of the character's glyph, or 0 if there is none. */
FT_UInt face_glyph_of(FT_Face face, uint32_t character);

/** If the outlines are built from square pixels, the size of the em in 64ths of those. Else 0. */
FT_F26Dot6 face_pixel_size(FT_Face face);

/** Adds the pairs among the glyphs that have been read. `bytes` are the file's. */
bool face_add_kerning(font_reader *reader, FT_Face face, GBytes *bytes);

#endif
