#include "compiler.h"

uint32_t style_number(compiler *build, layer_style style) {
    uint32_t *count = compiler_memo(build, 's', &style, sizeof style);
    if (!*count) *count = g_array_append_val(build->styles, style)->len;
    return *count - 1;
}

ph_level_layer layer_start(compiler *build, const level_layer *layer) {
    return (ph_level_layer){
        .flags = (level_layer_tint(layer).a ? 0U : PH_LAYER_HIDDEN) |
                 (layer->unlit ? PH_LAYER_UNLIT : 0U),
        .blend = layer->blend,
        .name = ph_id_of(layer->name),
        .x = nearest_pixel(layer->offset.x) - build->left,
        .y = nearest_pixel(layer->offset.y) - build->top,
        .parallax = {nearest_fix(layer->parallax.x), nearest_fix(layer->parallax.y)}};
}

bool layer_may_sort(const level_layer *layer) {
    return !layer->side && !layer->unlit && !layer->blend && !level_has_parallax(layer);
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
    if (layer->type == LAYER_TILES) return cells_compile(build, layer);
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
        separated |= layer->type != PH_SCENERY_LAYER &&
                     !(layer->flags & (PH_LAYER_HIDDEN | PH_LAYER_AMONG_ACTORS));
        if (separated) layer->flags &= ~(uint32_t)PH_LAYER_AMONG_ACTORS;
    }
}

bool layers_compile(compiler *build) {
    if (!cells_count(build)) return false;
    g_autoptr(GArray) sides = g_array_new(false, false, sizeof(layer_side));
    ARRAY_EACH (const level_layer, layer, build->model->layers) {
        if (!compile_layer(build, layer)) return false;
        while (sides->len < build->table.layers->len) g_array_append_val(sides, layer->side);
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
