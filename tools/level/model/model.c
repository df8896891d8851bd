#include "level/model/model.h"

#include "level/model/geometry.h"
#include "level/model/tiles.h"

typedef struct owned {
    void *thing;
    GDestroyNotify release;
} owned;

level_model *level_model_new(void) {
    level_model *model = g_new0(level_model, 1);
    model->owned = g_array_new(false, false, sizeof(owned));
    model->tilesets = level_own(model, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    model->layers = level_array_new(model, sizeof(level_layer));
    return model;
}

void level_model_free(level_model *model) {
    ARRAY_EACH (const owned, each, model->owned) each->release(each->thing);
    g_array_unref(model->owned);
    g_clear_error(&model->error);
    g_free(model);
}

void *level_own(level_model *model, void *thing, GDestroyNotify release) {
    if (thing) g_array_append_vals(model->owned, &(owned){thing, release}, 1);
    return thing;
}

GArray *level_array_new(level_model *model, size_t item_size) {
    return level_own(model, g_array_new(false, false, (guint)item_size),
                     (GDestroyNotify)g_array_unref);
}

level_tileset *level_tileset_new(level_model *model) {
    level_tileset *tileset = level_own(model, g_new0(level_tileset, 1), g_free);
    tileset->described = level_own(model, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    tileset->tiles = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, g_free);
    level_own(model, tileset->tiles, (GDestroyNotify)g_hash_table_unref);
    return tileset;
}

GError **level_error(level_model *model) {
    return model->error ? NULL : &model->error;
}

const level_property *level_property_named(const GArray *properties, const char *name) {
    ph_id id = properties ? ph_id_of(name) : 0;
    ARRAY_EACH (const level_property, property, properties)
        if (property->id == id) return property;
    return NULL;
}

bool level_flag(const GArray *properties, const char *name) {
    const level_property *property = level_property_named(properties, name);
    return property && property->number != 0;
}

solidity level_solidity(const char *class_name, const GArray *properties, solidity otherwise) {
    if (level_flag(properties, "one_way") || level_flag(properties, "oneway")) return SOLID_ONE_WAY;
    if (level_property_named(properties, "solid"))
        return level_flag(properties, "solid") ? SOLID_FULLY : SOLID_NEVER;
    ph_id id = ph_id_of(class_name);
    if (id == ph_id_of("one_way") || id == ph_id_of("oneway")) return SOLID_ONE_WAY;
    return id == ph_id_of("solid") ? SOLID_FULLY : otherwise;
}

bool level_has_parallax(const level_layer *layer) {
    return nearest_fix(layer->parallax.x) != PH_ONE || nearest_fix(layer->parallax.y) != PH_ONE;
}

static void inherit(level_layer *layer, const level_layer *group) {
    layer->depth = group->depth + 1;
    layer->hidden |= group->hidden;
    layer->locked |= group->locked;
    layer->unlit = level_property_named(layer->properties, "unlit") ? layer->unlit : group->unlit;
    layer->offset = point_add(layer->offset, group->offset);
    layer->parallax.x *= group->parallax.x;
    layer->parallax.y *= group->parallax.y;
    for (int i = 0; i < 4; i++) layer->tint[i] *= group->tint[i];
    if (!layer->side) layer->side = group->side;
    if (!layer->solid) layer->solid = group->solid;
}

void level_layer_resolve(level_model *model, level_layer *layer, const char *class_name,
                         const level_layer *group) {
    solidity own = layer->solid = level_solidity(class_name, layer->properties, SOLID_UNSET);
    if (level_property_named(layer->properties, "front"))
        layer->side = level_flag(layer->properties, "front") ? SIDE_IN_FRONT : SIDE_BEHIND;
    layer->unlit = level_flag(layer->properties, "unlit");
    if (group) inherit(layer, group);
    if (layer->type == LAYER_GROUP || !level_has_parallax(layer)) return;
    layer->solid = SOLID_NEVER;
    if (own == SOLID_FULLY || own == SOLID_ONE_WAY)
        mistake(level_error(model), layer->source.file, layer->source.line,
                "layer \"%s\" is solid and has parallax, so it would not be where it is seen; take "
                "one of them away",
                layer->name);
}

bool level_class_spawns(const char *class_name) {
    return class_name[strspn(class_name, " \t\r\n")] &&
           !level_solidity(class_name, NULL, SOLID_UNSET);
}

static bool has_solid_shape(const level_tile *tile) {
    ARRAY_EACH (const level_object, shape, tile->shapes) {
        g_autoptr(GArray) points = object_outline(shape);
        if (points->len > 1 && shape->solid != SOLID_NEVER) return true;
    }
    return false;
}

void level_object_resolve(level_object *object, const level_layer *layer) {
    if (!object->solid) object->solid = layer->solid;
    if (!object->solid && object->tile && has_solid_shape(object->tile))
        object->solid = SOLID_FULLY;
    if (!object->solid || object->spawns || layer->solid == SOLID_NEVER)
        object->solid = SOLID_NEVER;
}

rgba level_layer_tint(const level_layer *layer) {
    uint8_t parts[4];
    for (int i = 0; i < 4; i++) parts[i] = (uint8_t)nearest_pixel(layer->tint[i] * 255);
    return layer->hidden || !parts[3] ? (rgba){0} : (rgba){parts[0], parts[1], parts[2], parts[3]};
}

bool level_fit_to_images(const level_model *model, level_box *box, GError **error) {
    level_box covered = EMPTY_BOX;
    ARRAY_EACH (const level_layer, layer, model->layers) {
        if (!layer->image || !level_layer_tint(layer).a) continue;
        const rgba_picture *picture = level_picture(layer->image, error);
        if (!picture) return false;
        level_box part = EMPTY_BOX;
        if (layer->parallax.x != 0 && !layer->repeat_x)
            part.left = nearest_pixel(layer->offset.x), part.right = part.left + picture->width;
        if (layer->parallax.y != 0 && !layer->repeat_y)
            part.top = nearest_pixel(layer->offset.y), part.bottom = part.top + picture->height;
        box_include(&covered, part);
    }
    if (covered.left < covered.right) box->left = covered.left, box->right = covered.right;
    if (covered.top < covered.bottom) box->top = covered.top, box->bottom = covered.bottom;
    return true;
}
