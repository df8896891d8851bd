/* Reading and changing cells. The state has a log of the changes, and the loaded level is patched
 * to match, so that drawing and movement never look at the log. Each time that the log has doubled,
 * its entries are merged to one for each cell that differs. */
#include "base/bytes.h"
#include "base/log.h"
#include "world/level.h"
#include "world/tiling.h"
#include "world/world.h"

#include <phosphor/tileset.h>

enum { SHORTEST_LOG_TO_MERGE = 64 };

static ph_level_state *const state = &ph_world.scene.level;
static const ph_level_data *const loaded = &ph_world.level;

static void write_cell(uint32_t cell, ph_tile value) {
    const ph_level_tile *old = ph_level_tile_of(loaded->cells[cell]),
                        *tile = ph_level_tile_of(value);
    if (old->overhangs.count || tile->overhangs.count) ph_level_solids_changed();
    if (old->blocks.count || tile->blocks.count) {
        ph_navigation_note_tile(cell);
        ph_world.drawing.lighting.knows_solids = false;
    }
    loaded->cells[cell] = value;
}

/* This also readies the layer for a tile that may be larger or more solid than its own. */
void ph_level_patch(uint32_t cell, ph_tile value) {
    const ph_level_tile *tile = ph_level_tile_of(value);
    uint32_t flags = (tile->blocks.count ? PH_LAYER_HAS_SOLIDS : 0U) |
                     (tile->overhangs.count ? PH_LAYER_HAS_OVERHANGS : 0U);
    write_cell(cell, value);
    ph_level_layer *layer = ph_level_layer_of(cell);
    if (!loaded->header.count.layers || layer->type != PH_TILE_LAYER) return;
    layer->spill = ph_spill_of_both(layer->spill, tile->spill);
    if (flags & ~layer->flags) ph_level_solids_changed();
    layer->flags |= flags;
}

void ph_level_undo_changes(void) {
    for (; state->changes.count > 0; state->changes.count--) {
        const ph_tile_change *change = &state->changes.items[state->changes.count - 1];
        if (ph_world.changes_applied) write_cell(change->cell, change->replaced);
    }
    state->merged_changes = 0;
    ph_world.changes_applied = false;
}

void ph_level_apply_changes(void) {
    int32_t kept = 0;
    for (int32_t i = 0; i < state->changes.count; i++) {
        ph_tile_change change = state->changes.items[i];
        /* The level may have been edited since the state was stored. */
        if (change.cell >= loaded->header.count.cells) continue;
        change.replaced = loaded->cells[change.cell];
        state->changes.items[kept++] = change;
        ph_level_patch(change.cell, change.tile);
    }
    state->changes.count = kept;
    ph_world.changes_applied = true;
}

static void merge_changes(void) {
    ph_tile_change_list log = state->changes;
    ph_world.sort_keys.count = 0;
    for (int32_t i = 0; i < log.count; i++)
        *PH_ARRAY_PUSH(&ph_world.sort_keys, "changed tiles") =
            (uint64_t)log.items[i].cell << 32 | log.items[i].replaced;
    const uint64_t *by_cell = ph_world_sort_keys();
    state->changes.count = 0;
    for (int32_t i = 0; i < log.count; i++) {
        ph_tile_change first = {(uint32_t)(by_cell[i] >> 32), .replaced = (uint16_t)by_cell[i]};
        first.tile = loaded->cells[first.cell];
        if ((i == 0 || by_cell[i - 1] >> 32 != first.cell) && first.tile != first.replaced)
            log.items[state->changes.count++] = first;
    }
    state->merged_changes = state->changes.count;
}

void ph_level_change(uint32_t cell, ph_tile tile) {
    if (loaded->cells[cell] == tile) return;
    if (state->columns)
        state->cells.items[cell] = tile;
    else
        *PH_ARRAY_PUSH(&state->changes, "changed tiles") =
            (ph_tile_change){cell, tile, loaded->cells[cell]};
    ph_level_patch(cell, tile);
    if (state->changes.count / 2 >= ph_max(state->merged_changes, SHORTEST_LOG_TO_MERGE / 2))
        merge_changes();
}

static ph_level_layer *find_layer(ph_id name) {
    for (uint32_t i = 0; ph_level_current() && i < loaded->header.count.layers; i++)
        if (loaded->layers[i].name == name && loaded->layers[i].type == PH_TILE_LAYER)
            return &loaded->layers[i];
    return NULL;
}

ph_level_layer *ph_level_layer_named(const char *name) {
    ph_level_layer *layer = find_layer(ph_id_of(name));
    if (layer) return layer;
    ph_warn_once("%s: there is no tile layer \"%s\"; add it, or correct the name",
                 ph_level_current() ? loaded->text + loaded->header.file : "no level is open",
                 name);
    return NULL;
}

