#include "editor/model/layers.h"

#include "common/limits.h"
#include "common/source.h"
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

static tiled_node *sibling_of(const layer_entry *layer, int way) {
    guint place = 0;
    g_ptr_array_find(layer->parent->children, layer->node, &place);
    for (place += (guint)way; place < layer->parent->children->len; place += (guint)way)
        if (tiled_is_layer(layer->parent->children->pdata[place]))
            return layer->parent->children->pdata[place];
    return NULL;
}

static tiled_node *layer_make(document *level, const char *element, const char *name) {
    int id = MAX(tiled_int(level->map, "nextlayerid", 1), 1);
    for (guint i = 0; i < level->layers->len; i++)
        id = MAX(id, tiled_int(LAYER_AT(level, i)->node, "id", 0) % (INT_MAX / 2) + 1);
    g_autoptr(tiled_node) apart = tiled_node_new("map", level->map->file);
    tiled_node *layer = strcmp(element, "layer") == 0 ? NULL : tiled_add(apart, element);
    if (!layer) {
        /* Once it has tiles, a level is the size of its grid, which must not shrink it. */
        picture_area cells = document_cells(level);
        if (level->pictured.x) history_set_number(level->edits, level->map, "width", cells.width);
        if (level->pictured.y) history_set_number(level->edits, level->map, "height", cells.height);
        static const char *const shared[] = {"width", "height", "infinite"};
        for (size_t i = 0; i < G_N_ELEMENTS(shared); i++)
            tiled_set(apart, shared[i], tiled_get(level->map, shared[i], NULL));
        layer = tiled_add_tile_layer(apart, apart, name);
    }
    tiled_set_number(layer, "id", id);
    tiled_set(layer, "name", name);
    history_set_number(level->edits, level->map, "nextlayerid", id + 1.0);
    return g_ptr_array_steal_index(apart->children, 0);
}

tiled_node *layer_add(document *level, const tiled_node *above, const char *element,
                      const char *name) {
    const layer_entry *under = document_layer(level, above);
    return history_insert(level->edits, under ? under->parent : level->map,
                          under ? sibling_of(under, 1) : NULL, layer_make(level, element, name));
}

char *level_take_picture(const document *level, const char *path, GError **error) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree char *inside = g_strconcat(level->project, "/", NULL);
    if (!level->project || g_str_has_prefix(full, inside)) return document_relative(level, full);
    g_autoptr(GBytes) bytes = source_read(path, error);
    if (!bytes) return NULL;
    g_autofree char *folder = g_path_get_dirname(level->path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    size_t size = 0;
    const void *contents = g_bytes_get_data(bytes, &size);
    if (source_exists(copy) && !files_hold(copy, contents, size)) {
        mistake(error, copy, 0, "another picture has this name; rename one of them");
        return NULL;
    }
    return files_replace(copy, contents, size, error) ? g_steal_pointer(&name) : NULL;
}

tiled_node *layer_add_picture(document *level, const char *path, GError **error) {
    g_autoptr(rgba_picture) picture = picture_load(path, error);
    g_autofree char *source = picture ? level_take_picture(level, path, error) : NULL;
    if (!source) return NULL;
    tiled_node *layer = layer_make(level, "imagelayer", "backdrop"), *back = NULL;
    tiled_node *image = tiled_add(layer, "image");
    tiled_set(image, "source", source);
    tiled_set_number(image, "width", picture->width);
    tiled_set_number(image, "height", picture->height);
    TILED_EACH(child, level->map) {
        if (!back && tiled_is_layer(child)) back = child;
    }
    return history_insert(level->edits, level->map, back, layer);
}

void layer_reorder(document *level, const layer_entry *layer, int way) {
    tiled_node *other = sibling_of(layer, way);
    if (other) history_exchange(level->edits, layer->parent, layer->node, other);
}

static void resize_cells(document *level, tiled_node *layer, picture_area wanted) {
    tiled_node *old = tiled_child(layer, "data");
    if (old) {
        g_autofree tile_stamp *kept = tiles_copy(
            level, layer, (picture_area){-wanted.x, -wanted.y, wanted.width, wanted.height});
        tiled_node *data = tiled_node_copy(old);
        g_free(data->cells);
        data->cell_count = (size_t)wanted.width * (size_t)wanted.height;
        data->cells = g_memdup2(kept->gids, data->cell_count * sizeof *data->cells);
        history_insert(level->edits, layer, old, data);
        history_remove(level->edits, layer, old);
    }
    history_set_number(level->edits, layer, "width", wanted.width);
    history_set_number(level->edits, layer, "height", wanted.height);
}

