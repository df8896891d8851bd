/* AngelCode's BMFont: pages of pictures, and a file that says where each character is in them.
 * That file has a text, an XML and a binary form, which all give this. */
#ifndef TOOLS_IMPORT_FONT_BMFONT_H
#define TOOLS_IMPORT_FONT_BMFONT_H

#include "common/mistake.h"

#include <stdint.h>

enum { BMFONT_MAX_PAGES = 256 };

typedef struct bmfont_char {
    int32_t id, x, y, width, height, xoffset, yoffset, xadvance, page, chnl;
    long line; /**< 0 in the binary form */
} bmfont_char;

typedef struct bmfont_kerning {
    int32_t first, second, amount;
} bmfont_kerning;

typedef struct bmfont {
    int32_t line_height, base;
    const char *encoding; /**< If the ids are bytes of an old character set, iconv's name for it. */
    int32_t packed;       /**< Each channel of a page has other characters. */
    char *pages[BMFONT_MAX_PAGES];
    GArray *chars, *kernings;
} bmfont;

/** The file's contents, or NULL. */
bmfont *bmfont_parse(const char *path, GBytes *bytes, GError **error);

void bmfont_free(bmfont *font);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(bmfont, bmfont_free)

#endif
