/* An input is a Tiled .world file. */
#include "fuzz.h"
#include "import/tiled/world.h"

void fuzz_seeds(void) {
    const char world[] =
        "{\"maps\":[{\"fileName\":\"a.tmx\",\"x\":-3,\"y\":4}],\"patterns\":[{"
        "\"regexp\":\"r(-?[0-9]+)_([0-9]+)?\",\"multiplierX\":64,\"offsetY\":-8}]}";
    fuzz_seed(world, strlen(world));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const files[] = {"r-1_2.tmx", "r99999999999999999999_.tmx", "\xff", NULL};
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    GArray *maps = tiled_world_decode("a.world", bytes, files, NULL);
    if (maps) g_array_unref(maps);
    return 0;
}
