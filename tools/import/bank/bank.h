/* Instrument banks. A pack with a song holds one, as the PH_CHUNK_BANK called PH_BANK_NAME. */
#ifndef TOOLS_IMPORT_BANK_BANK_H
#define TOOLS_IMPORT_BANK_BANK_H

#include "common/mistake.h"

/** The chunk for the .op2 or .wopl file at `path`, or NULL with `error`. */
GBytes *bank_import(const char *path, GError **error);

/** The same for a file's contents. `path` is for messages. */
GBytes *bank_convert(const char *path, GBytes *contents, GError **error);

/** The chunk for Phosphor's General MIDI bank, for a game that has none of its own. */
GBytes *bank_default(void);

#endif
