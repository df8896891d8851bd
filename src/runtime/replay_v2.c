/* Version 2 of the replay stored its state as data with no descriptions, each block after a hash of
 * its layout. The tables here are those missing descriptions, under today's names, so the
 * serializer does the converting. They describe stored files, and must never change.
 *
 * The game's own fields are described by today's tables, and so have to match the stored hash.
 */
#include "runtime/replay_v2.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "world/actors.h"
#include "world/scenes.h"
#include "world/snapshot.h"

/* clang-format off */
PH_FIELDS(v2_anim, (int64_t, left), (ph_sprite_id, sprite), (ph_anim_id, range), (uint16_t, frame),
          (uint16_t, step), (uint16_t, flicker), (uint8_t, flicker_every), (bool, finished));
PH_FIELDS(v2_menu, (int32_t, selected), (int32_t, top), (int32_t, held_ticks), (int32_t, mouse_x),
          (int32_t, mouse_y), (bool, seen_mouse));

PH_FIELDS(v2_input, (uint32_t, held), (int8_t, stick_x), (int8_t, stick_y), (int16_t, mouse_x),
          (int16_t, mouse_y));
PH_FIELDS(v2_input_state, (uint32_t, hash), (v2_input, now), (uint32_t, held_before),
          (uint32_t, really_held), (uint32_t, really_pressed));
PH_FIELDS(v2_ramp, (ph_color, color), (ph_fix, from), (ph_fix, to), (int32_t, age), (int32_t, length));
PH_FIELDS(v2_music, (uint32_t, hash), (ph_music_id, id), (uint32_t, fade), (bool, once));
PH_FIELDS(v2_scenes, (ph_id, current), (ph_id, next), (int32_t, fade), (int32_t, wait),
          (ph_level_id, start_level));
PH_FIELDS(v2_run, (uint32_t, hash), (ph_stream, play), (ph_stream, looks), (bool, quitting),
          (bool, moved), (v2_input_state, input), (uint32_t, fade_hash), (v2_ramp, fade),
          (v2_ramp, flash), (uint32_t, handle_hash), (ph_handle, last_handle), (uint32_t, saved_hash),
          (ph_byte_list, saved), (v2_music, music), (v2_scenes, scenes));

PH_FIELDS(v2_actor, (ph_script, script), (v2_anim, anim), (ph_vec2, pos), (ph_vec2, vel),
          (ph_vec2, size), (int32_t, health), (int32_t, damage), (uint32_t, group), (uint32_t, mask),
          (ph_fix, scale), (ph_fix, transparency), (ph_angle, angle), (int8_t, layer),
          (uint8_t, pierce), (uint8_t, pose), (bool, flip_x), (bool, flip_y), (bool, hidden),
          (uint8_t, flash), (uint8_t, hits), (uint16_t, invulnerable), (int32_t, age),
          (ph_handle, handle), (ph_vec2, previous), (ph_vec2, moved_from));
PH_FIELDS(v2_body, (ph_bounds, box), (uint8_t, hit), (bool, grounded), (bool, landed), (bool, jumped),
          (bool, crushed), (bool, stuck), (bool, asleep), (bool, dropping), (ph_handle, met, 4),
          (ph_handle, floor), (ph_handle, drop_solid), (ph_fix, drop_line), (ph_fix, jump_speed),
          (uint16_t, jump_wait), (uint16_t, grace), (ph_vec2, placed), (ph_bounds, solid_box));

PH_FIELDS(v2_contact, (ph_handle, handle, 2), (bool, struck, 2), (bool, touching));
PH_LIST_TYPE(v2_contacts, v2_contact);
PH_FIELDS(v2_particle, (ph_vec2, pos), (ph_vec2, vel), (ph_fix, gravity), (ph_fix, drag),
          (ph_color, colors, 4), (ph_sprite_id, sprite), (uint16_t, age), (uint16_t, life),
          (uint16_t, looks), (uint16_t, size));
PH_LIST_TYPE(v2_particles, v2_particle);
PH_FIELDS(v2_change, (uint32_t, cell), (uint16_t, tile), (uint16_t, replaced));
PH_LIST_TYPE(v2_changes, v2_change);
PH_FIELDS(v2_level, (uint32_t, hash), (ph_level_id, id), (uint32_t, age), (uint32_t, changes_hash),
          (v2_changes, changes));
PH_FIELDS(v2_style, (ph_vec2, dead_zone), (ph_vec2, look_ahead), (ph_vec2, offset), (int32_t, lag));
PH_FIELDS(v2_axis, (ph_fix, focus), (ph_fix, lead), (int32_t, heading));
PH_FIELDS(v2_shake, (ph_fix, pixels), (int32_t, length), (int32_t, left));
PH_FIELDS(v2_camera, (uint32_t, hash), (ph_vec2, corner), (ph_vec2, rested), (ph_vec2, previous),
          (ph_handle, target), (v2_style, style), (v2_axis, across), (v2_axis, down),
          (ph_vec2, limit_corner), (ph_vec2, limit_size), (v2_shake, shake), (bool, cut));
