/* A project's file: its definitions, and where its levels are. */
#include "common/regex.h"
#include "common/source.h"
#include "reading.h"

bool ldtk_is_project(const char *path) {
    enum { HEADER_BYTES = 4096 };
    if (!FILE_ENDS_IN(path, "json")) return FILE_ENDS_IN(path, "ldtk");
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return size && g_strstr_len(text, (gssize)MIN(size, HEADER_BYTES), "\"jsonVersion\"");
}

bool ldtk_is_support(const char *path) {
    return FILE_ENDS_IN(path, "ldtkl") ||
           (g_regex_match_simple("/backups/[^/]+/[^/]+$|\\.(backup|crash)\\.\\w+$", path,
                                 REGEX_BYTES, 0) &&
            ldtk_is_project(path));
}

/* jansson keeps no lines, but levels, layers and entities each have an iid that can be found. */
static void note_lines(ldtk_project *project, const char *text, size_t size) {
    const char key[] = "\"iid\"", *end = text + size;
    guint line = 1;
    for (const char *at = text; end - at > (ptrdiff_t)sizeof key; at++) {
        line += *at == '\n';
        if (*at != '"' || memcmp(at, key, strlen(key)) != 0) continue;
        const char *open = memchr(at + strlen(key), '"', (size_t)(end - at) - strlen(key));
        const char *close = open ? memchr(open + 1, '"', (size_t)(end - open - 1)) : NULL;
        if (close)
            g_hash_table_insert(project->lines, g_strndup(open + 1, (gsize)(close - open - 1)),
                                GUINT_TO_POINTER(line));
    }
}

json_t *ldtk_parse(ldtk_project *project, const char *path, GBytes *bytes, GError **error) {
    json_t *root = json_decode(path, bytes, 0, error);
    if (root) note_lines(project, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return root;
}

level_source ldtk_source_of(const ldtk_reading *in, const json_t *instance) {
    void *line = g_hash_table_lookup(in->project->lines, json_text_of(instance, "iid"));
    return (level_source){in->model->source.file, json_text_of(instance, "__identifier"),
                          GPOINTER_TO_INT(line), NULL};
}

const json_t *ldtk_definition(const ldtk_project *project, const json_t *user, const char *name) {
    if (!json_is_number(json_object_get(user, name))) return NULL;
    return g_hash_table_lookup(project->definitions, GINT_TO_POINTER(json_whole_of(user, name)));
}

level_image *ldtk_image(ldtk_project *project, const char *written) {
    level_image *image = g_hash_table_lookup(project->images, written);
    if (image || !*written) return image;
    image = g_new0(level_image, 1);
    image->path = level_find_file((level_source){.file = project->path}, written, &image->error);
    g_hash_table_insert(project->images, g_strdup(written), image);
    return image;
}

uint32_t ldtk_color(const char *text) {
    guint64 rgb = 0;
    return *text == '#' && g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &rgb, NULL)
               ? 0xff000000U | (uint32_t)rgb
               : 0;
}

static void index_definitions(ldtk_project *project) {
    const json_t *all = json_object_get(project->root, "defs");
    for (const char *const *sort = INI_WORDS("layers", "entities", "tilesets"); *sort; sort++)
        JSON_EACH (one, all, *sort)
            g_hash_table_insert(project->definitions, GINT_TO_POINTER(json_whole_of(one, "uid")),
                                one);
}

