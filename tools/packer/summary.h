/* What assets.lock remembers of a game's C: the facts that shape its pack, and no others. With them
 * the same pack is made where the C cannot be read, by a player who has none, or with no LLVM.
 *
 *     [code]
 *     use = DATA_FOES          a name without which an asset would be left out
 *     text = DATA_STORY        a file that is read as text, or * for any
 *     letters, typing          what fonts need
 *     format = "%s wins"       a format that translations are matched against
 *     scene, kind, link, color, ambient, light, blends     what palettes need, in 256 colours
 *
 *     [struct foe]
 *     data = DATA_FOES         a file that is read as this struct, or * for any
 *     kind = guard             a kind that has it. Only the fields that hold enums are then listed
 *     field = foe mood temper 1 0 0    its struct, name, type, count, columns, flags and former
 * names member = temper CALM 0   of an enum
 */
#ifndef TOOLS_PACKER_SUMMARY_H
#define TOOLS_PACKER_SUMMARY_H

#include "common/ini.h"
#include "packer/code.h"
#include "packer/names.h"

/** The sections for a game whose C has been read, which may be "". Free it. */
char *summary_write(const game_code *code, const GPtrArray *assets, const name_table *names,
                    bool has_palettes);

/** The sections that `lock`, which may be NULL, has already. Free it. */
char *summary_copy(const ini_file *lock);

/** Whether those have what palettes need. */
bool summary_has_palettes(const ini_file *lock);

/** Adds a code_unit to `units` for each of them. */
bool summary_read(const ini_file *lock, GPtrArray *units, GError **error);

#endif
