/* A map stores only the members of a class that differ from their defaults. The defaults are in a
 * .tiled-project, which the map does not name, so it has to be looked for. */
#include "common/memo.h"
#include "common/path.h"
#include "common/regex.h"
#include "common/source.h"
#include "file.h"
#include "library.h"
#include "value.h"

#include <jansson.h>

/* Whether one of the folders that a project lists holds the map. */
static bool lists_map(const char *project, const char *map) {
    g_autoptr(tiled_node) root = tiled_read(project, NULL);
    g_autofree char *base = path_folder(project);
    json_t *folders = root ? json_object_get(root->extra, "folders") : NULL;
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *written = json_string_value(json_array_get(folders, i));
        g_autofree char *folder = path_full(written ? written : ".", base);
        if (path_under(map, folder)) return true;
    }
    return false;
}

static bool is_project_name(const char *name) {
    return name[0] != '.' && FILE_ENDS_IN(name, "tiled-project");
}

static void *copy_names(void *names) {
    return g_strdupv(names);
}

/* The names in `folder` of projects, and of what may be folders. Free it. */
static char **candidates_in(const char *folder) {
    static const memo_kind kind = {copy_names, (GDestroyNotify)g_strfreev};
    char **known = memo_find(&kind, folder);
    if (known) return known;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (is_project_name(name) || !strchr(name, '.')) g_strv_builder_add(names, name);
    return memo_offer(&kind, folder, g_strv_builder_end(names));
}

/* A project in `folder`, or with `look_inside` in a folder of it. One that lists the map is
 * preferred, and then the first by name. With `must_list`, no other will do. */
static char *project_in(const char *folder, const char *map, bool look_inside, bool must_list) {
    g_auto(GStrv) names = candidates_in(folder);
    char *best = NULL;
    bool best_lists = false;
    for (char **name = names; *name; name++) {
        bool is_project = is_project_name(*name);
        if (!is_project && !look_inside) continue;
        g_autofree char *path = path_join(folder, *name);
        g_autofree char *found = is_project ? g_strdup(path) : project_in(path, map, false, true);
        bool lists = found && (!is_project || lists_map(found, map));
        if (!found || (!lists && (must_list || best_lists))) continue;
        if (best && lists == best_lists && strcmp(found, best) > 0) continue;
        g_free(best);
        best = g_steal_pointer(&found);
        best_lists = lists;
    }
    return best;
}

/* The nearest folder above the map decides. Up to the game's folder, which holds assets/, a project
 * may also be in a folder to the side. */
char *tiled_project_of(const char *path) {
    g_autofree char *map = path_full(path, NULL);
    g_autofree char *inner = g_strdup(map);
    for (;;) {
        g_autofree char *folder = path_folder(inner);
        if (strcmp(folder, inner) == 0) return NULL;
        bool in_game =
            g_regex_match_simple("/assets(/|$)", inner, G_REGEX_CASELESS | REGEX_BYTES, 0);
        char *project = project_in(folder, map, in_game, false);
        if (project) return project;
        g_free(inner);
        inner = g_steal_pointer(&folder);
    }
}

static void add_classes(tiled_library *library, const tiled_node *root) {
    TILED_EACH (type, root)
        if (*tiled_get(type, "name", "") && !tiled_says(type, "type", "enum"))
            g_hash_table_insert(library->classes, (void *)tiled_get(type, "name", ""), type);
}

bool tiled_library_read_project(tiled_library *library, const char *path, GError **error) {
    g_autofree char *project = tiled_project_of(path);
    if (!project) return true;
    tiled_node *root = tiled_read(project, error);
    if (!root) return false;
    g_ptr_array_add(library->files, root);
    /* Before version 1.9, Tiled kept the classes of objects in a file of their own. */
    const char *written = tiled_get(root, "objectTypesFile", "");
    tiled_node *older = *written ? tiled_library_file(library, root, written, NULL, error) : NULL;
    add_classes(library, older);
    add_classes(library, root);
    return older || !*written;
}

const tiled_node *tiled_library_class(const tiled_library *library, const char *name,
                                      const char *use) {
    const tiled_node *type = g_hash_table_lookup(library->classes, name);
    json_t *uses = type ? json_object_get(type->extra, "useAs") : NULL;
    for (size_t i = 0; i < json_array_size(uses); i++)
        if (tiled_parse_word(json_string_value(json_array_get(uses, i)), use)) return type;
    return uses ? NULL : type;
}
