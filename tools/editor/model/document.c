#include "editor/model/document.h"

#include "common/limits.h"
#include "common/path.h"
#include "common/source.h"
#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "editor/model/tilesets.h"
#include "import/tiled/file.h"
#include "packer/packer.h"

static void object_clear(void *data) {
    g_free(((object_entry *)data)->mistake);
}

bool document_can_edit(const level_model *model, GError **error) {
    return model->orientation == PH_ORTHOGONAL ||
           level_mistake(error, model->source,
                         "the map is %s, and the editor opens only orthogonal maps; edit it in "
                         "Tiled, and `phosphor run` shows each save",
                         tiled_get(model->source.handle, "orientation", ""));
}

document *document_open(const char *path, GError **error) {
    g_autofree char *full = path_full(path, NULL);
    g_autoptr(tiled_library) library = tiled_library_new();
    if (FILE_ENDS_IN(path, "ldtk", "ldtkl", "world")) {
        mistake(error, path, 0,
                "the editor opens only single Tiled maps; edit this in %s, and "
                "`phosphor run` shows each save",
                FILE_ENDS_IN(path, "world") ? "Tiled" : "LDtk");
        return NULL;
    }
    g_autoptr(level_model) model = tiled_read_level(library, full, error);
    if (!model || !document_can_edit(model, error)) return NULL;
    document *level = g_new(document, 1);
    *level = (document){.path = g_steal_pointer(&full),
                        .map = model->source.handle,
                        .library = g_steal_pointer(&library),
                        .edits = history_new(),
                        .objects = g_array_new(false, false, sizeof(object_entry)),
                        .object_ids = g_hash_table_new(NULL, NULL)};
    level->model = g_steal_pointer(&model);
    g_array_set_clear_func(level->objects, object_clear);
    g_autofree char *project = packer_project_of(level->path);
    level->project = project ? path_full(project, NULL) : NULL;
    tilesets_renumber(level);
    document_rescan(level);
    return level;
}

void document_free(document *level) {
    g_array_unref(level->files);
    if (level->blocks) g_hash_table_unref(level->blocks);
    g_hash_table_unref(level->object_ids);
    g_array_unref(level->objects);
    level_model_free(level->model);
    catalog_free(level->game);
    history_free(level->edits);
    tiled_library_free(level->library);
    g_free(level->draft);
    g_free(level->problem);
    g_free(level->project);
    g_free(level->path);
    g_free(level);
}

void document_rescan(document *level) {
    if (level->game) catalog_free(level->game);
    level->game = catalog_load(level->project);
    level->edits->structure++;
    document_refresh(level);
}

static void find_problem(document *level) {
    const level_model *model = level->model;
    g_autoptr(GError) error = model->error ? g_error_copy(model->error) : NULL;
    for (guint i = 0; !error && i < model->tilesets->len; i++)
        level_picture(TILESET_AT(level, i)->sheet, &error);
    ARRAY_EACH (const level_layer, layer, model->layers)
        if (!error) level_picture(layer->image, &error);
    g_free(level->problem);
    level->problem = error ? g_strdup(error->message) : NULL;
}

static void measure_backdrops(document *level) {
    const level_model *model = level->model;
    level_box box = {0};
    level_fit_to_images(model, &box, NULL);
    ARRAY_EACH (const level_layer, layer, model->layers)
        if (layer->type == LAYER_TILES) box = (level_box){0};
    level->backdrop_cells =
        (ph_point){(int)ceil(CLAMP(box.right, 0, MAX_LEVEL_SIDE) / model->tile_width),
                   (int)ceil(CLAMP(box.bottom, 0, MAX_LEVEL_SIDE) / model->tile_height)};
}

void document_refresh(document *level) {
    if (level->refreshed == level->edits->structure) return;
    level->refreshed = level->edits->structure;
    level_model_free(level->model);
    /* It was a map that can be edited when it was opened or recovered, and no edit changes that. */
    level->model = tiled_read_model(level->map, level->library, NULL);
    storage_track(level);
    find_problem(level);
    measure_backdrops(level);
    objects_list(level);
}

void document_commit(document *level, const char *name) {
    history_commit(level->edits, name);
    document_refresh(level);
}

const level_layer *document_layer(const document *level, const tiled_node *node) {
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        if (layer->source.handle == node) return layer;
    return NULL;
}

const object_entry *document_object(const document *level, int id) {
    return g_hash_table_lookup(level->object_ids, GINT_TO_POINTER(id));
}

tiled_node *document_parent(const document *level, const level_layer *layer) {
    const level_layer *group = layer;
    while (layer->depth && group->depth >= layer->depth) group++;
    return layer->depth ? group->source.handle : level->map;
}

picture_area document_cells(const document *level) {
    int64_t left = 0, top = 0;
    int64_t right = MAX(level->model->columns, MAX(level->backdrop_cells.x, 1));
    int64_t bottom = MAX(level->model->rows, MAX(level->backdrop_cells.y, 1));
    const GArray *growing = level->model->chunk_side ? level->model->layers : NULL;
    ARRAY_EACH (const level_layer, layer, growing)
        ARRAY_EACH (const level_block, block, layer->blocks) {
            left = MIN(left, block->x), right = MAX(right, (int64_t)block->x + block->width);
            top = MIN(top, block->y), bottom = MAX(bottom, (int64_t)block->y + block->height);
        }
    left = MAX(left, -MAX_LEVEL_SIDE), top = MAX(top, -MAX_LEVEL_SIDE);
    return (picture_area){(int)left, (int)top, (int)(MIN(right, MAX_LEVEL_SIDE) - left),
                          (int)(MIN(bottom, MAX_LEVEL_SIDE) - top)};
}

char *document_relative(const document *level, const char *path) {
    g_autofree char *full = path_full(path, NULL);
    size_t shared = 0;
    for (size_t i = 0; full[i] && full[i] == level->path[i]; i++)
        if (full[i] == '/') shared = i + 1;
    /* No relative path leads to another drive. */
    if (shared < (size_t)(g_path_skip_root(level->path) - level->path))
        return g_steal_pointer(&full);
    GString *relative = g_string_new(NULL);
    for (const char *at = level->path + shared; *at; at++)
        if (*at == '/') g_string_append(relative, "../");
    return g_string_free(g_string_append(relative, full + shared), false);
}
