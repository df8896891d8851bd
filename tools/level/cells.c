/* Tile layers. One of an orthogonal map is stored as it is, and any other as the two halves that
 * world/tiling.h describes. */
#include "compiler.h"

/** The tiles of the cells met lately, so that most cells cost one comparison. */
typedef struct recent_tile {
    uint32_t cell;
    uint16_t number;
} recent_tile;

enum { RECENT_TILES = 4093 };

typedef struct layer_work {
    const level_layer *layer;
    ph_level_layer parts[2];
    int part_count;
    ph_point first; /**< The column and row of the first cell; for halves, its slot. */
} layer_work;

static layer_style style_of(const level_layer *layer) {
    return (layer_style){level_layer_tint(layer), layer->solid};
}

/* Makes the one part into two halves that cover the level. */
static void halve(const compiler *build, layer_work *work) {
    const ph_level_header *header = &build->header;
    ph_level_layer *even = &work->parts[0], *odd = &work->parts[1];
    ph_point step = {header->tile_width, header->tile_height};
    ph_point steps = {(int)floor(-header->tiling.x / (double)step.x),
                      (int)floor(-header->tiling.y / (double)step.y)};
    ph_point corner = {header->tiling.x + steps.x * step.x, header->tiling.y + steps.y * step.y};
    work->first = (ph_point){2 * steps.x, 2 * steps.y};
    work->part_count = 2;
    even->columns = (header->width - corner.x + step.x - 1) / step.x;
    even->rows = (header->height - corner.y + step.y - 1) / step.y;
    even->flags &= ~(uint32_t)(PH_LAYER_LEFTWARDS | PH_LAYER_UPWARDS);
    if (layer_may_sort(work->layer) && !(even->flags & PH_LAYER_HIDDEN))
        even->flags |= PH_LAYER_AMONG_ACTORS;
    *odd = *even;
    odd->name = 0;
    for (int i = 0; i < 2; i++) {
        ph_level_layer *half = &work->parts[i];
        half->flags |= i ? PH_LAYER_ODD_HALF : PH_LAYER_EVEN_HALF;
        half->x += corner.x + (int)ph_tiling_distance(ph_tiling_shift(&header->tiling, i), step.x);
        half->y += corner.y + (int)ph_tiling_distance(i, step.y);
    }
}

/* The stored layers, but for their style and cells. */
static layer_work lay_out(compiler *build, const level_layer *layer) {
    layer_work work = {layer, {layer_start(build, layer)}, .part_count = 1};
    ph_level_layer *stored = work.parts;
    stored->type = PH_TILE_LAYER;
    stored->x += build->left; /* The cells move instead. */
    stored->y += build->top;
    stored->columns = build->columns;
    stored->rows = build->rows;
    stored->cell_width = build->header.tile_width;
    stored->cell_height = build->header.tile_height;
    work.first = (ph_point){build->left / stored->cell_width, build->top / stored->cell_height};
    if (build->model->leftwards) stored->flags |= PH_LAYER_LEFTWARDS;
    if (build->model->upwards) stored->flags |= PH_LAYER_UPWARDS;
    if (layer->solid == SOLID_NEVER) stored->flags |= PH_LAYER_NEVER_SOLID;
    if (build->model->orientation != PH_ORTHOGONAL) halve(build, &work);
    if (!layer->cell_side) return work;
    const level_block *block = &g_array_index(layer->blocks, level_block, 0);
    work.first = (ph_point){block->x, block->y};
    stored->cell_width = stored->cell_height = layer->cell_side;
    stored->columns = block->width;
    stored->rows = block->height;
    stored->x += block->x * layer->cell_side;
    stored->y += block->y * layer->cell_side;
    return work;
}

bool cells_count(compiler *build) {
    ARRAY_EACH (const level_layer, layer, build->model->layers) {
        if (layer->type != LAYER_TILES) continue;
        layer_work work = lay_out(build, layer);
        int64_t count = (int64_t)work.part_count * work.parts->columns * work.parts->rows;
        if (!compiler_count_cells(build, layer->source, count)) return false;
    }
    return true;
}

