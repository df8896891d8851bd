#include "platform/live/swap/handover.h"

#include "gfx/gfx.h"
#include "input/input.h"
#include "platform/live/crash.h"
#include "platform/live/notice.h"
#include "platform/live/tools.h"
#include "runtime/game.h"
#include "runtime/render.h"
#include "runtime/tick.h"
#include "world/anim.h"
#include "world/level.h"
#include "world/snapshot.h"

#include <stdlib.h>
#include <time.h>

enum { KEPT_SECONDS = 60, MOST_MILLISECONDS_FOR_HISTORY = 150 };

static const ph_handover *old;
static char why[1024];        /* Why the run could not go on as it was, or empty. */
static const char *restarted; /* "scene", "game" or NULL */
static int scripts_restarted;

ph_handover ph_handover_make(void) {
    ph_handover made = {.seed = ph_running.start.seed,
                        .now = ph_moment_take(),
                        .waits = ph_waits,
                        .kinds = ph_defaults_note(),
                        .level = ph_objects_note()};
    made.earlier = ph_live.flags->record ? ph_history.origin
                                         : ph_history_keyframe(ph_history_ago(KEPT_SECONDS));
    made.from_start = ph_history.from_start && made.earlier->tick == 0;
    if (made.earlier->tick < made.now->tick) made.steps = ph_history_step_at(made.earlier->tick);
    return made;
}

void ph_handover_free(ph_handover *handover) {
    free(handover->now);
    free(handover->kinds.list);
    free(handover->level.objects);
    *handover = (ph_handover){0};
}

/* Fits scripts and animations to this version. One whose sprite is gone is left to fail. */
static void adapt(void *context, const ph_type *type, void *value) {
    (void)context;
    if (type == PH_TYPE(ph_script)) scripts_restarted += !ph_scripts_carry(&old->waits, value);
    if (type != PH_TYPE(ph_anim) || ph_anim_valid(value)) return;
    ph_anim *anim = value;
    const ph_sprite *sprite = ph_sprite_find(anim->sprite);
    if (sprite) ph_anim_restart(anim, ph_sprite_clip(sprite, anim->range) ? anim->range : 0);
}

/* With `run_only`, it is enough that what lasts for the whole run is sound. */
static bool load(const ph_moment *moment, bool run_only, ph_state_error *error) {
    if (!ph_world_read(ph_moment_state(moment), moment->size, error) && !run_only) return false;
    ph_world_visit(adapt, NULL);
    ph_running.ticks = moment->tick;
    return ph_world_validate(run_only, error);
}

/* Shows that the version can draw this state and tick from it, and then takes that tick back. */
static bool try_out(bool from_start) {
    ph_history_start(from_start);
    ph_render(PH_ONE);
    ph_tick(ph_world.run.input.now);
    ph_render(PH_ONE);
    ph_moment_restore(ph_history.origin);
    return true;
}

static bool go_on(void) {
    ph_state_error error;
    if (!load(old->now, false, &error)) {
        ph_format(why, sizeof why, "%s", error.text);
        return false;
    }
    bool same_level = ph_objects_unchanged(&old->level);
    /* Changed tiles are known by numbers that an edit shifts. */
    if (!same_level) ph_level_undo_changes();
    ph_moment_arrive(old->now);
    ph_defaults_follow(&old->kinds);
    if (!same_level) ph_objects_follow(&old->level);
    return try_out(false);
}

static bool begin(void) {
    return ph_game_begin(old->seed, ph_live.flags->level, NULL);
}

/* A scene that opens its level in `start` will do so again. */
static ph_level_id level_to_reopen(void) {
    bool by_engine =
        ph_scene_current()->level || (ph_live.flags->level && !ph_world.game->start_at);
    return by_engine && ph_level_pack_has(old->level.level) ? old->level.level : 0;
}

static bool restart_scene(void) {
    restarted = "scene";
    if (!load(old->now, true, &(ph_state_error){0})) return false;
    ph_restart_scene(level_to_reopen());
    return try_out(false);
}

static bool restart_game(void) {
    restarted = "game";
    return begin() && try_out(!ph_running.from_state);
}

static int64_t milliseconds_used(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

/* Runs the old history's input through this version, for as long as the two agree. */
static bool relive(void) {
    int64_t deadline = milliseconds_used() + MOST_MILLISECONDS_FOR_HISTORY;
    if (old->from_start ? !begin() : !load(old->earlier, false, &(ph_state_error){0})) return false;
    if (!old->from_start) ph_moment_arrive(old->earlier);
    ph_history_start(old->from_start);
    for (const ph_history_step *step = old->steps; ph_running.ticks < old->now->tick; step++) {
        ph_history_add(step->input);
        if (ph_history_hashed(ph_running.ticks) &&
            (ph_history_step_at(ph_running.ticks)->hash != step->hash ||
             milliseconds_used() > deadline))
            return false;
        ph_tick(step->input);
        ph_running.ticks++;
    }
    return true;
}

/* An edit that leaves the play as it was, such as a repainted sprite, leaves the history too. */
static void keep_history(void) {
    ph_moment *now = ph_moment_take();
    uint32_t hash = ph_world_hash();
    int restarts = scripts_restarted;
    bool kept = ph_attempt_briefly(relive) && ph_world_hash() == hash;
    scripts_restarted = restarts;
    ph_moment_restore(now);
    free(now);
    if (!kept) ph_history_start(false);
}

bool ph_handover_take(const ph_handover *handover) {
    old = handover;
    ph_running.edited = true;
    ph_history_hush(true);
    if (!ph_attempt_briefly(begin)) return false;
    if (ph_attempt_briefly(go_on)) {
        if (!scripts_restarted && ph_objects_unchanged(&old->level)) keep_history();
    } else {
        bool fails = !why[0];
        if (fails) ph_format(why, sizeof why, "%s", ph_attempt_error());
        /* The start of the game would hide a fault, and lose the player's place for nothing. */
        if (!ph_attempt_briefly(restart_scene) && (fails || !ph_attempt_briefly(restart_game)))
            return false;
    }
    ph_history_hush(false);
    return true;
}

void ph_handover_announce(void) {
    char text[sizeof why + 64] = "Reloaded";
    if (restarted)
        ph_format(text, sizeof text, "Reloaded, and restarted the %s: %s", restarted, why);
    else if (scripts_restarted)
        ph_format(text, sizeof text, "Reloaded, and restarted %d script%s", scripts_restarted,
                  scripts_restarted > 1 ? "s" : "");
    ph_log(PH_LOG_INFO, "%s", text);
    ph_notice_show(restarted ? PH_ORANGE : PH_GREEN, "%s", text);
    if (ph_live.flags->record && ph_history.origin->tick != old->earlier->tick)
        ph_log(PH_LOG_WARNING, "%s: the recording now starts at tick %u, where the game changed",
               ph_live.flags->record, (unsigned)ph_history.origin->tick);
}
