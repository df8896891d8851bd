/* Carries a run from one version of the game to the next. Each version is a whole program with a
 * memory of its own, so the run crosses as bytes:
 *
 *     heading | a kind_note for each kind | for each object of the level, its actor | state
 *
 * Both programs have the same engine, so only the state needs to describe itself. */
#include "playground.h"

#include "platform/live/reload/defaults.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "runtime/tick.h"
#include "world/anim.h"
#include "world/contacts.h"
#include "world/level.h"
#include "world/scenes.h"
#include "world/snapshot.h"
#include "world/stored.h"

typedef struct heading {
    uint32_t tick, kind_count, object_count, state_size;
    ph_level_id level;
} heading;

typedef struct kind_note {
    ph_kind kind;
    char name[128];
} kind_note;

static uint32_t object_count(void) {
    return ph_level_current() ? ph_world.level.header.count.objects : 0;
}

/* The pause screen is part of the run, so it would cross too, and hide each edit. */
void playground_play_on_when_away(void) {
    ph_engine_play_on_when_away();
}

const ph_bytes *playground_hand_over(void) {
    static ph_bytes out;
    ph_bytes *state = &ph_world.scratch;
    out.count = state->count = 0;
    ph_world_write(state);
    heading head = {ph_running.ticks, (uint32_t)ph_world.kinds.count, object_count(),
                    (uint32_t)state->count, ph_level_current()};
    ph_bytes_add(&out, &head, sizeof head);
    for (uint32_t i = 0; i < head.kind_count; i++) {
        kind_note note = {.kind = *ph_world.kinds.items[i].kind};
        ph_format(note.name, sizeof note.name, "%s", note.kind.name);
        ph_bytes_add(&out, &note, sizeof note);
    }
    for (uint32_t i = 0; i < head.object_count; i++)
        ph_bytes_add(&out, &ph_world.level.objects[i].spawned, sizeof(ph_handle));
    ph_bytes_add(&out, state->items, head.state_size);
    return &out;
}

static void adapt(void *restart_scripts, const ph_type *type, void *value) {
    if (type == PH_TYPE(ph_anim)) ph_anim_adapt(value);
    if (type != PH_TYPE(ph_script) || ph_script_finished(value)) return;
    if (*(bool *)restart_scripts)
        ph_script_restart(value);
    else
        ((ph_script *)value)->resume |= PH_RESUME_SAVED_;
}

static void follow_defaults(kind_note *notes, uint32_t count) {
    for (kind_note *note = notes; note < notes + count; note++) {
        note->kind.name = note->name;
        ph_defaults_follow(&(ph_kind_notes){&note->kind, 1});
    }
}

playground_kept playground_take_over(uint8_t *bytes, bool restart_scripts) {
    heading *head = (heading *)bytes;
    kind_note *notes = (kind_note *)(head + 1);
    const ph_handle *spawned = (const ph_handle *)(notes + head->kind_count);
    ph_state_error error;
    bool whole = ph_world_read_known(spawned + head->object_count, head->state_size, &error);
    ph_world_visit(adapt, &restart_scripts);
    if (whole) ph_contacts_drop_unknown();
    ph_running.ticks = head->tick;
    if (whole && ph_world_validate(false, &error)) {
        ph_world_restored();
        for (uint32_t i = 0; i < head->object_count && i < object_count(); i++)
            ph_world.level.objects[i].spawned = spawned[i];
        follow_defaults(notes, head->kind_count);
        return KEPT_ALL;
    }
    if (!ph_world_validate(true, &error)) return KEPT_NOTHING;
    /* A scene that opens its level in `start` will do so again. */
    ph_restart_scene(ph_scene_current()->level ? head->level : 0);
    return KEPT_ALL_BUT_THE_SCENE;
}
