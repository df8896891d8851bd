/* A recording's settings, from its loop marks, its sidecar and its folder's name. */
#ifndef TOOLS_IMPORT_SOUND_OPTIONS_H
#define TOOLS_IMPORT_SOUND_OPTIONS_H

#include "import/sound/recording.h"

typedef struct sound_options {
    bool music;
    double volume;
    int64_t loop_start, loop_end; /**< In frames; an end of 0 is the recording's. */
    double crossfade;             /**< milliseconds */
} sound_options;

/** Changes `options` from their defaults. `sidecar` is a path, or NULL for none. */
bool sound_options_read(const recording *source, const char *sidecar, sound_options *options,
                        GError **error);

/** The path of the recording's sidecar, or NULL. Free it with g_free. */
char *sound_sidecar_of(const char *path);

/** Sets the loop and volume of a header that has its frames. False if the loop is outside them. */
bool sound_options_apply(const sound_options *options, const char *path, ph_sound_header *header,
                         GError **error);

#endif
