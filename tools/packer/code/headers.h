/* The headers that libclang reads a game with: the engine's public ones, and those of include/
 * here. The tool carries their texts, so that it needs no installation to read C. */
#ifndef TOOLS_PACKER_CODE_HEADERS_H
#define TOOLS_PACKER_CODE_HEADERS_H

#include "common/mistake.h"

typedef struct source_text {
    const char *path, *text;
} source_text;

/** They end with a NULL path. The build makes this. */
extern const source_text engine_headers[];

/** One more header among them, whose text each parse gives; see parse.h. */
#define HEADERS_STAND_IN "assets_stand_in.h"

/** Comes before the calls below, while no other thread uses them. */
bool headers_prepare(GError **error);

/** The folder in which libclang finds them. */
const char *headers_folder(void);

/** The full path of one, interned. */
const char *headers_path(const char *name);

#endif
