#include "platform/live/reload/handover.h"

#include "gfx/gfx.h"
#include "platform/live/capture.h"
#include "platform/live/crash.h"
#include "platform/live/fault.h"
#include "platform/live/notice.h"
#include "platform/live/tools.h"
#include "runtime/game.h"
#include "runtime/render.h"
#include "runtime/tick.h"
#include "save/save.h"
#include "world/anim.h"
#include "world/level.h"
#include "world/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_SECONDS = 60, MOST_MILLISECONDS_FOR_HISTORY = 150 };

/* The one that is being taken. The steps below run as attempts, which have no arguments. */
static ph_handover *old;

ph_handover ph_handover_make(void) {
    ph_handover made = {.now = ph_keyframe_take(),
                        .hash = ph_world_hash(),
                        .kinds = ph_defaults_note(),
                        .level = ph_objects_note()};
    const void *saves = ph_saves_at_start(&made.saves_size);
    made.saves = ph_live_copy(saves, made.saves_size);
    made.earlier = ph_live.flags->record ? ph_history.origin
                                         : ph_history_keyframe(ph_history_ago(KEPT_SECONDS));
    made.history = ph_history_take();
    return made;
}

void ph_handover_free(ph_handover *handover) {
    free(handover->now);
    free(handover->saves);
    ph_history_free(handover->history);
    free(handover->kinds.list);
    free(handover->level.objects);
}

/* Fits a script or an animation to this version. One whose sprite is gone is left to be refused. */
static void adapt(void *scripts_restarted, const ph_type *type, void *value) {
    if (type == PH_TYPE(ph_script))
        *(int *)scripts_restarted += !ph_script_relocate(value, &old->old_waits, &old->new_waits);
    if (type == PH_TYPE(ph_anim)) ph_anim_adapt(value);
}

typedef struct loading {
    bool run_only; /* It is enough that what lasts for the whole run is sound. */
    int scripts_restarted;
    ph_state_error error;
} loading;

static bool load(const ph_keyframe *keyframe, loading *how) {
    if (!ph_world_read(ph_keyframe_state(keyframe), keyframe->size, &how->error) && !how->run_only)
        return false;
    ph_world_visit(adapt, &how->scripts_restarted);
    ph_running.ticks = keyframe->tick;
    return ph_world_validate(how->run_only, &how->error);
}

/* Shows that the version can draw this state and tick from it, and then takes that tick back. */
static bool test_one_tick(bool from_start) {
    ph_history_start(from_start);
    ph_render(PH_ONE);
    ph_inputs inputs;
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        inputs.players[player] = ph_world.run.input[player].now;
    ph_tick(&inputs);
    ph_render(PH_ONE);
    ph_keyframe_restore(ph_history.origin);
    return true;
}

static bool begin(void) {
    return ph_game_begin(old->history.start.seed, ph_live.flags->level, NULL);
}

static bool continue_play(void) {
    loading how = {0};
    if (!load(old->now, &how)) {
        ph_format(old->reason, sizeof old->reason, "%s", how.error.text);
        return false;
    }
    old->scripts_restarted = how.scripts_restarted;
    bool same_level = ph_objects_unchanged(&old->level);
    /* Changed tiles are known by numbers that an edit shifts. */
    if (!same_level) ph_level_undo_changes();
    ph_keyframe_finish_loading(old->now);
    ph_defaults_follow(&old->kinds);
    if (!same_level) ph_objects_follow(&old->level);
    return test_one_tick(false);
}

/* A scene that opens its level in `start` will do so again. */
static ph_level_id level_to_reopen(void) {
    bool by_engine =
        ph_scene_current()->level || (ph_live.flags->level && !ph_world.game->start_at);
    return by_engine && ph_world_has_level(old->level.level) ? old->level.level : 0;
}

static bool restart_scene(void) {
    old->restarted = "scene";
    if (!load(old->now, &(loading){.run_only = true})) return false;
    ph_restart_scene(level_to_reopen());
    return test_one_tick(false);
}

static bool restart_game(void) {
    old->restarted = "game";
    return begin() && test_one_tick(!ph_running.from_state);
}

