/* Gathers a game's texts and their translations. */
#ifndef TOOLS_PACKER_LANGUAGES_H
#define TOOLS_PACKER_LANGUAGES_H

#include "import/language/catalog.h"
#include "packer/code.h"
#include "packer/names.h"

/** The words of the stock menus, ending with NULL. The build takes them from the engine's source.
 */
extern const char *const languages_stock_texts[];

/** Adds to the characters of `code` those of the title, of its language's name and of typing. */
void languages_note_letters(game_code *code, const char *title, const char *own_language);

/** The translations among `assets`, for a game that is written in `own_language`. This also adds
 *  the texts of the levels and of the stock menus to those of `code`. */
message_catalog *languages_gather(const GPtrArray *assets, game_code *code, name_table *names,
                                  const char *own_language, GPtrArray *warnings);

/** Adds a chunk for each language, if there are translations. */
void languages_write(const message_catalog *translations, pack_writer *writer);

#endif