bool level_resize(document *level, picture_area wanted, GError **error) {
    if (tiled_flag(level->map, "infinite", false))
        return mistake(error, level->path, 0, "the map is infinite; paint past its edge instead");
    int64_t layers = 0;
    for (guint i = 0; i < level->layers->len; i++)
        layers += tiled_is(LAYER_AT(level, i)->node, "layer");
    ph_point tile = {level->tile_width, level->tile_height};
    if (!check_size(level->path, wanted, tile, layers, error)) return false;
    tiled_point by = {(double)wanted.x * tile.x, (double)wanted.y * tile.y};
    for (guint i = 0; i < level->layers->len; i++) {
        tiled_node *layer = LAYER_AT(level, i)->node;
        tiled_point parallax = LAYER_AT(level, i)->parallax;
        if (tiled_is(layer, "layer")) resize_cells(level, layer, wanted);
        if (!tiled_is(layer, "imagelayer") || (!wanted.x && !wanted.y)) continue;
        history_set_number(level->edits, layer, "offsetx",
                           tiled_number(layer, "offsetx", 0) + by.x * parallax.x);
        history_set_number(level->edits, layer, "offsety",
                           tiled_number(layer, "offsety", 0) + by.y * parallax.y);
    }
    for (guint i = 0; i < level->objects->len; i++) {
        const object_entry *entry = OBJECT_AT(level, i);
        object_move_to(level, entry->node,
                       (tiled_point){entry->object.x + by.x, entry->object.y + by.y});
    }
    history_set_number(level->edits, level->map, "width", wanted.width);
    history_set_number(level->edits, level->map, "height", wanted.height);
    return true;
}

static bool write_empty_map(level_plan plan, GError **error) {
    g_autoptr(tiled_node) map = tiled_node_new("map", plan.path);
    if (tiled_is_json(plan.path)) tiled_set(map, "type", "map");
    tiled_append(map, "version", "1.8", TILED_TEXT);
    tiled_set(map, "orientation", "orthogonal");
    tiled_set(map, "renderorder", "right-down");
    tiled_set_number(map, "width", plan.columns);
    tiled_set_number(map, "height", plan.rows);
    tiled_set_number(map, "tilewidth", plan.tile_side);
    tiled_set_number(map, "tileheight", plan.tile_side);
    tiled_set(map, "infinite", "0");
    tiled_set(map, "nextlayerid", "1");
    tiled_set(map, "nextobjectid", "1");
    g_autofree char *folder = g_path_get_dirname(plan.path);
    g_mkdir_with_parents(folder, 0777);
    return tiled_write(map, plan.path, error);
}

static bool furnish(document *level, const char *backdrop, GError **error) {
    if (!tilesets_add_usual(level, error)) return false;
    if (backdrop && !layer_add_picture(level, backdrop, error)) return false;
    layer_add(level, NULL, "layer", "ground");
    layer_add(level, NULL, "objectgroup", "actors");
    return document_save(level, error);
}

document *level_create(level_plan plan, GError **error) {
    if (source_exists(plan.path) || !FILE_ENDS_IN(plan.path, "tmx", "tmj", "json")) {
        mistake(error, plan.path, 0, "%s",
                source_exists(plan.path) ? "this file exists; choose another name, or open it"
                                         : "a level's name ends in .tmx or .tmj; change it");
        return NULL;
    }
    if (plan.backdrop) {
        g_autoptr(rgba_picture) picture = picture_load(plan.backdrop, error);
        if (!picture) return NULL;
        plan.columns = (picture->width - 1) / MAX(plan.tile_side, 1) + 1;
        plan.rows = (picture->height - 1) / MAX(plan.tile_side, 1) + 1;
    }
    if (!check_size(plan.path, (picture_area){0, 0, plan.columns, plan.rows},
                    (ph_point){plan.tile_side, plan.tile_side}, 1, error) ||
        !write_empty_map(plan, error))
        return NULL;
    g_autoptr(document) empty = document_open(plan.path, error);
    if (empty && furnish(empty, plan.backdrop, error)) return document_open(plan.path, error);
    g_remove(plan.path);
    return NULL;
}
