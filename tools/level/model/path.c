#include "common/path.h"
#include "common/source.h"
#include "common/system.h"
#include "level/model/model.h"

char *level_find_file(level_source user, const char *written, GError **error) {
    g_autofree char *relative = g_strdelimit(g_strstrip(g_strdup(written)), "\\", '/');
    g_autofree char *start = path_folder(user.file);
    g_autofree char *tried =
        g_path_is_absolute(relative) ? g_strdup(relative) : path_join(start, relative);
    if (!SYSTEM_IS_WINDOWS && source_exists(tried)) return g_steal_pointer(&tried);
    g_autofree char *similar = source_like_each(start, path_from_system(relative));
    if (similar && source_exists(similar)) return g_steal_pointer(&similar);
    g_autofree char *shown = path_full(tried, NULL);
    mistake(
        error, user.file, user.line,
        "\"%s\" is not found at %s; put the file in the project, and choose it again in the editor",
        written, shown);
    return NULL;
}
