#include "compiler.h"

uint32_t style_number(compiler *build, layer_style style) {
    uint32_t *count = compiler_memo(build, 's', &style, sizeof style);
    if (!*count) *count = g_array_append_val(build->styles, style)->len;
    return *count - 1;
}

ph_level_layer layer_start(compiler *build, const level_layer *layer) {
    return (ph_level_layer){
        .flags = level_layer_tint(layer).a ? 0 : PH_LAYER_HIDDEN,
        .name = ph_id_of(layer->name),
        .x = nearest_pixel(layer->offset.x) - build->left,
        .y = nearest_pixel(layer->offset.y) - build->top,
        .parallax = {nearest_fix(layer->parallax.x), nearest_fix(layer->parallax.y)}};
}

static layer_style style_of(const level_layer *layer) {
    return (layer_style){level_layer_tint(layer), layer->solid};
}

static void note_tile(compiler *build, ph_level_layer *stored, uint16_t number) {
    const ph_level_tile *tile = TABLE_ROW(build, ph_level_tile, tiles, number);
    stored->spill = ph_spill_of_both(stored->spill, tile->spill);
    if (tile->blocks.count) stored->flags |= PH_LAYER_HAS_SOLIDS;
    if (tile->overhangs.count) stored->flags |= PH_LAYER_HAS_OVERHANGS;
}

/** The tiles of the cells met lately, so that most cells cost one comparison. */
typedef struct recent_tile {
    uint32_t cell;
    uint16_t number;
} recent_tile;

enum { RECENT_TILES = 4093 };

static bool fill_cells(compiler *build, const level_layer *layer, level_block block,
                       recent_tile *recent, ph_level_layer *stored) {
    int width = build->header.tile_width, height = build->header.tile_height;
    int64_t left = (int64_t)block.x - build->left / width,
            top = (int64_t)block.y - build->top / height;
    int64_t right = MIN(left + block.width, build->columns);
    for (int64_t row = MAX(top, 0); row < MIN(top + block.height, build->rows); row++) {
        for (int64_t column = MAX(left, 0); column < right; column++) {
            uint32_t cell = block.cells[(row - top) * block.width + column - left];
            if (!(cell & ~CELL_FLAGS)) continue;
            recent_tile *tile = &recent[cell % RECENT_TILES];
            if (tile->cell != cell) {
                const level_tile *found = level_tile_of(build->model, cell);
                if (!found)
                    return level_mistake(build->error, layer->source,
                                         "tile %u is in no tileset; add its tileset, or erase it",
                                         cell & ~CELL_FLAGS);
                if (!tile_for_cell(build, found, cell & CELL_FLAGS, style_of(layer), &tile->number))
                    return false;
                tile->cell = cell;
                note_tile(build, stored, tile->number);
            }
            *TABLE_ROW(build, uint16_t, cells, stored->first + row * build->columns + column) =
                tile->number;
        }
    }
    return true;
}

static bool compile_tiles(compiler *build, const level_layer *layer) {
    ph_level_layer stored = layer_start(build, layer);
    stored.type = PH_TILE_LAYER;
    stored.style = style_number(build, style_of(layer));
    stored.x += build->left; /* The cells move instead. */
    stored.y += build->top;
    stored.columns = build->columns;
    stored.rows = build->rows;
    stored.first = build->table.cells->len;
    if (build->model->leftwards) stored.flags |= PH_LAYER_LEFTWARDS;
    if (build->model->upwards) stored.flags |= PH_LAYER_UPWARDS;
    if (layer->solid == SOLID_NEVER) stored.flags |= PH_LAYER_NEVER_SOLID;
    g_array_set_size(build->table.cells, stored.first + (guint)(build->columns * build->rows));
    recent_tile recent[RECENT_TILES] = {0};
    ARRAY_EACH (const level_block, block, layer->blocks)
        if (!fill_cells(build, layer, *block, recent, &stored)) return false;
    g_array_append_val(build->table.layers, stored);
    return true;
}

static bool compile_image(compiler *build, const level_layer *layer) {
    ph_level_layer stored = layer_start(build, layer);
    stored.type = PH_IMAGE_LAYER;
    if (layer->repeat_x) stored.flags |= PH_LAYER_REPEAT_X;
    if (layer->repeat_y) stored.flags |= PH_LAYER_REPEAT_Y;
    if (!compiler_check_reach(build, layer->source, stored.x, stored.y) ||
        !art_backdrop(build, layer, &stored))
        return false;
    g_array_append_val(build->table.layers, stored);
    return true;
}

static bool compile_layer(compiler *build, const level_layer *layer) {
    if (layer->type == LAYER_TILES) return compile_tiles(build, layer);
    if (layer->image && level_layer_tint(layer).a) return compile_image(build, layer);
    return build->options.no_objects || objects_compile(build, layer);
}

/* Scenery cannot be sorted with the actors if tiles or a picture are drawn between the two. This
 * goes through the layers on one side of the actors, from the nearest. */
static void separate_from_actors(compiler *build, bool in_front) {
    bool separated = false;
    for (guint i = 0, count = build->table.layers->len; i < count; i++) {
        ph_level_layer *layer =
            TABLE_ROW(build, ph_level_layer, layers, in_front ? i : count - 1 - i);
        if (((layer->flags & PH_LAYER_IN_FRONT) != 0) != in_front) continue;
        separated |= layer->type != PH_SCENERY_LAYER && !(layer->flags & PH_LAYER_HIDDEN);
        if (separated) layer->flags &= ~(uint32_t)PH_LAYER_AMONG_ACTORS;
    }
}

bool layers_compile(compiler *build) {
    ARRAY_EACH (const level_layer, layer, build->model->layers)
        if (layer->type == LAYER_TILES &&
            !compiler_count_cells(build, layer->source, (int64_t)build->columns * build->rows))
            return false;
    g_autoptr(GArray) sides = g_array_new(false, false, sizeof(layer_side));
    ARRAY_EACH (const level_layer, layer, build->model->layers) {
        if (!compile_layer(build, layer)) return false;
        if (sides->len < build->table.layers->len) g_array_append_val(sides, layer->side);
    }
    for (guint i = 0; i < sides->len; i++) {
        ph_level_layer *stored = TABLE_ROW(build, ph_level_layer, layers, i);
        layer_side side = g_array_index(sides, layer_side, i);
        if (side ? side == SIDE_IN_FRONT : build->actor_layer >= 0 && (int)i >= build->actor_layer)
            stored->flags |= PH_LAYER_IN_FRONT;
    }
    separate_from_actors(build, false);
    separate_from_actors(build, true);
    return true;
}
