/* Keeps the results of slow work from one run to the next, each under a key made from its inputs.
 *
 * One function describes an object for both storing and loading it:
 *
 *     static void describe(archive *file, void *object) { archive_array(file, object); }
 *
 * The cache only ever saves time. An entry that is missing, damaged or from another build of the
 * tool is a miss, and one that cannot be written is done without. Several threads may load and
 * store at once.
 */
#ifndef TOOLS_PACKER_CACHE_H
#define TOOLS_PACKER_CACHE_H

#include <glib.h>
#include <stdbool.h>

typedef struct archive archive;
typedef void archive_describer(archive *file, void *object);

/** Whether values flow from the archive into the object. */
bool archive_loading(const archive *file);

/** Stores or loads bytes that hold no pointers. */
void archive_bytes(archive *file, void *bytes, size_t size);
#define ARCHIVE_VALUE(file, value) archive_bytes(file, &(value), sizeof(value))

/** Stores or loads the length of `array`, whose new elements are zero, but not the elements. */
void archive_length(archive *file, GArray *array);

/** Stores or loads an array whose elements hold no pointers. */
void archive_array(archive *file, GArray *array);

/** Stores or loads a string, which may be NULL. */
void archive_text(archive *file, char **text);

/** Stores or loads an array of strings. */
void archive_texts(archive *file, GPtrArray *texts);

/** Stores or loads a GBytes. */
void archive_block(archive *file, GBytes **block);

typedef struct work_cache work_cache;

/** A cache in `folder`, which is made if need be. With NULL it keeps nothing. */
work_cache *cache_open(const char *folder);

/** For the end of a whole run: notes the files' digests, and may delete the entries that have not
 *  been asked for since it was opened. */
void cache_finish(work_cache *cache);

void cache_free(work_cache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(work_cache, cache_free)

/** The start of the key for a piece of `work`. Add all of its inputs with cache_key_add. */
GChecksum *cache_key(const work_cache *cache, const char *work);
void cache_key_add(GChecksum *key, const void *bytes, size_t size);
void cache_key_add_text(GChecksum *key, const char *text);

/** Fills an empty `object` from the entry for `key`, or gives false and leaves it empty. */
bool cache_load(work_cache *cache, GChecksum *key, archive_describer *describe, void *object);

void cache_store(work_cache *cache, GChecksum *key, archive_describer *describe, void *object);

/** A digest of the file's contents when this was first asked, which the cache keeps. A file is read
 *  again unless its size, number and dates are as they were, and were seconds old by then. */
const char *cache_digest(work_cache *cache, const char *path);

/** The digest of a file that holds these bytes. Free it. */
char *cache_digest_of(const void *bytes, size_t size);

/** Whether each of `paths` still has the digest that stands beside it in `digests`. */
bool cache_is_current(work_cache *cache, const GPtrArray *paths, const GPtrArray *digests);

#endif
