#include "fuzz.h"

#include "tiled_sample.h"

void fuzz_seeds(void) {
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    for (int i = 0; i < 8; i++) {
        g_autoptr(tiled_node) map = sample_map(i & 2);
        tiled_set(tiled_child(tiled_child(map, "layer"), "data"), "compression",
                  compressions[i / 2]);
        tiled_set(map, "orientation", orientations[i % 4]);
        tiled_set(map, "hexsidelength", "1");
        tiled_set(map, "staggeraxis", i < 4 ? "x" : "y");
        fuzz_seed_bytes(tiled_print(map, i & 1));
    }
}

/** Takes away the names of other files, so that an input reads nothing on this machine. */
static void isolate(tiled_node *node) {
    const char *source = tiled_get(node, "source", "");
    if (!tiled_is(node, "image") || !g_str_has_prefix(source, "data:") || !strchr(source, ','))
        while (tiled_get(node, "source", NULL)) tiled_set(node, "source", NULL);
    while (tiled_get(node, "template", NULL)) tiled_set(node, "template", NULL);
    TILED_EACH (child, node) isolate(child);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bool json = size > 0 && data[0] == '{';
    const char *path = json ? "a.tmj" : "a.tmx";
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(tiled_node) map = tiled_parse(bytes, path, NULL);
    if (!map) return 0;

    g_bytes_unref(tiled_print(map, !json));
    g_autoptr(GBytes) saved = tiled_print(map, json);
    g_autoptr(GError) error = NULL;
    g_autoptr(tiled_node) again = tiled_parse(saved, path, &error);
    if (!again) g_error("what was saved does not open: %s", error->message);

    isolate(map);
    compiled_level_free(sample_compile(map));
    g_autoptr(tiled_library) library = tiled_library_new();
    const tiled_node *tileset = tiled_child(map, "tileset");
    g_autoptr(level_model) model = tileset ? tiled_tileset_model(tileset, library, NULL) : NULL;
    if (model) compiled_level_free(level_compile(model, (level_options){0}, NULL));
    return 0;
}
