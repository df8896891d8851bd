#include "editor/model/tilesets.h"

#include "common/source.h"
#include "editor/model/layers.h"
#include "editor/model/objects.h"
#include "editor/model/tiles.h"
#include "import/tiled/file.h"
#include "packer/files.h"

#include <png.h>

const int mark_heights[MARK_COUNT][2] = {{0, 0}, {2, 2}, {2, 2}, {0, 2}, {2, 0},
                                         {0, 1}, {1, 2}, {2, 1}, {1, 0}};

static tiled_node *tile_node(document *level, const level_tile *tile) {
    tiled_node *tileset = tile->tileset->source.handle, *next = NULL;
    TILED_EACH (child, tileset) {
        int64_t id = tiled_is(child, "tile") ? tiled_int(child, "id", 0) : -1;
        if (id == tile->id) return child;
        if (!next && (id > tile->id || tiled_is(child, "wangsets"))) next = child;
    }
    tiled_node *node = history_add(level->edits, tileset, next, "tile");
    tiled_set_number(node, "id", tile->id);
    return node;
}

static void add_slope(document *level, tiled_node *node, level_point size, tile_mark mark) {
    int width = (int)size.x, height = (int)size.y;
    g_autoptr(GString) points = g_string_new(NULL);
    g_string_printf(points, "0,%d", height);
    for (int side = 0; side < 2; side++)
        if (mark_heights[mark][side])
            g_string_append_printf(points, " %d,%d", side * width,
                                   height - height * mark_heights[mark][side] / 2);
    g_string_append_printf(points, " %d,%d", width, height);
    tiled_node *group = history_add(level->edits, node, NULL, "objectgroup");
    tiled_set(group, "draworder", "index");
    tiled_node *object = tiled_add(group, "object");
    tiled_set(object, "id", "1");
    tiled_set(object, "x", "0");
    tiled_set(object, "y", "0");
    tiled_set(tiled_add(object, "polygon"), "points", points->str);
}

void tileset_mark(document *level, uint32_t gid, tile_mark mark) {
    const level_tile *tile = level_tile_of(level->model, gid);
    if (!tile) return;
    level_point size = level_tile_size(tile, NULL);
    if (size.x == 0) return;
    tiled_node *node = tile_node(level, tile);
    if (level_solidity(tiled_class(node), NULL, SOLID_UNSET)) object_set_class(level, node, "");
    history_remove(level->edits, node, tiled_child(node, "objectgroup"));
    property_set(level, node, "oneway", NULL, NULL);
    property_set(level, node, "one_way", "bool", mark == MARK_ONE_WAY ? "true" : NULL);
    /* Saying false keeps the tile passable in a layer that is marked solid. */
    property_set(level, node, "solid", "bool",
                 mark == MARK_SOLID      ? "true"
                 : mark == MARK_PASSABLE ? "false"
                                         : NULL);
    if (mark >= MARK_RISING) add_slope(level, node, size, mark);
}

/* Adds `by` to each gid from `first` up, and gives the highest gid in a cell or an object. */
static uint32_t shift_gids(const level_model *model, uint32_t first, uint32_t by) {
    uint32_t highest = 0;
    ARRAY_EACH (const level_layer, layer, model->layers) {
        ARRAY_EACH (const level_block, block, layer->blocks)
            for (size_t i = 0; i < (size_t)block->width * (size_t)block->height; i++) {
                if ((block->cells[i] & ~CELL_FLAGS) >= first) block->cells[i] += by;
                highest = MAX(highest, block->cells[i] & ~CELL_FLAGS);
            }
        ARRAY_EACH (const level_object, object, layer->objects) {
            uint32_t gid = tiled_gid(object->source.handle);
            if ((gid & ~CELL_FLAGS) >= first)
                tiled_set_number(object->source.handle, "gid", gid += by);
            highest = MAX(highest, gid & ~CELL_FLAGS);
        }
    }
    return highest;
}

/* The gid after every tileset's tiles, even those of one that cannot be read and is still in use.
 */
static uint32_t free_gid(const document *level) {
    uint32_t last = shift_gids(level->model, UINT32_MAX, 0);
    for (guint i = 0; i < level->model->tilesets->len; i++) {
        const level_tileset *tileset = TILESET_AT(level, i);
        last = MAX(last, tileset->first_tile + MAX(level_tile_count(tileset), 1) - 1);
    }
    return last + 1;
}

void tilesets_renumber(document *level) {
    level_tileset **tilesets = (level_tileset **)level->model->tilesets->pdata;
    guint count = level->model->tilesets->len;
    for (guint i = 0; i < count; i++) {
        uint32_t first = tilesets[i]->first_tile, end = first + level_tile_count(tilesets[i]);
        uint32_t next = end;
        for (guint n = 0; n < count; n++)
            if (tilesets[n]->first_tile > first) next = MIN(next, tilesets[n]->first_tile);
        if (next == end || (uint64_t)free_gid(level) + (end - next) > ~CELL_FLAGS) continue;
        shift_gids(level->model, next, end - next);
        guint n = 0;
        TILED_EACH_NAMED (entry, level->map, "tileset") {
            level_tileset *moved = tilesets[n++];
            if (moved->first_tile >= next)
                tiled_set_number(entry, "firstgid", moved->first_tile += end - next);
        }
        level->edits->structure++;
    }
}

