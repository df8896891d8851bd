/* Objects become actors, and their properties fill the fields of the same names. */
#include "base/bytes.h"
#include "base/log.h"
#include "gfx/gfx.h"
#include "world/kinds.h"
#include "world/level.h"

typedef struct destination {
    uint8_t *at; /**< NULL if there is no such field */
    const ph_type *type;
    uint32_t count;
} destination;

/** Copies what comes before the first dot into `word`, and gives what follows it, or NULL. */
static const char *take_word(const char *name, char *word, size_t size) {
    size_t length = 0;
    while (name[length] && name[length] != '.') length++;
    ph_format(word, size, "%.*s", (int)length, name);
    return name[length] ? name + length + 1 : NULL;
}

static destination part_of(destination whole, const char *word) {
    if (whole.count > 1) {
        uint32_t index = 0;
        const char *digit = word;
        for (; *digit >= '0' && *digit <= '9' && index < whole.count; digit++)
            index = index * 10 + (uint32_t)(*digit - '0');
        bool is_index = digit != word && !*digit && index < whole.count;
        return (destination){is_index ? whole.at + index * whole.type->size : NULL, whole.type, 1};
    }
    for (int i = 0; i < whole.type->field_count; i++) {
        const ph_field *field = &whole.type->fields[i];
        if (ph_id_of(field->name) == ph_id_of(word))
            return (destination){whole.at + field->offset, field->type, field->count};
    }
    return (destination){0};
}

/** The field for a name such as "speed", "push.x" or "route.2". */
static destination destination_of(ph_actor *actor, const char *name) {
    char word[64];
    const ph_field *field = NULL;
    name = take_word(name, word, sizeof word);
    destination to = {.at = ph_actor_field(actor, word, &field)};
    if (to.at) to = (destination){to.at, field->type, field->count};
    while (to.at && name) {
        name = take_word(name, word, sizeof word);
        to = part_of(to, word);
    }
    return to;
}

/* Each of these sets a field and gives NULL, or gives what the property would have to be. */

static const char *set_whole(destination to, const ph_level_property *property) {
    int64_t value = property->whole, range = (int64_t)1 << ph_min(8 * (int32_t)to.type->size, 33);
    int64_t least = to.type->meaning == PH_MEANS_SIGNED ? -range / 2 : 0;
    if (!property->is_number || property->fraction) return "a whole number";
    if (value < least || value >= least + range) return "a number that fits the field";
    ph_copy(to.at, &value, to.type->size);
    return NULL;
}

static const char *set_number(destination to, const ph_level_property *property) {
    int64_t number = ph_level_property_number(property);
    if (!property->is_number) return to.type->meaning == PH_MEANS_BOOL ? "a bool" : "a number";
    if (to.type->meaning == PH_MEANS_BOOL) {
        *(bool *)to.at = number != 0;
    } else if (to.type->meaning == PH_MEANS_ANGLE) {
        *(ph_angle *)(void *)to.at = (ph_angle)(number / 360);
    } else if (number < PH_FIX_MIN || number > PH_FIX_MAX) {
        return "from -32768 to 32767";
    } else if (to.type->meaning == PH_MEANS_FIX) {
        *(ph_fix *)(void *)to.at = (ph_fix)number;
    } else {
        int32_t milliseconds = (int32_t)((number * 1000 + PH_ONE / 2) / PH_ONE);
        *(ph_duration *)(void *)to.at = ph_milliseconds(milliseconds);
    }
    return NULL;
}

static const char *set_text(destination to, const ph_level_property *property) {
    const char *text = ph_level.text + property->text;
    ph_fill(to.at, 0, to.count);
    ph_format((char *)to.at, to.count, "%s", text);
    return ph_text_length(text) < to.count ? NULL : "shorter";
}

static const char *set_asset(destination to, const ph_level_property *property) {
    const ph_type *type = to.type;
    ph_id id = ph_level_property_asset(property, type->prefix ? type->prefix : "");
    bool is_file = type == PH_TYPE(ph_sprite_id) || type == PH_TYPE(ph_font_id) ||
                   type == PH_TYPE(ph_level_id) || type == PH_TYPE(ph_sound_id) ||
                   type == PH_TYPE(ph_music_id);
    if (id && is_file && !ph_level_pack_has(id)) return "the name of an asset of the right sort";
    *(ph_id *)(void *)to.at = id;
    return NULL;
}

static const char *set_from_object(destination to, const ph_level_property *property) {
    const ph_level_object *object = ph_level_object_of((ph_object_id)property->whole);
    if (!property->is_number || (property->whole && !object)) return "an object of the level";
    if (!object) return NULL;
    if (to.type == PH_TYPE(ph_vec2)) {
        *(ph_vec2 *)(void *)to.at = ph_object_pos(object->id);
    } else if (to.type == PH_TYPE(ph_object_id)) {
        *(ph_object_id *)(void *)to.at = object->id;
    } else {
        *(ph_handle *)(void *)to.at = object->spawned;
        if (!object->spawned) return "an object that spawns a kind";
    }
    return NULL;
}

