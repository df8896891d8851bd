#include "compiler.h"

#include <math.h>

GArray *object_points(const tiled_object *object) {
    if (!tiled_is(object->shape, "polygon") && !tiled_is(object->shape, "polyline")) return NULL;
    return tiled_parse_points(tiled_get(object->shape, "points", ""));
}

static bool add_points(compiler *build, const tiled_object *object, tiled_point offset,
                       bool is_solid, ph_level_object *stored) {
    g_autoptr(GArray) points = object_points(object);
    if (!points) points = g_array_new(false, false, sizeof(tiled_point));
    tiled_point middle = {object->left + object->width / 2, object->top + object->height / 2};
    if (!points->len || is_solid) {
        if (!points->len) g_array_append_val(points, middle);
        g_array_set_size(points, 1);
    } else if (tiled_is(object->shape, "polygon")) {
        tiled_point first = g_array_index(points, tiled_point, 0);
        g_array_append_val(points, first);
        stored->flags |= PH_OBJECT_CLOSED;
    }
    stored->points = (ph_span){build->table.points->len, points->len};
    double distance = 0;
    const tiled_point *point = &g_array_index(points, tiled_point, 0);
    for (guint i = 0; i < points->len; i++, point++) {
        tiled_point step = {point->x - point[-(i > 0)].x, point->y - point[-(i > 0)].y};
        distance += sqrt(step.x * step.x + step.y * step.y);
        tiled_point at = point_turned(*point, object->rotation);
        at = (tiled_point){at.x + object->x + offset.x, at.y + object->y + offset.y};
        if (!compiler_check_reach(build, object->node, at.x, at.y)) return false;
        if (distance > INT16_MAX)
            return tiled_mistake(build->error, object->node,
                                 "the path of object %u is past the limit of %d pixels; split it",
                                 stored->id, INT16_MAX);
        ph_level_point row = {{nearest_fix(at.x), nearest_fix(at.y)}, nearest_fix(distance)};
        g_array_append_val(build->table.points, row);
    }
    return compiler_spend_cells(build, object->node, 6 * (int64_t)points->len);
}

static bool add_spawn(compiler *build, const tiled_object *object, ph_level_object *stored) {
    const tiled_node *owners[] = {object->tile.node, object->defaults, object->node};
    level_spawn spawn = {stored->id, object->node->line, g_strdup(object->class_name),
                         properties_gather(owners, G_N_ELEMENTS(owners))};
    g_array_append_val(build->level->spawns, spawn);
    stored->class_name = compiler_text(build, object->class_name);
    stored->properties = properties_store(build, spawn.properties);
    return compiler_spend_cells(build, object->node, 12 * (int64_t)spawn.properties->len);
}

static bool has_kind(const tiled_object *object) {
    return !tiled_parse_word(object->class_name, "") &&
           solidity_of_class(object->class_name, SOLID_UNSAID) == SOLID_UNSAID;
}

static solidity object_solidity(const tiled_object *object, const flat_layer *layer) {
    if (has_kind(object) || layer->style.solid == SOLID_NEVER) return SOLID_NEVER;
    solidity solid = solidity_of(object->tile.node, layer->style.solid);
    solid = solidity_of(object->node, solidity_of(object->defaults, solid));
    return solid == SOLID_UNSAID ? SOLID_NEVER : solid;
}

static bool add_object(compiler *build, const flat_layer *layer, const tiled_object *object) {
    tiled_point offset = {layer->offset.x - build->left, layer->offset.y - build->top};
    solidity solid = object_solidity(object, layer);
    ph_level_object stored = {
        .id = (uint32_t)MAX(tiled_int(object->node, "id", 0), 0),
        .name = compiler_name(object->name),
        .flags = (object->tile.tileset ? PH_OBJECT_TILE : 0U) |
                 (object->flips & TILED_FLIP_X ? PH_OBJECT_FLIP_X : 0U) |
                 (object->flips & TILED_FLIP_Y ? PH_OBJECT_FLIP_Y : 0U),
        .angle = (ph_angle)nearest_fix(fmod(object->rotation, 360) / 360),
        .size = {nearest_fix(fabs(object->width)), nearest_fix(fabs(object->height))}};
    if (!compiler_check_reach(build, object->node, object->width, object->height) ||
        !add_points(build, object, offset, solid != SOLID_NEVER, &stored) ||
        (has_kind(object) && !add_spawn(build, object, &stored)))
        return false;
    g_array_append_val(build->table.objects, stored);
    return solid == SOLID_NEVER || solids_stamp_object(build, object, offset, solid);
}

bool objects_compile(compiler *build, const flat_layer *layer) {
    g_autoptr(GArray) scenery = g_array_new(false, false, sizeof(tiled_object));
    guint spawns = build->level->spawns->len;
    TILED_EACH(node, layer->node) {
        tiled_object object;
        if (!tiled_is(node, "object")) continue;
        if (!tiled_object_of(build->library, build->map, node, &object, build->error)) return false;
        if (!build->options.preview && !add_object(build, layer, &object)) return false;
        if (object.tile.tileset && object.visible && layer->style.tint.a &&
            (build->options.preview || !has_kind(&object)))
            g_array_append_val(scenery, object);
    }
    if (!scenery_compile(build, layer, scenery)) return false;
    if (build->level->spawns->len > spawns) build->actor_layer = (int)build->table.layers->len;
    return true;
}

static int compare_ids(const void *a, const void *b) {
    uint32_t first = ((const ph_level_object *)a)->id, second = ((const ph_level_object *)b)->id;
    return (first > second) - (first < second);
}

/* Old maps have no ids, and merged ones may repeat them. */
void objects_finish(compiler *build) {
    GArray *objects = build->table.objects;
    uint32_t greatest = 0;
    for (guint i = 0; i < objects->len; i++)
        greatest = MAX(greatest, g_array_index(objects, ph_level_object, i).id);
    for (guint i = 0, spawn = 0; i < objects->len; i++) {
        ph_level_object *object = &g_array_index(objects, ph_level_object, i);
        if (!object->id || (*compiler_recall(build, 'i', &object->id, sizeof object->id))++)
            object->id = ++greatest;
        if (object->class_name)
            g_array_index(build->level->spawns, level_spawn, spawn++).id = object->id;
    }
    g_array_sort(objects, compare_ids);
}