static tiled_node *add_entry(document *level) {
    tiled_node *next = NULL;
    TILED_EACH (child, level->map) {
        if (tiled_is(child, "tileset")) next = NULL;
        if (!next && tiled_is_layer(child)) next = child;
    }
    uint32_t gid = free_gid(level);
    tiled_node *entry = history_add(level->edits, level->map, next, "tileset");
    tiled_set_number(entry, "firstgid", gid);
    return entry;
}

static bool add_sheet(document *level, const char *path, GError **error) {
    g_autoptr(rgba_picture) picture = picture_load(path, error);
    if (!picture) return false;
    int columns = picture->width / level->model->tile_width,
        rows = picture->height / level->model->tile_height;
    if (!columns || !rows)
        return mistake(error, path, 0, "this is smaller than a tile of %d by %d; choose another",
                       level->model->tile_width, level->model->tile_height);
    tiled_node *image = level_import_picture(level, path, picture, error);
    if (!image) return false;
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    tiled_node *tileset = add_entry(level);
    g_ptr_array_add(tileset->children, image);
    tiled_set(tileset, "name", name);
    tiled_set_number(tileset, "tilewidth", level->model->tile_width);
    tiled_set_number(tileset, "tileheight", level->model->tile_height);
    tiled_set_number(tileset, "tilecount", columns * rows);
    tiled_set_number(tileset, "columns", columns);
    return true;
}

static bool add_file(document *level, const char *path, GError **error) {
    g_autoptr(tiled_node) root = tiled_read(path, error);
    if (!root) return false;
    if (!tiled_is(root, "tileset"))
        return mistake(error, path, 0, "this is a %s; choose a tileset or a picture", root->name);
    g_autofree char *source = document_relative(level, path);
    TILED_EACH_NAMED (entry, level->map, "tileset")
        if (tiled_says(entry, "source", source))
            return mistake(error, path, 0, "the level has this tileset; choose another");
    tiled_set(add_entry(level), "source", source);
    return true;
}

bool tileset_add(document *level, const char *path, GError **error) {
    bool added = (FILE_ENDS_IN(path, PICTURE_ENDINGS) ? add_sheet : add_file)(level, path, error);
    document_refresh(level);
    return added;
}

static rgba block_pixel(tile_mark mark, int x, int y, int width, int height) {
    const int *ends = mark_heights[mark];
    int depth =
        y - height + (int)((ends[0] + (ends[1] - ends[0]) * (x + 0.5) / width) * height / 2 + 0.5);
    if (depth < 0 || (mark == MARK_ONE_WAY && depth > height / 4)) return (rgba){0};
    if (mark == MARK_ONE_WAY)
        return depth == 0                              ? (rgba){240, 200, 130, 255}
               : depth == height / 4 || x == width - 1 ? (rgba){104, 62, 36, 255}
                                                       : (rgba){184, 126, 68, 255};
    if (y == height - 1 || x == width - 1) return (rgba){48, 52, 72, 255};
    return depth == 0 || x == 0 ? (rgba){168, 180, 204, 255} : (rgba){100, 110, 138, 255};
}

static bool write_blocks(const char *path, int width, int height, GError **error) {
    if (!picture_check_size(path, (int64_t)width * (MARK_COUNT - 1), height, error)) return false;
    g_autoptr(rgba_picture) picture = picture_new(width * (MARK_COUNT - 1), height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < picture->width; x++)
            picture_row(picture, y)[x] =
                block_pixel((tile_mark)(MARK_SOLID + x / width), x % width, y, width, height);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, false, picture->pixels, 0, NULL))
        return mistake(error, path, 0, "%s; choose smaller tiles", image.message);
    return files_replace(path, bytes, size, error);
}

bool tileset_add_blocks(document *level, GError **error) {
    g_autofree char *folder = path_folder(level->path);
    g_autofree char *path = g_strdup_printf("%s/blocks_%dx%d.png", folder, level->model->tile_width,
                                            level->model->tile_height);
    if (!source_exists(path) &&
        !write_blocks(path, level->model->tile_width, level->model->tile_height, error))
        return false;
    uint32_t gid = free_gid(level);
    if (!tileset_add(level, path, error)) return false;
    for (tile_mark mark = MARK_SOLID; mark < MARK_COUNT; mark++) tileset_mark(level, gid++, mark);
    return true;
}

bool tilesets_add_defaults(document *level, GError **error) {
    for (guint i = 0; i < level->game->files->len; i++) {
        const char *path = level->game->files->pdata[i];
        g_autoptr(tiled_node) root =
            FILE_ENDS_IN(path, "tsx", "tsj") ? tiled_read(path, NULL) : NULL;
        bool suits = !tiled_child(root, "image") ||
                     (tiled_int(root, "tilewidth", 0) == level->model->tile_width &&
                      tiled_int(root, "tileheight", 0) == level->model->tile_height);
        if (tiled_is(root, "tileset") && suits && !tileset_add(level, path, error)) return false;
    }
    for (guint i = 0; i < level->model->tilesets->len; i++)
        if (level_sheet_grid(TILESET_AT(level, i)).width) return true;
    return tileset_add_blocks(level, error);
}
