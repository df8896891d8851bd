#include "base/types.h"

#include "base/bytes.h"
#include "base/hash.h"

#include <phosphor/actor.h>
#include <phosphor/color.h>
#include <phosphor/random.h>

#define PLAIN(type, means)                                                                         \
    const ph_type ph_type_##type = {.name = #type, .size = sizeof(type), .meaning = (means)}
#define ID(type, spelling)                                                                         \
    const ph_type ph_type_##type = {                                                               \
        .name = #type, .size = sizeof(type), .meaning = PH_MEANS_ID, .prefix = (spelling)}

PLAIN(_Bool, PH_MEANS_BOOL);
PLAIN(char, PH_MEANS_TEXT);
PLAIN(int, PH_MEANS_SIGNED);
PLAIN(int8_t, PH_MEANS_SIGNED);
PLAIN(int16_t, PH_MEANS_SIGNED);
PLAIN(int32_t, PH_MEANS_SIGNED);
PLAIN(int64_t, PH_MEANS_SIGNED);
PLAIN(uint8_t, PH_MEANS_UNSIGNED);
PLAIN(uint16_t, PH_MEANS_UNSIGNED);
PLAIN(uint32_t, PH_MEANS_UNSIGNED);
PLAIN(uint64_t, PH_MEANS_UNSIGNED);
PLAIN(ph_fix, PH_MEANS_FIX);
PLAIN(ph_angle, PH_MEANS_ANGLE);
PLAIN(ph_color, PH_MEANS_COLOR);
PLAIN(ph_handle, PH_MEANS_HANDLE);
ID(ph_id, "");
ID(ph_sprite_id, "SPRITE_");
ID(ph_anim_id, "ANIM_");
ID(ph_event_id, "EVENT_");
ID(ph_shape_id, "SHAPE_");
ID(ph_font_id, "FONT_");
ID(ph_level_id, "LEVEL_");
ID(ph_sound_id, "SOUND_");
ID(ph_music_id, "MUSIC_");

_Static_assert(sizeof(int) == 4 && sizeof(bool) == 1, "fields have one size on every target");

const ph_type ph_type_ph_vec2 = PH_WHOLE_TABLE(ph_vec2, (ph_fix, x), (ph_fix, y));
const ph_type ph_type_ph_timer = PH_WHOLE_TABLE(ph_timer, (int64_t, parts));
const ph_type ph_type_ph_duration = PH_WHOLE_TABLE(ph_duration, (int64_t, parts));
const ph_type ph_type_ph_stream = PH_WHOLE_TABLE(ph_stream, (uint32_t, counter), (uint32_t, key));
const ph_type ph_type_ph_shape =
    PH_WHOLE_TABLE(ph_shape, (uint32_t, form), (ph_shape_id, name), (ph_vec2, a), (ph_vec2, b));

/* Resume points are numbered by the compiler, so they are left out. */
const ph_type ph_type_ph_script = PH_TABLE(ph_script, (int32_t, wait));

/* A number of up to four bytes is one word, and one of eight is two. */
static inline uint32_t hash_numbers(uint32_t hash, const uint8_t *at, uint32_t size,
                                    uint32_t count) {
    const uint8_t *end = at + size * count;
    if (size == 1)
        for (; at < end; at++) hash = ph_hash_word(hash, *at);
    else if (size == 2)
        for (; at < end; at += 2) hash = ph_hash_word(hash, at[0] | (uint32_t)at[1] << 8);
    else
        for (uint32_t word = 0; at < end; at += sizeof word) {
            ph_copy(&word, at, sizeof word);
            hash = ph_hash_word(hash, word);
        }
    return hash;
}

uint32_t ph_type_hash_each(uint32_t hash, const ph_type *type, const void *values, uint32_t count) {
    const uint8_t *item = values;
    if (type->meaning != PH_MEANS_STRUCT) return hash_numbers(hash, item, type->size, count);
    const ph_field *end = type->fields + type->field_count;
    for (; count > 0; count--, item += type->size)
        for (const ph_field *field = type->fields; field < end; field++) {
            const ph_type *inner = field->type;
            hash = inner->meaning == PH_MEANS_STRUCT
                       ? ph_type_hash_each(hash, inner, item + field->offset, field->count)
                       : hash_numbers(hash, item + field->offset, inner->size, field->count);
        }
    return hash;
}

uint32_t ph_type_weight(const ph_type *type) {
    uint32_t weight = type->meaning == PH_MEANS_STRUCT ? 0 : type->size;
    for (int i = 0; i < type->field_count; i++)
        weight += type->fields[i].count * ph_type_weight(type->fields[i].type);
    return weight;
}

bool ph_field_was_named(const ph_field *field, const char *name) {
    for (const char *at = field->former_names; at && *at; at += *at == ',') {
        char former[128];
        size_t length = 0;
        for (; *at && *at != ','; at++)
            if (length < sizeof former - 1) former[length++] = *at;
        former[length] = '\0';
        if (ph_id_of(former) == ph_id_of(name)) return true;
    }
    return false;
}

bool ph_type_same(const ph_type *a, const ph_type *b) {
    return a == b || (a && b && a->size == b->size && ph_text_compare(a->name, b->name) == 0);
}
