#include "platform/live/describe.h"

#include "base/types.h"
#include "runtime/game.h"
#include "world/kinds.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 96 };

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
    uint64_t bits = ph_widen(value, type->size, false);
    long long whole = (long long)ph_widen(value, type->size, true);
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
        ph_format(text, sizeof text, "%s%s", name, ph_row_of(field->type) ? "" : ".");
        for (int n = 0; n < field->type->field_count; n++)
            describe_field(to, text, &field->type->fields[n], value, own);
    }
}

/* Leaves out the fields that have their usual values. Those of `pos`, `vel` and `age` are values
 * that no actor has, so that these are always shown. */
static void describe_unusual(ph_description *to, const char *prefix, const ph_type *type,
                             const void *value) {
    static const ph_actor usual = {.scale = PH_ONE,
                                   .pos = {PH_FIX_MIN, PH_FIX_MIN},
                                   .vel = {PH_FIX_MIN, PH_FIX_MIN},
                                   .age = -1};
    static const ph_body usual_body;
    const char *plain =
        type == PH_TYPE(ph_actor) ? (const char *)&usual : (const char *)&usual_body;
    PH_EACH_FIELD (field, type) {
        if (!(field->flags & PH_FIELD_INTERNAL) &&
            memcmp((const char *)value + field->offset, plain + field->offset,
                   (size_t)field->count * field->type->size) != 0)
            describe_field(to, prefix, field, value, false);
    }
}

void ph_describe_actor(ph_description *to, const ph_actor *actor) {
    const ph_kind_info *info = ph_actor_info(actor);
    for (int i = 0; info->fields && i < info->fields->field_count; i++)
        describe_field(to, "", &info->fields->fields[i], ph_actor_fields(actor), true);
    describe_unusual(to, "", PH_TYPE(ph_actor), actor);
    if (info->body_at) describe_unusual(to, "body.", PH_TYPE(ph_body), ph_actor_body(actor));
}
