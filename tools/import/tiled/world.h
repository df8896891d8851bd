/* A .world file, which says where maps are beside each other. */
#ifndef TOOLS_IMPORT_TILED_WORLD_H
#define TOOLS_IMPORT_TILED_WORLD_H

#include "common/mistake.h"

typedef struct tiled_world_map {
    char *name; /**< The path as it is written. */
    char *path; /**< NULL if the file is not found, with `error`. */
    GError *error;
    int x, y; /**< Where the map's own (0, 0) is. Each is within 2^28 of 0. */
} tiled_world_map;

/** The tiled_world_map that the file lists, and then those that its patterns match. NULL with
 *  `error`. The maps are not opened. */
GArray *tiled_world_read(const char *path, GError **error);

/** The same from memory, with no `path` in any map. Patterns are matched against the names in
 *  `files`, which ends with NULL. */
GArray *tiled_world_decode(const char *path, GBytes *bytes, const char *const *files,
                           GError **error);

#endif
