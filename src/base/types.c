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

const ph_type ph_type_ph_vec2 = PH_TABLE(ph_vec2, (ph_fix, x), (ph_fix, y));
const ph_type ph_type_ph_timer = PH_TABLE(ph_timer, (int64_t, parts));
const ph_type ph_type_ph_duration = PH_TABLE(ph_duration, (int64_t, parts));
const ph_type ph_type_ph_stream = PH_TABLE(ph_stream, (uint32_t, counter), (uint32_t, key));
const ph_type ph_type_ph_shape =
    PH_TABLE(ph_shape, (uint32_t, form), (ph_shape_id, name), (ph_vec2, a), (ph_vec2, b));

/* Resume points are numbered by the compiler, so they are left out. */
const ph_type ph_type_ph_script = PH_TABLE(ph_script, (int32_t, wait));

uint32_t ph_type_hash(uint32_t hash, const ph_type *type, const void *value) {
    if (type->meaning != PH_MEANS_STRUCT) {
        const uint8_t *bytes = value;
        uint32_t words[2] = {bytes[0], 0};
        if (type->size == 2) words[0] |= (uint32_t)bytes[1] << 8;
        if (type->size >= 4) ph_copy(&words[0], bytes, 4);
        if (type->size < 8) return ph_hash_word(hash, words[0]);
        ph_copy(&words[1], bytes + 4, 4);
        return ph_hash_word(ph_hash_word(hash, words[0]), words[1]);
    }
    for (const ph_field *field = type->fields; field < type->fields + type->field_count; field++) {
        const uint8_t *item = (const uint8_t *)value + field->offset;
        for (uint32_t left = field->count; left > 0; left--, item += field->type->size)
            hash = ph_type_hash(hash, field->type, item);
    }
    return hash;
}

uint32_t ph_type_weight(const ph_type *type) {
    uint32_t weight = type->meaning == PH_MEANS_STRUCT ? 0 : type->size;
    for (int i = 0; i < type->field_count; i++)
        weight += type->fields[i].count * ph_type_weight(type->fields[i].type);
    return weight;
}

bool ph_type_same(const ph_type *a, const ph_type *b) {
    return a == b || (a && b && a->size == b->size && ph_text_compare(a->name, b->name) == 0);
}
