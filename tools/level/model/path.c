#include "common/source.h"
#include "level/model/model.h"

static char *in_any_case(const char *start, const char *relative) {
    g_auto(GStrv) names = g_strsplit(relative, "/", -1);
    char *path = g_strdup(start);
    for (char **name = names; path && *name; name++) {
        g_autofree char *folder = path;
        g_autofree char *exact = g_build_filename(folder, *name, NULL);
        path = source_like(exact);
    }
    return path;
}

char *level_find_file(level_source user, const char *written, GError **error) {
    g_autofree char *relative = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
    g_autofree char *start =
        g_path_is_absolute(relative) ? g_strdup("/") : g_path_get_dirname(user.file);
    g_autofree char *tried = g_build_filename(start, relative, NULL);
    if (source_exists(tried)) return g_steal_pointer(&tried);
    g_autofree char *similar = in_any_case(start, relative);
    if (similar && source_exists(similar)) return g_steal_pointer(&similar);
    g_autofree char *shown = g_canonicalize_filename(tried, NULL);
    mistake(
        error, user.file, user.line,
        "\"%s\" is not found at %s; put the file in the project, and choose it again in the editor",
        written, shown);
    return NULL;
}
