/* Converts each data file that the game reads, for the struct that it reads it as. */
#ifndef TOOLS_PACKER_DATA_H
#define TOOLS_PACKER_DATA_H

#include "packer/code.h"
#include "packer/names.h"
#include "packer/packer.h"

/** Gives each such asset its chunk, and adds its texts and colours to those of `code`. A mistake in
 *  a file that is neither the focus nor named by the game only leaves that file out. The result is
 *  the PH_CHUNK_STRINGS, or NULL if there are none. */
GBytes *data_convert(packed_game *game, game_code *code, name_table *names, GPtrArray *mistakes);

#endif