PH_FIELDS(v2_loop, (ph_sound_id, id), (ph_handle, owner), (ph_fix, volume), (ph_fix, pitch),
          (ph_fix, pan), (int32_t, priority), (ph_vec2, at));
PH_LIST_TYPE(v2_loops, v2_loop);
PH_FIELDS(v2_scene, (uint32_t, contacts_hash), (v2_contacts, contacts), (uint32_t, particles_hash),
          (v2_particles, particles), (v2_level, level), (v2_camera, camera), (uint32_t, loops_hash),
          (v2_loops, loops), (uint32_t, hash), (ph_script, script), (int32_t, age), (bool, frozen));

PH_FIELDS(v2_pause, (uint32_t, hash), (v2_menu, menu), (bool, open), (bool, was_frozen));
/* clang-format on */

static const ph_type *as_stored(const ph_type *type) {
    return type == PH_TYPE(ph_actor)   ? PH_TYPE(v2_actor)
           : type == PH_TYPE(ph_body)  ? PH_TYPE(v2_body)
           : type == PH_TYPE(ph_anim)  ? PH_TYPE(v2_anim)
           : type == PH_TYPE(ph_input) ? PH_TYPE(v2_input)
           : type == PH_TYPE(ph_menu)  ? PH_TYPE(v2_menu)
                                       : type;
}

static uint32_t layout_hash(const ph_type *type) {
    if (!type) return 0;
    uint32_t hash = type->meaning == PH_MEANS_STRUCT ? PH_HASH_START : ph_id_of(type->name);
    PH_EACH_FIELD (field, as_stored(type)) {
        if (field->flags & PH_FIELD_UNHASHED) continue;
        hash = ph_hash_bytes(hash, field->name, ph_text_length(field->name));
        hash = ph_hash_word(ph_hash_word(hash, field->count), layout_hash(field->type));
    }
    return hash;
}

/* It lasts until the next call. */
static ph_reader description_of(const ph_type *type) {
    ph_world.scratch.count = 0;
    ph_write_description_as(&ph_world.scratch, type, as_stored);
    return ph_reader_of(ph_world.scratch.items, (size_t)ph_world.scratch.count);
}

static bool read_fields(ph_reader *reader, const ph_type *type, void *value,
                        ph_state_error *error) {
    if (ph_read_unsigned(reader, 4) != layout_hash(type) && !reader->failed)
        return ph_state_fail(error, "the fields of %s have changed", type ? type->name : "a scene");
    if (type) ph_read_data(reader, description_of(type), type, value);
    return true;
}

static bool read_actors(ph_reader *reader, ph_state_error *error) {
    uint32_t capacity = ph_read_unsigned(reader, 4);
    while (ph_world.scene.handle_doublings <= PH_MAX_HANDLE_DOUBLINGS &&
           (uint32_t)PH_FIRST_HANDLE_SLOTS << ph_world.scene.handle_doublings <= capacity * 2)
        ph_world.scene.handle_doublings++;
    if (!ph_world_prepare(error)) return false;
    for (ph_id name; (name = ph_read_unsigned(reader, 4));) {
        ph_kind_info *info = ph_kind_info_named(name);
        if (!info) return ph_state_fail(error, "a kind that was in play is gone");
        if (ph_read_unsigned(reader, 4) != layout_hash(info->fields) + (info->body_at != 0))
            return ph_state_fail(error, "the fields of kind %s have changed", info->kind->name);
        if (!ph_world_read_actor(reader, description_of(&info->record), info, error)) return false;
        if (!ph_youngest_()->scale) ph_youngest_()->scale = PH_ONE; /* 0 stood for full size. */
    }
    return true;
}

bool ph_replay_v2_read_state(const void *bytes, size_t size, ph_state_error *error) {
    ph_reader reader = ph_reader_of(bytes, size);
    ph_world_clear();
    ph_read_data(&reader, description_of(PH_TYPE(v2_run)), PH_TYPE(ph_run_state), &ph_world.run);
    if (!read_fields(&reader, ph_game_fields_type(), ph_world.game_fields, error) ||
        !read_actors(&reader, error))
        return false;
    ph_read_data(&reader, description_of(PH_TYPE(v2_scene)), PH_TYPE(ph_scene_state),
                 &ph_world.scene);
    if (!read_fields(&reader, ph_scene_fields_type(), ph_world.scene_fields, error)) return false;
    ph_read_data(&reader, description_of(PH_TYPE(v2_pause)), PH_TYPE(ph_pause_state),
                 &ph_world.scene.pause);
    return (!reader.failed && reader.at == reader.end) ||
           ph_state_fail(error, "the state is cut off or damaged");
}
