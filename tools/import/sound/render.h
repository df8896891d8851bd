/* Turns what libsndfile cannot read into a WAV file in memory, which it can. */
#ifndef TOOLS_IMPORT_SOUND_RENDER_H
#define TOOLS_IMPORT_SOUND_RENDER_H

#include "import/sound/recording.h"

/** The length of the blend at the end of a module's loop. Its render starts with that much silence.
 */
enum { MODULE_BLEND_MILLISECONDS = 5 };

/** A tracker's module, played once, with its loop marked. NULL with `error`. */
GBytes *render_module(const char *path, GBytes *bytes, GError **error);

/** The bytes themselves, unless they are several Ogg files joined together. NULL with `error`, as
 * when an Ogg file lacks a page. */
GBytes *render_chain(const char *path, GBytes *bytes, GError **error);

#endif