/* In a linear layout, the levels are in a row or a column in the order that they are listed. */
static void list_levels(ldtk_project *project, const json_t *world, uint32_t number,
                        GHashTable *names) {
    bool in_row = strcmp(json_text_of(world, "worldLayout"), "LinearHorizontal") == 0;
    bool in_column = strcmp(json_text_of(world, "worldLayout"), "LinearVertical") == 0;
    int32_t length = 0;
    JSON_EACH (json, world, "levels") {
        const char *name = json_text_of(json, "identifier");
        ldtk_level level = {g_hash_table_add(names, (char *)name)
                                ? g_strdup(name)
                                : g_strjoin("_", json_text_of(world, "identifier"), name, NULL),
                            json,
                            {.world = number,
                             .x = json_whole_of(json, "worldX"),
                             .y = json_whole_of(json, "worldY"),
                             .width = json_whole_of(json, "pxWid"),
                             .height = json_whole_of(json, "pxHei"),
                             .depth = json_whole_of(json, "worldDepth")}};
        if (in_row || in_column) {
            level.place.x = in_row ? length : 0;
            level.place.y = in_row ? 0 : length;
            length = CLAMP(length + (in_row ? level.place.width : level.place.height), 0,
                           PH_MAX_MAP_REACH);
        }
        g_array_append_val(project->levels, level);
        g_hash_table_insert(project->level_names, (char *)json_text_of(json, "iid"), level.name);
    }
}

static bool check_version(const ldtk_project *project, GError **error) {
    const char *version = json_text_of(project->root, "jsonVersion");
    if (!*version || !json_is_object(json_object_get(project->root, "defs")))
        return mistake(error, project->path, 0, "this is not an LDtk project; save it from LDtk");
    return !g_str_has_prefix(version, "0.") || g_ascii_strtoll(version + 2, NULL, 10) >= 9 ||
           mistake(error, project->path, 0,
                   "this is from LDtk %s; open it in version 0.9 or later, and save it", version);
}

static bool read_project(ldtk_project *project, GBytes *bytes, GError **error) {
    project->root = ldtk_parse(project, project->path, bytes, error);
    if (!project->root || !check_version(project, error)) return false;
    index_definitions(project);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    uint32_t worlds = 1;
    list_levels(project, project->root, worlds, names);
    JSON_EACH (world, project->root, "worlds") list_levels(project, world, ++worlds, names);
    guint count = project->levels->len;
    return (count >= 1 && count <= LDTK_MAX_LEVELS) ||
           mistake(error, project->path, 0,
                   "the project has %u levels; give it from 1 to the limit of %d", count,
                   LDTK_MAX_LEVELS);
}

static void level_clear(void *level) {
    g_free(((ldtk_level *)level)->name);
}

ldtk_project *ldtk_decode(const char *path, GBytes *bytes, ini_file *description, GError **error) {
    ldtk_project *project = g_new(ldtk_project, 1);
    *project = (ldtk_project){.path = g_strdup(path),
                              .levels = g_array_new(false, false, sizeof(ldtk_level)),
                              .definitions = g_hash_table_new(NULL, NULL),
                              .level_names = g_hash_table_new(g_str_hash, g_str_equal),
                              .lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                              .images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                              (GDestroyNotify)level_image_free)};
    g_array_set_clear_func(project->levels, level_clear);
    if (read_project(project, bytes, error) && ldtk_describe(project, description, error))
        return project;
    ldtk_project_free(project);
    return NULL;
}

ldtk_project *ldtk_open(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    g_autoptr(ini_file) description = bytes ? ini_load_beside(path, error) : NULL;
    ldtk_project *project = description ? ldtk_decode(path, bytes, description, error) : NULL;
    if (!project) return NULL;
    /* Each picture is looked for now, so that one that no level shows is not taken for a sprite. */
    JSON_EACH (tileset, json_object_get(project->root, "defs"), "tilesets")
        ldtk_image(project, json_text_of(tileset, "relPath"));
    return project;
}

void ldtk_project_free(ldtk_project *project) {
    GHashTable *tables[] = {project->definitions, project->level_names, project->lines,
                            project->images};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) g_hash_table_unref(tables[i]);
    for (int i = 0; i < LIST_COUNT; i++) g_strfreev(project->lists[i]);
    g_array_unref(project->levels);
    json_decref(project->root);
    g_free(project->path);
    g_free(project);
}