/* Runs the old history's input through this version, for as long as the two agree. */
static bool replay_history(void) {
    int64_t deadline = ph_fault_thread_milliseconds() + MOST_MILLISECONDS_FOR_HISTORY;
    bool from_start = old->history.from_start && old->earlier->tick == 0;
    if (from_start ? !begin() : !load(old->earlier, &(loading){0})) return false;
    if (!from_start) ph_keyframe_finish_loading(old->earlier);
    ph_history_start(from_start);
    for (; ph_running.ticks < old->now->tick; ph_running.ticks++) {
        const ph_history_step *step =
            &old->history.steps[ph_running.ticks - old->history.origin->tick];
        ph_history_add(&step->inputs);
        if (ph_history_hashed(ph_running.ticks) &&
            (ph_history_step_at(ph_running.ticks)->hash != step->hash ||
             ph_fault_thread_milliseconds() > deadline))
            return false;
        ph_tick(&step->inputs);
    }
    return true;
}

/* An edit that leaves the play as it was, such as a repainted sprite, leaves the history too. */
static void keep_history(void) {
    ph_keyframe *now = ph_keyframe_take();
    uint32_t hash = ph_world_hash();
    old->history_kept = ph_attempt_briefly(replay_history) && ph_world_hash() == hash;
    ph_keyframe_restore(now);
    free(now);
    if (!old->history_kept) ph_history_start(false);
}

/* Starts the run with the saves that it had, and mutes it. */
static bool begin_again(ph_handover *handover) {
    old = handover;
    ph_history_mute(true);
    return ph_saves_resume(old->saves, old->saves_size) && ph_attempt_briefly(begin);
}

bool ph_handover_take(ph_handover *handover) {
    if (!begin_again(handover)) return false;
    if (ph_attempt_briefly(continue_play)) {
        if (!old->scripts_restarted && ph_objects_unchanged(&old->level)) keep_history();
    } else {
        bool crashed = !old->reason[0];
        if (crashed) ph_format(old->reason, sizeof old->reason, "%s", ph_attempt_error());
        /* The start of the game would hide a fault, and lose the player's place for nothing. */
        if (!ph_attempt_briefly(restart_scene) && (crashed || !ph_attempt_briefly(restart_game)))
            return false;
    }
    ph_history_mute(false);
    return true;
}

bool ph_handover_undo(ph_handover *handover) {
    if (!begin_again(handover)) return false;
    ph_keyframe_restore(old->now);
    ph_history = old->history;
    old->history = (ph_history_record){0};
    ph_history_mute(false);
    return true;
}

/* This version would not play that part alike, so it goes into a numbered file of its own. */
static void save_cut_recording(const ph_handover *handover, const char *path) {
    const ph_history_record *history = &handover->history;
    if (handover->history_kept || handover->now->tick == history->origin->tick) return;
    const char *dot = strrchr(path, '.'), *ending = dot && !strpbrk(dot, "/\\") ? dot : "";
    const char *part = ph_free_path(path, strlen(path) - strlen(ending), ending);
    if (ph_history_write(history, part, history->origin, handover->now->tick, &handover->hash))
        ph_log(PH_LOG_WARNING,
               "%s: the recording starts again here, since the game has changed; the play before "
               "that is in %s",
               path, part);
}

void ph_handover_finish(const ph_handover *handover) {
    char text[sizeof handover->reason + 64] = "Reloaded";
    int scripts = handover->scripts_restarted;
    if (handover->restarted)
        ph_format(text, sizeof text, "Reloaded, and restarted the %s: %s", handover->restarted,
                  handover->reason);
    else if (scripts)
        ph_format(text, sizeof text, "Reloaded, and restarted %d script%s", scripts,
                  scripts > 1 ? "s" : "");
    if (ph_live.flags->record) save_cut_recording(handover, ph_live.flags->record);
    ph_log(PH_LOG_INFO, "%s", text);
    ph_notice_show(handover->restarted ? PH_ORANGE : PH_GREEN, "%s", text);
}
