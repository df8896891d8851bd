/* Which asset each name means, and the id that each asset has.
 *
 * Every asset claims all the names of naming.h. A name goes to the asset that needs the fewest
 * folders for it, or of several to one whose whole path it is; otherwise it is ambiguous. An
 * asset's id is the hash of the first name that it ever had, which the lock remembers. Its other
 * names stand for that id in assets.h, and in the pack's table of aliases. */
#ifndef TOOLS_PACKER_NAMES_H
#define TOOLS_PACKER_NAMES_H

#include "packer/asset.h"

typedef struct name_table name_table;

/** Gives each asset its final spelling. `lock`, of lock_line, is brought up to date now and as
 *  names are used. `folder` is assets/. The assets and the lock must outlive the table. */
name_table *names_assign(const GPtrArray *assets, GArray *lock, const char *folder);

void names_free(name_table *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(name_table, names_free)

/** Notes that the C uses a name, such as "SPRITE_IDLE", whose asset is then `used`. Gives NULL, or
 * if the name is ambiguous or its file is left out a sentence that says so, to free. */
char *names_use_in_code(name_table *names, const char *name);

/** The asset that a name in the C means, or NULL. */
asset *names_meaning(const name_table *names, const char *name);

/** The name, without a prefix, for text that `user` holds: a path from one of its files or from
 *  assets/, or a name with or without folders. Free it. */
char *names_spell(const name_table *names, const asset *user, const char *text);

/** The asset that the name `prefix`_`spelled` means in a level or a table, or NULL. `spelled` may
 *  have the prefix already. The name keeps that meaning from now on. */
asset *names_find(name_table *names, const char *prefix, const char *spelled);

/** Why that gives NULL, as a sentence to free; or NULL if no file has the name. */
char *names_trouble(const name_table *names, const char *prefix, const char *spelled);

/** The names for assets.h, each with its asset. Free the table. */
GHashTable *names_public(const name_table *names);

/** The hash of each name that the engine can look up, with the asset's id, as pointers. */
GHashTable *names_ids(const name_table *names);

#endif
