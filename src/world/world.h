/* The world is all that the simulation has: its state, the game's definitions, and working memory.
 * There is one, since the public calls take none. This header has its data. The files beside it
 * each look after a part, and runtime/tick.c calls them in order. */
#ifndef PH_WORLD_WORLD_H
#define PH_WORLD_WORLD_H

#include "audio/command.h"
#include "base/serialize.h"
#include "gfx/light_map.h"
#include "pack/pack.h"
#include "physics/terrain.h"
#include "platform/network.h"
#include "world/data.h"
#include "world/level_data.h"
#include "world/navigation.h"
#include "world/state.h"
#include "world/view.h"

#include <phosphor/pairs.h>

/** What the engine works out about a kind. An actor's record is its ph_actor, then a ph_body if the
 *  kind is a body or a solid, and then the kind's own fields. */
typedef struct ph_kind_info {
    const ph_kind *kind;
    ph_id name, ladder;
    const ph_type *fields; /**< or NULL */
    uint32_t body_at;      /**< 0 for none */
    uint32_t fields_at;
    ph_type record; /**< The table of a whole record, whose fields are `parts`. */
    ph_field parts[3];
    ph_layout hashed;
    int32_t living;
    int32_t first_index, last_index; /**< The ends of its chain in the pool's `next_of_kind`. */
    void *free_records;
    bool lacks_tweens; /**< Known once one of its actors has been looked through. */
} ph_kind_info;

typedef struct ph_kind_table {
    ph_kind_info *items; /**< Sorted by name, so that their numbers are alike on every target. */
    int32_t count;
    uint16_t *by_address; /**< A hash table of each kind's number plus one. */
    uint32_t by_address_mask;
    bool any_solid, any_leave_hook, any_draw_hook;
} ph_kind_table;

typedef struct ph_actor_pool {
    PH_ARRAY(ph_actor *) by_age;
    PH_ARRAY(ph_actor *) by_handle; /**< By the low bits of a handle. */
    PH_ARRAY(int32_t) next_of_kind; /**< For each of `by_age`, an index or PH_NO_INDEX. */
    PH_ARRAY(uint32_t) dying;       /**< Those whose `died` hook is due. */
    int32_t first_new;              /**< An index, or PH_NO_INDEX. */
    bool any_ended;                 /**< Since the due hooks last ran. */
    bool needs_sweep;
    PH_ARRAY(ph_arena) blocks; /**< The memory of the records. */
    int32_t block_in_use;
} ph_actor_pool;

typedef struct ph_waiting_blow {
    ph_actor *target;
    ph_hit hit;
} ph_waiting_blow;

/** The blows that follow from one, while it lands. */
typedef struct ph_blow_chain {
    const ph_actor *in_hook[8]; /**< The actors whose `hurt` hooks are running. */
    int depth;
    PH_ARRAY(ph_waiting_blow) waiting;
} ph_blow_chain;

/** A cache of an actor's last move and, if it has only one, its shape. It saves looking them up for
 *  each pair that the actor is in, and is valid until a hook runs. */
typedef struct ph_trail {
    ph_vec2 from, to;
    ph_shape shape; /**< About its position. It has no form if there are several. */
    ph_handle handle;
    int32_t index;
} ph_trail;

/** Used within one update of the contacts. */
typedef struct ph_contact_scratch {
    ph_pair_finder *finder;
    PH_ARRAY(ph_collider) colliders;
    PH_ARRAY(ph_trail) trails;
    ph_contact_list merged;
    ph_bytes changes;            /**< for each of `merged` */
    PH_ARRAY(uint32_t) arrivals; /**< Those of `merged` that began, the earliest first. */
} ph_contact_scratch;

typedef struct ph_solid_cache {
    ph_terrain terrain;
    PH_ARRAY(ph_solid) list;
    bool stale, any_new;
    uint32_t updates; /**< Grows whenever the list may have changed. */
} ph_solid_cache;

/** What the bodies that one overlaps do to it on a tick. */
typedef struct ph_nudge {
    ph_vec2 push;
    ph_fix fastest[4]; /**< The most that it may move by itself, for each ph_way. */
} ph_nudge;

/** See body_spacing.h. */
typedef struct ph_spacing {
    ph_pair_finder *finder;
    PH_ARRAY(ph_collider) colliders;
    PH_ARRAY(int32_t) owners;  /**< The index of each collider's actor. */
    PH_ARRAY(ph_nudge) nudges; /**< for each actor */
} ph_spacing;

