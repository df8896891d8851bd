/* The engine's share of the simulation's state. The rest is the actors, and the fields that the
 * game declares for itself and for the current scene.
 *
 * A field that is added here is in every snapshot, hash, replay and reload, with nothing more to
 * write. It starts as zero. One that ends in PH_UNHASHED_ is stored, and left out of hashes.
 */
#ifndef PH_WORLD_STATE_H
#define PH_WORLD_STATE_H

#include "base/types.h"

#include <phosphor/camera.h>
#include <phosphor/particle.h>
#include <phosphor/random.h>
#include <phosphor/scene.h>

/* clang-format off */

/* What lasts for the whole run */

PH_FIELDS(ph_input_state,
    (ph_input, now), /* as the game sees it, which may be pretended */
    (uint32_t, held_before),
    (uint32_t, really_held),
    (uint32_t, really_pressed),
    (bool, joined),
    (bool, join_deferred),
    (bool, uses_mouse)); /* It has moved or clicked since the right stick was last pushed. */

/* A player's latest run of quick presses of each action, since a screen last took one. */
PH_FIELDS(ph_press_runs,
    (uint32_t, under_way), /* PH_HOLD of each action whose `ticks_left` is not 0 */
    (uint16_t, ticks_left, PH_MAX_ACTIONS),
    (uint8_t, length, PH_MAX_ACTIONS));

PH_FIELDS(ph_cursor_state,
    (ph_sprite_id, sprite), /* 0 for the system's */
    (bool, hidden));

/* A blend towards a colour, whose amount changes steadily. */
PH_FIELDS(ph_ramp,
    (ph_color, color),
    (ph_fix, from),
    (ph_fix, to),
    (int32_t, age),
    (int32_t, length));

PH_FIELDS(ph_music_state,
    (ph_music_id, id),
    (uint32_t, fade), /* in milliseconds */
    (bool, once));

/* Scenes are known by ph_id_of their names. */
PH_FIELDS(ph_scene_change,
    (ph_id, current),
    (ph_id, next),               /* 0 unless a change has been asked for */
    (int32_t, fade),             /* The ticks that the fade to `next` takes. */
    (int32_t, wait),             /* The ticks that are left of it. */
    (ph_level_id, start_level)); /* From --level. It takes the place of the scene's own. */

typedef ph_bytes ph_byte_list;
static const ph_type ph_type_ph_byte_list __attribute__((unused)) = {
    "ph_byte_list", sizeof(ph_bytes), PH_MEANS_LIST, .item = PH_TYPE(uint8_t)};

/* The latest click on a menu, for as long as a second one would make it a double click. */
PH_FIELDS(ph_menu_click,
    (int32_t, ticks_left),
    (int32_t, x),
    (int32_t, y),
    (uint32_t, target)); /* A hash that tells the item from those of other menus. */

PH_FIELDS(ph_slot_request,
    (char, key, 64),
    (bool, load));
PH_LIST_TYPE(ph_slot_request_list, ph_slot_request);

PH_FIELDS(ph_run_state,
    (ph_stream, play),
    (ph_stream, looks),
    (bool, quitting),
    (bool, moved), /* The last tick was not frozen, so frames show motion. */
    (ph_input_state, input, PH_MAX_PLAYERS),
    (ph_press_runs, press_runs, PH_MAX_PLAYERS),
    (ph_cursor_state, cursor),
    (ph_menu_click, click),
    (ph_ramp, fade),
    (ph_ramp, flash),
    (ph_handle, last_handle),
    (ph_scene_change, scenes),
    (ph_slot_request_list, slot_requests), /* See slots.h. */
    (ph_music_state, music, PH_UNHASHED_),
    /* What this run has saved. It depends on the player's files even if the game never loads. */
    (ph_byte_list, saved, PH_UNHASHED_));

/* What starts afresh with each scene */

/* Two actors, the older first. A projectile's contact outlasts the touch, so that it cannot hit
 * the same target again. */
PH_FIELDS(ph_contact,
    (ph_handle, handle, 2),
    (bool, struck, 2), /* That side has done its damage. */
    (bool, touching));
