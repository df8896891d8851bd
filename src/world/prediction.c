#include "world/prediction.h"

#include "world/canvases.h"
#include "world/level_spares.h"
#include "world/snapshot.h"
#include "world/sound_log.h"

static ph_prediction *const prediction = &ph_world.prediction;

void ph_prediction_begin(void) {
    ph_prediction_end();
    ph_level_keep_spares();
    prediction->snapshot.count = 0;
    ph_world_snapshot(PH_ARRAY_EXTEND(&prediction->snapshot, ph_world_snapshot_size(), "rollback"));
    prediction->active = true;
}

void ph_prediction_undo(void) {
    ph_canvases_end_prediction(true);
    ph_sound_log_doubt();
    prediction->active = false;
    prediction->restoring = true;
    ph_world_restore(prediction->snapshot.items);
    prediction->restoring = false;
}

void ph_prediction_caught_up(void) {
    prediction->repeating = false;
    ph_sound_log_stop_doubted();
}

void ph_prediction_end(void) {
    ph_canvases_end_prediction(false);
    prediction->sounds.heard.count = 0;
    prediction->active = false;
}
