#define PH_DEFINE_TABLES_
#include "base/types.h"

#include <phosphor.h>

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
PLAIN(ph_tile, PH_MEANS_UNSIGNED);
PLAIN(ph_action, PH_MEANS_SIGNED);
PLAIN(ph_button, PH_MEANS_SIGNED);
PLAIN(ph_side, PH_MEANS_SIGNED);
PLAIN(ph_curve, PH_MEANS_SIGNED);
PLAIN(ph_form, PH_MEANS_SIGNED);
PLAIN(ph_blend, PH_MEANS_SIGNED);
PLAIN(ph_easing, PH_MEANS_SIGNED);
PLAIN(ph_bus, PH_MEANS_SIGNED);
PLAIN(ph_alignment, PH_MEANS_SIGNED);
PLAIN(ph_log_level, PH_MEANS_SIGNED);
ID(ph_id, "");
ID(ph_sprite_id, "SPRITE_");
ID(ph_anim_id, "ANIM_");
ID(ph_event_id, "EVENT_");
ID(ph_shape_id, "SHAPE_");
ID(ph_font_id, "FONT_");
ID(ph_level_id, "LEVEL_");
ID(ph_sound_id, "SOUND_");
ID(ph_music_id, "MUSIC_");
ID(ph_data_id, "DATA_");
ID(ph_kind_id, "");
ID(ph_string_id, "");

_Static_assert(sizeof(int) == 4 && sizeof(bool) == 1, "fields have one size on every target");

/* These structs have no padding, and a test holds each table to all of their bytes. */
const ph_type ph_type_ph_vec2 = PH_TABLE(ph_vec2, (ph_fix, x), (ph_fix, y));
const ph_type ph_type_ph_point = PH_TABLE(ph_point, (int32_t, x), (int32_t, y));
const ph_type ph_type_ph_rect =
    PH_TABLE(ph_rect, (int32_t, x), (int32_t, y), (int32_t, width), (int32_t, height));
const ph_type ph_type_ph_timer = PH_TABLE(ph_timer, (int64_t, parts));
const ph_type ph_type_ph_duration = PH_TABLE(ph_duration, (int64_t, parts));
const ph_type ph_type_ph_stream = PH_TABLE(ph_stream, (uint32_t, counter), (uint32_t, key));
const ph_type ph_type_ph_shape =
    PH_TABLE(ph_shape, (uint32_t, form), (ph_shape_id, name), (ph_vec2, a), (ph_vec2, b));
const ph_type ph_type_ph_bounds =
    PH_TABLE(ph_bounds, (ph_fix, left), (ph_fix, top), (ph_fix, right), (ph_fix, bottom));

/* Resume points are numbered by the compiler, so an edit elsewhere in a file can change them. */
const ph_type ph_type_ph_script =
    PH_TABLE(ph_script, (int32_t, wait), (int32_t, resume, PH_UNHASHED_));

static void visit_each(const ph_type *type, uint8_t *items, uint32_t count,
                       ph_struct_visitor *visit, void *context) {
    if (type->meaning != PH_MEANS_STRUCT && type->meaning != PH_MEANS_LIST) return;
    for (; count > 0; count--, items += type->size) ph_type_visit(type, items, visit, context);
}

void ph_type_visit(const ph_type *type, void *value, ph_struct_visitor *visit, void *context) {
    const ph_array *list = value;
    if (type->meaning == PH_MEANS_LIST)
        visit_each(type->item, list->items, (uint32_t)list->count, visit, context);
    PH_EACH_FIELD (field, type)
        visit_each(field->type, (uint8_t *)value + field->offset, field->count, visit, context);
    if (type->meaning == PH_MEANS_STRUCT) visit(context, type, value);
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