PH_LIST_TYPE(ph_contact_list, ph_contact);

PH_FIELDS(ph_particle,
    (ph_vec2, pos),
    (ph_vec2, vel),
    (ph_fix, gravity),
    (ph_fix, drag),
    (ph_color, colors, PH_PARTICLE_COLORS),
    (ph_sprite_id, sprite),
    (uint16_t, age),
    (uint16_t, life),
    (uint16_t, looks), /* How many colours or frames it goes through. */
    (uint16_t, size),
    (bool, unlit),
    (uint8_t, blend)); /* a ph_blend */
PH_LIST_TYPE(ph_particle_list, ph_particle);

PH_FIELDS(ph_tile_change,
    (uint32_t, cell),
    (uint16_t, tile),
    (uint16_t, replaced));
PH_LIST_TYPE(ph_tile_change_list, ph_tile_change);

PH_FIELDS(ph_made_layer,
    (ph_id, name),
    (bool, in_front));
PH_LIST_TYPE(ph_made_layer_list, ph_made_layer);
PH_LIST_TYPE(ph_cell_list, uint16_t);

PH_FIELDS(ph_level_state,
    (ph_level_id, id),
    (uint32_t, age),
    (ph_tile_change_list, changes), /* oldest first */
    (int32_t, merged_changes),      /* How many there were after they were last merged. */
    /* A level made in code has these in place of changes, and its id is its tileset's. */
    (int32_t, columns),
    (int32_t, rows),
    (int32_t, sheet_columns), /* Those of the tileset, by which the cells are numbered. */
    (ph_made_layer_list, layers),
    (ph_cell_list, cells));

PH_FIELDS(ph_camera_axis,
    (ph_fix, focus), /* The middle of the dead zone. */
    (ph_fix, lead),
    (int32_t, heading)); /* The way that the focus was last pushed: -1, 0 or 1. */

PH_FIELDS(ph_camera_shaking,
    (ph_fix, pixels),
    (int32_t, length),
    (int32_t, left));

/* Its places are those of its view's top left in the world. */
PH_FIELDS(ph_camera_state,
    (ph_vec2, corner),
    (ph_vec2, rested),   /* Where the last tick left it. */
    (ph_vec2, previous), /* Where the tick before that left it. */
    (ph_handle, target),
    (ph_camera_style, style),
    (ph_camera_axis, across),
    (ph_camera_axis, down),
    (ph_vec2, limit_corner),
    (ph_vec2, limit_size),
    (ph_camera_shaking, shake),
    (bool, cut)); /* It has jumped on this tick, and frames show no motion on the way. */

/* A sound as the game has asked for it. */
PH_FIELDS(ph_sound_state,
    (ph_sound_id, id),
    (ph_handle, owner),
    (ph_fix, volume),
    (ph_fix, pitch),
    (ph_fix, pan),
    (int32_t, priority),
    (ph_vec2, at));
PH_LIST_TYPE(ph_loop_list, ph_sound_state);

PH_FIELDS(ph_pause_state,
    (ph_menu, menu),
    (bool, open),
    (bool, asked),    /* By the game, for the next tick. */
    (bool, held_off), /* Likewise. */
    (bool, was_frozen));

PH_FIELDS(ph_scene_state,
    (ph_script, script),
    (int32_t, age),
    (bool, frozen),
    /* The size of the table of handles. A new handle skips taken slots, so the size affects it. */
    (uint8_t, handle_doublings),
    (ph_contact_list, contacts), /* By the age of the first actor, and then of the second. */
    (ph_particle_list, particles),
    (ph_level_state, level),
    (ph_camera_state, cameras, PH_MAX_PLAYERS, PH_WAS(camera)),
    (uint8_t, views),    /* A bit for each player with a part of the screen; 0 for the first. */
    (ph_color, ambient), /* 0 for the scene's own */
    (ph_loop_list, loops, PH_UNHASHED_), /* By owner, and then by id. */
    (ph_pause_state, pause));

/* clang-format on */

#endif
