#include "packer/cache.h"

#include "base/hash.h"
#include "common/limits.h"
#include "common/replace.h"
#include "common/source.h"

#include <glib/gstdio.h>
#include <phosphor/id.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

struct archive {
    GString *stored; /* NULL when loading */
    GBytes *loaded;
    size_t next;
};

struct work_cache {
    char *folder;
    char *tool;           /* tells this build of the tool from any other */
    GHashTable *used;     /* names of entries */
    GHashTable *digests;  /* by path */
    pthread_mutex_t lock; /* for `used` */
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

work_cache *cache_open(const char *folder) {
    work_cache *cache = g_new0(work_cache, 1);
    pthread_mutex_init(&cache->lock, NULL);
    cache->used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cache->digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GStatBuf tool = {0};
    if (folder && g_stat("/proc/self/exe", &tool) == 0 && g_mkdir_with_parents(folder, 0777) == 0)
        cache->folder = g_strdup(folder);
    cache->tool = g_strdup_printf("%lld %lld %ld", (long long)tool.st_size,
                                  (long long)tool.st_ctim.tv_sec, tool.st_ctim.tv_nsec);
    return cache;
}

void cache_prune(work_cache *cache) {
    g_autoptr(GDir) entries = cache->folder ? g_dir_open(cache->folder, 0, NULL) : NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_hash_table_contains(cache->used, name) ||
            !g_regex_match_simple("^[0-9a-f]{32}\\.packed(\\.\\w{6})?$", name, 0, 0))
            continue;
        g_autofree char *path = g_build_filename(cache->folder, name, NULL);
        g_remove(path);
    }
}

void cache_free(work_cache *cache) {
    g_hash_table_unref(cache->used);
    g_hash_table_unref(cache->digests);
    pthread_mutex_destroy(&cache->lock);
    g_free(cache->folder);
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

static char *entry_path(work_cache *cache, GChecksum *key) {
    if (!cache->folder) return NULL;
    char *name = g_strconcat(g_checksum_get_string(key), ".packed", NULL);
    char *path = g_build_filename(cache->folder, name, NULL);
    pthread_mutex_lock(&cache->lock);
    g_hash_table_add(cache->used, name);
    pthread_mutex_unlock(&cache->lock);
    return path;
}

bool cache_load(work_cache *cache, GChecksum *key, archive_describer *describe, void *object) {
    g_autofree char *path = entry_path(cache, key);
    /* Entries are replaced, never written to, so a mapping of one stays whole. */
    g_autoptr(GMappedFile) file = path ? g_mapped_file_new(path, false, NULL) : NULL;
    uint32_t checksum = 0;
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    if (size < sizeof checksum) return false;
    const char *bytes = g_mapped_file_get_contents(file);
    size -= sizeof checksum;
    memcpy(&checksum, bytes + size, sizeof checksum);
    if (checksum != ph_hash_bytes(ph_id_of(g_checksum_get_string(key)), bytes, size)) return false;
    g_autoptr(GBytes) loaded = g_mapped_file_get_bytes(file);
    describe(&(archive){.loaded = loaded}, object);
    return true;
}

void cache_store(work_cache *cache, GChecksum *key, archive_describer *describe, void *object) {
    g_autofree char *path = entry_path(cache, key);
    if (!path) return;
    g_autoptr(GString) bytes = g_string_new(NULL);
    archive file = {.stored = bytes};
    describe(&file, object);
    uint32_t checksum = ph_hash_bytes(ph_id_of(g_checksum_get_string(key)), bytes->str, bytes->len);
    ARCHIVE_VALUE(&file, checksum);
    files_remake(path, bytes->str, bytes->len, NULL);
}

static char *digest_of(const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        g_autofree char *similar = source_like(path);
        return g_strconcat("absent", similar, NULL);
    }
    bool readable = S_ISREG(status.st_mode) && status.st_size <= MAX_FILE_BYTES;
    FILE *file = readable ? fopen(path, "rb") : NULL;
    if (!file) return g_strdup("unreadable");
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    guchar block[1 << 16];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        g_checksum_update(sum, block, (gssize)size);
    fclose(file);
    return g_strdup(g_checksum_get_string(sum));
}

const char *cache_digest(work_cache *cache, const char *path) {
    if (!cache->folder) return "";
    char *digest = g_hash_table_lookup(cache->digests, path);
    if (!digest) {
        digest = digest_of(path);
        g_hash_table_insert(cache->digests, g_strdup(path), digest);
    }
    return digest;
}

char *cache_digest_of(const void *bytes, size_t size) {
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, size);
}

bool cache_is_current(work_cache *cache, const GPtrArray *paths, const GPtrArray *digests) {
    for (guint i = 0; i < paths->len; i++)
        if (strcmp(cache_digest(cache, paths->pdata[i]), digests->pdata[i]) != 0) return false;
    return true;
}
