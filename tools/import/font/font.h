/* A font as pictures of its characters: from TrueType, OpenType, BDF or BMFont, or from a grid in a
 * picture whose description has a [font] heading.
 *
 *     g_autoptr(font_model) font = font_load("assets/title.ttf", "Größe", true, error);
 */
#ifndef TOOLS_IMPORT_FONT_FONT_H
#define TOOLS_IMPORT_FONT_FONT_H

#include "common/ini.h"
#include "import/picture/picture.h"

/** Besides these, a picture for which font_is_grid holds. Descriptions end in "ini". */
#define FONT_ENDINGS "ttf", "otf", "bdf", "fnt"

/** No glyph's side, offset or advance, and no line, is larger than this many pixels. */
enum { FONT_MAX_PIXELS = 255 };

typedef struct font_glyph {
    uint32_t code;         /**< Unicode. */
    rgba_picture *picture; /**< The visible part; 0 by 0 for a space. */
    int x, y;              /**< Where it goes, from the pen at the top of the line. */
    int advance;           /**< How far the pen then moves. */
} font_glyph;

typedef struct font_pair {
    uint32_t first, second; /**< Unicode. */
    int amount;             /**< Pixels to add between them. */
} font_pair;

typedef struct font_model {
    int line_height;
    int baseline;   /**< From the top of the line. */
    bool colored;   /**< Keeps its own colours. Otherwise its pixels are white. */
    bool smooth;    /**< Some of those are translucent. */
    GArray *glyphs; /**< of font_glyph, by rising code */
    GArray *pairs;  /**< of font_pair, by rising codes */
} font_model;

/** The font at `path`, or NULL with `error`. It has what the font offers of printable ASCII and of
 *  `wanted` (UTF-8 in any order, or NULL), and the characters that its description asks for. It
 *  may be `smooth` only in full colour, and then has just the same measurements. */
font_model *font_load(const char *path, const char *wanted, bool smooth, GError **error);

/** The same from memory. The ending of `path` tells the format. */
font_model *font_decode(const char *path, GBytes *bytes, ini_file *description, const char *wanted,
                        bool smooth, GError **error);

/** Whether the file at `path`, which has another ending than "fnt", is a BMFont. */
bool font_is_bmfont(const char *path);

/** Whether the picture at `path` is described as a font. */
bool font_is_grid(const char *path);

void font_model_free(font_model *font);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(font_model, font_model_free)

#endif
