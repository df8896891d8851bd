#include "editor/model/document.h"

#include "common/limits.h"
#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "editor/model/tiles.h"
#include "packer/packer.h"

#include <math.h>

static bool is_editable(const tiled_node *map, GError **error) {
    if (!tiled_is(map, "map"))
        return tiled_mistake(error, map, "this is a %s, not a map; open a map that uses it",
                             map->name);
    if (!tiled_says(map, "orientation", "orthogonal") && !tiled_says(map, "orientation", ""))
        return tiled_mistake(error, map, "the map is %s; only orthogonal maps can be levels",
                             tiled_get(map, "orientation", ""));
    int width = tiled_int(map, "tilewidth", 0), height = tiled_int(map, "tileheight", 0);
    if (MIN(width, height) < 1 || MAX(width, height) > MAX_PICTURE_SIDE)
        return tiled_mistake(error, map, "the tiles are %d by %d pixels; make them from 1 to %d",
                             width, height, MAX_PICTURE_SIDE);
    return true;
}

static void object_clear(void *data) {
    object_entry *entry = data;
    if (entry->points) g_array_unref(entry->points);
    g_free(entry->mistake);
}

document *document_open(const char *path, GError **error) {
    g_autoptr(document) level = g_new(document, 1);
    *level = (document){.path = g_canonicalize_filename(path, NULL),
                        .library = tiled_library_new(),
                        .edits = history_new(),
                        .layers = g_array_new(false, false, sizeof(layer_entry)),
                        .tilesets = g_array_new(false, false, sizeof(tileset_entry)),
                        .objects = g_array_new(false, false, sizeof(object_entry)),
                        .object_ids = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL)};
    g_array_set_clear_func(level->objects, object_clear);
    if (!storage_read(level, error) || !is_editable(level->map, error)) return NULL;
    g_autofree char *project = packer_project_of(level->path);
    level->project = project ? g_canonicalize_filename(project, NULL) : NULL;
    level->tile_width = tiled_int(level->map, "tilewidth", 1);
    level->tile_height = tiled_int(level->map, "tileheight", 1);
    document_rescan(level);
    return g_steal_pointer(&level);
}

