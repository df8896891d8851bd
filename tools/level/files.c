#include "common/source.h"
#include "import/tiled/file.h"
#include "import/tiled/reader.h"
#include "level.h"

bool level_is_map(const char *path) {
    return FILE_ENDS_IN(path, "tmx", "tmj") ||
           (FILE_ENDS_IN(path, "json") && g_strcmp0(tiled_json_kind(path), "map") == 0);
}

bool level_is_tileset(const char *path) {
    return FILE_ENDS_IN(path, "tsx", "tsj") ||
           (FILE_ENDS_IN(path, "json") && g_strcmp0(tiled_json_kind(path), "tileset") == 0);
}

bool level_is_support(const char *path) {
    if (FILE_ENDS_IN(path, "tsx", "tsj", "tx", "tj", "world", "tiled-project", "tiled-session"))
        return true;
    const char *kind = FILE_ENDS_IN(path, "json") ? tiled_json_kind(path) : NULL;
    return kind && strcmp(kind, "map") != 0;
}

void level_note_support(const char *path) {
    g_autoptr(tiled_node) root = tiled_read(path, NULL);
    g_autoptr(tiled_library) library = tiled_library_new();
    tiled_library_image(library, root);
    TILED_EACH (tile, root) tiled_library_image(library, tile);
}

level_model *level_read(const char *path, GError **error) {
    g_autoptr(tiled_library) library = tiled_library_new();
    level_model *model = tiled_read_level(library, path, error);
    if (model) level_own(model, g_steal_pointer(&library), (GDestroyNotify)tiled_library_free);
    return model;
}

level_model *level_read_tileset(const char *path, GError **error) {
    g_autoptr(tiled_library) library = tiled_library_new();
    level_model *model = tiled_read_tileset(library, path, error);
    if (model) level_own(model, g_steal_pointer(&library), (GDestroyNotify)tiled_library_free);
    return model;
}
