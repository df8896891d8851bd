/* The log of what predicted ticks have asked of the mixer. A rollback puts all of it in doubt. What
 * the ticks ask for again, even a little sooner or later, is not sent a second time, and the sounds
 * that they no longer ask for are stopped. */
#ifndef PH_WORLD_SOUND_LOG_H
#define PH_WORLD_SOUND_LOG_H

#include "world/world.h"

/** Logs a command, and may tag it. False if the mixer has had it already. */
bool ph_sound_log_add(ph_audio_command *command);

/** Whether a tick's command should go to the mixer. */
static inline bool ph_sound_is_news(ph_audio_command *command) {
    return !(PH_PREDICTING || PH_REPEATING) || ph_sound_log_add(command);
}

void ph_sound_log_doubt(void);

void ph_sound_log_stop_doubted(void);

#endif
