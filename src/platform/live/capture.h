/* Replays, screenshots and GIFs of the run. Each is a new file beside the log. */
#ifndef PH_LIVE_CAPTURE_H
#define PH_LIVE_CAPTURE_H

#include <stddef.h>

/** The timeline up to the current tick. */
void ph_capture_replay(void);

/** The current tick. */
void ph_capture_screenshot(void);

/** The ten seconds up to the current tick. */
void ph_capture_gif(void);

/** A replay that leads to the crash that has just happened, and a copy of the log. */
void ph_capture_crash(void);

/** The first of STEM-1.ENDING, STEM-2.ENDING and so on that is free. It lasts until the next call.
 */
const char *ph_free_path(const char *stem, size_t stem_length, const char *ending);

#endif
