#include "world/stored.h"

#include "base/bytes.h"
#include "save/save.h"
#include "world/actors.h"
#include "world/anim.h"
#include "world/camera.h"
#include "world/contacts.h"
#include "world/fade.h"
#include "world/level.h"
#include "world/particles.h"
#include "world/scenes.h"
#include "world/snapshot.h"
#include "world/sound.h"

static const char purpose[] = "its state";

bool ph_state_fail(ph_state_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ph_format_list(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

/* Writing */

/* A byte stands in for fields that the game does not have. No struct has a counterpart for it. */
static void write_fields(ph_bytes *out, const ph_type *type, const void *value) {
    ph_serialize(out, type ? type : PH_TYPE(uint8_t), type ? value : "");
}

static void write_actors(ph_bytes *out) {
    const ph_kind_table *kinds = &ph_world.kinds;
    struct stored_kind {
        uint16_t place;
        ph_layout layout;
    } *stored = ph_reserve((size_t)kinds->count * sizeof *stored, purpose);
    uint32_t in_play = 0;
    for (int i = 0; i < kinds->count; i++)
        if (kinds->items[i].living) stored[i].place = (uint16_t)in_play++;
    ph_bytes_add(out, &in_play, 4);
    for (int i = 0; i < kinds->count; i++) {
        if (!kinds->items[i].living) continue;
        stored[i].layout = ph_layout_of(&kinds->items[i].record, false);
        ph_bytes_add(out, &kinds->items[i].name, 4);
        ph_write_description(out, &kinds->items[i].record);
    }
    ph_bytes_add(out, &(int32_t){ph_count(NULL)}, 4);
    PH_EACH (actor, NULL) {
        ph_bytes_add(out, &stored[actor->kind_index].place, 2);
        ph_write_data(out, &stored[actor->kind_index].layout, actor);
    }
    for (int i = 0; i < kinds->count; i++) ph_layout_release(&stored[i].layout);
    ph_release(stored);
}

void ph_world_write(ph_bytes *out) {
    ph_serialize(out, PH_TYPE(ph_run_state), &ph_world.run);
    write_fields(out, ph_game_fields_type(), ph_world.game_fields);
    ph_serialize(out, PH_TYPE(ph_scene_state), &ph_world.scene);
    write_fields(out, ph_scene_fields_type(), ph_world.scene_fields);
    write_actors(out);
}

/* Reading */

static bool damaged(ph_state_error *error) {
    return ph_state_fail(error, "the state is cut off or damaged");
}

bool ph_world_prepare(ph_state_error *error) {
    ph_world.current_scene = ph_scene_named(ph_world.run.scenes.current);
    if (!ph_world.current_scene) return ph_state_fail(error, "the scene is gone");
    if (ph_world.scene.handle_doublings > PH_MAX_HANDLE_DOUBLINGS) return damaged(error);
    ph_actors_clear();
    return true;
}

bool ph_world_read_actor(ph_reader *reader, ph_reader description, ph_kind_info *info,
                         ph_state_error *error) {
    if (!info) return ph_state_fail(error, "a kind that was in play is gone");
    ph_actor *actor = ph_actor_create(info, (ph_vec2){0, 0});
    ph_read_data(reader, description, &info->record, actor);
    bool has_free_slots = ph_world.actors.by_age.count < ph_world.actors.by_handle.count / 3 * 2;
    return (!reader->failed && has_free_slots && ph_actor_add(actor)) || damaged(error);
}

typedef struct described_kind {
    ph_kind_info *info;
    ph_reader description;
} described_kind;

static bool read_actors(ph_reader *reader, bool known_only, ph_state_error *error) {
    PH_ARRAY(described_kind) kinds = {0};
    for (uint32_t left = ph_read_unsigned(reader, 4); left > 0 && !reader->failed; left--) {
        described_kind *kind = PH_ARRAY_PUSH(&kinds, purpose);
        kind->info = ph_kind_info_named(ph_read_unsigned(reader, 4));
        kind->description = ph_read_description(reader);
    }
    bool good = true;
    for (uint32_t left = ph_read_unsigned(reader, 4); left > 0 && good; left--) {
        uint32_t place = ph_read_unsigned(reader, 2);
        if (reader->failed || place >= (uint32_t)kinds.count)
            good = damaged(error);
        else if (known_only && !kinds.items[place].info)
            ph_read_data(reader, kinds.items[place].description, NULL, NULL);
        else
            good = ph_world_read_actor(reader, kinds.items[place].description,
                                       kinds.items[place].info, error);
    }
    PH_ARRAY_RELEASE(&kinds);
    return good;
}

static bool read_world(const void *bytes, size_t size, bool known_only, ph_state_error *error) {
    ph_reader reader = ph_reader_of(bytes, size);
    ph_world_clear();
    ph_read_value(&reader, PH_TYPE(ph_run_state), &ph_world.run);
    ph_read_value(&reader, ph_game_fields_type(), ph_world.game_fields);
    ph_read_value(&reader, PH_TYPE(ph_scene_state), &ph_world.scene);
    if (reader.failed) return damaged(error);
    if (!ph_world_prepare(error)) return false;
    ph_read_value(&reader, ph_scene_fields_type(), ph_world.scene_fields);
    if (!read_actors(&reader, known_only, error)) return false;
    return (!reader.failed && reader.at == reader.end) || damaged(error);
}

bool ph_world_read(const void *bytes, size_t size, ph_state_error *error) {
    return read_world(bytes, size, false, error);
}

bool ph_world_read_known(const void *bytes, size_t size, ph_state_error *error) {
    return read_world(bytes, size, true, error);
}

/* Validating */

static void visit_run(ph_struct_visitor *visit, void *context) {
    ph_type_visit(PH_TYPE(ph_run_state), &ph_world.run, visit, context);
    if (ph_game_fields_type())
        ph_type_visit(ph_game_fields_type(), ph_world.game_fields, visit, context);
}

void ph_world_visit(ph_struct_visitor *visit, void *context) {
    visit_run(visit, context);
    ph_type_visit(PH_TYPE(ph_scene_state), &ph_world.scene, visit, context);
    if (ph_scene_fields_type())
        ph_type_visit(ph_scene_fields_type(), ph_world.scene_fields, visit, context);
    PH_EACH (actor, NULL) ph_type_visit(&ph_actor_info(actor)->record, actor, visit, context);
}

static void check_if_anim(void *all_valid, const ph_type *type, void *value) {
    if (type == PH_TYPE(ph_anim)) *(bool *)all_valid &= ph_anim_valid(value);
}

static const char *fault_in_run(void) {
    const ph_scene_change *change = &ph_world.run.scenes;
    if (!ph_world.current_scene ||
        ((change->next || change->wait) && !ph_scene_named(change->next)))
        return "the scene is gone";
    if (!ph_world_has_level(change->start_level)) return "the level is gone";
    if (change->wait < 0 || change->wait > change->fade || !ph_fade_valid())
        return "a fade has an impossible value";
    if (!ph_music_valid()) return "the music has an impossible value";
    return ph_saves_restored() ? NULL : "what the game had saved is damaged";
}

static const char *fault_in_scene(void) {
    if (!ph_world_has_level(ph_world.scene.level.id)) return "the level is gone";
    if (!ph_level_made_valid()) return "the level has an impossible size";
    if (ph_world.scene.age < 0) return "the scene has an impossible age";
    if (!ph_contacts_valid()) return "a contact names no actor, or is out of order";
    if (!ph_particles_validate()) return "a particle has an impossible value";
    if (!ph_camera_valid()) return "the camera has an impossible value";
    return ph_loops_validate() ? NULL : "a loop has an impossible value";
}

bool ph_world_validate(bool run_only, ph_state_error *error) {
    const char *fault = fault_in_run();
    if (!fault && !run_only) fault = fault_in_scene();
    if (fault) return ph_state_fail(error, "%s", fault);
    bool anims_valid = true;
    (run_only ? visit_run : ph_world_visit)(check_if_anim, &anims_valid);
    if (!anims_valid) return ph_state_fail(error, "an animation does not fit its sprite");
    PH_EACH (actor, NULL) {
        if (!run_only && !ph_actor_valid(actor))
            return ph_state_fail(error, "an actor of kind %s has an impossible value",
                                 ph_actor_kind(actor)->name);
    }
    return true;
}
