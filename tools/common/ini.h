/* The reader of game.ini and of the descriptions that sit beside assets.
 *
 *     g_autoptr(ini_file) ini = ini_load(path, error);
 *     const ini_section *top = ini ? ini_flat(ini, "sound", error) : NULL;
 *     int volume = 100;
 *     return top && ini_check_keys(top, INI_WORDS("volume", "loop"), error) &&
 *            ini_get_int(top, "volume", 0, 100, &volume, error);
 *
 * It takes UTF-8, or UTF-16 with a byte-order mark, and any line ends. Letter case, and spaces,
 * hyphens and underscores, do not matter in keys, kinds of section and choices. A comment starts a
 * line with ; or #, or follows a value as ` ;` or ` # `. Quotes around a value keep it as typed.
 */
#ifndef TOOLS_COMMON_INI_H
#define TOOLS_COMMON_INI_H

#include "common/mistake.h"

#include <stdint.h>

/** A list of words that ends with NULL. */
#define INI_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct ini_entry {
    const char *file;
    long line;
    const char *key;   /**< As typed; compare it with ini_same_word. */
    const char *value; /**< Valid UTF-8, without quotes or comment. */
} ini_entry;

typedef struct ini_section {
    const char *file;
    long line;
    const char *kind;  /**< "animation" in [animation Walk left]; "" before the first heading. */
    const char *label; /**< "Walk left" there; "" for none. */
    GArray *entries;   /**< of ini_entry, in order */
} ini_section;

typedef struct ini_file {
    const char *path;
    GArray *sections; /**< of ini_section. The first is what comes before any heading. */
    GStringChunk *texts;
} ini_file;

/** The file at `path`, or NULL with `error`. */
ini_file *ini_load(const char *path, GError **error);

/** The same from memory. `path` is for messages. */
ini_file *ini_decode(const char *path, GBytes *bytes, GError **error);

/** A file with nothing in it. */
ini_file *ini_blank(const char *path);

void ini_file_free(ini_file *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ini_file, ini_file_free)

/** Whether two keys, kinds or choices are the same. */
bool ini_same_word(const char *a, const char *b);

/** The index of `word` among `words`, or -1. */
int ini_word_index(const char *word, const char *const *words);

/** Refuses a heading whose kind is not among `kinds`. */
bool ini_check_sections(const ini_file *ini, const char *const *kinds, GError **error);

/** The first section, after moving into it the entries under each [`kind`], so that the heading is
 *  optional. Other sections stay as they are. */
const ini_section *ini_top(ini_file *ini, const char *kind);

/** ini_top for a file with no other kinds of section: NULL with `error` if it has one. */
const ini_section *ini_flat(ini_file *ini, const char *kind, GError **error);

/** Refuses a key that is not among `keys`, or is given twice. A key listed as "name*" may repeat.
 */
bool ini_check_keys(const ini_section *section, const char *const *keys, GError **error);

/** The first entry with this key, or NULL. */
const ini_entry *ini_find(const ini_section *section, const char *key);

/** Sets `error` to `file:line: key is "value"; ` and the advice, and returns false. */
bool ini_refuse(const ini_entry *entry, GError **error, const char *advice, ...)
    G_GNUC_PRINTF(3, 4);

/** The numbers in a value, as an array of double, or NULL with `error`. Commas, spaces or an x
 *  separate them. Each must be from `low` to `high`, and with `whole` have no fraction. */
GArray *ini_numbers(const ini_entry *entry, double low, double high, bool whole, GError **error);

/* Each ini_get_ call leaves its result alone when the key is absent, so set the default first. It
 * returns false with `error` when the value is not of its type or is out of range. */

bool ini_get_int(const ini_section *section, const char *key, int low, int high, int *value,
                 GError **error);

bool ini_get_number(const ini_section *section, const char *key, double low, double high,
                    double *value, GError **error);

/** Exactly `count` whole numbers, such as `320x200` or `1, 2, 3, 4`. */
bool ini_get_ints(const ini_section *section, const char *key, int low, int high, int *values,
                  int count, GError **error);

/** yes, true, on or 1; no, false, off or 0. */
bool ini_get_bool(const ini_section *section, const char *key, bool *value, GError **error);

/** The index of the value among `choices`. */
bool ini_get_choice(const ini_section *section, const char *key, const char *const *choices,
                    int *index, GError **error);

/** 0xRRGGBB from #RRGGBB, RRGGBB or 0xRRGGBB. */
bool ini_get_color(const ini_section *section, const char *key, uint32_t *rgb, GError **error);

/** The path of the description of the asset at `path`: ship.ini for ship.png, in any case or
 * Unicode form. NULL if there is none. Free it with g_free. */
char *ini_beside(const char *path);

/** That description, or a blank one if there is none; NULL with `error` if it cannot be read. */
ini_file *ini_load_beside(const char *path, GError **error);

#endif
