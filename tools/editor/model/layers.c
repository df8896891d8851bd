#include "editor/model/layers.h"

#include "common/limits.h"
#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "editor/model/tiles.h"
#include "editor/model/tilesets.h"
#include "import/tiled/file.h"
#include "packer/files.h"

#include <glib/gstdio.h>

static bool check_size(const char *path, picture_area cells, ph_point tile, int64_t layers,
                       GError **error) {
    if (MIN(cells.width, cells.height) < 1 || MIN(tile.x, tile.y) < 1)
        return mistake(error, path, 0, "the level would have no size; give numbers from 1");
    if (MAX((int64_t)cells.width * tile.x, (int64_t)cells.height * tile.y) > MAX_LEVEL_SIDE ||
        (int64_t)cells.width * cells.height * layers > MAX_LEVEL_CELLS)
        return mistake(error, path, 0,
                       "that is past the limit of %d pixels a side or %d million cells; make it "
                       "smaller",
                       MAX_LEVEL_SIDE, MAX_LEVEL_CELLS / 1000000);
    return true;
}

static tiled_node *sibling_of(const document *level, const level_layer *layer, int direction) {
    GPtrArray *siblings = document_parent(level, layer)->children;
    guint place = 0;
    g_ptr_array_find(siblings, layer->source.handle, &place);
    for (place += (guint)direction; place < siblings->len; place += (guint)direction)
        if (tiled_is_layer(siblings->pdata[place])) return siblings->pdata[place];
    return NULL;
}

static tiled_node *layer_make(document *level, layer_type type, const char *name) {
    int id = MAX(tiled_int(level->map, "nextlayerid", 1), 1);
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        id = MAX(id, tiled_int(layer->source.handle, "id", 0) % (INT_MAX / 2) + 1);
    tiled_node *layer = tiled_node_new(tiled_layer_elements[type], level->map->file);
    tiled_set_number(layer, "id", id);
    tiled_set(layer, "name", name);
    history_set_number(level->edits, level->map, "nextlayerid", id + 1.0);
    return layer;
}

tiled_node *layer_add(document *level, const tiled_node *above, layer_type type, const char *name) {
    const level_layer *under = document_layer(level, above);
    tiled_node *layer =
        history_insert(level->edits, under ? document_parent(level, under) : level->map,
                       under ? sibling_of(level, under, 1) : NULL, layer_make(level, type, name));
    if (type != LAYER_TILES) return layer;
    /* Once it has tiles, a level is the size of its grid, which must not shrink it. */
    picture_area cells = document_cells(level);
    if (level->backdrop_cells.x) history_set_number(level->edits, level->map, "width", cells.width);
    if (level->backdrop_cells.y)
        history_set_number(level->edits, level->map, "height", cells.height);
    tiles_resize(level, layer, (picture_area){0, 0, cells.width, cells.height});
    return layer;
}

