#include "common/source.h"

#include "common/limits.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <pthread.h>

static _Thread_local GPtrArray *tracked;

bool source_ends_in(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    for (; dot && *endings; endings++)
        if (g_ascii_strcasecmp(dot + 1, *endings) == 0) return true;
    return false;
}

void source_track(GPtrArray *paths) {
    tracked = paths;
}

static bool look_at(const char *path, GStatBuf *status) {
    if (tracked) g_ptr_array_add(tracked, g_strdup(path));
    return g_stat(path, status) == 0;
}

bool source_exists(const char *path) {
    GStatBuf status;
    return look_at(path, &status);
}

typedef struct listing {
    GHashTable *names; /* by their folded forms; NULL where several share one */
    GHashTable *stems; /* how many names have each, without its ending */
} listing;

static GHashTable *listings;
static pthread_mutex_t listings_lock = PTHREAD_MUTEX_INITIALIZER;

static void listing_free(void *data) {
    listing *old = data;
    g_hash_table_unref(old->names);
    g_hash_table_unref(old->stems);
    g_free(old);
}

void source_remember_folders(bool remember) {
    g_clear_pointer(&listings, g_hash_table_unref);
    if (remember) listings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, listing_free);
}

static char *folded(const char *name) {
    if (g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL)) return g_ascii_strdown(name, -1);
    g_autofree char *lower = g_utf8_casefold(name, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_DEFAULT);
}

static char *stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
}

static listing *listing_of(const char *folder) {
    listing *found = g_new(listing, 1);
    *found = (listing){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        char *key = folded(name), *stem = stem_of(name);
        g_hash_table_insert(found->names, key,
                            g_hash_table_contains(found->names, key) ? NULL : g_strdup(name));
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(found->stems, stem));
        g_hash_table_insert(found->stems, stem, GUINT_TO_POINTER(count + 1));
    }
    return found;
}

/* One of the tables for the folder that holds `path`. Free it. */
static GHashTable *table_around(const char *path, bool of_stems) {
    g_autofree char *folder = g_path_get_dirname(path);
    pthread_mutex_lock(&listings_lock);
    listing *found = listings ? g_hash_table_lookup(listings, folder) : NULL;
    bool is_new = !found;
    if (is_new) found = listing_of(folder);
    GHashTable *table = g_hash_table_ref(of_stems ? found->stems : found->names);
    if (!listings)
        listing_free(found);
    else if (is_new)
        g_hash_table_insert(listings, g_strdup(folder), found);
    pthread_mutex_unlock(&listings_lock);
    return table;
}

static const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *source_like(const char *path) {
    if (source_exists(path)) return g_strdup(path);
    g_autoptr(GHashTable) names = table_around(path, false);
    g_autofree char *key = folded(name_in(path));
    const char *name = g_hash_table_lookup(names, key);
    g_autofree char *found =
        name ? g_strdup_printf("%.*s%s", (int)(name_in(path) - path), path, name) : NULL;
    return found && source_exists(found) ? g_steal_pointer(&found) : NULL;
}

bool source_has_namesake(const char *path) {
    g_autoptr(GHashTable) stems = table_around(path, true);
    g_autofree char *stem = stem_of(name_in(path));
    return GPOINTER_TO_UINT(g_hash_table_lookup(stems, stem)) > 1;
}

static bool is_readable(const char *path, GError **error) {
    GStatBuf status;
    if (!look_at(path, &status))
        return mistake(error, path, 0, "%s; check the path", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return mistake(error, path, 0, "this is a folder or a device; give a file");
    if (status.st_size > MAX_FILE_BYTES)
        return mistake(error, path, 0, "the file is past the limit of %d MiB; make it smaller",
                       MAX_FILE_BYTES >> 20);
    return true;
}

GBytes *source_read(const char *path, GError **error) {
    if (!is_readable(path, error)) return NULL;
    char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (g_file_get_contents(path, &bytes, &size, &cause)) return g_bytes_new_take(bytes, size);
    mistake(error, path, 0, "%s; check that you may read it", cause->message);
    return NULL;
}
