/* The comments of an Ogg or FLAC file, of which libsndfile gives only the well-known few. */
#ifndef TOOLS_IMPORT_SOUND_TAGS_H
#define TOOLS_IMPORT_SOUND_TAGS_H

#include "import/sound/recording.h"

/** Strings: each name, and then its value. Empty for other kinds of file. */
GPtrArray *tags_read(const recording *source);

/** The value of the first tag with this name, in any case and with any underscores; or NULL. */
const char *tags_find(const GPtrArray *tags, const char *name);

#endif
