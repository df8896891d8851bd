#include "runtime/online_check.h"

#include "runtime/game.h"
#include "runtime/tick.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/prediction.h"
#include "world/snapshot.h"

enum { DEPTH = 8 };

static struct {
    uint32_t first, end; /* The ticks since the snapshot. */
    ph_inputs inputs[DEPTH];
    uint32_t hashes[DEPTH];
} played;

static bool repeat(uint32_t tick) {
    ph_tick(&played.inputs[tick % DEPTH]);
    if (ph_world_hash() == played.hashes[tick % DEPTH]) return true;
    ph_log(
        PH_LOG_ERROR,
        "--rollback: tick %u came out differently when it was played again; move any static or "
        "global variable that ticks change, and any pointer that is kept, into the game's fields",
        (unsigned)tick + 1);
    return false;
}

void ph_check_rollback(const ph_inputs *inputs) {
    /* The first time, and after a rewind or a reload. */
    if (!ph_world.prediction.active || ph_running.ticks != played.end + 1) {
        played.first = played.end = ph_running.ticks;
        ph_prediction_begin();
        return;
    }
    played.inputs[played.end % DEPTH] = *inputs;
    played.hashes[played.end++ % DEPTH] = ph_world_hash();
    ph_saves_mute(true);
    ph_options_mute(true);
    ph_prediction_undo();
    ph_world.prediction.repeating = true;
    if (played.end - played.first == DEPTH) ph_running.diverged |= !repeat(played.first++);
    ph_prediction_begin();
    for (uint32_t tick = played.first; tick < played.end && !ph_running.diverged; tick++)
        ph_running.diverged = !repeat(tick);
    ph_prediction_caught_up();
    ph_options_mute(false);
    ph_saves_mute(false);
}
