/* How a new version of the game takes over the run: all of it if it can, or else from the start of
 * the scene, or else from the start of the game. */
#ifndef PH_LIVE_HANDOVER_H
#define PH_LIVE_HANDOVER_H

#include "platform/live/history.h"
#include "platform/live/reload/defaults.h"
#include "platform/live/reload/objects.h"
#include "platform/live/reload/scripts.h"

/** The run as the old version left it. It outlasts ph_engine_reload, and points into the old
 *  version's module. */
typedef struct ph_handover {
    ph_keyframe *now;
    uint32_t hash; /**< of `now` */
    void *saves;   /**< that the run started with */
    uint32_t saves_size;
    ph_history_record history;
    const ph_keyframe *earlier; /**< Where the part of it that is worth keeping begins. */
    ph_wait_notes old_waits, new_waits;
    ph_kind_notes kinds;
    ph_level_notes level;

    /* What came of it. */
    const char *restarted; /**< "scene", "game" or NULL */
    char reason[1024];     /**< for that */
    int scripts_restarted;
    bool history_kept;
} ph_handover;

/** Describes the run, and takes its history. The caller fills in the waits, and owns them. */
ph_handover ph_handover_make(void);

void ph_handover_free(ph_handover *handover);

/** Puts the run in place in the new version. False, with an error logged, if that cannot run. */
bool ph_handover_take(ph_handover *handover);

/** Puts the run back in the old version, just as it was. */
bool ph_handover_undo(ph_handover *handover);

/** After it has been taken: says what happened, and keeps any of --record that has been cut off. */
void ph_handover_finish(const ph_handover *handover);

#endif
