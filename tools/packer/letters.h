/* Which letters a game's fonts need, and which they lack. */
#ifndef TOOLS_PACKER_LETTERS_H
#define TOOLS_PACKER_LETTERS_H

#include "import/language/catalog.h"
#include "packer/code.h"
#include "packer/names.h"

typedef struct letter_set letter_set;

letter_set *letters_new(void);
void letters_free(letter_set *letters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(letter_set, letters_free)

/** Adds the characters of `text`. Bytes that are not UTF-8, such as a pattern's markers, are none.
 */
void letters_add(letter_set *letters, const char *text);

/** Adds the Latin, Greek and Cyrillic letters that players' keyboards have. */
void letters_add_typed(letter_set *letters);

/** Those past ASCII, in order, as UTF-8. Free it. */
char *letters_past_ascii(const letter_set *letters);

/** Adds a warning for each font that lacks letters of the texts and translations it may draw. */
void letters_check(const GPtrArray *assets, const game_code *code, name_table *names,
                   const message_catalog *translations, GPtrArray *warnings);

#endif
