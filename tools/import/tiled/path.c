#include "common/source.h"
#include "library.h"

static char *folded(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_DEFAULT);
}

/** The one entry of `folder` that is `name` but for letter case, or NULL. */
static char *entry_like(const char *folder, const char *name) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autofree char *wanted = folded(name), *found = NULL;
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *candidate = folded(entry);
        if (strcmp(candidate, wanted) != 0) continue;
        if (found) return NULL;
        found = g_build_filename(folder, entry, NULL);
    }
    return g_steal_pointer(&found);
}

static char *in_any_case(const char *start, const char *relative) {
    g_auto(GStrv) names = g_strsplit(relative, "/", -1);
    char *path = g_strdup(start);
    for (char **name = names; path && *name; name++) {
        g_autofree char *folder = path;
        g_autofree char *exact = g_build_filename(folder, *name, NULL);
        path = g_file_test(exact, G_FILE_TEST_EXISTS) ? g_steal_pointer(&exact)
                                                      : entry_like(folder, *name);
    }
    return path;
}

char *tiled_path(const tiled_node *node, const char *written, GError **error) {
    g_autofree char *relative = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
    g_autofree char *start =
        g_path_is_absolute(relative) ? g_strdup("/") : g_path_get_dirname(node->file);
    g_autofree char *tried = g_build_filename(start, relative, NULL);
    if (source_exists(tried)) return g_steal_pointer(&tried);
    g_autofree char *similar = in_any_case(start, relative);
    if (similar && source_exists(similar)) return g_steal_pointer(&similar);
    g_autofree char *shown = g_canonicalize_filename(tried, NULL);
    mistake(error, node->file, node->line,
            "\"%s\" is not found at %s; put the file in the project, and choose it again in Tiled",
            written, shown);
    return NULL;
}
