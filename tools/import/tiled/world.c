#include "world.h"

#include "common/path.h"
#include "common/regex.h"
#include "common/source.h"
#include "import/json/json.h"
#include "level/model/geometry.h"

enum { MAX_MAPS = 16384, MAX_PATTERNS = 64 };

static void map_clear(void *map) {
    g_free(((tiled_world_map *)map)->name);
    g_free(((tiled_world_map *)map)->path);
    g_clear_error(&((tiled_world_map *)map)->error);
}

static int place_of(const GMatchInfo *match, int group, double multiplier, double offset) {
    const double most = 1 << 28;
    g_autofree char *digits = g_match_info_fetch(match, group);
    double place = (digits ? (double)g_ascii_strtoll(digits, NULL, 10) : 0) * multiplier + offset;
    return nearest_pixel(CLAMP(place, -most, most));
}

static bool add_matches(const char *path, const json_t *pattern, const char *const *files,
                        GArray *maps, GError **error) {
    const char *text = json_text_of(pattern, "regexp");
    g_autoptr(GRegex) regex = g_regex_new(text, REGEX_BYTES, 0, NULL);
    if (!regex || g_regex_get_capture_count(regex) != 2)
        return mistake(error, path, 0,
                       "\"%s\" is not a regular expression that captures two numbers; correct it",
                       text);
    for (; *files; files++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, *files, 0, &match)) continue;
        tiled_world_map map = {g_strdup(*files),
                               .x = place_of(match, 1, json_number_of(pattern, "multiplierX", 1),
                                             json_whole_of(pattern, "offsetX")),
                               .y = place_of(match, 2, json_number_of(pattern, "multiplierY", 1),
                                             json_whole_of(pattern, "offsetY"))};
        g_array_append_val(maps, map);
    }
    return true;
}

GArray *tiled_world_decode(const char *path, GBytes *bytes, const char *const *files,
                           GError **error) {
    g_autoptr(json_t) root = json_decode(path, bytes, 0, error);
    if (!root) return NULL;
    if (json_item_of(root, "maps", MAX_MAPS) || json_item_of(root, "patterns", MAX_PATTERNS)) {
        mistake(error, path, 0, "the world is past the limit of %d maps or %d patterns; split it",
                MAX_MAPS, MAX_PATTERNS);
        return NULL;
    }
    g_autoptr(GArray) maps = g_array_new(false, false, sizeof(tiled_world_map));
    g_array_set_clear_func(maps, map_clear);
    JSON_EACH (entry, root, "maps") {
        tiled_world_map map = {g_strdup(json_text_of(entry, "fileName")),
                               .x = json_whole_of(entry, "x"), .y = json_whole_of(entry, "y")};
        g_array_append_val(maps, map);
    }
    JSON_EACH (pattern, root, "patterns")
        if (!add_matches(path, pattern, files, maps, error)) return NULL;
    return g_steal_pointer(&maps);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GArray *tiled_world_read(const char *path, GError **error) {
    g_autofree char *folder = path_folder(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (FILE_ENDS_IN(name, "tmx", "tmj", "json")) g_ptr_array_add(files, g_strdup(name));
    g_ptr_array_sort(files, compare_names);
    g_ptr_array_add(files, NULL);
    g_autoptr(GBytes) bytes = source_read(path, error);
    GArray *maps =
        bytes ? tiled_world_decode(path, bytes, (const char *const *)files->pdata, error) : NULL;
    ARRAY_EACH (tiled_world_map, map, maps)
        map->path = level_find_file((level_source){.file = path}, map->name, &map->error);
    return maps;
}
