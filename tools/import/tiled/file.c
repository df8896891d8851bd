#include "file.h"

#include "cells.h"
#include "common/regex.h"
#include "common/replace.h"
#include "common/source.h"
#include "syntax.h"
#include "value.h"

bool tiled_is_json(const char *path) {
    return FILE_ENDS_IN(path, "json", "tmj", "tsj", "tj", "tiled-project");
}

/* jansson refuses a byte-order mark, and XML refuses blank lines before its declaration. */
static tiled_text source_of(GBytes *bytes, const char *path) {
    tiled_text source = {.path = path, .text = "", .size = g_bytes_get_size(bytes)};
    if (source.size) source.text = g_bytes_get_data(bytes, NULL);
    size_t start = source.size >= 3 && memcmp(source.text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (; start < source.size && g_ascii_isspace(source.text[start]); start++)
        source.skipped_lines += source.text[start] == '\n';
    source.text += start;
    source.size -= start;
    return source;
}

tiled_node *tiled_parse(GBytes *bytes, const char *path, GError **error) {
    tiled_text source = source_of(bytes, path);
    g_autoptr(tiled_node) root =
        tiled_is_json(path) ? tiled_json_read(source, error) : tiled_xml_read(source, error);
    if (!root || !tiled_check_values(root, error)) return NULL;
    if (tiled_is(root, "map") && !tiled_cells_decode(root, error)) return NULL;
    root->checksum = tiled_checksum(bytes);
    return g_steal_pointer(&root);
}

char *tiled_checksum(GBytes *bytes) {
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}

tiled_node *tiled_read(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? tiled_parse(bytes, path, error) : NULL;
}

GBytes *tiled_print(const tiled_node *root, bool json) {
    GString *out = g_string_new(NULL);
    (json ? tiled_json_print : tiled_xml_print)(root, out);
    return g_string_free_to_bytes(out);
}

bool tiled_write(const tiled_node *root, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = tiled_print(root, tiled_is_json(path));
    return files_replace(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* The keys are looked for in the text, so that a map with a comma missing is still a map, and is
 * reported as one. */
const char *tiled_json_kind(const char *path) {
    static const char *const marks[][2] = {
        {"map", "\"(tilesets|renderorder|nextobjectid)\"\\s*:"},
        {"template", "\"type\"\\s*:\\s*\"template\""},
        {"tileset", "\"tilewidth\"\\s*:"},
    };
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    if (!bytes) return NULL;
    tiled_text source = source_of(bytes, path);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autoptr(GRegex) mark = g_regex_new(marks[i][1], G_REGEX_CASELESS | REGEX_BYTES, 0, NULL);
        if (g_regex_match_full(mark, source.text, (gssize)source.size, 0, 0, NULL, NULL))
            return marks[i][0];
    }
    return NULL;
}
