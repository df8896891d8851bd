/* Opens and saves Tiled's files. The name's ending chooses XML or JSON.
 *
 *     g_autoptr(tiled_node) map = tiled_read("cave.tmx", error);
 *     tiled_set(map, "backgroundcolor", "#102030");
 *     tiled_write(map, "cave.tmx", error);
 *
 * A file that is saved in the syntax that it was read in loses nothing.
 */
#ifndef TOOLS_IMPORT_TILED_FILE_H
#define TOOLS_IMPORT_TILED_FILE_H

#include "node.h"

/** Whether `path` has the ending of a JSON file. */
bool tiled_is_json(const char *path);

/** The root, a <map>, <tileset> or <template>, with its values checked and its cells decoded.
 *  NULL with `error`. Files that it names are not opened. */
tiled_node *tiled_read(const char *path, GError **error);

/** The same, for bytes that stand for the file at `path`. */
tiled_node *tiled_parse(GBytes *bytes, const char *path, GError **error);

/** What a root's `checksum` is for these bytes. Free it. */
char *tiled_checksum(GBytes *bytes);

/** The bytes of the file. Paths in it stay as they are written. */
GBytes *tiled_print(const tiled_node *root, bool json);

/** Replaces the file at `path` in one step, or leaves it as it was. */
bool tiled_write(const tiled_node *root, const char *path, GError **error);

/** "map", "tileset" or "template" for a JSON file of Tiled's, even a damaged one; else NULL. */
const char *tiled_json_kind(const char *path);

#endif