static uint16_t *cell_at(const ph_level_layer *layer, ph_vec2 point) {
    ph_point pixel = {ph_floor(point.x), ph_floor(point.y)};
    if (layer->flags & PH_LAYER_EVEN_HALF)
        layer += ph_tiling_half_at(&loaded->header.tiling,
                                   (ph_point){pixel.x - layer->x, pixel.y - layer->y});
    int32_t x = pixel.x - layer->x, y = pixel.y - layer->y;
    int32_t column = x / layer->cell_width, row = y / layer->cell_height;
    if (x < 0 || y < 0 || column >= layer->columns || row >= layer->rows) return NULL;
    return &loaded->cells[layer->first + (uint32_t)(row * layer->columns + column)];
}

/** Whether the layer's cells are where they appear to be. That of solid objects has no name. */
static bool is_in_the_world(const ph_level_layer *layer) {
    return layer->type == PH_TILE_LAYER && layer->name &&
           ph_vec_equal(layer->parallax, (ph_vec2){PH_ONE, PH_ONE});
}

static ph_tile tile_in(const ph_level_layer *layer, ph_vec2 point) {
    const uint16_t *cell = layer ? cell_at(layer, point) : NULL;
    return cell && *cell < loaded->header.count.tiles ? *cell : PH_NO_TILE;
}

ph_tile ph_level_tile_at(const char *layer, ph_vec2 point) {
    if (layer) return tile_in(ph_level_layer_named(layer), point);
    ph_tile tile = PH_NO_TILE;
    for (uint32_t i = ph_level_current() ? loaded->header.count.layers : 0; !tile && i-- > 0;)
        if (is_in_the_world(&loaded->layers[i])) tile = tile_in(&loaded->layers[i], point);
    return tile;
}

/** The same tile as `layer` tints it and makes it solid, if the level has that. */
static ph_tile in_style_of(const ph_level_layer *layer, ph_tile tile) {
    if (!tile || loaded->tiles[tile].style == layer->style) return tile;
    for (uint32_t i = 1; i < loaded->header.count.tiles; i++)
        if (loaded->tiles[i].source == loaded->tiles[tile].source &&
            loaded->tiles[i].style == layer->style)
            return (ph_tile)i;
    ph_warn_once(
        "%s: a tile was set in a layer that is tinted or solid in another way than the one that it "
        "came from, and keeps its old look and shape; give it a class of its own",
        loaded->text + loaded->header.file);
    return tile;
}

static bool is_tile(ph_tile tile) {
    PH_REQUIRE(!tile || (ph_level_current() && tile < loaded->header.count.tiles),
               "%d is not a tile of the open level; get one from ph_level_tile_at or "
               "ph_tile_of_class",
               tile);
    return tile && ph_level_current() && tile < loaded->header.count.tiles;
}

bool ph_level_tile_set(const char *layer, ph_vec2 point, ph_tile tile) {
    ph_require_ticking("ph_level_tile_set");
    PH_REQUIRE(layer, "ph_level_tile_set needs the name of a layer");
    const ph_level_layer *found = ph_level_layer_named(layer);
    uint16_t *cell = found ? cell_at(found, point) : NULL;
    if (found && !cell) ph_warn_once("a tile was set outside layer \"%s\"; check the place", layer);
    if (!cell) return false;
    ph_level_change((uint32_t)(cell - loaded->cells),
                    is_tile(tile) ? in_style_of(found, tile) : PH_NO_TILE);
    return true;
}

/* A diamond or hexagon overlaps a box if it covers the pixel of the box nearest to its middle. */
static bool shape_touches(const ph_level_layer *layer, ph_point cell, ph_vec2 from, ph_vec2 to) {
    if (!(layer->flags & (PH_LAYER_EVEN_HALF | PH_LAYER_ODD_HALF))) return true;
    const ph_tiling *tiling = &loaded->header.tiling;
    int32_t x = layer->x + cell.x * layer->cell_width, y = layer->y + cell.y * layer->cell_height;
    return ph_tiling_covers(
        tiling,
        (ph_point){
            ph_max(ph_min(tiling->width / 2, ph_ceil(to.x) - 1 - x), ph_floor(from.x) - x),
            ph_max(ph_min(tiling->height / 2, ph_ceil(to.y) - 1 - y), ph_floor(from.y) - y)});
}

static void clip_side(int32_t *first, int32_t *count, int32_t most) {
    int64_t end = (int64_t)*first + *count;
    *first = ph_clamp(*first, 0, most);
    *count = end <= *first ? 0 : (end < most ? (int32_t)end : most) - *first;
}

bool ph_level_clip(const ph_level_layer *layer, ph_rect *cells) {
    clip_side(&cells->x, &cells->width, layer->columns);
    clip_side(&cells->y, &cells->height, layer->rows);
    return cells->width && cells->height;
}

/* The cells of a half are not in the map's rows and columns, so each is asked where it is. */
static void fill_half(const ph_level_layer *half, ph_tile tile, ph_rect cells) {
    const ph_tiling *tiling = &loaded->header.tiling;
    for (int32_t i = 0; i < half->columns * half->rows; i++) {
        ph_point at = ph_tiling_cell_at(
            tiling,
            (ph_point){half->x + i % half->columns * half->cell_width + tiling->width / 2,
                       half->y + i / half->columns * half->cell_height + tiling->height / 2});
        if (at.x >= cells.x && at.y >= cells.y && (int64_t)at.x - cells.x < cells.width &&
            (int64_t)at.y - cells.y < cells.height)
            ph_level_change(half->first + (uint32_t)i, tile);
    }
}

