/* For regular expressions over names and files, which need not be valid UTF-8. */
#ifndef TOOLS_COMMON_REGEX_H
#define TOOLS_COMMON_REGEX_H

#include <glib.h>

/** Use this in place of G_REGEX_RAW, with which the byte 0x85 in a letter such as Å ends a line.
 *  With either, \s and \w take bytes past 127 for Latin-1, so that \s matches half of à. */
#define REGEX_BYTES (G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF)

#endif
