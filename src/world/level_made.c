/* Levels made in code. A tileset is packed as a level with no layers, in which tile number n has
 * the id n - 1. The state holds the layers and their cells, and the loaded tileset is given a copy
 * of those. When the state is replaced, only the cells that differ from the copy are written. */
#include "base/log.h"
#include "world/level.h"
#include "world/wang.h"

#include <phosphor/tileset.h>

enum { MOST_CELLS = 64000000, COMPARED_AT_ONCE = 128 };

static const char purpose[] = "its level";
static ph_level_data *const loaded = &ph_world.level;
static ph_level_state *const state = &ph_world.scene.level;
static ph_made_level *const made = &ph_world.made_level;

bool ph_level_is_tileset(ph_level_id id) {
    const ph_chunk *chunk = ph_world.pack ? ph_pack_find(ph_world.pack, id, 0) : NULL;
    const char *name = chunk ? ph_pack_name(ph_world.pack, chunk) : "", *prefix = "TILESET_";
    while (*prefix && *prefix == *name) prefix++, name++;
    return !*prefix && chunk->type == PH_CHUNK_LEVEL;
}

bool ph_level_made_valid(void) {
    if (!ph_level_is_tileset(state->id))
        return !state->columns && !state->rows && !state->layers.count && !state->cells.count;
    return state->columns > 0 && state->columns <= PH_MAX_LEVEL_SIDE && state->rows > 0 &&
           state->rows <= PH_MAX_LEVEL_SIDE && !state->changes.count &&
           (int64_t)state->columns * state->rows * state->layers.count == state->cells.count;
}

static void set_size(void) {
    ph_level_header *header = &loaded->header;
    if (state->columns > PH_MAX_LEVEL_SIDE / header->tile_width ||
        state->rows > PH_MAX_LEVEL_SIDE / header->tile_height)
        ph_fail("a level of %d by %d cells of %s is past the limit of %d pixels a side; make it "
                "smaller",
                (int)state->columns, (int)state->rows, loaded->text + header->file,
                PH_MAX_LEVEL_SIDE);
    header->width = state->columns * header->tile_width;
    header->height = state->rows * header->tile_height;
}

static bool has_same_grid(void) {
    return loaded->header.width == state->columns * loaded->header.tile_width &&
           loaded->header.height == state->rows * loaded->header.tile_height &&
           loaded->header.count.layers == (uint32_t)state->layers.count;
}

static void make_empty_layers(void) {
    set_size();
    made->layers.count = made->cells.count = 0;
    loaded->layers = PH_ARRAY_EXTEND(&made->layers, (size_t)state->layers.count, purpose);
    loaded->cells = PH_ARRAY_EXTEND(&made->cells, (size_t)state->cells.count, purpose);
    loaded->header.count.layers = (uint32_t)state->layers.count;
    loaded->header.count.cells = (uint32_t)state->cells.count;
    ph_fill(loaded->cells, 0, (size_t)state->cells.count * sizeof *loaded->cells);
    for (int32_t i = 0; i < state->layers.count; i++)
        loaded->layers[i] = (ph_level_layer){.type = PH_TILE_LAYER,
                                             .parallax = {PH_ONE, PH_ONE},
                                             .columns = state->columns,
                                             .rows = state->rows,
                                             .cell_width = loaded->header.tile_width,
                                             .cell_height = loaded->header.tile_height,
                                             .first = (uint32_t)(i * state->columns * state->rows)};
    ph_level_solids_changed();
}

/* When a tileset's picture gains or loses columns, Tiled renumbers the tiles, and so does this. */
static void renumber_cells(void) {
    int32_t before = state->sheet_columns, now = loaded->header.sheet_columns;
    state->sheet_columns = now;
    for (int32_t i = 0; before != now && before > 0 && now > 0 && i < state->cells.count; i++) {
        int32_t id = state->cells.items[i] - 1;
        int64_t tile = (int64_t)(id / before) * now + id % before + 1;
        state->cells.items[i] =
            id >= 0 && id % before < now && tile <= UINT16_MAX ? (ph_tile)tile : PH_NO_TILE;
    }
}

