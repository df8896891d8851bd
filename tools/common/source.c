#include "common/source.h"

#include "common/limits.h"
#include "common/memo.h"
#include "common/path.h"
#include "common/system.h"

#include <errno.h>
#include <string.h>

static _Thread_local const source_tracker *tracker;
static GHashTable *substitutes;

bool source_ends_in(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    for (; dot && *endings; endings++)
        if (g_ascii_strcasecmp(dot + 1, *endings) == 0) return true;
    return false;
}

void source_track(const source_tracker *next) {
    tracker = next;
}

void source_substitute(GHashTable *copies) {
    substitutes = copies;
}

const char *source_stored_at(const char *path) {
    g_autofree char *full = substitutes ? path_full(path, NULL) : NULL;
    const char *copy = full ? g_hash_table_lookup(substitutes, full) : NULL;
    return copy ? copy : path;
}

static file_status look_at(const char *path) {
    /* What the tracker itself asks about is not noted. */
    const source_tracker *told = g_steal_pointer(&tracker);
    if (told) told->note(path, told->context);
    tracker = told;
    return system_status(source_stored_at(path));
}

bool source_exists(const char *path) {
    return look_at(path).exists;
}

typedef struct listing {
    GHashTable *names; /* by their folded forms; NULL where several share one */
    GHashTable *stems; /* how many names have each, without its ending */
} listing;

static void listing_clear(void *data) {
    listing *old = data;
    g_hash_table_unref(old->names);
    g_hash_table_unref(old->stems);
}

static void listing_unref(void *old) {
    g_atomic_rc_box_release_full(old, listing_clear);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(listing, listing_unref)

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
    listing *found = g_atomic_rc_box_new(listing);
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

/* The listing of the folder that holds `path`. Free it. */
static listing *listing_around(const char *path) {
    static const memo_kind kind = {g_atomic_rc_box_acquire, listing_unref};
    g_autofree char *folder = path_folder(path);
    listing *found = memo_find(&kind, folder);
    return found ? found : memo_offer(&kind, folder, listing_of(folder));
}

static const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Windows opens a file by its name in any case, so there only the folder knows the true one. */
char *source_like(const char *path) {
    bool exists = source_exists(path);
    if (exists && !SYSTEM_IS_WINDOWS) return g_strdup(path);
    g_autoptr(listing) around = listing_around(path);
    g_autofree char *key = folded(name_in(path));
    const char *name = g_hash_table_lookup(around->names, key);
    g_autofree char *found =
        name ? g_strdup_printf("%.*s%s", (int)(name_in(path) - path), path, name) : NULL;
    if (exists) return found ? g_steal_pointer(&found) : g_strdup(path);
    return found && source_exists(found) ? g_steal_pointer(&found) : NULL;
}

char *source_like_each(const char *folder, const char *path) {
    const char *relative = g_path_skip_root(path);
    char *found = relative ? g_strndup(path, (gsize)(relative - path)) : g_strdup(folder);
    g_auto(GStrv) names = g_strsplit(relative ? relative : path, "/", -1);
    for (char **name = names; found && *name; name++) {
        g_autofree char *outer = found;
        g_autofree char *exact = path_join(outer, *name);
        found = source_like(exact);
    }
    return found;
}

bool source_has_namesake(const char *path) {
    g_autoptr(listing) around = listing_around(path);
    g_autofree char *stem = stem_of(name_in(path));
    return GPOINTER_TO_UINT(g_hash_table_lookup(around->stems, stem)) > 1;
}

static bool is_readable(const char *path, GError **error) {
    file_status status = look_at(path);
    if (!status.exists) return mistake(error, path, 0, "%s; check the path", g_strerror(errno));
    if (!status.is_regular)
        return mistake(error, path, 0, "this is a folder or a device; give a file");
    if (status.size > MAX_FILE_BYTES)
        return mistake(error, path, 0, "the file is past the limit of %d MiB; make it smaller",
                       MAX_FILE_BYTES >> 20);
    return true;
}

GBytes *source_read(const char *path, GError **error) {
    if (!is_readable(path, error)) return NULL;
    char *bytes = NULL;
    gsize size = 0;
    for (int tries = 0;;) {
        g_autoptr(GError) cause = NULL;
        if (g_file_get_contents(source_stored_at(path), &bytes, &size, &cause))
            return g_bytes_new_take(bytes, size);
        if (cause->code == G_FILE_ERROR_ACCES && system_waits_for_file(&tries)) continue;
        mistake(error, path, 0, "%s; %scheck that you may read it", cause->message,
                SYSTEM_IS_WINDOWS ? "close any program that has it open, and " : "");
        return NULL;
    }
}
