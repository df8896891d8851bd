/* A frame must not take longer in a larger level. Both levels repeat the parallax example's map,
 * with scenery added, and the camera crosses each from corner to corner. */
#include "world/level.h"
#include "bench.h"
#include "gfx/gfx.h"
#include "import/tiled/cells.h"
#include "import/tiled/file.h"
#include "packer/packer.h"
#include "platform/hosted/hosted.h"

#include <glib/gstdio.h>
#include <phosphor.h>

enum { FRAMES = 1000, SCENERY_STEP = 8 };

static void repeat_layer(tiled_node *layer, int times) {
    tiled_node *data = tiled_child(layer, "data");
    int width = tiled_int(layer, "width", 1), height = tiled_int(layer, "height", 1);
    uint32_t *old = data->cells;
    data->cell_count = (size_t)(width * times) * (size_t)(height * times);
    uint32_t *cell = data->cells = g_new(uint32_t, data->cell_count);
    for (int y = 0; y < height * times; y++)
        for (int x = 0; x < width * times; x++) *cell++ = old[y % height * width + x % width];
    g_free(old);
    tiled_set_number(layer, "width", width * times);
    tiled_set_number(layer, "height", height * times);
}

static void add_scenery(tiled_node *map) {
    tiled_node *layer = tiled_add(map, "objectgroup");
    for (int y = 1; y < tiled_int(map, "height", 0); y += SCENERY_STEP) {
        for (int x = 0; x < tiled_int(map, "width", 0); x += SCENERY_STEP) {
            tiled_node *object = tiled_add(layer, "object");
            tiled_set_number(object, "gid", 6);
            tiled_set_number(object, "x", x * 16);
            tiled_set_number(object, "y", y * 16);
        }
    }
}

static void make_paths_absolute(tiled_node *node) {
    if (tiled_is(node, "image")) {
        g_autofree char *folder = g_path_get_dirname(LEVEL_BENCH_MAP);
        g_autofree char *path = g_build_filename(folder, tiled_get(node, "source", ""), NULL);
        tiled_set(node, "source", path);
    }
    TILED_EACH (child, node) make_paths_absolute(child);
}

/** Loads a level that is the example's `times` over, each way, into memory of its own. */
static ph_level_data load_repeated(int times, ph_pack *pack) {
    g_autoptr(tiled_node) map = tiled_read(LEVEL_BENCH_MAP, NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    if (!map || !folder) ph_fail("the benchmark's level cannot be made");
    TILED_EACH (layer, map) {
        if (tiled_is(layer, "layer")) repeat_layer(layer, times);
        if (tiled_is(layer, "imagelayer")) tiled_set(layer, "repeaty", "1");
    }
    tiled_set_number(map, "width", tiled_int(map, "width", 0) * times);
    tiled_set_number(map, "height", tiled_int(map, "height", 0) * times);
    add_scenery(map);
    make_paths_absolute(map);
    g_autofree char *path = g_build_filename(folder, "a.tmx", NULL);
    tiled_write(map, path, NULL);
    static packed_game *games[2];
    packed_game *game = games[times > 1] = packer_run(&(packer_request){.focus = path});
    g_remove(path);
    g_remove(folder);
    if (!game->pack) ph_fail("%s", (char *)game->mistakes->pdata[0]);
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    if (!ph_pack_open(pack, NULL, NULL) || !ph_gfx_start(pack, 320, 200) ||
        !ph_level_reserve(pack) || !ph_level_load(ph_id_of("LEVEL_A")))
        ph_fail("the benchmark's level does not load");
    return ph_world.level;
}

/* The levels have the same tiles, so either can be drawn with the art that was loaded last. */
static void cross(void *level) {
    ph_world.level = *(ph_level_data *)level;
    int across = ph_world.level.header.width - 320, down = ph_world.level.header.height - 200;
    for (int frame = 0; frame < FRAMES; frame++) {
        ph_level_animate((uint32_t)frame * 16);
        ph_level_draw((ph_point){-across * frame / FRAMES, -down * frame / FRAMES}, false);
    }
}

BENCH_SUITE(levels) {
    const char *name = "level of 100 times the area";
    if (!bench_wanted(name)) return;
    static ph_pack packs[2];
    ph_level_data small = load_repeated(1, &packs[0]);
    ph_level_data large = load_repeated(10, &packs[1]);
    bench_contender contenders[] = {{"Phosphor", cross, &large},
                                    {"the small level", cross, &small}};
    bench_measure((bench_row){.name = name, .goal = 0.91, .items = FRAMES, .item = "frame"},
                  contenders, 2);
}
