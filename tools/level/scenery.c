/* Tile objects that spawn nothing. They are listed by the squares of the level that they show in,
 * so that a frame looks only at those near the screen. */
#include "compiler.h"

typedef struct piece {
    ph_level_scenery item;
    int left, top, right, bottom; /**< The first and last pixels that it may show on. */
} piece;

static int compare_heights(const void *a, const void *b) {
    double first = ((const level_object *)a)->y, second = ((const level_object *)b)->y;
    return (first > second) - (first < second);
}

static bool piece_of(compiler *build, const level_layer *layer, const level_object *object,
                     piece *result) {
    double x = object->x + layer->offset.x - build->left,
           y = object->y + layer->offset.y - build->top;
    uint16_t number = 0;
    if (!compiler_check_reach(build, object->source, x, y) ||
        !tile_for_placement(build, object->tile, object_placement(object, level_layer_tint(layer)),
                            UINT32_MAX, &number))
        return false;
    ph_level_scenery item = {nearest_pixel(x), nearest_pixel(y), number};
    ph_spill spill = TABLE_ROW(build, ph_level_tile, tiles, number)->spill;
    *result = (piece){item, item.x - spill.left, item.y - spill.top,
                      item.x + build->header.tile_width + spill.right - 1,
                      item.y + build->header.tile_height + spill.bottom - 1};
    return compiler_check_reach(build, object->source, result->left, result->top) &&
           compiler_check_reach(build, object->source, result->right, result->bottom);
}

/** Counts the piece in each bucket that it shows in, and with `items` lists it there too. */
static void list_piece(const ph_level_layer *layer, piece one, ph_span *buckets,
                       ph_level_scenery *items) {
    const int side = PH_SCENERY_BUCKET;
    for (int row = (one.top - layer->y) / side; row <= (one.bottom - layer->y) / side; row++) {
        for (int at = (one.left - layer->x) / side; at <= (one.right - layer->x) / side; at++) {
            ph_span *bucket = &buckets[row * layer->columns + at];
            if (items)
                items[bucket->first + bucket->count] =
                    (ph_level_scenery){one.item.x - layer->x, one.item.y - layer->y, one.item.tile};
            bucket->count++;
        }
    }
}

static bool fill_buckets(compiler *build, level_source at, const ph_level_layer *layer,
                         const piece *pieces, guint count) {
    guint bucket_count = (guint)(layer->columns * layer->rows), end = build->table.scenery->len;
    if (!compiler_count_cells(build, at, 4 * (int64_t)bucket_count)) return false;
    g_array_set_size(build->table.buckets, layer->first + bucket_count);
    ph_span *buckets = TABLE_ROW(build, ph_span, buckets, layer->first);
    for (guint i = 0; i < count; i++) list_piece(layer, pieces[i], buckets, NULL);
    for (guint i = 0; i < bucket_count; i++) {
        guint size = buckets[i].count;
        if (!compiler_count_cells(build, at, 6 * (int64_t)size)) return false;
        buckets[i] = (ph_span){end, 0};
        end += size;
    }
    g_array_set_size(build->table.scenery, end);
    for (guint i = 0; i < count; i++)
        list_piece(layer, pieces[i], buckets, TABLE_ROW(build, ph_level_scenery, scenery, 0));
    return true;
}

bool scenery_compile(compiler *build, const level_layer *layer) {
    g_autoptr(GArray) objects = g_array_new(false, false, sizeof(level_object));
    ARRAY_EACH (const level_object, object, layer->objects)
        if (object->tile && object->visible && level_layer_tint(layer).a &&
            (build->options.preview || !object->spawns))
            g_array_append_val(objects, *object);
    if (!objects->len) return true;
    if (layer->sorts_by_y) g_array_sort(objects, compare_heights);
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(piece));
    piece *pieces = &g_array_index(g_array_set_size(all, objects->len), piece, 0);
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (guint i = 0; i < objects->len; i++) {
        if (!piece_of(build, layer, &g_array_index(objects, level_object, i), &pieces[i]))
            return false;
        left = MIN(left, pieces[i].left), right = MAX(right, pieces[i].right);
        top = MIN(top, pieces[i].top), bottom = MAX(bottom, pieces[i].bottom);
    }
    ph_level_layer stored = layer_start(build, layer);
    stored.type = PH_SCENERY_LAYER;
    stored.x = left;
    stored.y = top;
    stored.columns = (right - left) / PH_SCENERY_BUCKET + 1;
    stored.rows = (bottom - top) / PH_SCENERY_BUCKET + 1;
    stored.first = build->table.buckets->len;
    g_array_append_val(build->table.layers, stored);
    return fill_buckets(build, layer->source, &stored, pieces, objects->len);
}
