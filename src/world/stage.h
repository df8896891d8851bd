/* The stage runs a tick and draws a frame. Each part of the world (level, camera, bodies, sounds)
 * plugs in through a ph_part, which parts.c lists. Any hook may be NULL. */
#ifndef PH_WORLD_STAGE_H
#define PH_WORLD_STAGE_H

#include "pack/pack.h"

#include <phosphor/scene.h>

typedef struct ph_part {
    /** Once: reserves memory and calls ph_state_add. Both arguments outlive the game. */
    bool (*start)(const ph_pack *pack, const ph_settings *settings);
    /** The part's blocks have been cleared, and the scene's level and `start` come next. */
    void (*enter_scene)(void);
    /** Actors have run their hooks, and those without bodies have moved. Contacts come next. */
    void (*move)(void);
    /** An actor has ended, and its record goes when this returns. */
    void (*actor_gone)(const ph_actor *actor);
    /** The end of a tick that was not frozen. */
    void (*tick)(void);
    /** The state is at rest: after every tick, frozen or not, and after a scene has started. */
    void (*settled)(void);
    /** A snapshot has replaced the state. */
    void (*restored)(void);
} ph_part;

/** NULL-terminated. */
extern const ph_part *const ph_parts[];

/** Calls `hook` of each part that has it. */
#define PH_PARTS_CALL(hook, ...)                                                                   \
    for (const ph_part *const *part = ph_parts; *part; part++)                                     \
        if ((*part)->hook) (*part)->hook(__VA_ARGS__)

/** The player's options, which change what is drawn and never the state. */
typedef struct ph_comfort_options {
    bool less_flashing, less_shake;
} ph_comfort_options;

extern ph_comfort_options ph_comfort;

/** Reserves the world's memory, once drawing has started. False after logging an error. */
bool ph_stage_start(const ph_pack *pack, const ph_settings *settings);

/** Zeroes the state and enters the first scene, or `level` if it is not NULL. False, after logging
 *  an error, if there is no such level. */
bool ph_stage_begin(uint32_t seed, const char *level);

void ph_stage_tick(ph_input input);

/** Draws the state, `between` of the way from the tick before. */
void ph_stage_draw(ph_fix between);

/** Replaces the state with what ph_state_copy_out wrote. */
void ph_stage_restore(const void *snapshot);

/** Whether the game has called ph_quit. */
bool ph_stage_quitting(void);

/** A count that grows whenever a scene or level is loaded, so that pacing can drop that time. */
extern uint32_t ph_stage_loads;

/** Stops a development build if it is drawing, and names `call` as the cause. */
void ph_stage_require_ticking(const char *call);

#endif
