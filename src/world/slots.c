#include "world/slots.h"

#include "base/log.h"
#include "save/save.h"
#include "world/actors.h"
#include "world/anim.h"
#include "world/contacts.h"
#include "world/level.h"
#include "world/scenes.h"
#include "world/snapshot.h"
#include "world/sound.h"
#include "world/stored.h"

/* clang-format off */
PH_FIELDS(slot_heading,
    (ph_id, scene),
    (ph_level_id, level));

/* Which actor an object of the level spawned, for a reload that finds the object edited. */
PH_FIELDS(spawn,
    (uint32_t, object),
    (ph_handle, actor));
PH_LIST_TYPE(spawn_list, spawn);

PH_FIELDS(slot,
    (slot_heading, heading),
    (ph_placed_tile_list, tiles),
    (spawn_list, spawns),
    (ph_byte_list, state)); /* as stored.h has it */

PH_FIELDS(slot_start,
    (slot_heading, heading));
/* clang-format on */

static ph_run_state *const run = &ph_world.run;

bool ph_world_saved(const char *key) {
    slot_start start = {0};
    ph_store_get(ph_saves(), key, PH_TYPE(slot_start), &start);
    return ph_scene_named(start.heading.scene) && ph_world_has_level(start.heading.level);
}

static ph_slot_request request_for(const char *key, bool load) {
    ph_slot_request request = {.load = load};
    ph_store_check_key(key);
    ph_copy(request.key, key, ph_text_length(key));
    return request;
}

void ph_world_save(const char *key) {
    ph_require_ticking("ph_world_save");
    *PH_ARRAY_PUSH(&run->slot_requests, "its saves") = request_for(key, false);
}

bool ph_world_load(const char *key) {
    ph_require_ticking("ph_world_load");
    if (!ph_world_saved(key)) return false;
    *PH_ARRAY_PUSH(&run->slot_requests, "its saves") = request_for(key, true);
    return true;
}

static void slot_release(slot *saved) {
    PH_ARRAY_RELEASE(&saved->tiles);
    PH_ARRAY_RELEASE(&saved->spawns);
    PH_ARRAY_RELEASE(&saved->state);
}

static void list_spawns(spawn_list *spawns) {
    const ph_level_data *level = &ph_world.level;
    for (uint32_t i = 0; ph_level_current() && i < level->header.count.objects; i++)
        if (ph_actor_of(level->objects[i].spawned))
            *PH_ARRAY_PUSH(spawns, "its saves") =
                (spawn){level->objects[i].id, level->objects[i].spawned};
}

/* Both lists are in order of id. */
static void note_spawns(const spawn_list *spawns) {
    int32_t next = 0;
    for (uint32_t i = 0; i < ph_world.level.header.count.objects; i++) {
        ph_level_object *object = &ph_world.level.objects[i];
        while (next < spawns->count && spawns->items[next].object < object->id) next++;
        bool found = next < spawns->count && spawns->items[next].object == object->id;
        object->spawned = found ? spawns->items[next].actor : 0;
    }
}

/* A slot holds neither the other saves, nor a change of scene that the game has asked for. */
static void save(const char *key) {
    slot saved = {.heading = {run->scenes.current, ph_level_current()}};
    ph_run_state whole = *run;
    run->saved.count = run->slot_requests.count = 0;
    run->scenes = (ph_scene_change){.current = whole.scenes.current};
    if (whole.scenes.fade) run->fade = (ph_ramp){0};
    ph_world_write(&saved.state);
    *run = whole;
    ph_level_list_changes(&saved.tiles);
    list_spawns(&saved.spawns);
    ph_store_put(ph_saves(), key, PH_TYPE(slot), &saved);
    slot_release(&saved);
}

static void adapt_struct(void *unused, const ph_type *type, void *value) {
    (void)unused;
    if (type == PH_TYPE(ph_script)) ((ph_script *)value)->resume |= PH_RESUME_SAVED_;
    if (type == PH_TYPE(ph_anim) && !ph_anim_adapt(value)) *(ph_anim *)value = ph_anim_of(0);
}

/* Fits the state to this version of the game, whose kinds and assets may be others. */
static void adapt(void) {
    PH_EACH (actor, NULL) {
        const ph_kind *kind = ph_actor_kind(actor);
        if (!ph_anim_adapt(&actor->anim) || (kind->poses.count && !actor->anim.sprite))
            actor->anim = ph_anim_of(kind->sprite);
        if (kind->poses.count && actor->pose >= kind->poses.count) actor->pose = 0;
    }
    ph_world_visit(adapt_struct, NULL);
    ph_contacts_drop_unknown();
}

/* The player's hands, their other saves and the flags of this run stay as they are. */
static bool replace_state(const slot *saved, ph_state_error *error) {
    ph_run_state kept = *run;
    run->saved = (ph_bytes){0};
    bool good = ph_world_read_known(saved->state.items, (size_t)saved->state.count, error);
    PH_ARRAY_RELEASE(&run->saved);
    run->saved = kept.saved;
    ph_copy(&run->input, &kept.input, sizeof kept.input);
    run->scenes = (ph_scene_change){run->scenes.current, .start_level = kept.scenes.start_level};
    run->slot_requests.count = 0;
    run->quitting = kept.quitting;
    run->click = kept.click;
    run->moved = false;
    if (good) adapt();
    if (!good || !ph_world_validate(false, error)) return false;
    ph_world.scene.level.changes.count = 0;
    ph_world_restored();
    ph_level_make_changes(&saved->tiles);
    note_spawns(&saved->spawns);
    return true;
}

static void load(const char *key) {
    slot saved = {0};
    if (!ph_store_get(ph_saves(), key, PH_TYPE(slot), &saved)) return;
    void *before = ph_reserve(ph_world_snapshot_size(), "loading a saved world");
    ph_world_snapshot(before);
    ph_state_error error;
    if (replace_state(&saved, &error)) {
        ph_sound_stop_owned();
        ph_world.loads++;
    } else {
        ph_log(PH_LOG_WARNING, "the world that was saved as \"%s\" cannot be loaded: %s", key,
               error.text);
        ph_world_restore(before);
    }
    ph_release(before);
    slot_release(&saved);
}

void ph_slots_update(void) {
    if (!ph_world.current_scene) return;
    ph_slot_request last_load = {0};
    for (int32_t i = 0; i < run->slot_requests.count; i++) {
        ph_slot_request request = run->slot_requests.items[i];
        request.key[sizeof request.key - 1] = 0;
        if (request.load)
            last_load = request;
        else if (request.key[0])
            save(request.key);
    }
    run->slot_requests.count = 0;
    if (last_load.key[0]) load(last_load.key);
}
