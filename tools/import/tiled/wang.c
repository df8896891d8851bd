#include "wang.h"

#include "common/intern.h"
#include "level/model/tiles.h"
#include "node.h"

#include <math.h>

static double probability_of(const level_tileset *tileset, uint32_t id) {
    return CLAMP(tiled_number(level_tile_in(tileset, id)->handle, "probability", 1), 0, 1e9);
}

static int compare_tiles(const void *a, const void *b) {
    uint32_t first = ((const ph_wang_tile *)a)->tile, second = ((const ph_wang_tile *)b)->tile;
    return (first > second) - (first < second);
}

static GArray *tiles_of(const level_tileset *tileset, const tiled_node *set) {
    GArray *tiles = g_array_new(false, false, sizeof(ph_wang_tile));
    uint32_t count = level_tile_count(tileset);
    double likeliest = 1e-9;
    TILED_EACH_NAMED (node, set, "wangtile") {
        g_auto(GStrv) words = g_strsplit(tiled_get(node, "wangid", ""), ",", -1);
        uint32_t id = (uint32_t)tiled_int(node, "tileid", 0);
        if (g_strv_length(words) != PH_WANG_PLACES || id >= count) continue;
        ph_wang_tile tile = {.tile = tileset->first_tile + id};
        for (int i = 0; i < PH_WANG_PLACES; i++)
            tile.colors[i] = (uint8_t)g_ascii_strtoull(words[i], NULL, 10);
        g_array_append_val(tiles, tile);
        likeliest = fmax(likeliest, probability_of(tileset, id));
    }
    ARRAY_EACH (ph_wang_tile, tile, tiles)
        tile->weight = (uint32_t)ceil(probability_of(tileset, tile->tile - tileset->first_tile) /
                                      likeliest * UINT16_MAX);
    g_array_sort(tiles, compare_tiles);
    return tiles;
}

static void add_set(GArray *list, GArray *tiles, const tiled_node *set) {
    int color = 0;
    TILED_EACH_NAMED (node, set, "wangcolor") {
        const char *name = tiled_get(*tiled_get(node, "name", "") ? node : set, "name", "");
        level_terrain terrain = {
            .name = text_intern(name),
            .stored = {ph_id_of(name), {0, tiles->len}, .color = (uint8_t)++color}};
        int most = 0;
        ARRAY_EACH (const ph_wang_tile, tile, tiles) {
            int count = 0;
            for (int place = 0; place < PH_WANG_PLACES; place++) {
                count += tile->colors[place] == color;
                *(place % 2 ? &terrain.stored.has_corners : &terrain.stored.has_edges) |=
                    tile->colors[place] != 0;
            }
            if (count > most) most = count, terrain.gid = tile->tile;
        }
        if (!most) continue;
        terrain.tiles = g_array_ref(tiles);
        g_array_append_val(list, terrain);
    }
}

void tiled_read_terrains(const level_tileset *tileset, GArray *list) {
    TILED_EACH (set, tiled_child(tileset->source.handle, "wangsets")) {
        g_autoptr(GArray) tiles = tiles_of(tileset, set);
        add_set(list, tiles, set);
    }
}

static void terrain_clear(void *terrain) {
    g_array_unref(((level_terrain *)terrain)->tiles);
}

GArray *tiled_terrains_new(void) {
    GArray *list = g_array_new(false, false, sizeof(level_terrain));
    g_array_set_clear_func(list, terrain_clear);
    return list;
}
