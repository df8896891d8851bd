/* Changes to a clip that keep its loop free of seams. */
#ifndef TOOLS_IMPORT_SOUND_RESHAPE_H
#define TOOLS_IMPORT_SOUND_RESHAPE_H

#include "import/sound/recording.h"

/** Blends the loop's last `frames` into those that lead up to its start. If fewer than that come
 *  before the loop, its start moves later. False if the loop is too short for it. */
bool clip_crossfade(clip *sound, uint32_t frames);

/** Changes the rate to `rate`, or to the nearest at which the loop is a whole number of frames.
 *  Gives NULL, or why it could not. */
const char *clip_resample(clip *sound, uint32_t rate);

#endif
