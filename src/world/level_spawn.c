/* Objects become actors, and their properties fill the fields of the same names. */
#include "base/bytes.h"
#include "base/log.h"
#include "gfx/gfx.h"
#include "world/kinds.h"
#include "world/level.h"
#include "world/property.h"

static const ph_level_data *const loaded = &ph_world.level;

static bool has_asset(ph_id id, const void *context) {
    (void)context;
    return ph_level_pack_has(id);
}

static void set_property(ph_actor *actor, const ph_type *own, const ph_level_object *object,
                         const ph_level_property *property) {
    const char *file = loaded->text + loaded->header.file, *kind = ph_kind_of(actor)->name;
    const char *name = loaded->text + property->name;
    ph_property_target to = ph_property_target_of(own, name);
    if ((!to.type && property->is_default) || !ph_property_applies(own, property, name)) return;
    if (!to.type) {
        ph_warn_once("%s: object %u has the property \"%s\", which is not a field of %s; "
                     "correct it, or add it to PH_FIELDS",
                     file, (unsigned)object->id, name, kind);
        return;
    }
    const ph_level_object *other = ph_level_object_of((ph_object_id)property->whole);
    ph_property_value value = {
        .property = property, .texts = loaded->text, .object = other, .has_asset = has_asset};
    if (other) value.object_pos = ph_object_pos(other->id);
    uint8_t *start = to.in_actor ? (void *)actor : ph_actor_fields(actor);
    const char *wanted = ph_property_store(&value, to, start + to.offset);
    if (wanted)
        ph_warn_once("%s: object %u has \"%s\" for the property \"%s\" of %s; make it %s", file,
                     (unsigned)object->id, loaded->text + property->text, name, kind, wanted);
}

void ph_level_set_properties(const ph_level_object *object) {
    ph_actor *actor = ph_actor_of(object->spawned);
    if (!actor) return;
    const ph_kind *kind = ph_actor_kind(actor);
    const ph_type *own = kind->fields ? kind->fields : kind->own_fields;
    ph_property_target id = ph_property_target_of(own, "object");
    if (id.type == PH_TYPE(ph_object_id))
        ph_copy((uint8_t *)ph_actor_fields(actor) + id.offset, &object->id, sizeof object->id);
    for (uint32_t i = 0; i < object->properties.count; i++)
        set_property(actor, own, object, &loaded->properties[object->properties.first + i]);
    if (!actor->scale) actor->scale = PH_ONE; /* In a level, 0 is what an unset float holds. */
}

/** From the middle of a tile object to where a sprite's pivot is if it stands in the object. */
static ph_vec2 standing_offset(const ph_kind *kind, const ph_level_object *object) {
    const ph_sprite *sprite = kind->sprite ? ph_sprite_find(kind->sprite) : NULL;
    if (!sprite || !(object->flags & PH_OBJECT_STANDS)) return (ph_vec2){0, 0};
    const ph_frame *frame = &sprite->frames[0];
    ph_vec2 offset = ph_vec_add(
        (ph_vec2){frame->pivot_x * PH_ONE, frame->pivot_y * PH_ONE},
        (ph_vec2){frame->width * -(PH_ONE / 2), object->size.y / 2 - frame->height * PH_ONE});
    if (object->flags & PH_OBJECT_FLIP_X) offset.x = -offset.x;
    if (object->flags & PH_OBJECT_FLIP_Y) offset.y = -offset.y;
    return ph_vec_rotate(offset, (ph_angle)object->angle);
}

ph_vec2 ph_level_place_for(const ph_kind *kind, ph_object_id id) {
    const ph_level_object *object = ph_level_object_of(id);
    return ph_vec_add(ph_object_pos(id), object ? standing_offset(kind, object) : (ph_vec2){0, 0});
}

ph_handle ph_level_spawn_object(const ph_level_object *object) {
    const char *name = loaded->text + object->class_name;
    const ph_kind *kind = *name ? ph_kind_named(name) : NULL;
    if (*name && !kind && !(object->flags & PH_OBJECT_REPORTED))
        ph_warn_once("an object has class \"%s\", which is not a kind in this game; correct it, or "
                     "add a PH_KIND",
                     name);
    if (!kind) return 0;
    ph_actor *actor = ph_spawn(kind, ph_level_place_for(kind, object->id));
    actor->angle = (ph_angle)object->angle;
    actor->flip_x = object->flags & PH_OBJECT_FLIP_X;
    actor->flip_y = object->flags & PH_OBJECT_FLIP_Y;
    if (!kind->sprite && !kind->shapes.count && object->points.count == 1)
        actor->size = object->size;
    return actor->handle;
}

static bool is_of_kind(const ph_level_object *object, const ph_actor *actor) {
    return actor && ph_kind_named(loaded->text + object->class_name) == ph_kind_of(actor);
}

void ph_level_spawn(const ph_actor *traveller) {
    for (uint32_t i = 0; i < loaded->header.count.objects; i++) {
        ph_level_object *object = &loaded->objects[loaded->objects[i].in_turn];
        object->spawned =
            is_of_kind(object, traveller) ? traveller->handle : ph_level_spawn_object(object);
    }
    /* Only now, since a property may name an actor that comes later. */
    for (uint32_t i = 0; i < loaded->header.count.objects; i++)
        if (!is_of_kind(&loaded->objects[i], traveller))
            ph_level_set_properties(&loaded->objects[i]);
}
