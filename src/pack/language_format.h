/* A PH_CHUNK_LANGUAGE, which is always resident. The parts are numbered from 0, which is the
 * language that the game is written in. A game with no translations has none.
 *
 *     header | phrases, sorted by hash | patterns, the most specific first | texts
 *
 * A phrase translates one exact text. A pattern translates all that a format can print. Its source
 * has a marker for each conversion, and the text that matches a marker is a piece. Its translation
 * has PH_MARK_PIECE + n where piece n goes. UTF-8 never has these bytes.
 */
#ifndef PH_PACK_LANGUAGE_FORMAT_H
#define PH_PACK_LANGUAGE_FORMAT_H

#include "base/hash.h"

#define PH_LANGUAGES_NAME "LANGUAGES"

enum {
    PH_MAX_PIECES = 8,
    PH_MARK_PIECE = 0xf8,
    PH_MARK_NUMBER = 0xfe,
    PH_MARK_TEXT = 0xff,
    PH_PLURAL_COUNTS = 200,
};

typedef struct ph_language_header {
    char code[32], name[64]; /**< Such as "de" and "Deutsch", each ending in a zero. */
    uint32_t phrase_count, pattern_count;
    /** The plural form for each count. Higher counts take that of 100 plus their last two digits.
     */
    uint8_t plural_forms[PH_PLURAL_COUNTS];
} ph_language_header;

/* Texts are given by where they start in the chunk, and end in a zero. */

typedef struct ph_phrase {
    uint32_t hash, check; /**< ph_hash_bytes of the source, from these two starts. */
    uint32_t translation;
} ph_phrase;

enum { PH_PHRASE_HASH_START = 1, PH_PHRASE_CHECK_START = 0x2545f491 };

typedef struct ph_pattern {
    uint32_t source;
    uint32_t translation; /**< The first of `form_count` texts. The first number chooses one. */
    uint32_t form_count;
    uint32_t
        bytes[2]; /**< The set of the source's fixed bytes. A text that lacks one cannot match. */
} ph_pattern;

/** Adds a byte to such a set. Those that are 64 apart count as the same. */
static inline void ph_note_byte(uint32_t set[2], uint8_t byte) {
    set[byte >> 5 & 1] |= 1U << (byte & 31);
}

#endif