void document_free(document *level) {
    g_array_unref(level->files);
    if (level->blocks) g_hash_table_unref(level->blocks);
    g_hash_table_unref(level->object_ids);
    g_array_unref(level->objects);
    g_array_unref(level->tilesets);
    g_array_unref(level->layers);
    if (level->game) catalog_free(level->game);
    history_free(level->edits);
    tiled_library_free(level->library);
    tiled_node_free(level->map);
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

static void note_problem(document *level, const GError *error) {
    if (error && !level->problem) level->problem = g_strdup(error->message);
}

static const rgba_picture *picture_in(document *level, const tiled_node *owner) {
    const tiled_node *image = tiled_child(owner, "image");
    if (!*tiled_get(image, "source", "") && !tiled_child(image, "data")) return NULL;
    g_autoptr(GError) error = NULL;
    const rgba_picture *picture = tiled_picture(level->library, image, &error);
    note_problem(level, error);
    return picture;
}

static int tiles_along(const tiled_node *tileset, const char *side, int pixels) {
    int64_t spacing = MAX(tiled_int(tileset, "spacing", 0), 0);
    int64_t room = (int64_t)pixels - MAX(tiled_int(tileset, "margin", 0), 0) + spacing;
    return (int)MAX(room / (MAX(tiled_int(tileset, side, 1), 1) + spacing), 0);
}

static void list_tileset(document *level, const tiled_node *written) {
    g_autoptr(GError) error = NULL;
    tileset_entry entry = {.node = (tiled_node *)tiled_tileset(level->library, written, &error),
                           .first_gid = (uint32_t)tiled_int(written, "firstgid", 1)};
    note_problem(level, error);
    if (!entry.node) return;
    if (entry.node != written) storage_track(level, entry.node);
    const rgba_picture *sheet = picture_in(level, entry.node);
    if (sheet) {
        entry.columns = tiles_along(entry.node, "tilewidth", sheet->width);
        entry.id_count =
            (uint32_t)(entry.columns * tiles_along(entry.node, "tileheight", sheet->height));
    }
    TILED_EACH(tile, entry.node) {
        if (tiled_is(tile, "tile") && tiled_child(tile, "image"))
            entry.id_count = MAX(entry.id_count, (uint32_t)tiled_int(tile, "id", 0) + 1);
    }
    g_array_append_val(level->tilesets, entry);
}

static layer_entry layer_inside(layer_entry layer, tiled_node *node) {
    uint32_t tint = tiled_color(node, "tintcolor", UINT32_MAX);
    layer.parent = layer.node;
    layer.node = node;
    layer.depth++;
    layer.hidden |= !tiled_flag(node, "visible", true);
    layer.locked |= tiled_flag(node, "locked", false);
    bool is_old = tiled_is(node, "imagelayer") && !tiled_get(node, "offsetx", NULL);
    layer.offset.x += tiled_number(node, is_old ? "x" : "offsetx", 0);
    layer.offset.y += tiled_number(node, "offsety", is_old ? tiled_number(node, "y", 0) : 0);
    layer.parallax.x *= tiled_number(node, "parallaxx", 1);
    layer.parallax.y *= tiled_number(node, "parallaxy", 1);
    layer.opacity *= CLAMP(tiled_number(node, "opacity", 1), 0, 1) * (tint >> 24) / 255;
    for (int shift = 0; shift < 24; shift += 8)
        layer.tint = (layer.tint & ~(0xffU << shift)) |
                     (layer.tint >> shift & 0xff) * (tint >> shift & 0xff) / 255 << shift;
    layer.solid = solidity_of(node, layer.solid);
    return layer;
}

static void list_layers(document *level, layer_entry group) {
    TILED_EACH(node, group.node) {
        if (!tiled_is_layer(node)) continue;
        layer_entry layer = layer_inside(group, node);
        if (tiled_is(node, "group")) list_layers(level, layer);

        g_array_append_val(level->layers, layer);
    }
}

static void measure_backdrops(document *level) {
    tiled_point covered = {0, 0};
    bool has_tiles = false;
    for (guint i = 0; i < level->layers->len; i++) {
        const layer_entry *layer = LAYER_AT(level, i);
        const rgba_picture *picture = picture_in(level, layer->node);
        has_tiles |= tiled_is(layer->node, "layer");
        if (!picture || layer->hidden) continue;
        if (layer->parallax.x != 0 && !tiled_flag(layer->node, "repeatx", false))
            covered.x = CLAMP(layer->offset.x + picture->width, covered.x, MAX_LEVEL_SIDE);
        if (layer->parallax.y != 0 && !tiled_flag(layer->node, "repeaty", false))
            covered.y = CLAMP(layer->offset.y + picture->height, covered.y, MAX_LEVEL_SIDE);
    }
    if (has_tiles) covered = (tiled_point){0, 0};
    level->pictured = (ph_point){(int)ceil(covered.x / level->tile_width),
                                 (int)ceil(covered.y / level->tile_height)};
}

void document_refresh(document *level) {
    if (level->refreshed == level->edits->structure) return;
    level->refreshed = level->edits->structure;
    tiled_library_refresh(level->library);
    g_clear_pointer(&level->problem, g_free);
    g_array_set_size(level->tilesets, 0);
    g_array_set_size(level->layers, 0);
    TILED_EACH(child, level->map) {
        if (tiled_is(child, "tileset")) list_tileset(level, child);
    }
    list_layers(
        level,
        (layer_entry){
            .node = level->map, .depth = -1, .parallax = {1, 1}, .opacity = 1, .tint = 0xffffff});
    measure_backdrops(level);
    objects_list(level);
}

void document_commit(document *level, const char *name) {
    history_commit(level->edits, name);
    document_refresh(level);
}

const layer_entry *document_layer(const document *level, const tiled_node *node) {
    for (guint i = 0; i < level->layers->len; i++)
        if (LAYER_AT(level, i)->node == node) return LAYER_AT(level, i);
    return NULL;
}

const object_entry *document_object(const document *level, int id) {
    return g_hash_table_lookup(level->object_ids, &id);
}

tiled_tile document_tile(const document *level, uint32_t gid) {
    tiled_tile tile = {0};
    tiled_tile_of(level->library, level->map, level->map, gid, &tile, NULL);
    return tile;
}

picture_area document_cells(document *level) {
    int64_t left = 0, top = 0;
    int64_t right = MAX(tiled_int(level->map, "width", 1), MAX(level->pictured.x, 1));
    int64_t bottom = MAX(tiled_int(level->map, "height", 1), MAX(level->pictured.y, 1));
    for (guint i = 0; tiled_flag(level->map, "infinite", false) && i < level->layers->len; i++) {
        const GArray *blocks = tiles_blocks(level, LAYER_AT(level, i)->node);
        for (guint n = 0; n < blocks->len; n++) {
            tiled_block block = g_array_index(blocks, tiled_block, n);
            left = MIN(left, block.x), right = MAX(right, (int64_t)block.x + block.width);
            top = MIN(top, block.y), bottom = MAX(bottom, (int64_t)block.y + block.height);
        }
    }
    left = MAX(left, -MAX_LEVEL_SIDE), top = MAX(top, -MAX_LEVEL_SIDE);
    return (picture_area){(int)left, (int)top, (int)(MIN(right, MAX_LEVEL_SIDE) - left),
                          (int)(MIN(bottom, MAX_LEVEL_SIDE) - top)};
}

char *document_relative(const document *level, const char *path) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    size_t shared = 0;
    for (size_t i = 0; full[i] && full[i] == level->path[i]; i++)
        if (full[i] == '/') shared = i + 1;
    GString *way = g_string_new(NULL);
    for (const char *at = level->path + shared; *at; at++)
        if (*at == '/') g_string_append(way, "../");
    return g_string_free(g_string_append(way, full + shared), false);
}
