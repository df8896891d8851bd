#include "packer/cache.h"

#include "common/limits.h"
#include "common/mutex.h"
#include "common/path.h"
#include "common/source.h"
#include "common/system.h"
#include "packer/journal.h"

#include <glib/gstdio.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* A file's dates are no finer than this on any file system. */
enum { SETTLED_SECONDS = 2 };

/* Reading less than this again takes a few milliseconds, which is no reason for a build that has
 * changed nothing to write. Opening a file counts as reading some of it. */
enum { WORTH_STAMPING = 1 << 20, BYTES_TO_OPEN = 4096 };

struct archive {
    GString *stored; /* NULL when loading */
    GBytes *loaded;
    size_t next;
};

/* What the system says of a file. Any write changes it, unless it comes within moments of the last.
 */
typedef struct file_stamp {
    int64_t size, number, modified, changed;
} file_stamp;

typedef struct known_file {
    file_stamp stamp; /* zero unless the file had settled when it was read */
    char *digest;
    bool is_checked; /* since the cache was opened */
} known_file;

struct work_cache {
    journal *entries;     /* NULL if it keeps nothing */
    char *tool;           /* tells this build of the tool from any other */
    GHashTable *files;    /* of known_file, by path */
    int64_t spared_bytes; /* that the new stamps would save the next run from reading */
    GMutex lock;          /* for those two */
};

bool archive_loading(const archive *file) {
    return !file->stored;
}

void archive_bytes(archive *file, void *bytes, size_t size) {
    if (size == 0) return;
    if (file->stored) {
        g_string_append_len(file->stored, bytes, (gssize)size);
        return;
    }
    /* This build wrote the entry, and its checksum has been verified. */
    const void *part = g_bytes_get_region(file->loaded, 1, file->next, size);
    g_assert(part);
    memcpy(bytes, part, size);
    file->next += size;
}

void archive_length(archive *file, GArray *array) {
    guint length = array->len;
    ARCHIVE_VALUE(file, length);
    g_array_set_size(array, length);
}

void archive_array(archive *file, GArray *array) {
    archive_length(file, array);
    archive_bytes(file, array->data, (size_t)array->len * g_array_get_element_size(array));
}

void archive_text(archive *file, char **text) {
    size_t size = *text ? strlen(*text) + 1 : 0;
    ARCHIVE_VALUE(file, size);
    if (archive_loading(file)) *text = g_realloc(*text, size);
    archive_bytes(file, *text, size);
}

void archive_texts(archive *file, GPtrArray *texts) {
    guint length = texts->len;
    ARCHIVE_VALUE(file, length);
    g_ptr_array_set_size(texts, (int)length);
    for (guint i = 0; i < length; i++) archive_text(file, (char **)&texts->pdata[i]);
}

void archive_block(archive *file, GBytes **block) {
    size_t size = *block ? g_bytes_get_size(*block) : 0;
    ARCHIVE_VALUE(file, size);
    /* A block is loaded where it lies in the entry, and may be read as a struct. */
    uint64_t padding = 0;
    archive_bytes(file, &padding,
                  -(file->stored ? file->stored->len : file->next) % sizeof padding);
    if (!archive_loading(file)) {
        archive_bytes(file, (void *)g_bytes_get_data(*block, NULL), size);
        return;
    }
    *block = g_bytes_new_from_bytes(file->loaded, file->next, size);
    file->next += size;
}

static void known_file_free(void *known) {
    g_free(((known_file *)known)->digest);
    g_free(known);
}

static void describe_file(archive *file, char **path, known_file *known) {
    archive_text(file, path);
    if (!*path) return;
    ARCHIVE_VALUE(file, known->stamp);
    archive_text(file, &known->digest);
}

static void store_file(void *path, void *value, void *file) {
    known_file *known = value;
    if (known->is_checked && known->stamp.changed) describe_file(file, (char **)&path, known);
} /* NOLINT(clang-analyzer-unix.Malloc): an archive that is storing allocates no text */

/* The list ends with a NULL path. */
static void describe_files(archive *file, void *files) {
    if (!archive_loading(file)) g_hash_table_foreach(files, store_file, file);
    for (;;) {
        char *path = NULL;
        known_file known = {0};
        describe_file(file, &path, &known);
        if (!path) return;
        g_hash_table_insert(files, path, g_memdup2(&known, sizeof known));
    }
}

