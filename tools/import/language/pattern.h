/* Turns printf's formats into the patterns of pack/language_format.h. */
#ifndef TOOLS_IMPORT_LANGUAGE_PATTERN_H
#define TOOLS_IMPORT_LANGUAGE_PATTERN_H

#include <stdbool.h>

/** `format` with a marker for each conversion; or NULL if it has too many. Free it. */
char *pattern_of_source(const char *format);

/** The markers of a source's pattern, in order. Free them. */
char *pattern_markers(const char *pattern);

/** `format` with the pieces of a source that has these `markers`. It is NULL if it asks for a piece
 *  that is not there or is of another sort, or if it should use `all` of them and does not. */
char *pattern_of_translation(const char *format, const char *markers, bool all);

#endif
