#include "compiler.h"

uint32_t style_number(compiler *build, layer_style style) {
    uint32_t *count = compiler_recall(build, 's', &style, sizeof style);
    if (!*count) *count = g_array_append_val(build->styles, style)->len;
    return *count - 1;
}

ph_level_layer layer_start(compiler *build, const flat_layer *layer) {
    return (ph_level_layer){
        .flags = layer->style.tint.a ? 0 : PH_LAYER_HIDDEN,
        .name = ph_id_of(tiled_get(layer->node, "name", "")),
        .x = nearest_pixel(layer->offset.x) - build->left,
        .y = nearest_pixel(layer->offset.y) - build->top,
        .parallax = {nearest_fix(layer->parallax.x), nearest_fix(layer->parallax.y)}};
}

static void note_tile(compiler *build, ph_level_layer *stored, uint16_t number) {
    const ph_level_tile *tile = TABLE_ROW(build, ph_level_tile, tiles, number);
    stored->spill = ph_spill_of_both(stored->spill, tile->spill);
    if (tile->blocks.count) stored->flags |= PH_LAYER_HAS_SOLIDS;
}

/** The tiles of the gids met lately, so that most cells cost one comparison. */
typedef struct recent_tile {
    uint32_t gid;
    uint16_t number;
    bool outsized;
} recent_tile;

enum { RECENT_TILES = 4093 };

static bool fill_cells(compiler *build, const flat_layer *layer, tiled_block block,
                       recent_tile *recent, ph_level_layer *stored) {
    int width = build->header.tile_width, height = build->header.tile_height;
    int64_t left = (int64_t)block.x - build->left / width,
            top = (int64_t)block.y - build->top / height;
    int64_t right = MIN(left + block.width, build->columns);
    for (int64_t row = MAX(top, 0); row < MIN(top + block.height, build->rows); row++) {
        for (int64_t column = MAX(left, 0); column < right; column++) {
            uint32_t gid = block.node->cells[(row - top) * block.width + column - left];
            if (!(gid & ~TILED_FLAGS)) continue;
            recent_tile *tile = &recent[gid % RECENT_TILES];
            if (tile->gid != gid) {
                if (!tile_for_cell(build, layer->node, gid, layer->style, &tile->number))
                    return false;
                tile->gid = gid;
                tile->outsized = g_hash_table_contains(build->outsized, &(int){tile->number});
                note_tile(build, stored, tile->number);
            }
            *TABLE_ROW(build, uint16_t, cells, stored->first + row * build->columns + column) =
                tile->number;
            tiled_point at = {(double)(stored->x + column * width),
                              (double)(stored->y + row * height)};
            if (tile->outsized && !solids_stamp_tile(build, layer->node, tile->number, at))
                return false;
        }
    }
    return true;
}

static bool compile_tiles(compiler *build, const flat_layer *layer) {
    ph_level_layer stored = layer_start(build, layer);
    const tiled_node *map = build->map;
    stored.type = PH_TILE_LAYER;
    stored.style = style_number(build, layer->style);
    stored.x += build->left; /* The cells move instead. */
    stored.y += build->top;
    stored.columns = build->columns;
    stored.rows = build->rows;
    stored.first = build->table.cells->len;
    bool left_up = tiled_says(map, "renderorder", "left-up");
    if (left_up || tiled_says(map, "renderorder", "left-down")) stored.flags |= PH_LAYER_LEFTWARDS;
    if (left_up || tiled_says(map, "renderorder", "right-up")) stored.flags |= PH_LAYER_UPWARDS;
    if (layer->style.solid == SOLID_NEVER) stored.flags |= PH_LAYER_NEVER_SOLID;
    g_array_set_size(build->table.cells, stored.first + (guint)(build->columns * build->rows));
    g_autoptr(GArray) blocks = tiled_blocks(layer->node);
    recent_tile recent[RECENT_TILES] = {0};
    for (guint i = 0; i < blocks->len; i++)
        if (!fill_cells(build, layer, g_array_index(blocks, tiled_block, i), recent, &stored))
            return false;
    g_array_append_val(build->table.layers, stored);
    return true;
}

static bool compile_image(compiler *build, const flat_layer *layer) {
    ph_level_layer stored = layer_start(build, layer);
    stored.type = PH_IMAGE_LAYER;
    if (tiled_flag(layer->node, "repeatx", false)) stored.flags |= PH_LAYER_REPEAT_X;
    if (tiled_flag(layer->node, "repeaty", false)) stored.flags |= PH_LAYER_REPEAT_Y;
    if (!compiler_check_reach(build, layer->node, stored.x, stored.y) ||
        !art_backdrop(build, layer, &stored))
        return false;
    g_array_append_val(build->table.layers, stored);
    return true;
}

static bool compile_layer(compiler *build, const flat_layer *layer) {
    if (tiled_is(layer->node, "layer")) return compile_tiles(build, layer);
    if (layer_image(layer)) return compile_image(build, layer);
    return !tiled_is(layer->node, "objectgroup") || build->options.no_objects ||
           objects_compile(build, layer);
}

bool layers_compile(compiler *build) {
    const flat_layer *layers = (const flat_layer *)(void *)build->layers->data;
    for (guint i = 0; i < build->layers->len; i++)
        if (tiled_is(layers[i].node, "layer") &&
            !compiler_spend_cells(build, layers[i].node, (int64_t)build->columns * build->rows))
            return false;
    g_autoptr(GArray) fronts = g_array_new(false, false, sizeof(int));
    for (guint i = 0; i < build->layers->len; i++) {
        if (!compile_layer(build, &layers[i])) return false;
        if (fronts->len < build->table.layers->len) g_array_append_val(fronts, layers[i].front);
    }
    int solid_layers = 0;
    for (guint i = 0; i < fronts->len; i++) {
        ph_level_layer *stored = TABLE_ROW(build, ph_level_layer, layers, i);
        int front = g_array_index(fronts, int, i);
        if (front < 0 ? build->actor_layer >= 0 && (int)i >= build->actor_layer : front)
            stored->flags |= PH_LAYER_IN_FRONT;
        solid_layers += (stored->flags & PH_LAYER_HAS_SOLIDS) != 0;
    }
    /* One more is kept for solid objects. */
    return solid_layers < PH_MAX_SOLID_LAYERS ||
           tiled_mistake(build->error, build->map,
                         "the map is past the limit of %d solid layers; merge some",
                         PH_MAX_SOLID_LAYERS - 1);
}
