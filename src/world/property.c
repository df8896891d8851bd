#include "world/property.h"

#include "base/bytes.h"
#include "base/types.h"
#include "world/level_data.h"

#include <phosphor/actor.h>
#include <phosphor/color.h>
#include <phosphor/log.h>

const ph_field *ph_settable_field(int index) {
    PH_EACH_FIELD (field, PH_TYPE(ph_actor)) {
        if (field->flags & PH_FIELD_SETTABLE && index-- == 0) return field;
    }
    return NULL;
}

/** Copies what comes before the first dot into `word`, and gives what follows it, or NULL. */
static const char *take_word(const char *name, char *word, size_t size) {
    size_t length = 0;
    while (name[length] && name[length] != '.') length++;
    ph_format(word, size, "%.*s", (int)length, name);
    return name[length] ? name + length + 1 : NULL;
}

/** A field's own name comes before any other's former one. */
static const ph_field *field_named(const ph_type *type, const char *name) {
    const ph_field *renamed = NULL;
    PH_EACH_FIELD (field, type) {
        if (ph_id_of(field->name) == ph_id_of(name)) return field;
        if (!renamed && ph_field_was_named(field, name)) renamed = field;
    }
    return renamed;
}

static ph_property_target member_of(ph_property_target whole, const ph_field *field) {
    if (!field) return (ph_property_target){0};
    return (ph_property_target){field->type, whole.offset + field->offset, field->count,
                                whole.in_actor,
                                field->flags & PH_FIELD_LENGTH ? field[1].count : 0};
}

static ph_property_target element_of(ph_property_target array, const char *word) {
    uint32_t index = 0;
    const char *digit = word;
    for (; *digit >= '0' && *digit <= '9' && index < array.count; digit++)
        index = index * 10 + (uint32_t)(*digit - '0');
    if (digit == word || *digit || index >= array.count) return (ph_property_target){0};
    ph_property_target element = {array.type, array.offset + index * array.type->size, 1,
                                  array.in_actor, 0};
    return ph_row_of(array.type) ? member_of(element, ph_row_of(array.type)) : element;
}

ph_property_target ph_property_target_of(const ph_type *own, const char *name) {
    char word[64];
    name = take_word(name, word, sizeof word);
    ph_property_target to = member_of((ph_property_target){0}, field_named(own, word));
    for (int i = 0; !to.type && ph_settable_field(i); i++)
        if (ph_id_of(ph_settable_field(i)->name) == ph_id_of(word))
            to = member_of((ph_property_target){.in_actor = true}, ph_settable_field(i));
    while (to.type && name) {
        name = take_word(name, word, sizeof word);
        bool is_item = to.count == 1 && ph_is_bounded_list(to.type) && *word >= '0' && *word <= '9';
        if (is_item) to = member_of(to, &to.type->fields[1]);
        to = to.count > 1 || is_item ? element_of(to, word)
                                     : member_of(to, field_named(to.type, word));
    }
    return to;
}

bool ph_property_applies(const ph_type *own, const ph_level_property *property, const char *name) {
    if (property->role == PH_ROLE_PLAIN) return true;
    if (property->role == PH_ROLE_OPTIONAL) return ph_property_target_of(own, name).type;
    char word[64];
    take_word(name, word, sizeof word);
    ph_property_target whole = ph_property_target_of(own, word);
    bool takes_path = whole.type == PH_TYPE(ph_object_id) && whole.count == 1;
    return takes_path == (property->role == PH_ROLE_PATH);
}

ph_id ph_property_asset(const ph_level_property *property, const char *texts, const char *prefix) {
    const char *spelling = texts + property->spelling, *text = texts + property->text;
    if (!*spelling) return 0;
    size_t length = ph_text_length(prefix);
    bool has_prefix = ph_text_length(text) > length && ph_same_bytes(text, prefix, length);
    char whole[256];
    return ph_id_of(ph_format(whole, sizeof whole, "%s%s", has_prefix ? "" : prefix, spelling));
}

static const char *store_whole(const ph_level_property *property, const ph_type *type, void *at) {
    int64_t value = property->whole, range = (int64_t)1 << ph_min(8 * (int32_t)type->size, 33);
    int64_t least = type->meaning == PH_MEANS_SIGNED ? -range / 2 : 0;
    if (!property->is_number || property->fraction) return "a whole number of up to 32 bits";
    if (value < least || value >= least + range) return "a number that fits the field";
    ph_copy(at, &value, type->size);
    return NULL;
}

