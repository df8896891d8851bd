#include "common/source.h"
#include "compiler.h"
#include "import/tiled/file.h"

bool level_is_map(const char *path) {
    return FILE_ENDS_IN(path, "tmx", "tmj") ||
           (FILE_ENDS_IN(path, "json") && g_strcmp0(tiled_json_kind(path), "map") == 0);
}

bool level_is_support(const char *path) {
    if (FILE_ENDS_IN(path, "tsx", "tsj", "tx", "tj", "world", "tiled-project", "tiled-session"))
        return true;
    const char *kind = FILE_ENDS_IN(path, "json") ? tiled_json_kind(path) : NULL;
    return kind && strcmp(kind, "map") != 0;
}

static void note_pictures(const tiled_node *node) {
    const char *source = tiled_is(node, "image") ? tiled_get(node, "source", "") : "";
    if (*source && !g_str_has_prefix(source, "data:")) g_free(tiled_path(node, source, NULL));
    TILED_EACH(child, node) note_pictures(child);
}

void level_note_support(const char *path) {
    g_autoptr(tiled_node) root = tiled_read(path, NULL);
    if (root) note_pictures(root);
}

static void art_clear(void *data) {
    level_art *art = data;
    g_free(art->path);
    g_array_unref(art->frames);
}

static void spawn_clear(void *data) {
    level_spawn *spawn = data;
    g_free(spawn->class_name);
    g_array_unref(spawn->properties);
}

static compiled_level *compiled_level_new(void) {
    compiled_level *level = g_new0(compiled_level, 1);
    level->art = g_array_new(false, false, sizeof(level_art));
    level->spawns = g_array_new(false, false, sizeof(level_spawn));
    g_array_set_clear_func(level->art, art_clear);
    g_array_set_clear_func(level->spawns, spawn_clear);
    return level;
}

void compiled_level_free(compiled_level *level) {
    if (!level) return;
    g_bytes_unref(level->chunk);
    g_array_unref(level->art);
    g_array_unref(level->spawns);
    g_free(level);
}

static GHashTable *arrays_by_number(void) {
    return g_hash_table_new_full(g_int_hash, g_int_equal, g_free, (GDestroyNotify)g_array_unref);
}

static void compiler_start(compiler *build) {
#define TABLE_NEW(type, name) build->table.name = g_array_new(false, true, sizeof(type));
    PH_LEVEL_TABLES(TABLE_NEW)
    build->layers = g_array_new(false, false, sizeof(flat_layer));
    build->styles = g_array_new(false, false, sizeof(layer_style));
    build->known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    build->tile_frames = art_frames_new();
    build->outsized = arrays_by_number();
    build->stamped = arrays_by_number();
    build->pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    build->actor_layer = -1;
    build->level = compiled_level_new();
    compiler_text(build, "");
    uint16_t empty = 0;
    tile_add(build, (ph_level_tile){0}, PH_NO_FRAME, &empty);
}

static void compiler_clear(compiler *build) {
#define TABLE_FREE(type, name) g_array_unref(build->table.name);
    PH_LEVEL_TABLES(TABLE_FREE)
    g_array_unref(build->layers);
    g_array_unref(build->styles);
    g_hash_table_unref(build->known);
    g_array_unref(build->tile_frames);
    g_hash_table_unref(build->outsized);
    g_hash_table_unref(build->stamped);
    g_ptr_array_unref(build->pieces);
    compiled_level_free(build->level);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(compiler, compiler_clear)

static bool read_header(compiler *build) {
    const tiled_node *map = build->map;
    if (!tiled_is(map, "map"))
        return tiled_mistake(build->error, map, "this is not a Tiled map; give a map");
    if (!tiled_says(map, "orientation", "orthogonal") && !tiled_says(map, "orientation", ""))
        return tiled_mistake(build->error, map, "the map is %s; only orthogonal maps can be levels",
                             tiled_get(map, "orientation", ""));
    ph_level_header *header = &build->header;
    header->tile_width = tiled_int(map, "tilewidth", 0);
    header->tile_height = tiled_int(map, "tileheight", 0);
    if (MIN(header->tile_width, header->tile_height) < 1 ||
        MAX(header->tile_width, header->tile_height) > PH_MAX_LEVEL_SIDE)
        return tiled_mistake(build->error, map,
                             "the tiles are %d by %d; make each side from 1 to the limit of %d",
                             header->tile_width, header->tile_height, PH_MAX_LEVEL_SIDE);
    uint32_t background = tiled_color(map, "backgroundcolor", 0);
    header->background = background >> 24 ? background | 0xff000000U : 0;
    g_autofree char *file = g_path_get_basename(map->file);
    header->file = compiler_text(build, file);
    g_autoptr(GArray) properties = properties_gather(&map, 1);
    header->properties = properties_store(build, properties);
    return true;
}

static bool open_tilesets(compiler *build) {
    TILED_EACH(entry, build->map) {
        if (!tiled_is(entry, "tileset")) continue;
        const tiled_node *tileset = tiled_tileset(build->library, entry, build->error);
        if (!tileset) return false;
        if (tileset != entry) note_pictures(tileset);
    }
    note_pictures(build->map);
    return true;
}

static GBytes *chunk_of(compiler *build) {
#define TABLE_COUNT(type, name) build->header.count.name = build->table.name->len;
    PH_LEVEL_TABLES(TABLE_COUNT)
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)&build->header, sizeof build->header);
#define TABLE_STORE(type, name)                                                                    \
    g_byte_array_append(bytes, (const guint8 *)build->table.name->data,                            \
                        build->table.name->len *(guint)sizeof(type));
    PH_LEVEL_TABLES(TABLE_STORE)
    return g_byte_array_free_to_bytes(bytes);
}

compiled_level *level_compile_map(const tiled_node *map, tiled_library *library,
                                  level_options options, GError **error) {
    g_auto(compiler) build = {.map = map, .library = library, .options = options, .error = error};
    compiler_start(&build);
    if (!read_header(&build) || !open_tilesets(&build) || !layers_flatten(&build) ||
        !extent_measure(&build) || !layers_compile(&build) ||
        !(options.preview || tiles_add_named(&build)) || !solids_finish(&build))
        return NULL;
    objects_finish(&build);
    art_finish(&build);
    build.level->chunk = chunk_of(&build);
    return g_steal_pointer(&build.level);
}

compiled_level *level_compile(const char *path, level_options options, GError **error) {
    g_autoptr(tiled_node) map = tiled_read(path, error);
    g_autoptr(tiled_library) library = tiled_library_new();
    return map ? level_compile_map(map, library, options, error) : NULL;
}
