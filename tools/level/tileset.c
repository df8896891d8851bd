/* A tileset that is packed by itself, for levels made in code. It has every tile, numbered by its
 * id plus 1, so that a made level means the same after the tileset has been edited. */
#include "compiler.h"

static bool add_tiles(compiler *build, const level_tileset *tileset) {
    if (tileset->sheet && !level_picture(tileset->sheet, build->error)) return false;
    layer_style plain = {.tint = {255, 255, 255, 255}};
    for (uint32_t id = 0, count = level_tile_count(tileset); id < count; id++) {
        const level_tile *tile = level_tile_in(tileset, id);
        uint16_t number = 0;
        bool is_gap = !tile->image && level_tile_size(tile, NULL).x == 0;
        if (!(is_gap ? tile_add(build, (ph_level_tile){0}, PH_NO_FRAME, &number)
                     : tile_for_cell(build, tile, 0, plain, &number)))
            return false;
    }
    return true;
}

static void add_terrains(compiler *build) {
    const GArray *last_set = NULL;
    ARRAY_EACH (const level_terrain, terrain, build->model->terrains) {
        if (terrain->tiles != last_set)
            g_array_append_vals(build->table.wang_tiles, terrain->tiles->data, terrain->tiles->len);
        last_set = terrain->tiles;
        ph_level_terrain stored = terrain->stored;
        stored.tiles.first = build->table.wang_tiles->len - stored.tiles.count;
        g_array_append_val(build->table.terrains, stored);
    }
}

bool tileset_compile(compiler *build) {
    const level_tileset *tileset = build->model->tilesets->pdata[0];
    build->header.sheet_columns = level_sheet_grid(tileset).width;
    add_terrains(build);
    return add_tiles(build, tileset);
}
