#include "world.h"

#include "common/source.h"
#include "import/json/json.h"
#include "level/model/geometry.h"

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

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const tiled_world_map *)a)->path, ((const tiled_world_map *)b)->path);
}

static bool add_matches(const char *path, const json_t *pattern, GArray *maps, GError **error) {
    const char *text = json_text_of(pattern, "regexp");
    g_autoptr(GRegex) regex = g_regex_new(text, G_REGEX_RAW, 0, NULL);
    if (!regex || g_regex_get_capture_count(regex) != 2)
        return mistake(error, path, 0,
                       "\"%s\" is not a regular expression that captures two numbers; correct it",
                       text);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(tiled_world_map));
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!FILE_ENDS_IN(name, "tmx", "tmj", "json") || !g_regex_match(regex, name, 0, &match))
            continue;
        tiled_world_map map = {g_strdup(name), g_build_filename(folder, name, NULL), NULL,
                               place_of(match, 1, json_number_of(pattern, "multiplierX", 1),
                                        json_whole_of(pattern, "offsetX")),
                               place_of(match, 2, json_number_of(pattern, "multiplierY", 1),
                                        json_whole_of(pattern, "offsetY"))};
        g_array_append_val(found, map);
    }
    g_array_sort(found, compare_paths);
    g_array_append_vals(maps, found->data, found->len);
    return true;
}

GArray *tiled_world_read(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    g_autoptr(json_t) root = bytes ? json_decode(path, bytes, error) : NULL;
    if (!root) return NULL;
    g_autoptr(GArray) maps = g_array_new(false, false, sizeof(tiled_world_map));
    g_array_set_clear_func(maps, map_clear);
    JSON_EACH (entry, root, "maps") {
        tiled_world_map map = {g_strdup(json_text_of(entry, "fileName")),
                               .x = json_whole_of(entry, "x"), .y = json_whole_of(entry, "y")};
        map.path = level_find_file((level_source){.file = path}, map.name, &map.error);
        g_array_append_val(maps, map);
    }
    JSON_EACH (pattern, root, "patterns")
        if (!add_matches(path, pattern, maps, error)) return NULL;
    return g_steal_pointer(&maps);
}