/** See body_ladders.h. */
typedef struct ph_ladder_tops {
    ph_id class_name;
    ph_tile_block block;
    ph_tiles tiles;
    ph_terrain terrain;
} ph_ladder_tops;

/** The layers and cells of the loaded level, if it was made in code. */
typedef struct ph_made_level {
    PH_ARRAY(ph_level_layer) layers;
    PH_ARRAY(uint16_t) cells;
} ph_made_level;

/** See level_solids.c. */
typedef struct ph_level_solids_cache {
    PH_ARRAY(ph_tiles) layers;
    PH_ARRAY(uint64_t) keys, spare; /**< Its own, since a draw hook may cast a ray. */
    const uint64_t *sorted;         /**< The cell and block of each overhang, in one of those. */
    PH_ARRAY(ph_tile_block) blocks; /**< in the same order */
    bool is_current;
} ph_level_solids_cache;

typedef struct ph_sent_loop {
    ph_handle owner;
    ph_audio_command command;
} ph_sent_loop;

typedef PH_ARRAY(ph_sent_loop) ph_sent_loops;

/** An actor with sounds that may still be playing. */
typedef struct ph_sound_owner {
    ph_handle handle;
    int32_t ticks_left;
    ph_audio_place place;
} ph_sound_owner;

/** What a predicted tick has asked of the mixer, at that age of its scene; see sound_log.h. */
typedef struct ph_logged_sound {
    ph_audio_command command;
    int32_t age;
} ph_logged_sound;

typedef struct ph_sound_log {
    PH_ARRAY(ph_logged_sound) heard, doubted;
    int32_t first_doubted; /**< Those before it have been asked for again. */
    uint32_t last_tag;
} ph_sound_log;

/** See prediction.h. */
typedef struct ph_prediction {
    bool active;    /**< There is a snapshot to go back to. */
    bool repeating; /**< The tick that is running has been played before. */
    bool restoring;
    ph_bytes snapshot;
    ph_sound_log sounds;
    struct ph_spare_level *spare_levels; /**< NULL until the first snapshot. */
} ph_prediction;

/** The player at this machine, in online play. Only drawing may depend on it. */
typedef struct ph_local_player {
    bool online;
    uint32_t bit;   /**< of their view, or 0 for a spectator */
    ph_point mouse; /**< Where it is now, and so ahead of the state. */
} ph_local_player;

/** What the mixer has been told. */
typedef struct ph_sent_sound {
    ph_sent_loops loops, next_loops;
    uint32_t last_loop_number;
    ph_music_state music;
    bool music_asked; /**< on this tick */
    PH_ARRAY(ph_sound_owner) owners;
    uint32_t generation, ticks;
} ph_sent_sound;

typedef struct ph_rumble_request {
    ph_fix strength;
    int32_t ticks;
} ph_rumble_request;

/** What the last tick, and the frames since, have asked of the devices; see runtime/requests.h. */
typedef struct ph_device_requests {
    bool menu, text_field;    /**< One was ticked. */
    bool typing, right_stick; /**< The game read it. */
    uint32_t actions;         /**< PH_HOLD of each that the game read. */
    bool removals[PH_MAX_PLAYERS];
    ph_rumble_request rumbles[PH_MAX_PLAYERS];
} ph_device_requests;

/** Actors that moved alike are rounded to pixels beside one of them, so that they do not shake
 * against each other. This is that one's move and place along an axis; see actor_draw.c. */
typedef struct ph_snap_leader {
    ph_fix move, pos;
} ph_snap_leader;

/** A hash table of them for x, and then one of the same size for y. */
typedef PH_ARRAY(ph_snap_leader) ph_snap_leaders;

typedef struct ph_placed_actor {
    const ph_actor *actor;
    ph_point at;
} ph_placed_actor;

typedef enum ph_lighting_stage {
    PH_NO_LIGHTING,
    PH_GATHERING_LIGHTS,
    PH_DRAWING_BACKGROUND,
    PH_DRAWING_LIT,
    PH_DRAWING_UNLIT,
    PH_DRAWING_LIT_OFF_SCREEN,
} ph_lighting_stage;

/** The light in the view that is being drawn; see lighting.c. */
typedef struct ph_lighting {
    ph_lighting_stage stage;
    uint32_t seed; /**< for the next light's flicker */
    PH_ARRAY(ph_light_source) sources;
    ph_light_map map;
    bool knows_solids; /**< No solid tile has changed since the map's shadows were cast. */
    ph_surface other;  /**< The surface for lit things over unlit ones, or the screen meanwhile. */
    PH_ARRAY(ph_placed_actor) unlit_actors; /**< They wait until the light has been applied. */
} ph_lighting;