/* Where the map's cell at a column and row is stored, or NULL if it is outside the level. */
static uint16_t *stored_cell(const compiler *build, const layer_work *work, int64_t x, int64_t y) {
    if (MAX(ABS(x), ABS(y)) > PH_MAX_MAP_REACH) return NULL;
    ph_point at = {(int32_t)x, (int32_t)y};
    int count = work->part_count;
    if (count == 2) at = ph_tiling_slot(&build->header.tiling, at);
    x = (int64_t)at.x - work->first.x;
    y = (int64_t)at.y - work->first.y;
    if (x < 0 || y < 0) return NULL;
    const ph_level_layer *part = &work->parts[y % count];
    if (x / count >= part->columns || y / count >= part->rows) return NULL;
    return TABLE_ROW(build, uint16_t, cells, part->first + y / count * part->columns + x / count);
}

static bool look_up(compiler *build, layer_work *work, uint32_t cell, recent_tile *into) {
    const level_tile *found = level_tile_of(build->model, cell);
    if (!found)
        return level_mistake(build->error, work->layer->source,
                             "tile %u is in no tileset; add its tileset, or erase it",
                             cell & ~CELL_FLAGS);
    if (!tile_for_cell(build, found, cell & CELL_FLAGS, style_of(work->layer), &into->number))
        return false;
    into->cell = cell;
    const ph_level_tile *tile = TABLE_ROW(build, ph_level_tile, tiles, into->number);
    for (ph_level_layer *part = work->parts; part < work->parts + work->part_count; part++) {
        part->spill = ph_spill_of_both(part->spill, tile->spill);
        if (tile->blocks.count) part->flags |= PH_LAYER_HAS_SOLIDS;
        if (tile->overhangs.count) part->flags |= PH_LAYER_HAS_OVERHANGS;
    }
    return true;
}

static bool fill_cells(compiler *build, layer_work *work, level_block block, recent_tile *recent) {
    for (int64_t row = 0; block.width > 0 && row < block.height; row++)
        for (int64_t column = 0; column < block.width; column++) {
            uint32_t cell = block.cells[row * block.width + column];
            if (!(cell & ~CELL_FLAGS)) continue;
            uint16_t *stored = stored_cell(build, work, block.x + column, block.y + row);
            if (!stored) continue;
            recent_tile *tile = &recent[cell % RECENT_TILES];
            if (tile->cell != cell && !look_up(build, work, cell, tile)) return false;
            *stored = tile->number;
        }
    return true;
}

/* The ground is the lowest layer that shows any tiles. Its tiles may be blocks, and may have walls
 * among them, so its height is that which the lowest quarter of them reach, with some to spare. */
static void measure_ground(compiler *build, const layer_work *work) {
    enum { HEIGHTS = 1024 };
    guint counts[HEIGHTS] = {0}, total = 0;
    for (guint i = work->parts->first; i < build->table.cells->len; i++) {
        uint16_t number = *TABLE_ROW(build, uint16_t, cells, i);
        if (!number) continue;
        counts[MIN(TABLE_ROW(build, ph_level_tile, tiles, number)->spill.top, HEIGHTS - 1)]++;
        total++;
    }
    if (!total) return;
    int height = 0;
    for (guint lower = counts[0]; lower <= total / 4;) lower += counts[++height];
    build->header.ground_height = height + build->model->tile_height / 4;
    build->ground = work->layer;
}

bool cells_compile(compiler *build, const level_layer *layer) {
    layer_work work = lay_out(build, layer);
    for (ph_level_layer *part = work.parts; part < work.parts + work.part_count; part++) {
        part->style = style_number(build, style_of(layer));
        part->first = build->table.cells->len;
        g_array_set_size(build->table.cells, part->first + (guint)(part->columns * part->rows));
    }
    recent_tile recent[RECENT_TILES] = {0};
    ARRAY_EACH (const level_block, block, layer->blocks)
        if (!fill_cells(build, &work, *block, recent)) return false;
    if (work.part_count == 2 && !build->ground && !(work.parts->flags & PH_LAYER_HIDDEN))
        measure_ground(build, &work);
    if (build->ground)
        work.parts[0].elevation = work.parts[1].elevation =
            nearest_pixel(build->ground->offset.y - layer->offset.y);
    g_array_append_vals(build->table.layers, work.parts, (guint)work.part_count);
    return true;
}