static char *copy_into_project(const document *level, const char *path, GError **error) {
    g_autofree char *full = path_full(path, NULL);
    g_autofree char *inside = g_strconcat(level->project, "/", NULL);
    if (!level->project || g_str_has_prefix(full, inside)) return document_relative(level, full);
    g_autoptr(GBytes) bytes = source_read(path, error);
    if (!bytes) return NULL;
    g_autofree char *folder = path_folder(level->path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *copy = path_join(folder, name);
    size_t size = 0;
    const void *contents = g_bytes_get_data(bytes, &size);
    if (source_exists(copy) && !files_hold(copy, contents, size)) {
        mistake(error, copy, 0, "another picture has this name; rename one of them");
        return NULL;
    }
    return files_replace(copy, contents, size, error) ? g_steal_pointer(&name) : NULL;
}

tiled_node *level_import_picture(const document *level, const char *path,
                                 const rgba_picture *picture, GError **error) {
    g_autofree char *source = copy_into_project(level, path, error);
    if (!source) return NULL;
    tiled_node *image = tiled_node_new("image", level->map->file);
    tiled_set(image, "source", source);
    tiled_set_number(image, "width", picture->width);
    tiled_set_number(image, "height", picture->height);
    return image;
}

tiled_node *layer_add_picture(document *level, const char *path, GError **error) {
    g_autoptr(rgba_picture) picture = picture_load(path, error);
    tiled_node *image = picture ? level_import_picture(level, path, picture, error) : NULL;
    if (!image) return NULL;
    tiled_node *layer = layer_make(level, LAYER_IMAGE, "backdrop"), *back = NULL;
    g_ptr_array_add(layer->children, image);
    TILED_EACH (child, level->map)
        if (!back && tiled_is_layer(child)) back = child;
    return history_insert(level->edits, level->map, back, layer);
}

void layer_reorder(document *level, const level_layer *layer, int direction) {
    tiled_node *other = sibling_of(level, layer, direction);
    if (other)
        history_exchange(level->edits, document_parent(level, layer), layer->source.handle, other);
}

bool level_resize(document *level, picture_area wanted, GError **error) {
    if (level->model->chunk_side)
        return mistake(error, level->path, 0, "the map is infinite; paint past its edge instead");
    int64_t layers = 0;
    ARRAY_EACH (const level_layer, layer, level->model->layers)
        layers += layer->type == LAYER_TILES;
    ph_point tile = {level->model->tile_width, level->model->tile_height};
    if (!check_size(level->path, wanted, tile, layers, error)) return false;
    level_point by = cell_corner(level->model, wanted.x, wanted.y);
    ARRAY_EACH (const level_layer, layer, level->model->layers) {
        tiled_node *node = layer->source.handle;
        if (layer->type == LAYER_TILES) tiles_resize(level, node, wanted);
        if (layer->type != LAYER_IMAGE || (!wanted.x && !wanted.y)) continue;
        level_point offset = tiled_layer_offset(node);
        history_set_number(level->edits, node, "offsetx", offset.x + by.x * layer->parallax.x);
        history_set_number(level->edits, node, "offsety", offset.y + by.y * layer->parallax.y);
    }
    ARRAY_EACH (const object_entry, entry, level->objects) object_move(level, entry->node, by);
    history_set_number(level->edits, level->map, "width", wanted.width);
    history_set_number(level->edits, level->map, "height", wanted.height);
    return true;
}

static bool write_empty_map(level_settings settings, GError **error) {
    g_autoptr(tiled_node) map = tiled_node_new("map", settings.path);
    if (tiled_is_json(settings.path)) tiled_set(map, "type", "map");
    tiled_append(map, "version", "1.8", TILED_TEXT);
    tiled_set(map, "orientation", "orthogonal");
    tiled_set(map, "renderorder", "right-down");
    tiled_set_number(map, "width", settings.columns);
    tiled_set_number(map, "height", settings.rows);
    tiled_set_number(map, "tilewidth", settings.tile_side);
    tiled_set_number(map, "tileheight", settings.tile_side);
    tiled_set(map, "infinite", "0");
    tiled_set(map, "nextlayerid", "1");
    tiled_set(map, "nextobjectid", "1");
    g_autofree char *folder = path_folder(settings.path);
    g_mkdir_with_parents(folder, 0777);
    return tiled_write(map, settings.path, error);
}

static bool add_contents(document *level, const char *backdrop, GError **error) {
    if (!tilesets_add_defaults(level, error)) return false;
    if (backdrop && !layer_add_picture(level, backdrop, error)) return false;
    layer_add(level, NULL, LAYER_TILES, "ground");
    layer_add(level, NULL, LAYER_OBJECTS, "actors");
    return document_save(level, error);
}

document *level_create(level_settings settings, GError **error) {
    if (source_exists(settings.path) || !FILE_ENDS_IN(settings.path, "tmx", "tmj", "json")) {
        mistake(error, settings.path, 0, "%s",
                source_exists(settings.path) ? "this file exists; choose another name, or open it"
                                             : "a level's name ends in .tmx or .tmj; change it");
        return NULL;
    }
    if (settings.backdrop) {
        g_autoptr(rgba_picture) picture = picture_load(settings.backdrop, error);
        if (!picture) return NULL;
        settings.columns = (picture->width - 1) / MAX(settings.tile_side, 1) + 1;
        settings.rows = (picture->height - 1) / MAX(settings.tile_side, 1) + 1;
    }
    if (!check_size(settings.path, (picture_area){0, 0, settings.columns, settings.rows},
                    (ph_point){settings.tile_side, settings.tile_side}, 1, error) ||
        !write_empty_map(settings, error))
        return NULL;
    g_autoptr(document) empty = document_open(settings.path, error);
    if (empty && add_contents(empty, settings.backdrop, error))
        return document_open(settings.path, error);
    g_remove(settings.path);
    return NULL;
}