work_cache *cache_open(const char *folder) {
    work_cache *cache = g_new0(work_cache, 1);
    g_mutex_init(&cache->lock);
    cache->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, known_file_free);
    g_autofree char *program = system_program(NULL);
    file_status tool = program ? system_status(program) : (file_status){0};
    if (folder && tool.exists && g_mkdir_with_parents(folder, 0777) == 0) {
        g_autofree char *path = path_join(folder, "journal");
        cache->entries = journal_open(path);
    }
    cache->tool = g_strdup_printf("%lld %lld", (long long)tool.size, (long long)tool.changed);
    g_autoptr(GChecksum) key = cache_key(cache, "files");
    cache_load(cache, key, describe_files, cache->files);
    return cache;
}

void cache_finish(work_cache *cache) {
    g_autoptr(GChecksum) key = cache_key(cache, "files");
    if (cache->spared_bytes >= WORTH_STAMPING)
        cache_store(cache, key, describe_files, cache->files);
    if (cache->entries) journal_compact(cache->entries);
}

void cache_free(work_cache *cache) {
    if (cache->entries) journal_free(cache->entries);
    g_hash_table_unref(cache->files);
    g_mutex_clear(&cache->lock);
    g_free(cache->tool);
    g_free(cache);
}

GChecksum *cache_key(const work_cache *cache, const char *work) {
    GChecksum *key = g_checksum_new(G_CHECKSUM_MD5);
    cache_key_add_text(key, cache->tool);
    cache_key_add_text(key, work);
    return key;
}

void cache_key_add(GChecksum *key, const void *bytes, size_t size) {
    g_checksum_update(key, (const guchar *)&size, sizeof size);
    if (size > 0) g_checksum_update(key, bytes, (gssize)size);
}

void cache_key_add_text(GChecksum *key, const char *text) {
    cache_key_add(key, text, strlen(text));
}

static journal_key finished_key(GChecksum *key) {
    journal_key finished;
    g_checksum_get_digest(key, finished.bytes, &(gsize){sizeof finished.bytes});
    return finished;
}

bool cache_load(work_cache *cache, GChecksum *key, archive_describer *describe, void *object) {
    g_autoptr(GBytes) loaded =
        cache->entries ? journal_get(cache->entries, finished_key(key)) : NULL;
    if (loaded) describe(&(archive){.loaded = loaded}, object);
    return loaded;
}

void cache_store(work_cache *cache, GChecksum *key, archive_describer *describe, void *object) {
    if (!cache->entries) return;
    g_autoptr(GString) bytes = g_string_new(NULL);
    describe(&(archive){.stored = bytes}, object);
    journal_put(cache->entries, finished_key(key), bytes->str, bytes->len);
}

/* NULL if the file cannot be read, which may be only because another program has it open. */
static char *digest_of(const char *path, const file_status *status) {
    bool readable = status->is_regular && status->size <= MAX_FILE_BYTES;
    FILE *file = readable ? g_fopen(source_stored_at(path), "rb") : NULL;
    if (!file) return NULL;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    guchar block[1 << 16];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        g_checksum_update(sum, block, (gssize)size);
    fclose(file);
    return g_strdup(g_checksum_get_string(sum));
}

static void check_file(work_cache *cache, const char *path, known_file *known) {
    file_status status = system_status(source_stored_at(path));
    file_stamp stamp = {status.size, (int64_t)status.number, status.modified, status.changed};
    known->is_checked = true;
    if (stamp.changed && memcmp(&stamp, &known->stamp, sizeof stamp) == 0) return;
    bool is_settled = stamp.changed + SETTLED_SECONDS * G_TIME_SPAN_SECOND < g_get_real_time();
    g_autofree char *similar = status.exists ? NULL : source_like(path);
    g_free(known->digest);
    known->digest = status.exists ? digest_of(path, &status) : g_strconcat("absent", similar, NULL);
    known->stamp = is_settled && known->digest ? stamp : (file_stamp){0};
    if (!known->digest) known->digest = g_strdup("unreadable");
    if (known->stamp.changed) cache->spared_bytes += status.size + BYTES_TO_OPEN;
}

const char *cache_digest(work_cache *cache, const char *path) {
    if (!cache->entries) return "";
    mutex_lock(&cache->lock);
    known_file *known = g_hash_table_lookup(cache->files, path);
    if (!known) g_hash_table_insert(cache->files, g_strdup(path), known = g_new0(known_file, 1));
    if (!known->is_checked) check_file(cache, path, known);
    mutex_unlock(&cache->lock);
    return known->digest;
}

char *cache_digest_of(const void *bytes, size_t size) {
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, size);
}

bool cache_is_current(work_cache *cache, const GPtrArray *paths, const GPtrArray *digests) {
    for (guint i = 0; i < paths->len; i++)
        if (strcmp(cache_digest(cache, paths->pdata[i]), digests->pdata[i]) != 0) return false;
    return true;
}
