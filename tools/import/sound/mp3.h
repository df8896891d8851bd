/* MP3 through libmpg123. libsndfile reads MP3 too, but it stops at a length that is often only an
 * estimate, and it passes over damage. */
#ifndef TOOLS_IMPORT_SOUND_MP3_H
#define TOOLS_IMPORT_SOUND_MP3_H

#include "import/sound/recording.h"

/** Checks every frame of the recording, sets its length, and opens its `mp3` decoder. False with
 *  `error` if it is cut off or damaged. If it is no MP3 at all, `mp3` stays NULL. */
bool mp3_open(recording *source, GError **error);

/** Decodes up to `frames` more frames, interleaved, and gives how many there were. */
sf_count_t mp3_read(recording *source, float *samples, sf_count_t frames);

void mp3_close(recording *source);

#endif
