/* Gives the names of a project to its game: in "assets.h", and in the pack. */
#ifndef TOOLS_PACKER_HEADER_H
#define TOOLS_PACKER_HEADER_H

#include "packer/code.h"
#include "packer/names.h"

/** The text of "assets.h". Besides identifiers and numbers it holds only the title, escaped. */
char *header_text(const GPtrArray *assets, const name_table *names, const game_code *code,
                  const char *title);

/** Adds a line to `errors` for each name that the C wants from "assets.h" and will not find. */
void header_list_missing(const GPtrArray *assets, const name_table *names, const game_code *code,
                         GPtrArray *errors);

/** Adds the table of aliases, if any asset has a second name. */
void header_add_aliases(const name_table *names, pack_writer *writer);

#endif
