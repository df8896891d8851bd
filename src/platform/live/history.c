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

static ph_history_record *const past = &ph_history;

/* Drops keyframes from `first` up to `end`: every one, or with a `stride` of 2 every other. */
static void drop(int first, int end, int stride) {
    int kept = first;
    for (int i = first; i < past->keyframe_count; i++) {
        if (i < end && (i - first) % stride == 0) {
            past->weight -= ph_moment_weight(past->keyframes[i]);
            free(past->keyframes[i]);
        } else {
            past->keyframes[kept++] = past->keyframes[i];
        }
    }
    past->keyframe_count = kept;
}

/* The last minute stays within reach whatever the state's size: its keyframes grow sparser. */
static void keep_to_budget(void) {
    while (past->keyframe_count > 2) {
        bool over = past->weight > past->budget;
        if (past->keyframes[1]->tick <= ph_history_ago(over ? LEAST_SECONDS : MOST_SECONDS)) {
            drop(0, 1, 1);
        } else if (over) {
            drop(1, past->keyframe_count - 1, 2);
            past->spacing *= 2;
        } else {
            break;
        }
    }
}

static void add_keyframe(void) {
    ph_moment *moment = ph_moment_take();
    past->keyframes =
        ph_live_resize(past->keyframes, (size_t)(past->keyframe_count + 1) * sizeof(void *));
    past->keyframes[past->keyframe_count++] = moment;
    past->weight += ph_moment_weight(moment);
    if (past->spacing > CLOSEST_SPACING && past->weight < past->budget / 4) past->spacing /= 2;
    keep_to_budget();
}

void ph_history_free(void) {
    drop(0, past->keyframe_count, 1);
    free(past->keyframes);
    free(past->origin);
    free(past->steps);
    *past = (ph_history_record){.budget = past->budget, .options_allowed = past->options_allowed};
}

void ph_history_start(bool from_start) {
    ph_history_free();
    past->spacing = CLOSEST_SPACING;
    past->from_start = from_start;
    past->end = ph_running.ticks;
    add_keyframe();
    past->origin = ph_live_copy(past->keyframes[0], past->weight);
}

bool ph_history_hashed(uint32_t tick) {
    return tick % PH_REPLAY_HASH_EVERY == 0;
}

void ph_history_add(ph_input input) {
    uint32_t tick = ph_running.ticks, index = tick - past->origin->tick;
    past->altered |= tick < past->end;
    while (past->keyframes[past->keyframe_count - 1]->tick > tick)
        drop(past->keyframe_count - 1, past->keyframe_count, 1);
    if (tick - past->keyframes[past->keyframe_count - 1]->tick >= past->spacing) add_keyframe();
    if (index >= past->step_capacity) {
        past->step_capacity = 2 * index + 1024;
        past->steps = ph_live_resize(past->steps, past->step_capacity * sizeof *past->steps);
    }
    past->steps[index] = (ph_history_step){input, ph_history_hashed(tick) ? ph_world_hash() : 0};
    past->end = tick + 1;
}

const ph_history_step *ph_history_step_at(uint32_t tick) {
    return &past->steps[tick - past->origin->tick];
}

uint32_t ph_history_oldest(void) {
    return past->keyframes[0]->tick;
}

const ph_moment *ph_history_keyframe(uint32_t tick) {
    int index = past->keyframe_count - 1;
    while (index > 0 && past->keyframes[index]->tick > tick) index--;
    return past->keyframes[index];
}

uint32_t ph_history_ago(uint32_t seconds) {
    uint64_t ticks = ((uint64_t)seconds * (uint32_t)ph_tick_millihertz() + 999) / 1000;
    return ticks < ph_running.ticks ? ph_running.ticks - (uint32_t)ticks : 0;
}

void ph_history_hush(bool hushed) {
    ph_saves_mute(hushed);
    ph_audio_mute(hushed);
    ph_options_allow(!hushed && past->options_allowed);
}

void ph_history_seek(int64_t tick) {
    if (tick < ph_history_oldest()) tick = ph_history_oldest();
    if (tick > past->end) tick = past->end;
    const ph_moment *keyframe = ph_history_keyframe((uint32_t)tick);
    ph_history_hush(true);
    if (tick < ph_running.ticks || keyframe->tick > ph_running.ticks) ph_moment_restore(keyframe);
    for (; ph_running.ticks < tick; ph_running.ticks++)
        ph_tick(ph_history_step_at(ph_running.ticks)->input);
    ph_history_hush(false);
}

bool ph_history_write(const char *path, bool whole, bool crash) {
    const ph_moment *from = whole || !past->origin ? past->origin : past->keyframes[0];
    uint32_t saves_size = 0, end = crash ? past->end : ph_running.ticks;
    const void *saves = ph_saves_at_start(&saves_size);
    ph_replay replay;
    if (!ph_replay_create(&replay, path, &ph_running.start, saves, saves_size)) return false;
    if (from && (from->tick > 0 || !past->from_start))
        ph_replay_add_state(&replay, ph_moment_state(from), from->size);
    for (uint32_t tick = from ? from->tick : end; tick < end; tick++) {
        const ph_history_step *step = ph_history_step_at(tick);
        if (ph_history_hashed(tick)) ph_replay_add_hash(&replay, step->hash);
        ph_replay_add_input(&replay, step->input);
    }
    for (int i = 0; crash && i < TICKS_PAST_A_CRASH; i++)
        ph_replay_add_input(&replay, replay.input);
    if (!crash) ph_replay_add_hash(&replay, ph_world_hash());
    return ph_replay_finish(&replay);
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
