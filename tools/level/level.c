#include "base/log.h"
#include "compiler.h"

static void art_clear(void *data) {
    level_art *art = data;
    g_free(art->path);
    g_array_unref(art->frames);
}

static compiled_level *compiled_level_new(void) {
    compiled_level *level = g_new0(compiled_level, 1);
    level->art = g_array_new(false, false, sizeof(level_art));
    level->spawns = g_array_new(false, false, sizeof(level_spawn));
    g_array_set_clear_func(level->art, art_clear);
    return level;
}

void compiled_level_free(compiled_level *level) {
    if (!level) return;
    g_bytes_unref(level->chunk);
    g_array_unref(level->art);
    g_array_unref(level->spawns);
    g_free(level);
}

static void compiler_start(compiler *build) {
#define TABLE_NEW(type, name) build->table.name = g_array_new(false, true, sizeof(type));
    PH_LEVEL_TABLES(TABLE_NEW)

    build->styles = g_array_new(false, false, sizeof(layer_style));
    build->memo =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    build->tile_frames = art_frames_new();
    build->solid_cells = solids_new();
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

    g_array_unref(build->styles);
    g_hash_table_unref(build->memo);
    g_array_unref(build->tile_frames);
    g_tree_unref(build->solid_cells);
    g_ptr_array_unref(build->pieces);
    compiled_level_free(build->level);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(compiler, compiler_clear)

static void start_header(compiler *build) {
    const level_model *model = build->model;
    g_autofree char *file = g_path_get_basename(model->source.file);
    ph_level_header *header = &build->header;
    header->tiling = level_tiling(model);
    header->tile_width = ph_tiling_step(&header->tiling).x;
    header->tile_height = ph_tiling_step(&header->tiling).y;
    header->background = model->background >> 24 ? model->background | 0xff000000U : 0;
    header->file = compiler_text(build, file);
    header->properties = compiler_properties(build, model->properties);
}

static void warn_if_resized(const level_tileset *tileset) {
    const rgba_picture *sheet = tileset->sheet ? tileset->sheet->picture : NULL;
    level_point was = tileset->recorded_size;
    if (sheet && was.x > 0 && was.y > 0 && (was.x != sheet->width || was.y != sheet->height))
        ph_log(PH_LOG_WARNING,
               "%s: tileset \"%s\" is for a picture of %dx%d, which is now %dx%d; tiles keep their "
               "places, until you let Tiled adjust it and all its maps",
               tileset->source.file, tileset->source.label, nearest_pixel(was.x),
               nearest_pixel(was.y), sheet->width, sheet->height);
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

compiled_level *level_compile(const level_model *model, level_options options, GError **error) {
    g_auto(compiler) build = {.model = model, .options = options, .error = error};
    compiler_start(&build);
    start_header(&build);
    if ((model->error && !compiler_fail(&build, model->error)) || !extent_measure(&build) ||
        !(model->terrains ? tileset_compile : layers_compile)(&build) ||
        !(options.preview || tiles_add_named(&build)) || !solids_finish(&build))
        return NULL;
    for (guint i = 0; i < model->tilesets->len; i++) warn_if_resized(model->tilesets->pdata[i]);
    objects_finish(&build);
    art_finish(&build);
    build.level->chunk = chunk_of(&build);
    return g_steal_pointer(&build.level);
}
