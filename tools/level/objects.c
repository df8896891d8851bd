#include "compiler.h"

static bool add_points(compiler *build, const level_object *object, level_point offset,
                       ph_level_object *stored) {
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(level_point));
    level_point anchor = object_anchor(object);
    bool is_path = object->points && object->points->len && object->solid == SOLID_NEVER;
    if (is_path) g_array_append_vals(points, object->points->data, object->points->len);
    if (!is_path || object->shape == SHAPE_POLYGON) g_array_append_val(points, anchor);
    if (is_path && object->shape == SHAPE_POLYGON) stored->flags |= PH_OBJECT_CLOSED;
    stored->points = (ph_span){build->table.points->len, points->len};
    double distance = 0;
    level_point last = anchor;
    ARRAY_EACH (const level_point, point, points) {
        level_point step = point_project(point_subtract(*point, last), object->isometric);
        level_point at = object_point(object, offset, *point);
        distance += sqrt(step.x * step.x + step.y * step.y);
        last = *point;
        if (!compiler_check_reach(build, object->source, at.x, at.y)) return false;
        if (distance > INT16_MAX)
            return level_mistake(build->error, object->source,
                                 "the path of object %u is past the limit of %d pixels; split it",
                                 stored->id, INT16_MAX);
        ph_level_point row = {{nearest_fix(at.x), nearest_fix(at.y)}, nearest_fix(distance)};
        g_array_append_val(build->table.points, row);
    }
    return compiler_count_cells(build, object->source, 6 * (int64_t)points->len);
}

static bool add_spawn(compiler *build, const level_object *object, ph_level_object *stored) {
    level_spawn spawn = {stored->id, object};
    g_array_append_val(build->level->spawns, spawn);
    stored->class_name = compiler_text(build, object->class_name);
    stored->properties = compiler_properties(build, object->properties);
    if (object->opacity < 1 && !level_property_named(object->properties, "transparency")) {
        g_autoptr(GArray) own = g_array_new(false, false, sizeof(level_property));
        level_property faded = {.name = "transparency",
                                .text = "",
                                .type = PH_PROPERTY_FLOAT,
                                .is_number = true,
                                .number = 1 - object->opacity};
        stored->properties.count +=
            compiler_properties(build, g_array_append_val(own, faded)).count;
    }
    return compiler_count_cells(build, object->source, 12 * (int64_t)stored->properties.count);
}

static bool add_object(compiler *build, const level_layer *layer, const level_object *object) {
    level_point offset = {layer->offset.x - build->left, layer->offset.y - build->top};
    level_point size = {fabs(object->width), fabs(object->height)};
    if (object->isometric != 0)
        size = (level_point){(size.x + size.y) * object->isometric / 2, (size.x + size.y) / 2};
    ph_level_object stored = {.id = object->id,
                              .name = compiler_name(object->name),
                              .flags = (object->stands ? PH_OBJECT_STANDS : 0U) |
                                       (object->flips & CELL_FLIP_X ? PH_OBJECT_FLIP_X : 0U) |
                                       (object->flips & CELL_FLIP_Y ? PH_OBJECT_FLIP_Y : 0U),
                              .angle = (ph_angle)nearest_fix(fmod(object->rotation, 360) / 360),
                              .size = {nearest_fix(size.x), nearest_fix(size.y)}};
    if (!compiler_check_reach(build, object->source, size.x, size.y) ||
        !add_points(build, object, offset, &stored) ||
        (object->spawns && !add_spawn(build, object, &stored)))
        return false;
    g_array_append_val(build->table.objects, stored);
    return object->solid == SOLID_NEVER || solids_add_object(build, object, offset);
}

bool objects_compile(compiler *build, const level_layer *layer) {
    guint spawns = build->level->spawns->len;
    ARRAY_EACH (const level_object, object, layer->objects) {
        if (object->mistake) return compiler_fail(build, object->mistake);
        if (!build->options.preview && !add_object(build, layer, object)) return false;
    }
    if (!scenery_compile(build, layer)) return false;
    if (build->level->spawns->len > spawns) build->actor_layer = (int)build->table.layers->len;
    return true;
}

static int compare_ids(const void *a, const void *b) {
    uint32_t first = ((const ph_level_object *)a)->id, second = ((const ph_level_object *)b)->id;
    return (first > second) - (first < second);
}

static void sort_by_id(compiler *build) {
    GArray *objects = build->table.objects;
    g_autoptr(GArray) listed = g_array_copy(objects);
    g_array_sort(objects, compare_ids);
    for (guint i = 0; i < objects->len; i++) {
        guint row = i;
        if (build->model->spawns_in_order)
            g_array_binary_search(objects, &g_array_index(listed, ph_level_object, i), compare_ids,
                                  &row);
        g_array_index(objects, ph_level_object, i).in_turn = row;
    }
}

/* Old maps have no ids, and merged ones may repeat them. */
void objects_finish(compiler *build) {
    GArray *objects = build->table.objects;
    uint32_t greatest = 0;
    for (guint i = 0; i < objects->len; i++)
        greatest = MAX(greatest, g_array_index(objects, ph_level_object, i).id);
    for (guint i = 0, spawn = 0; i < objects->len; i++) {
        ph_level_object *object = &g_array_index(objects, ph_level_object, i);
        if (!object->id || (*compiler_memo(build, 'i', &object->id, sizeof object->id))++)
            object->id = ++greatest;
        if (object->class_name)
            g_array_index(build->level->spawns, level_spawn, spawn++).id = object->id;
    }
    sort_by_id(build);
}