/** See canvases.c. */
typedef struct ph_canvases {
    struct ph_canvas_pixels *first; /**< A list of all that have been used. */
    struct ph_canvas_pixels *begun; /**< The one that drawing goes to, or NULL. */
} ph_canvases;

typedef struct ph_drawing {
    bool active;
    ph_fix between;
    ph_stream looks;             /**< What draw hooks get for the looks stream. */
    ph_view views[PH_MAX_VIEWS]; /**< Each player's, in the last frame that showed it. */
    ph_snap_leaders leaders[PH_MAX_VIEWS];
    ph_lighting lighting;
    ph_canvases canvases;
    ph_bytes state_before; /**< See draw_guard.h. */
} ph_drawing;

struct ph_world {
    /* The state, together with the actors' records. */
    ph_run_state run;
    ph_scene_state scene;
    void *game_fields, *scene_fields;

    /* These are fixed when the game is loaded. */
    const ph_pack *pack;
    const ph_game *game;
    PH_ARRAY(const ph_scene *) scenes;
    ph_kind_table kinds;
    size_t largest_scene_fields;
    ph_layout run_layout, scene_layout;
    struct {
        ph_layout run, game_fields, scene, scene_fields;
    } hashed; /**< The layouts of the last hash. */
    ph_data_store data;

    /* These follow from the state, and are made again when it is replaced. */
    const ph_scene *current_scene;
    ph_actor_pool actors;
    ph_solid_cache solids;
    ph_level_data level;
    ph_arena level_memory;
    const ph_level_place *places;
    uint32_t place_count;
    ph_level_solids_cache level_solids;
    ph_made_level made_level;
    ph_navigation navigation;
    bool changes_applied; /**< The loaded level has the changed tiles of the state. */

    /* These mean nothing between ticks and frames. */
    bool ignores_level_open; /**< A `start` hook is running, and may not replace the level of
                                --level. */
    uint32_t chosen_camera;  /**< The bit of the player that ph_camera_select chose, or 0. */
    ph_blow_chain blows;
    ph_contact_scratch contacts;
    ph_spacing spacing;
    ph_ladder_tops ladder_tops;
    PH_ARRAY(ph_actor *) stopped; /**< See projectiles.h. */
    PH_ARRAY(uint64_t) sort_keys, sort_spare;
    ph_bytes scratch;
    PH_ARRAY(void *) game_scratch; /**< What PH_SCRATCH has given out. */
    ph_drawing drawing;
    char typed[PH_TYPED_PER_TICK + 1]; /**< What ph_typed gives. */

    /* These are outside the simulation. */
    ph_sent_sound sent;
    ph_device_requests requests;
    ph_prediction prediction;
    ph_local_player local;
    uint32_t loads; /**< Grows whenever a scene or level is loaded, so pacing can drop that time. */
};

extern struct ph_world ph_world;

/* Both are false, as the compiler can see, where there is no online play. */
#define PH_PREDICTING (PH_HAS_NETWORK && ph_world.prediction.active)
#define PH_REPEATING (PH_HAS_NETWORK && ph_world.prediction.repeating)

/** Stops a development build if it is drawing, and names `call` as the cause. */
static inline void ph_require_ticking(const char *call) {
    PH_REQUIRE(!ph_world.drawing.active,
               "%s was used while drawing, which must not change the game; move it to a tick hook",
               call);
}

/** Stops any build if `actor` is NULL, and names `call`. */
static inline void ph_require_actor(const ph_actor *actor, const char *call) {
    if (!actor)
        ph_fail("%s was given NULL for an actor; check what ph_first, ph_actor_of or the like gave",
                call);
}

/** Has all that follows from the level's solid tiles be worked out again when it is next needed. */
static inline void ph_level_solids_changed(void) {
    ph_world.level_solids.is_current = ph_world.navigation.follows_level = false;
    ph_world.drawing.lighting.knows_solids = false;
}

/** Whether `level` is 0 or a level of the game. */
bool ph_world_has_level(ph_level_id level);

/** Frees what PH_SCRATCH has given out. */
void ph_scratch_release(void);

/** Sorts `sort_keys` by their top 32 bits, keeping equals in order, and gives the result. */
const uint64_t *ph_world_sort_keys(void);

#endif