void ph_level_fill(const char *layer, ph_tile tile, ph_rect cells) {
    ph_require_ticking("ph_level_fill");
    PH_REQUIRE(layer, "ph_level_fill needs the name of a layer");
    const ph_level_layer *found = ph_level_layer_named(layer);
    if (!found) return;
    tile = is_tile(tile) ? in_style_of(found, tile) : PH_NO_TILE;
    if (found->flags & PH_LAYER_EVEN_HALF) {
        fill_half(found, tile, cells);
        fill_half(found + 1, tile, cells);
        return;
    }
    ph_level_clip(found, &cells);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            ph_level_change(found->first + (uint32_t)(y * found->columns + x), tile);
}

void ph_level_list_changes(ph_placed_tile_list *list) {
    for (int32_t i = 0; i < state->changes.count; i++) {
        const ph_tile_change *change = &state->changes.items[i];
        const ph_level_layer *layer = ph_level_layer_of(change->cell);
        int32_t index = (int32_t)(change->cell - layer->first);
        bool odd = layer->flags & PH_LAYER_ODD_HALF;
        *PH_ARRAY_PUSH(list, "changed tiles") =
            (ph_placed_tile){(layer - odd)->name, odd, index % layer->columns,
                             index / layer->columns, ph_level_tile_of(change->tile)->identity};
    }
}

void ph_level_make_changes(const ph_placed_tile_list *list) {
    uint32_t count = loaded->header.count.tiles;
    for (int32_t i = 0; i < list->count; i++) {
        const ph_placed_tile *placed = &list->items[i];
        const ph_level_layer *layer = find_layer(placed->layer);
        if (layer && layer->flags & PH_LAYER_EVEN_HALF) layer += placed->in_odd_half;
        ph_rect cell = {placed->column, placed->row, 1, 1};
        uint32_t tile = 0;
        while (tile < count && loaded->tiles[tile].identity != placed->identity) tile++;
        if (layer && tile < count && ph_level_clip(layer, &cell))
            ph_level_change(layer->first + (uint32_t)(cell.y * layer->columns + cell.x),
                            in_style_of(layer, (ph_tile)tile));
    }
}

static bool layer_touches(const ph_level_layer *layer, ph_id name, ph_vec2 from, ph_vec2 to) {
    int32_t width = layer->cell_width, height = layer->cell_height;
    int32_t left = ph_max(ph_floor(from.x) - layer->x, 0) / width;
    int32_t top = ph_max(ph_floor(from.y) - layer->y, 0) / height;
    int32_t right = ph_min((ph_ceil(to.x) - layer->x + width - 1) / width, layer->columns);
    int32_t bottom = ph_min((ph_ceil(to.y) - layer->y + height - 1) / height, layer->rows);
    for (int32_t row = top; row < bottom; row++) {
        const uint16_t *cells = &loaded->cells[layer->first + (uint32_t)(row * layer->columns)];
        for (int32_t column = left; column < right; column++)
            if (ph_level_tile_of(cells[column])->class_name == name &&
                shape_touches(layer, (ph_point){column, row}, from, to))
                return true;
    }
    return layer->flags & PH_LAYER_EVEN_HALF && layer_touches(layer + 1, name, from, to);
}

bool ph_level_touches_class(ph_id name, ph_vec2 top_left, ph_vec2 size) {
    for (uint32_t i = 0; ph_level_current() && i < loaded->header.count.layers; i++)
        if (is_in_the_world(&loaded->layers[i]) &&
            layer_touches(&loaded->layers[i], name, top_left, ph_vec_add(top_left, size)))
            return true;
    return false;
}

bool ph_level_touches(const char *name, ph_vec2 top_left, ph_vec2 size) {
    return ph_level_touches_class(ph_id_of(name), top_left, size);
}

ph_tile ph_tile_of_class(const char *name) {
    ph_id id = ph_id_of(name);
    for (uint32_t i = 1; ph_level_current() && i < loaded->header.count.tiles; i++)
        if (loaded->tiles[i].class_name == id && loaded->tiles[i].leads_class) return (ph_tile)i;
    ph_warn_once("the open level has no tile of class \"%s\"; give one that class in a tileset",
                 name);
    return PH_NO_TILE;
}

bool ph_tile_is(ph_tile tile, const char *name) {
    return is_tile(tile) && loaded->tiles[tile].class_name == ph_id_of(name);
}

int32_t ph_tile_int(ph_tile tile, const char *name, int32_t otherwise) {
    if (!is_tile(tile)) return otherwise;
    return ph_level_property_int(ph_level_property_named(loaded->tiles[tile].properties, name),
                                 otherwise);
}
