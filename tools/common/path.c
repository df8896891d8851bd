#include "common/path.h"

#include "common/regex.h"
#include "common/system.h"

#include <string.h>

char *path_from_system(char *path) {
    if (!SYSTEM_IS_WINDOWS) return path;
    if (path[0] && path[1] == ':') path[0] = g_ascii_toupper(path[0]);
    return g_strdelimit(path, "\\", '/');
}

char *path_full(const char *path, const char *from) {
    return path_from_system(g_canonicalize_filename(path, from));
}

char *path_folder(const char *path) {
    return path_from_system(g_path_get_dirname(path));
}

const char *path_under(const char *path, const char *folder) {
    if (!g_str_has_prefix(path, folder)) return NULL;
    const char *rest = path + strlen(folder);
    return g_str_has_suffix(folder, "/") ? rest : *rest == '/' ? rest + 1 : NULL;
}

bool path_name_is_reserved(const char *name) {
    return g_regex_match_simple("^(con|prn|aux|nul|(com|lpt)[1-9]) *(\\.|$)", name,
                                G_REGEX_CASELESS | REGEX_BYTES, 0);
}

/* Windows would drop a last dot or space, and take a colon for a stream inside another file. */
bool path_check_new(const char *path, GError **error) {
    if (!SYSTEM_IS_WINDOWS) return true;
    const char *rest = g_path_skip_root(path);
    g_auto(GStrv) names = g_strsplit(rest ? rest : path, "/", -1);
    for (char **name = names; *name; name++) {
        if (path_name_is_reserved(*name))
            return mistake(error, path, 0,
                           "Windows keeps the name \"%s\" for a device; choose another", *name);
        if (g_regex_match_simple("[<>:\"|?*]|[^.]\\.+$| $", *name, REGEX_BYTES, 0))
            return mistake(error, path, 0,
                           "on Windows a name cannot have any of < > : \" | ? * or end in a dot or "
                           "a space; choose another");
    }
    return true;
}
