/* The names that one asset could go by, whatever others there are.
 *
 * An asset's key says where it is: its path from assets/, and for one of several in a file, `#` and
 * its label. assets/hero/idle.png could be, from the shortest:
 *
 *     SPRITE_IDLE  SPRITE_HERO_IDLE  SPRITE_IDLE_PNG  SPRITE_HERO_IDLE_PNG  SPRITE_IDLE_5C01D2A7
 *
 * The last holds a hash of the key, so no other asset has it. */
#ifndef TOOLS_PACKER_NAMING_H
#define TOOLS_PACKER_NAMING_H

#include <glib.h>

/** The starts of the ids that files have, ending with NULL. */
extern const char *const naming_prefixes[];

/** The key of the asset at `place`, a path from assets/. `label` may be NULL. The formats of one
 *  sound have one key, even in folders such as ogg/ and wav/. Free it. */
char *naming_key(const char *place, const char *label);

/** The names of folders and file alone, without the prefix: "IDLE", "HERO_IDLE". Free the array. */
GPtrArray *naming_plain(const char *key);

/** The same names with the file's ending, for files that differ only in that. */
GPtrArray *naming_with_ending(const char *key);

/** The name that no other asset has, with `prefix`. Free it. */
char *naming_unique(const char *prefix, const char *key);

/** A path or a name as a user wrote it, such as "..\hero\idle.png", as a plain name: with its
 *  folders or without. "" if it has no letter. Free it. */
char *naming_of_text(const char *text, gboolean with_folders);

#endif
