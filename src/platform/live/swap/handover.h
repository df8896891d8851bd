/* How a new version of the game takes over the run: all of it if it can, or else from the start of
 * the scene, or else from the start of the game. */
#ifndef PH_LIVE_HANDOVER_H
#define PH_LIVE_HANDOVER_H

#include "platform/live/history.h"
#include "platform/live/swap/defaults.h"
#include "platform/live/swap/objects.h"
#include "platform/live/swap/scripts.h"

/** It points into the old version, which stays loaded until the new one has taken over. */
typedef struct ph_handover {
    uint32_t seed;
    ph_moment *now;
    ph_wait_notes waits;
    ph_kind_notes kinds;
    ph_level_notes level;

    const ph_moment *earlier;     /**< Where the history that is worth keeping begins. */
    bool from_start;              /**< That is the start of the game. */
    const ph_history_step *steps; /**< from there to `now` */
} ph_handover;

ph_handover ph_handover_make(void);

void ph_handover_free(ph_handover *handover);

/** Starts the game and its history. False, with an error logged, if this version cannot run. */
bool ph_handover_take(const ph_handover *handover);

/** Says, in the log and in the window, what that has done. */
void ph_handover_announce(void);

#endif
