#include "platform/live/history.h"

#include "audio/audio.h"
#include "runtime/game.h"
#include "runtime/tick.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/snapshot.h"

#include <stdlib.h>

enum {
    BUDGET = 64 << 20,
    CLOSEST_SPACING = 32,
    LEAST_SECONDS = 60,
    MOST_SECONDS = 300,
    /* A crash may be in drawing, and the last tick of a replay is never shown. */
    TICKS_PAST_A_CRASH = 30,
};

ph_history_record ph_history = {.budget = BUDGET};

static ph_history_record *const history = &ph_history;

/* Drops keyframes from `first` up to `end`: every one, or with a `stride` of 2 every other. */
static void drop(int first, int end, int stride) {
    int kept = first;
    for (int i = first; i < history->keyframe_count; i++) {
        if (i < end && (i - first) % stride == 0) {
            history->bytes_used -= ph_keyframe_size(history->keyframes[i]);
            free(history->keyframes[i]);
        } else {
            history->keyframes[kept++] = history->keyframes[i];
        }
    }
    history->keyframe_count = kept;
}

/* The last minute stays within reach whatever the state's size: its keyframes grow sparser. */
static void keep_to_budget(void) {
    while (history->keyframe_count > 2) {
        bool over = history->bytes_used > history->budget;
        if (history->keyframes[1]->tick <= ph_history_ago(over ? LEAST_SECONDS : MOST_SECONDS)) {
            drop(0, 1, 1);
        } else if (over) {
            drop(1, history->keyframe_count - 1, 2);
            history->spacing *= 2;
        } else {
            break;
        }
    }
}

static void add_keyframe(void) {
    ph_keyframe *keyframe = ph_keyframe_take();
    history->keyframes =
        ph_live_resize(history->keyframes, (size_t)(history->keyframe_count + 1) * sizeof(void *));
    history->keyframes[history->keyframe_count++] = keyframe;
    history->bytes_used += ph_keyframe_size(keyframe);
    if (history->spacing > CLOSEST_SPACING && history->bytes_used < history->budget / 4)
        history->spacing /= 2;
    keep_to_budget();
}

ph_history_record ph_history_take(void) {
    ph_history_record taken = *history;
    *history =
        (ph_history_record){.budget = taken.budget, .options_allowed = taken.options_allowed};
    return taken;
}

void ph_history_free(ph_history_record record) {
    for (int i = 0; i < record.keyframe_count; i++) free(record.keyframes[i]);
    free(record.keyframes);
    free(record.origin);
    free(record.steps);
}

void ph_history_start(bool from_start) {
    ph_history_free(ph_history_take());
    history->start = ph_running.start;
    history->spacing = CLOSEST_SPACING;
    history->from_start = from_start;
    history->end = ph_running.ticks;
    add_keyframe();
    history->origin = ph_live_copy(history->keyframes[0], history->bytes_used);
}

bool ph_history_hashed(uint32_t tick) {
    return tick % PH_REPLAY_HASH_EVERY == 0;
}

void ph_history_add(const ph_inputs *inputs) {
    uint32_t tick = ph_running.ticks, index = tick - history->origin->tick;
    history->altered |= tick < history->end;
    while (history->keyframes[history->keyframe_count - 1]->tick > tick)
        drop(history->keyframe_count - 1, history->keyframe_count, 1);
    if (tick - history->keyframes[history->keyframe_count - 1]->tick >= history->spacing)
        add_keyframe();
    if (index >= history->step_capacity) {
        history->step_capacity = 2 * index + 1024;
        history->steps =
            ph_live_resize(history->steps, history->step_capacity * sizeof *history->steps);
    }
    history->steps[index] =
        (ph_history_step){*inputs, ph_history_hashed(tick) ? ph_world_hash() : 0};
    history->end = tick + 1;
}

const ph_history_step *ph_history_step_at(uint32_t tick) {
    return &history->steps[tick - history->origin->tick];
}

uint32_t ph_history_oldest(void) {
    return history->keyframes[0]->tick;
}

const ph_keyframe *ph_history_keyframe(uint32_t tick) {
    int index = history->keyframe_count - 1;
    while (index > 0 && history->keyframes[index]->tick > tick) index--;
    return history->keyframes[index];
}

uint32_t ph_history_ago(uint32_t seconds) {
    uint64_t ticks = ((uint64_t)seconds * (uint32_t)ph_tick_millihertz() + 999) / 1000;
    return ticks < ph_running.ticks ? ph_running.ticks - (uint32_t)ticks : 0;
}

void ph_history_mute(bool muted) {
    ph_saves_mute(muted);
    ph_audio_mute(muted);
    ph_options_allow(!muted && history->options_allowed);
}

void ph_history_seek(int64_t tick) {
    if (tick < ph_history_oldest()) tick = ph_history_oldest();
    if (tick > history->end) tick = history->end;
    const ph_keyframe *keyframe = ph_history_keyframe((uint32_t)tick);
    ph_history_mute(true);
    if (tick < ph_running.ticks || keyframe->tick > ph_running.ticks) ph_keyframe_restore(keyframe);
    for (; ph_running.ticks < tick; ph_running.ticks++)
        ph_tick(&ph_history_step_at(ph_running.ticks)->inputs);
    ph_history_mute(false);
}

bool ph_history_write(const ph_history_record *record, const char *path, const ph_keyframe *first,
                      uint32_t end, const uint32_t *last_hash) {
    uint32_t saves_size = 0;
    const void *saves = ph_saves_at_start(&saves_size);
    ph_replay replay;
    if (!ph_replay_create(&replay, path, first ? &record->start : &ph_running.start, saves,
                          saves_size))
        return false;
    if (first && (first->tick > 0 || !record->from_start))
        ph_replay_add_state(&replay, ph_keyframe_state(first), first->size);
    for (uint32_t tick = first ? first->tick : end; tick < end; tick++) {
        const ph_history_step *step = &record->steps[tick - record->origin->tick];
        if (ph_history_hashed(tick)) ph_replay_add_hash(&replay, step->hash);
        ph_replay_add_input(&replay, &step->inputs);
    }
    for (int i = 0; !last_hash && i < TICKS_PAST_A_CRASH; i++)
        ph_replay_add_input(&replay, &replay.inputs);
    if (last_hash) ph_replay_add_hash(&replay, *last_hash);
    return ph_replay_finish(&replay);
}

/* A game that crashes as it starts has no keyframe. */
bool ph_history_save(const char *path, bool whole, bool crash) {
    const ph_keyframe *first = whole || !history->origin ? history->origin : history->keyframes[0];
    if (crash) return ph_history_write(history, path, first, history->end, NULL);
    return ph_history_write(history, path, first, ph_running.ticks, &(uint32_t){ph_world_hash()});
}

/* Any other replay ends in a hash. */
bool ph_history_finds_crash(const char *path, uint32_t *safe) {
    ph_replay replay;
    if (!ph_replay_open(&replay, path)) return false;
    uint32_t ticks = replay.header.ticks, hash = 0;
    if (ticks) ph_replay_input(&replay, ticks - 1);
    bool crashes = !ph_replay_hash(&replay, ticks, &hash);
    ph_replay_close(&replay);
    *safe = ticks > TICKS_PAST_A_CRASH ? ticks - TICKS_PAST_A_CRASH - 1 : 0;
    return crashes;
}
