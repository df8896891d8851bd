/* Tile objects that spawn nothing. They are stored in the order that they are drawn, and listed by
 * the squares of the level that they show in, so that a frame looks only at those near the screen.
 */
#include "compiler.h"

static int compare_heights(const void *a, const void *b) {
    double first = ((const level_object *)a)->y, second = ((const level_object *)b)->y;
    return (first > second) - (first < second);
}

/* The first and last pixels that a piece of scenery may show on. */
static level_box pixels_of(const compiler *build, const ph_level_scenery *item) {
    ph_spill spill = TABLE_ROW(build, ph_level_tile, tiles, item->tile)->spill;
    return (level_box){item->x - spill.left, item->y - spill.top,
                       item->x + build->header.tile_width + spill.right - 1,
                       item->y + build->header.tile_height + spill.bottom - 1};
}

static bool add_scenery(compiler *build, const level_layer *layer, const level_object *object,
                        level_box *all) {
    level_point offset = {layer->offset.x - build->left, layer->offset.y - build->top};
    level_point at = object_point(object, offset, (level_point){0, 0});
    placement place = object_placement(object, level_layer_tint(layer));
    uint16_t tile = 0;
    if (!compiler_check_reach(build, object->source, at.x, at.y) ||
        !tile_for_placement(build, object->tile, place, UINT32_MAX, &tile))
        return false;
    ph_level_scenery item = {nearest_pixel(at.x), nearest_pixel(at.y), tile,
                             nearest_pixel(object_bounds(object, offset).bottom)};
    g_array_append_val(build->table.scenery, item);
    box_include(all, pixels_of(build, &item));
    return compiler_check_reach(build, object->source, all->left, all->top) &&
           compiler_check_reach(build, object->source, all->right, all->bottom);
}

/* Counts each piece from `first` on in the buckets that it shows in. With `lists`, it is listed
 * too. */
static void visit_buckets(compiler *build, const ph_level_layer *layer, guint first, bool lists) {
    ph_span *buckets = TABLE_ROW(build, ph_span, buckets, layer->first);
    const int side = PH_SCENERY_BUCKET;
    for (guint i = first; i < build->table.scenery->len; i++) {
        level_box box = pixels_of(build, TABLE_ROW(build, ph_level_scenery, scenery, i));
        int left = ((int)box.left - layer->x) / side, right = ((int)box.right - layer->x) / side;
        int top = ((int)box.top - layer->y) / side, bottom = ((int)box.bottom - layer->y) / side;
        for (int row = top; row <= bottom; row++)
            for (int column = left; column <= right; column++) {
                ph_span *bucket = &buckets[row * layer->columns + column];
                if (lists) *TABLE_ROW(build, uint32_t, listed, bucket->first + bucket->count) = i;
                bucket->count++;
            }
    }
}

static bool fill_buckets(compiler *build, level_source at, const ph_level_layer *layer,
                         guint first) {
    guint count = (guint)(layer->columns * layer->rows);
    g_array_set_size(build->table.buckets, layer->first + count);
    visit_buckets(build, layer, first, false);
    for (guint i = 0; i < count; i++) {
        ph_span *bucket = TABLE_ROW(build, ph_span, buckets, layer->first + i);
        if (!compiler_count_cells(build, at, 4 + 2 * (int64_t)bucket->count)) return false;
        guint start = build->table.listed->len;
        g_array_set_size(build->table.listed, start + bucket->count);
        *bucket = (ph_span){start, 0};
    }
    visit_buckets(build, layer, first, true);
    return true;
}

bool scenery_compile(compiler *build, const level_layer *layer) {
    g_autoptr(GArray) objects = g_array_new(false, false, sizeof(level_object));
    ARRAY_EACH (const level_object, object, layer->objects)
        if (object->tile && object->visible && (build->options.preview || !object->spawns))
            g_array_append_val(objects, *object);
    if (!objects->len || !level_layer_tint(layer).a) return true;
    if (layer->sorts_by_y) g_array_sort(objects, compare_heights);
    guint first = build->table.scenery->len;
    level_box all = EMPTY_BOX;
    ARRAY_EACH (const level_object, object, objects)
        if (!add_scenery(build, layer, object, &all)) return false;
    ph_level_layer stored = layer_start(build, layer);
    stored.type = PH_SCENERY_LAYER;
    stored.x = (int)all.left;
    stored.y = (int)all.top;
    stored.columns = (int)(all.right - all.left) / PH_SCENERY_BUCKET + 1;
    stored.rows = (int)(all.bottom - all.top) / PH_SCENERY_BUCKET + 1;
    stored.first = build->table.buckets->len;
    if (layer_may_sort(layer)) stored.flags |= PH_LAYER_AMONG_ACTORS;
    g_array_append_val(build->table.layers, stored);
    return fill_buckets(build, layer->source, &stored, first);
}
