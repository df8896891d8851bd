/* The text of a data file or a translation. */
#ifndef TOOLS_IMPORT_DATA_TEXT_H
#define TOOLS_IMPORT_DATA_TEXT_H

#include "common/mistake.h"

enum { MAX_TEXT_BYTES = 16 << 20 };

/** The file as UTF-8 with "\n" between its lines, and accents joined to their letters; or NULL.
 *  Free it. */
char *text_load(const char *path, GError **error);

/** The same from memory. */
char *text_decode(const char *path, GBytes *bytes, GError **error);

/** The start of `text`, on one line and short enough for a message. Free it. */
char *text_excerpt(const char *text);

#endif
