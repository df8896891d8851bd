#include "world/kinds.h"

#include "base/bytes.h"
#include "world/registry.h"

enum { MOST_KINDS = 16000, PART_ALIGNMENT = 8 };

static ph_kind_table *const kinds = &ph_world.kinds;

static uint16_t *slot_of(const ph_kind *kind) {
    for (uint32_t at = (uint32_t)((uintptr_t)kind / 8) * 0x9e3779b1U >> 12;; at++) {
        uint16_t *slot = &kinds->by_address[at & kinds->by_address_mask];
        if (!*slot || kinds->items[*slot - 1].kind == kind) return slot;
    }
}

/* Adds a part to the end of the kind's record, and gives its offset. */
static uint32_t add_part(ph_kind_info *info, const char *name, const ph_type *type) {
    uint32_t offset = info->record.size;
    info->parts[info->record.field_count++] = (ph_field){name, type, offset, .count = 1};
    info->record.size += (uint32_t)ph_align(type->size, PART_ALIGNMENT);
    return offset;
}

static void describe(ph_kind_info *info, const ph_kind *kind) {
    *info = (ph_kind_info){.kind = kind,
                           .name = ph_id_of(kind->name),
                           .ladder = kind->body.ladder ? ph_id_of(kind->body.ladder) : 0,
                           .fields = kind->fields ? kind->fields : ph_own_fields(kind->own_fields),
                           .record = {kind->name, .fields = info->parts}};
    add_part(info, "actor", PH_TYPE(ph_actor));
    if (ph_kind_is_body(kind) || ph_kind_is_solid(kind))
        info->body_at = add_part(info, "body", PH_TYPE(ph_body));
    info->fields_at = info->fields ? add_part(info, "fields", info->fields) : info->record.size;
    info->hashed = ph_layout_of(&info->record, true);
    kinds->any_solid |= ph_kind_is_solid(kind);
    kinds->any_leave_hook |= kind->leave != NULL;
    kinds->any_draw_hook |= kind->draw || kind->draw_lights;
}

static const char *mistake_in(const ph_kind *kind) {
    const ph_body_def *body = &kind->body;
    bool wants_body = body->box.form || body->gravity || body->max_fall || body->step ||
                      body->corner || body->jump_grace || body->jump_buffer || body->crushed ||
                      body->bounce || body->keep_from || body->ladder;
    if (wants_body && !ph_body_box_valid(&body->box))
        return "its body needs a box with a width and a height, such as .box = PH_BOX_SHAPE(-4, "
               "-12, 8, 12)";
    if (body->max_fall < 0 || body->corner < 0 || body->jump_grace < 0 || body->jump_buffer < 0 ||
        body->bounce < 0)
        return "its body's max_fall, corner, bounce, jump_grace and jump_buffer cannot be negative";
    if ((ph_kind_is_solid(kind) || kind->solid.one_way) && !ph_body_box_valid(&kind->solid.box))
        return "its solid needs a box with a width and a height, such as .box = PH_BOX_SHAPE(-16, "
               "0, 32, 8)";
    for (int i = 0; i < kind->shapes.count; i++)
        if (!ph_shape_valid(&kind->shapes.list[i]))
            return "one of its shapes has a negative or huge size; correct it";
    return NULL;
}

bool ph_kinds_start(void) {
    int count = ph_registered_count(ph_registry.kinds);
    if (count > MOST_KINDS) ph_fail("a game has at most %d kinds", MOST_KINDS);
    uint32_t mask = 1;
    while (mask < (uint32_t)count * 2) mask = mask * 2 + 1;
    *kinds = (ph_kind_table){.items = ph_reserve((size_t)count * sizeof *kinds->items, "its kinds"),
                             .by_address = ph_reserve((mask + 1) * sizeof(uint16_t), "its kinds"),
                             .by_address_mask = mask};
    for (const ph_registration *each = ph_registry.kinds; each; each = each->next) {
        const ph_kind *kind = each->definition;
        if (mistake_in(kind)) {
            ph_log(PH_LOG_ERROR, "kind %s: %s", kind->name, mistake_in(kind));
            return false;
        }
        describe(&kinds->items[kinds->count++], kind);
        *slot_of(kind) = (uint16_t)kinds->count;
    }
    return true;
}

ph_in_play ph_kinds_in_play(void) {
    ph_in_play found = {0};
    for (const ph_kind_info *info = kinds->items; info < kinds->items + kinds->count; info++) {
        if (!info->living) continue;
        found.bodies |= ph_kind_is_body(info->kind);
        found.stopped_by_walls |= info->kind->stopped_by_walls;
        found.kept_from |= info->kind->body.keep_from;
    }
    return found;
}

ph_kind_info *ph_kind_info_of(const ph_kind *kind) {
    int number = *slot_of(kind);
    if (!number) ph_fail("a kind is NULL or was not made by PH_KIND; pass one such as &ship_kind");
    return &kinds->items[number - 1];
}

ph_kind_info *ph_kind_info_named(ph_id name) {
    for (int i = 0; i < kinds->count; i++)
        if (kinds->items[i].name == name) return &kinds->items[i];
    return NULL;
}

const ph_kind *ph_kind_named(const char *name) {
    const ph_kind_info *info = ph_kind_info_named(ph_id_of(name));
    return info ? info->kind : NULL;
}

const ph_kind *ph_kind_of(const ph_actor *actor) {
    ph_require_actor(actor, "ph_kind_of");
    return ph_actor_kind(actor);
}

void *ph_state_of_(const ph_actor *actor, const ph_type *type) {
    ph_require_actor(actor, "PH_STATE");
    const ph_kind_info *info = ph_actor_info(actor);
    if (!ph_type_fits(info->fields, type))
        ph_fail("PH_STATE asked for a %s, and an actor of kind %s has %s; check ph_kind_of first, "
                "or give the kind .fields = PH_TYPE(%s)",
                type->name, info->kind->name, info->fields ? info->fields->name : "no state",
                type->name);
    return ph_actor_fields(actor);
}
