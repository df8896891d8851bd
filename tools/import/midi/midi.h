/* Standard MIDI Files (.mid, .midi, .kar and .rmi), of formats 0, 1 and 2, become songs. */
#ifndef TOOLS_IMPORT_MIDI_MIDI_H
#define TOOLS_IMPORT_MIDI_MIDI_H

#include "common/mistake.h"

/** The PH_CHUNK_SONG for the file at `path`, or NULL with `error`. */
GBytes *midi_import(const char *path, GError **error);

/** The same for a file's contents. `path` is for messages. */
GBytes *midi_convert(const char *path, GBytes *contents, GError **error);

#endif
