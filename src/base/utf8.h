/* Writing UTF-8. gfx/font.h reads it. */
#ifndef PH_BASE_UTF8_H
#define PH_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PH_UTF8_MAX = 4 };

/** Whether this is a character of Unicode, and no control character or half of a UTF-16 pair. */
static inline bool ph_is_printable(uint32_t character) {
    return character >= ' ' && (character < 0x7f || character >= 0xa0) &&
           (character < 0xd800 || character >= 0xe000) && character <= 0x10ffff;
}

/** Writes a character's bytes with no zero after them, and gives how many there are. */
static inline size_t ph_utf8_encode(uint32_t character, char *to) {
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        to[i] = (char)(0x80 | (character & 0x3f));
    to[0] = (char)(size == 1 ? character : 0xff00U >> size | character);
    return size;
}

#endif