static const char *store_number(const ph_level_property *property, const ph_type *type, void *at) {
    int64_t number = ph_level_property_number(property);
    if (!property->is_number) return type->meaning == PH_MEANS_BOOL ? "a bool" : "a number";
    if (type->meaning == PH_MEANS_BOOL) {
        *(bool *)at = number != 0;
    } else if (type->meaning == PH_MEANS_ANGLE) {
        *(ph_angle *)at = (ph_angle)(number / 360);
    } else if (number < PH_FIX_MIN || number > PH_FIX_MAX) {
        return "from -32768 to 32767";
    } else if (type->meaning == PH_MEANS_FIX) {
        *(ph_fix *)at = (ph_fix)number;
    } else {
        *(ph_duration *)at = ph_milliseconds((int32_t)((number * 1000 + PH_ONE / 2) / PH_ONE));
    }
    return NULL;
}

static const char *store_text(const char *text, uint32_t size, char *at) {
    ph_fill(at, 0, size);
    ph_format(at, size, "%s", text);
    return ph_text_length(text) < size ? NULL : "shorter";
}

static const char *store_asset(const ph_property_value *value, const ph_type *type, ph_id *at) {
    ph_id id = ph_property_asset(value->property, value->texts, type->prefix ? type->prefix : "");
    bool is_file = type == PH_TYPE(ph_sprite_id) || type == PH_TYPE(ph_font_id) ||
                   type == PH_TYPE(ph_level_id) || type == PH_TYPE(ph_sound_id) ||
                   type == PH_TYPE(ph_music_id) || type == PH_TYPE(ph_data_id);
    bool is_blank = !value->texts[value->property->text];
    if (type == PH_TYPE(ph_string_id) && !is_blank) return "blank, or make the field a char array";
    if (is_file && (id ? !value->has_asset(id, value->context) : !is_blank))
        return "the name of an asset of the right sort";
    *at = id;
    return NULL;
}

static const char *store_from_object(const ph_property_value *value, const ph_type *type,
                                     void *at) {
    if (!value->property->is_number || value->property->fraction ||
        (value->property->whole && !value->object))
        return "an object of the level";
    if (!value->object) return NULL;
    if (type == PH_TYPE(ph_vec2)) {
        *(ph_vec2 *)at = value->object_pos;
    } else if (type == PH_TYPE(ph_object_id)) {
        *(ph_object_id *)at = value->object->id;
    } else {
        *(ph_handle *)at = value->object->spawned;
        if (!value->object->spawned) return "an object that spawns a kind";
    }
    return NULL;
}

const char *ph_property_store(const ph_property_value *value, ph_property_target to, void *at) {
    const ph_level_property *property = value->property;
    if (to.type->meaning == PH_MEANS_TEXT)
        return store_text(value->texts + property->text, to.count, at);
    if (to.count > 1) return "a list";
    if (to.most && (uint32_t)property->whole > to.most) return "no more than the list holds";
    if (property->type == PH_PROPERTY_FAR_OBJECT) {
        if (to.type != PH_TYPE(ph_object_id))
            return "an object of the level, or the field a ph_object_id";
        *(ph_object_id *)at = (ph_object_id)property->whole;
        return NULL;
    }
    if (to.type == PH_TYPE(ph_duration)) return store_number(property, to.type, at);
    if (to.type == PH_TYPE(ph_object_id) ||
        (to.type == PH_TYPE(ph_vec2) && property->type == PH_PROPERTY_OBJECT))
        return store_from_object(value, to.type, at);
    switch (to.type->meaning) {
    case PH_MEANS_SIGNED:
    case PH_MEANS_UNSIGNED: return store_whole(property, to.type, at);
    case PH_MEANS_BOOL:
    case PH_MEANS_FIX:
    case PH_MEANS_ANGLE: return store_number(property, to.type, at);
    case PH_MEANS_ID: return store_asset(value, to.type, at);
    case PH_MEANS_HANDLE: return store_from_object(value, to.type, at);
    case PH_MEANS_COLOR:
        /* The packer gives text such as "#ffc832" a colour's bits too. */
        if (property->type != PH_PROPERTY_COLOR && (property->is_number || !property->whole))
            return "a color";
        *(ph_color *)at = property->whole ? PH_RGB(property->whole) : 0;
        return NULL;
    default: return "a class with the field's members";
    }
}
