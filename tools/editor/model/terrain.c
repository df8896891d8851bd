#include "editor/model/terrain.h"

#include "import/tiled/wang.h"
#include "world/wang.h"

GArray *terrains_list(const document *level) {
    GArray *list = tiled_terrains_new();
    for (guint i = 0; i < level->model->tilesets->len; i++)
        tiled_read_terrains(TILESET_AT(level, i), list);
    return list;
}

typedef struct painted_layer {
    document *level;
    tiled_node *layer;
} painted_layer;

static uint32_t get_tile(void *context, ph_point cell) {
    const painted_layer *on = context;
    return tiles_get(on->level, on->layer, cell.x, cell.y) & ~CELL_FLAGS;
}

static void set_tile(void *context, ph_point cell, uint32_t gid) {
    const painted_layer *on = context;
    tiles_set(on->level, on->layer, cell.x, cell.y, gid);
}

void terrain_paint(document *level, tiled_node *layer, ph_point at, const terrain *brush,
                   bool erase) {
    ph_wang_paint(&(ph_wang_brush){&brush->stored, (const void *)brush->tiles->data, get_tile,
                                   set_tile, &(painted_layer){level, layer}},
                  (ph_rect){at.x, at.y, 1, 1}, erase);
}