void ph_level_follow_made(void) {
    renumber_cells();
    if (!has_same_grid()) make_empty_layers();
    for (int32_t i = 0; i < state->layers.count; i++) {
        ph_level_layer *layer = &loaded->layers[i];
        layer->name = state->layers.items[i].name;
        layer->flags = (layer->flags & ~(uint32_t)PH_LAYER_IN_FRONT) |
                       (state->layers.items[i].in_front ? PH_LAYER_IN_FRONT : 0U);
    }
    const uint16_t *wanted = state->cells.items;
    for (int32_t first = 0; first < state->cells.count; first += COMPARED_AT_ONCE) {
        int32_t count = ph_min(state->cells.count - first, COMPARED_AT_ONCE);
        if (ph_same_bytes(wanted + first, loaded->cells + first, (size_t)count * sizeof *wanted))
            continue;
        for (int32_t i = first; i < first + count; i++)
            if (wanted[i] != loaded->cells[i]) ph_level_patch((uint32_t)i, wanted[i]);
    }
}

void ph_level_add_layer(const char *name, bool in_front) {
    ph_require_ticking("ph_level_add_layer");
    if (!state->columns || !name || !*name)
        ph_fail("ph_level_add_layer needs a name, and a level from ph_level_create");
    for (int32_t i = 0; i < state->layers.count; i++)
        PH_REQUIRE(state->layers.items[i].name != ph_id_of(name),
                   "the level has a layer \"%s\" already; give this one another name", name);
    size_t cells = (size_t)state->columns * (size_t)state->rows;
    if (cells > (size_t)(MOST_CELLS - state->cells.count))
        ph_fail("layer \"%s\" takes the level past the limit of 64 million cells in all; make the "
                "level smaller",
                name);
    *PH_ARRAY_PUSH(&state->layers, purpose) = (ph_made_layer){ph_id_of(name), in_front};
    ph_fill(PH_ARRAY_EXTEND(&state->cells, cells, purpose), 0, cells * sizeof(uint16_t));
    ph_level_follow_made();
}

ph_tile ph_tile_of_id(int id) {
    if (state->columns && id >= 0 && id < (int)loaded->header.count.tiles - 1)
        return (ph_tile)(id + 1);
    ph_warn_once("ph_tile_of_id: there is no tile %d; it needs a level from ph_level_create, whose "
                 "tileset has that id",
                 id);
    return PH_NO_TILE;
}

/* Terrains */

static uint32_t cell_number(const ph_level_layer *layer, ph_point cell) {
    return layer->first + (uint32_t)(cell.y * layer->columns + cell.x);
}

/* What is at the level's edge goes on beyond it, so that no border shows there. */
static uint32_t get_tile(void *context, ph_point cell) {
    const ph_level_layer *layer = context;
    cell =
        (ph_point){ph_clamp(cell.x, 0, layer->columns - 1), ph_clamp(cell.y, 0, layer->rows - 1)};
    return loaded->cells[cell_number(layer, cell)];
}

static void set_tile(void *context, ph_point cell, uint32_t tile) {
    const ph_level_layer *layer = context;
    if (cell.x >= 0 && cell.y >= 0 && cell.x < layer->columns && cell.y < layer->rows)
        ph_level_change(cell_number(layer, cell), (ph_tile)tile);
}

static const ph_level_terrain *terrain_named(const char *name) {
    ph_id id = ph_id_of(name);
    for (uint32_t i = 0; i < loaded->header.count.terrains; i++)
        if (loaded->terrains[i].name == id) return &loaded->terrains[i];
    ph_warn_once("%s: there is no terrain \"%s\"; add it to a terrain set of a tileset, and give "
                 "that to ph_level_create",
                 loaded->text + loaded->header.file, name);
    return NULL;
}

static void use_brush(const char *layer_name, const char *terrain, ph_rect cells, bool erase) {
    ph_require_ticking("ph_level_paint or ph_level_erase");
    PH_REQUIRE(layer_name && terrain, "painting needs the names of a layer and of a terrain");
    ph_level_layer *layer = ph_level_layer_named(layer_name);
    ph_wang_brush brush = {layer ? terrain_named(terrain) : NULL, loaded->wang_tiles, get_tile,
                           set_tile, layer};
    if (!brush.terrain || !ph_level_clip(layer, &cells)) return;
    ph_rect beyond = {cells.x == 0, cells.y == 0, cells.x + cells.width == layer->columns,
                      cells.y + cells.height == layer->rows};
    ph_wang_paint(&brush,
                  (ph_rect){cells.x - beyond.x, cells.y - beyond.y,
                            cells.width + beyond.x + beyond.width,
                            cells.height + beyond.y + beyond.height},
                  erase);
}

void ph_level_paint(const char *layer, const char *terrain, ph_rect cells) {
    use_brush(layer, terrain, cells, false);
}

void ph_level_erase(const char *layer, const char *terrain, ph_rect cells) {
    use_brush(layer, terrain, cells, true);
}
