#include "level/model/tiles.h"

#include "common/memo.h"
#include "common/source.h"
#include "import/sprite/sprite.h"

/* An Aseprite file gives its first frame. */
static rgba_picture *decode_file(const char *path, GBytes *bytes, GError **error) {
    if (!FILE_ENDS_IN(path, "ase", "aseprite")) return picture_decode(path, bytes, error);
    g_autoptr(sprite_model) sprite = sprite_decode(path, bytes, NULL, error);
    return sprite ? sprite_render(sprite, 0) : NULL;
}

static void *copy_picture(void *picture) {
    return picture_crop(picture, picture_whole(picture));
}

/* Many levels share a picture. */
static rgba_picture *load_picture(const char *path, GError **error) {
    static const memo_kind kind = {copy_picture, (GDestroyNotify)picture_unref};
    g_autoptr(GBytes) bytes = source_read(path, error);
    if (!bytes) return NULL;
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    rgba_picture *known = memo_find(&kind, digest);
    return known ? known : memo_offer(&kind, digest, decode_file(path, bytes, error));
}

const rgba_picture *level_picture(level_image *image, GError **error) {
    if (!image) return NULL;
    if (!image->picture && !image->error) {
        image->picture = image->bytes ? picture_decode(image->path, image->bytes, &image->error)
                                      : load_picture(image->path, &image->error);
        if (image->picture && image->key_color)
            picture_key_out(image->picture, image->key_color & 0xffffffU);
    }
    if (image->error && error) *error = g_error_copy(image->error);
    return image->picture;
}

void level_image_free(level_image *image) {
    if (image->picture) picture_unref(image->picture);
    g_clear_error(&image->error);
    g_bytes_unref(image->bytes);
    g_free(image->path);
    g_free(image);
}

int level_tiles_along(const level_tileset *tileset, int side, int pixels) {
    int64_t margin = tileset->margin, spacing = tileset->spacing;
    if (side < 1 || margin < 0 || spacing < 0) return 0;
    return (int)MAX((pixels - margin + spacing) / (side + spacing), 0);
}

/* Ids run along the rows. If they were counted in the columns that the picture has now, making it
 * wider or narrower would give every cell below the first row another tile. */
picture_area level_sheet_grid(const level_tileset *tileset) {
    const rgba_picture *sheet = level_picture(tileset->sheet, NULL);
    if (!sheet) return (picture_area){0};
    int columns = level_tiles_along(tileset, tileset->tile_width, sheet->width);
    return (picture_area){0, 0, tileset->columns ? tileset->columns : columns,
                          level_tiles_along(tileset, tileset->tile_height, sheet->height)};
}

uint32_t level_tile_count(const level_tileset *tileset) {
    picture_area grid = level_sheet_grid(tileset);
    uint32_t count = (uint32_t)grid.width * (uint32_t)grid.height;
    for (guint i = 0; i < tileset->described->len; i++) {
        const level_tile *tile = tileset->described->pdata[i];
        if (tile->image) count = MAX(count, tile->id + 1);
    }
    return count;
}

level_tile *level_tile_in(const level_tileset *tileset, uint32_t id) {
    level_tile *tile = g_hash_table_lookup(tileset->tiles, &id);
    if (tile) return tile;
    tile = g_new(level_tile, 1);
    *tile = (level_tile){.tileset = tileset, .id = id, .class_name = ""};
    g_hash_table_insert(tileset->tiles, &tile->id, tile);
    return tile;
}

const level_tile *level_tile_of(const level_model *model, uint32_t cell) {
    uint32_t number = cell & ~CELL_FLAGS;
    const level_tileset *found = NULL;
    for (guint i = 0; number && i < model->tilesets->len; i++) {
        const level_tileset *tileset = model->tilesets->pdata[i];
        if (tileset->first_tile <= number && (!found || tileset->first_tile >= found->first_tile))
            found = tileset;
    }
    return found ? level_tile_in(found, number - found->first_tile) : NULL;
}

static picture_area area_in_sheet(const level_tileset *tileset, uint32_t id, int sheet_width) {
    picture_area grid = level_sheet_grid(tileset);
    if (!grid.width || id / (uint32_t)grid.width >= (uint32_t)grid.height) return (picture_area){0};
    int64_t column = id % (uint32_t)grid.width, row = id / (uint32_t)grid.width;
    int64_t width = tileset->tile_width, height = tileset->tile_height;
    if (column >= level_tiles_along(tileset, (int)width, sheet_width)) return (picture_area){0};
    return (picture_area){(int)(tileset->margin + column * (width + tileset->spacing)),
                          (int)(tileset->margin + row * (height + tileset->spacing)), (int)width,
                          (int)height};
}

/* The picture that a tile is in, and its area there. NULL with `error`. */
static const rgba_picture *locate(const level_tile *tile, picture_area *area, GError **error) {
    const level_tileset *tileset = tile->tileset;
    level_image *image = tile->image ? tile->image : tileset->sheet;
    const rgba_picture *picture = level_picture(image, error);
    if (image && !picture) return NULL;
    if (picture)
        *area = tile->image ? picture_overlap(tile->area, picture_whole(picture))
                            : area_in_sheet(tileset, tile->id, picture->width);
    if (picture && area->width > 0) return picture;
    mistake(error, tileset->source.file, tileset->source.line,
            "tileset \"%s\" has no picture for tile %u, which the map uses; check its tile size "
            "and that its picture has not been cut down, or erase the tile",
            tileset->source.label, tile->id);
    return NULL;
}

level_point level_tile_size(const level_tile *tile, GError **error) {
    picture_area area;
    return locate(tile, &area, error) ? (level_point){area.width, area.height} : (level_point){0};
}

rgba_picture *level_tile_picture(const level_tile *tile, GError **error) {
    picture_area area;
    const rgba_picture *picture = locate(tile, &area, error);
    return picture ? picture_crop(picture, area) : NULL;
}
