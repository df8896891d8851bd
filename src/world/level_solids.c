/* The level's solid layers, as physics/tiles.h has them. A cell's own blocks come straight from its
 * tile. Those that large tiles make in other cells are gathered in one list, sorted by cell, which
 * is made again after such a tile has been placed or replaced. */
#include "base/sort.h"
#include "world/level.h"

static const ph_level_data *const loaded = &ph_world.level;
static ph_level_solids_cache *const cache = &ph_world.level_solids;

static ph_tile_cell own_blocks_at(const ph_tiles *layer, int32_t column, int32_t row) {
    const uint16_t *cells = layer->context;
    const ph_level_tile *tile = ph_level_tile_of(cells[row * layer->columns + column]);
    return (ph_tile_cell){.blocks = loaded->blocks + tile->blocks.first,
                          .count = (uint16_t)tile->blocks.count};
}

static ph_tile_cell overhangs_at(const ph_tiles *layer, int32_t column, int32_t row) {
    const uint16_t *cells = layer->context;
    uint32_t cell = (uint32_t)(cells + row * layer->columns + column - loaded->cells);
    int32_t first = 0, count = cache->blocks.count;
    for (int32_t end = count; first < end;) {
        int32_t middle = first + (end - first) / 2;
        if (cache->sorted[middle] >> 32 < cell)
            first = middle + 1;
        else
            end = middle;
    }
    int32_t end = first;
    while (end < count && end - first < (int32_t)UINT16_MAX && cache->sorted[end] >> 32 == cell)
        end++;
    if (end == first) return (ph_tile_cell){0};
    return (ph_tile_cell){cache->blocks.items + first, (uint16_t)(end - first)};
}

/* Adds a sort key, with its cell and its block, for each overhang of the layer's tiles. */
static void gather_overhangs(const ph_level_layer *layer) {
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        ph_span span = ph_level_tile_of(loaded->cells[layer->first + (uint32_t)i])->overhangs;
        for (uint32_t n = span.first; n < span.first + span.count; n++) {
            const ph_level_overhang *overhang = &loaded->overhangs[n];
            int32_t column = i % layer->columns + overhang->columns;
            int32_t row = i / layer->columns + overhang->rows;
            if (column < 0 || column >= layer->columns || row < 0 || row >= layer->rows) continue;
            uint64_t cell = layer->first + (uint32_t)(row * layer->columns + column);
            *PH_ARRAY_PUSH(&cache->keys, "its level") = cell << 32 | overhang->block;
        }
    }
}

static void add_layer(const ph_level_layer *layer, bool overhangs) {
    *PH_ARRAY_PUSH(&cache->layers, "its level") =
        (ph_tiles){.left = layer->x,
                   .top = layer->y,
                   .columns = layer->columns,
                   .rows = layer->rows,
                   .tile_width = layer->cell_width,
                   .tile_height = layer->cell_height,
                   .cell_at = overhangs ? overhangs_at : own_blocks_at,
                   .context = loaded->cells + layer->first};
    if (overhangs) gather_overhangs(layer);
}

static void list_solids(void) {
    cache->layers.count = cache->keys.count = cache->blocks.count = 0;
    for (uint32_t i = 0; i < loaded->header.count.layers; i++) {
        const ph_level_layer *layer = &loaded->layers[i];
        if (layer->type != PH_TILE_LAYER || layer->flags & PH_LAYER_NEVER_SOLID) continue;
        if (layer->flags & PH_LAYER_HAS_SOLIDS) add_layer(layer, false);
        if (layer->flags & PH_LAYER_HAS_OVERHANGS) add_layer(layer, true);
    }
    for (int32_t i = 1; i < cache->layers.count; i++)
        cache->layers.items[i - 1].next = &cache->layers.items[i];
    PH_ARRAY_RESERVE(&cache->spare, (size_t)cache->keys.count, "its level");
    cache->sorted = ph_sort(cache->keys.items, cache->spare.items, cache->keys.count);
    for (int32_t i = 0; i < cache->keys.count; i++)
        *PH_ARRAY_PUSH(&cache->blocks, "its level") = loaded->blocks[(uint32_t)cache->sorted[i]];
    cache->is_current = true;
}

const ph_tiles *ph_level_solids(void) {
    if (!ph_level_current()) return NULL;
    if (!cache->is_current) list_solids();
    return cache->layers.count ? cache->layers.items : NULL;
}
