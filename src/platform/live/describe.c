#include "platform/live/describe.h"

#include "runtime/game.h"
#include "world/kinds.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 96 };

static const ph_type always = PH_TABLE(ph_actor, (ph_vec2, pos), (ph_vec2, vel), (int32_t, age));
static const ph_type unless_zero = PH_TABLE(
    ph_actor, (int32_t, health), (int32_t, damage), (uint32_t, group), (uint32_t, mask),
    (ph_anim, anim), (ph_script, script), (ph_vec2, size), (ph_fix, scale), (ph_fix, transparency),
    (ph_angle, angle), (int8_t, layer), (uint8_t, pierce), (uint8_t, pose), (bool, flip_x),
    (bool, flip_y), (bool, hidden), (uint16_t, invulnerable));
static const ph_type body =
    PH_TABLE(ph_body, (bool, grounded), (uint8_t, hit), (bool, stuck), (ph_handle, floor));

static double number_of(ph_fix value) {
    return (double)value / PH_ONE;
}

static void spell_id(char *text, ph_id id) {
    const ph_chunk *chunk = ph_pack_find(&ph_running.pack, id, 0);
    if (chunk || !id)
        snprintf(text, TEXT_SIZE, "%s", id ? ph_pack_name(&ph_running.pack, chunk) : "none");
    else
        snprintf(text, TEXT_SIZE, "0x%08x", (unsigned)id);
}

static void spell_handle(char *text, ph_handle handle) {
    const ph_actor *actor = ph_actor_of(handle);
    if (handle)
        snprintf(text, TEXT_SIZE, "%s #%u", actor ? ph_kind_of(actor)->name : "dead",
                 (unsigned)handle);
    else
        snprintf(text, TEXT_SIZE, "none");
}

static void spell_plain(char *text, const ph_type *type, const void *value) {
    uint64_t bits = 0, sign = (uint64_t)1 << (8 * type->size - 1);
    memcpy(&bits, value, type->size);
    long long whole = (long long)((bits ^ sign) - sign);
    switch (type->meaning) {
    case PH_MEANS_BOOL: snprintf(text, TEXT_SIZE, "%s", bits ? "true" : "false"); break;
    case PH_MEANS_SIGNED: snprintf(text, TEXT_SIZE, "%lld", whole); break;
    case PH_MEANS_FIX: snprintf(text, TEXT_SIZE, "%.5g", number_of((ph_fix)whole)); break;
    case PH_MEANS_ANGLE: snprintf(text, TEXT_SIZE, "%.4g°", number_of((ph_fix)bits) * 360); break;
    case PH_MEANS_COLOR:
        snprintf(text, TEXT_SIZE, bits ? "#%06x" : "none", (unsigned)bits & 0xffffff);
        break;
    case PH_MEANS_HANDLE: spell_handle(text, (ph_handle)bits); break;
    case PH_MEANS_ID: spell_id(text, (ph_id)bits); break;
    default: snprintf(text, TEXT_SIZE, "%llu", (unsigned long long)bits); break;
    }
}

/* False for a struct that takes a line for each of its fields. */
static bool spell(char *text, const ph_type *type, const void *value) {
    const ph_vec2 *vector = value;
    const ph_script *script = value;
    const ph_anim *anim = value;
    if (type->meaning != PH_MEANS_STRUCT) {
        spell_plain(text, type, value);
    } else if (type == PH_TYPE(ph_vec2)) {
        snprintf(text, TEXT_SIZE, "%.5g, %.5g", number_of(vector->x), number_of(vector->y));
    } else if (type == PH_TYPE(ph_timer) || type == PH_TYPE(ph_duration)) {
        snprintf(text, TEXT_SIZE, "%.3f s",
                 (double)*(const int64_t *)value / (double)ph_milliseconds(1000).parts);
    } else if (type == PH_TYPE(ph_script)) {
        snprintf(text, TEXT_SIZE, ph_script_finished(script) ? "finished" : "waits %d",
                 (int)script->wait + 1);
    } else if (type == PH_TYPE(ph_anim)) {
        spell_id(text, anim->sprite);
        snprintf(text + strlen(text), TEXT_SIZE - strlen(text), " %d", anim->frame);
    } else {
        return false;
    }
    return true;
}

static void describe_field(ph_description *to, const char *prefix, const ph_field *field,
                           const void *owner, bool own) {
    const char *value = (const char *)owner + field->offset;
    char name[TEXT_SIZE], text[TEXT_SIZE];
    ph_format(name, sizeof name, "%s%s", prefix, field->name);
    if (field->type->meaning == PH_MEANS_TEXT) {
        snprintf(text, sizeof text, "\"%.*s\"", (int)field->count, value);
        to->line(to, name, text, own);
        return;
    }
    for (uint32_t i = 0; i < field->count; i++, value += field->type->size) {
        if (field->count > 1)
            ph_format(name, sizeof name, "%s%s[%u]", prefix, field->name, (unsigned)i);
        if (spell(text, field->type, value)) {
            to->line(to, name, text, own);
            continue;
        }
        ph_format(text, sizeof text, "%s.", name);
        for (int n = 0; n < field->type->field_count; n++)
            describe_field(to, text, &field->type->fields[n], value, own);
    }
}

static void describe_used(ph_description *to, const char *prefix, const ph_type *type,
                          const void *value) {
    for (const ph_field *field = type->fields; field < type->fields + type->field_count; field++) {
        const uint8_t *bytes = (const uint8_t *)value + field->offset;
        uint32_t zeros = 0, size = field->count * field->type->size;
        while (zeros < size && bytes[zeros] == 0) zeros++;
        if (zeros < size) describe_field(to, prefix, field, value, false);
    }
}

void ph_describe_actor(ph_description *to, const ph_actor *actor) {
    const ph_kind_layout *layout = &ph_kinds[actor->kind_index];
    for (int i = 0; layout->type && i < layout->type->field_count; i++)
        describe_field(to, "", &layout->type->fields[i], (const uint8_t *)actor + layout->state_at,
                       true);
    for (int i = 0; i < always.field_count; i++)
        describe_field(to, "", &always.fields[i], actor, false);
    describe_used(to, "", &unless_zero, actor);
    if (layout->body_at) describe_used(to, "body.", &body, ph_actor_body(actor));
}
