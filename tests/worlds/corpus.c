/* Holds ph_find_path to every line of the Moving AI scenarios in the folder $PATH_MAPS. */
#include "ground.h"
#include "moving_ai.h"

#include <math.h>

PH_SCENE(play, .start = NULL);

TEST(every_path_has_the_published_length) {
    const char *folder = g_getenv("PATH_MAPS");
    g_autoptr(GDir) files = folder ? g_dir_open(folder, 0, NULL) : NULL;
    assert_non_null(files);
    GROUND(".");
    guint checked = 0;
    for (const char *name; (name = g_dir_read_name(files));) {
        if (!g_str_has_suffix(name, ".map")) continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(grid_map) map = grid_map_read(path);
        assert_true(map && map->journeys->len);
        grid_map_open(map, TILESET_GROUND);
        for (guint i = 0; i < map->journeys->len; i++, checked++) {
            const journey *trip = &g_array_index(map->journeys, journey, i);
            double length = journey_length(trip);
            /* The files give six figures. */
            if (fabs(length - trip->length) > 1e-5 * trip->length)
                fail_msg("%s.scen:%u: the path is %f cells long, not %f", path, i + 2, length,
                         trip->length);
        }
    }
    assert_true(checked > 0);
    print_message("%u paths have their published lengths\n", checked);
}