static const char *set_field(destination to, const ph_level_property *property) {
    if (to.type->meaning == PH_MEANS_TEXT) return set_text(to, property);
    if (to.count > 1) return "a list";
    if (to.type == PH_TYPE(ph_duration)) return set_number(to, property);
    if (to.type == PH_TYPE(ph_object_id) ||
        (to.type == PH_TYPE(ph_vec2) && property->type == PH_PROPERTY_OBJECT))
        return set_from_object(to, property);
    switch (to.type->meaning) {
    case PH_MEANS_SIGNED:
    case PH_MEANS_UNSIGNED: return set_whole(to, property);
    case PH_MEANS_BOOL:
    case PH_MEANS_FIX:
    case PH_MEANS_ANGLE: return set_number(to, property);
    case PH_MEANS_ID: return set_asset(to, property);
    case PH_MEANS_HANDLE: return set_from_object(to, property);
    case PH_MEANS_COLOR:
        if (property->type != PH_PROPERTY_COLOR) return "a color";
        *(ph_color *)(void *)to.at = property->whole ? PH_RGB(property->whole) : 0;
        return NULL;
    default: return "a class with the field's members";
    }
}

void ph_level_set_properties(const ph_level_object *object) {
    ph_actor *actor = ph_actor_of(object->spawned);
    if (!actor) return;
    const char *file = ph_level.text + ph_level.header.file, *kind = ph_kind_of(actor)->name;
    destination own = destination_of(actor, "object");
    if (own.at && own.type == PH_TYPE(ph_object_id)) *(ph_object_id *)(void *)own.at = object->id;
    for (uint32_t i = 0; i < object->properties.count; i++) {
        const ph_level_property *property = &ph_level.properties[object->properties.first + i];
        const char *name = ph_level.text + property->name;
        destination to = destination_of(actor, name);
        const char *wanted = to.at ? set_field(to, property) : NULL;
        if (!to.at)
            ph_warn_once("%s: object %u has the property \"%s\", which is not a field of %s; "
                         "correct it, or add it to PH_FIELDS",
                         file, (unsigned)object->id, name, kind);
        if (wanted)
            ph_warn_once("%s: object %u has \"%s\" for the property \"%s\" of %s; make it %s", file,
                         (unsigned)object->id, ph_level.text + property->text, name, kind, wanted);
    }
}

/** From the middle of a tile object to where a sprite's pivot is if it stands in the object. */
static ph_vec2 standing_offset(const ph_kind *kind, const ph_level_object *object) {
    const ph_sprite *sprite = kind->sprite ? ph_sprite_find(kind->sprite) : NULL;
    if (!sprite || !(object->flags & PH_OBJECT_TILE)) return (ph_vec2){0, 0};
    const ph_frame *frame = &sprite->frames[0];
    ph_vec2 offset = ph_vec_add(
        (ph_vec2){frame->pivot_x * PH_ONE, frame->pivot_y * PH_ONE},
        (ph_vec2){frame->width * -(PH_ONE / 2), object->size.y / 2 - frame->height * PH_ONE});
    if (object->flags & PH_OBJECT_FLIP_X) offset.x = -offset.x;
    if (object->flags & PH_OBJECT_FLIP_Y) offset.y = -offset.y;
    return ph_vec_rotate(offset, (ph_angle)object->angle);
}

ph_handle ph_level_spawn_object(const ph_level_object *object) {
    const char *name = ph_level.text + object->class_name;
    const ph_kind *kind = *name ? ph_kind_named(name) : NULL;
    if (*name && !kind)
        ph_warn_once("%s: object %u has class \"%s\", which is not a kind in this game; correct "
                     "it, or add a PH_KIND",
                     ph_level.text + ph_level.header.file, (unsigned)object->id, name);
    if (!kind) return 0;
    ph_vec2 pos = ph_level.points[object->points.first].pos;
    ph_actor *actor = ph_spawn(kind, ph_vec_add(pos, standing_offset(kind, object)));
    actor->angle = (ph_angle)object->angle;
    actor->flip_x = object->flags & PH_OBJECT_FLIP_X;
    actor->flip_y = object->flags & PH_OBJECT_FLIP_Y;
    if (!kind->sprite && !kind->shapes.count && object->points.count == 1)
        actor->size = object->size;
    return actor->handle;
}

void ph_level_spawn(void) {
    ph_level_object *end = ph_level.objects + ph_level.header.count.objects;
    for (ph_level_object *object = ph_level.objects; object < end; object++)
        object->spawned = ph_level_spawn_object(object);
    /* Only now, since a property may name an actor that comes later. */
    for (const ph_level_object *object = ph_level.objects; object < end; object++)
        ph_level_set_properties(object);
}
