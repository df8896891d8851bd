#include "world/draw_guard.h"

#include "base/bytes.h"
#include "world/actors.h"
#include "world/scenes.h"

typedef struct comparison {
    const uint8_t *copy; /* NULL while the copy is being made */
    const char *hook, *owner;
} comparison;

/* The field that holds the byte at `offset`, looking inside the parts of an actor's record. */
static const char *field_at(const ph_type *type, uint32_t offset, bool is_record) {
    const ph_field *found = type->fields;
    PH_EACH_FIELD (field, type) {
        if (field->offset <= offset) found = field;
    }
    return is_record ? field_at(found->type, offset - found->offset, false) : found->name;
}

static void watch(comparison *with, const ph_type *type, const uint8_t *value, bool is_record) {
    if (!type) return;
    if (!with->copy) {
        ph_bytes_add(&ph_world.drawing.state_before, value, type->size);
        return;
    }
    if (!ph_same_bytes(with->copy, value, type->size)) {
        uint32_t offset = 0;
        while (with->copy[offset] == value[offset]) offset++;
        ph_fail("%s%s changed `%s` of %s%s; drawing must not change the game, so move that to a "
                "tick hook",
                with->hook, with->owner, field_at(type, offset, is_record),
                is_record ? "an actor of kind " : "", type->name);
    }
    with->copy += type->size;
}

static void watch_all(comparison with) {
    watch(&with, ph_game_fields_type(), ph_world.game_fields, false);
    watch(&with, ph_scene_fields_type(), ph_world.scene_fields, false);
    PH_EACH_RECORD (actor) watch(&with, &ph_actor_info(actor)->record, (uint8_t *)actor, true);
}

void ph_draw_guard_begin(void) {
    ph_world.drawing.state_before.count = 0;
    watch_all((comparison){0});
}

void ph_draw_guard_check(const char *hook, const char *owner) {
    if (ph_world.drawing.state_before.count)
        watch_all((comparison){ph_world.drawing.state_before.items, hook, owner});
}
