/* Levels made in code, and their terrains. */
#include "ground.h"
#include "world/snapshot.h"
#include "world/stored.h"

PH_SCENE(play, .start = NULL);
PH_KIND(thing, .layer = 0);

/* Tile 4 + n has the terrain at its top, right, bottom and left as the bits of n say, or in a set
 * of corners at its top right, bottom right, bottom left and top left. */
static void start_with_terrain(bool corners) {
    g_autoptr(GString) set = g_string_new("<wangsets><wangset><wangcolor name='Old Wall'/>");
    for (int n = corners; n < 16; n++)
        g_string_append_printf(set,
                               corners ? "<wangtile tileid='%d' wangid='0,%d,0,%d,0,%d,0,%d'/>"
                                       : "<wangtile tileid='%d' wangid='%d,0,%d,0,%d,0,%d,0'/>",
                               4 + n, n & 1, n >> 1 & 1, n >> 2 & 1, n >> 3);
    ground_write(4, g_string_append(set, "</wangset></wangsets>")->str);
    ground_start();
    ph_level_create(TILESET_GROUND, 5, 4);
    ph_level_add_layer("main", false);
}

/* Each cell's n in hexadecimal, or a dot. */
static void assert_terrain(const char *wanted) {
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 5; x++) {
            ph_tile tile = ph_level_tile_at("main", cell(x, y));
            g_string_append_c(rows, tile ? "0123456789abcdef"[tile - ph_tile_of_id(4)] : '.');
        }
        g_string_append_c(rows, '/');
    }
    assert_string_equal(rows->str, wanted);
}

TEST(a_terrain_of_edges_joins_up_and_is_mended_after_erasing) {
    start_with_terrain(false);
    ph_level_paint("main", "old wall", (ph_rect){1, 1, 3, 2});
    assert_terrain("...../.6ec./.3b9./...../");
    ph_level_erase("main", "old wall", (ph_rect){2, 1, 1, 1});
    assert_terrain("...../.4.4./.3a9./...../");
}

TEST(a_terrain_goes_on_past_the_edge_of_the_level) {
    start_with_terrain(false);
    ph_level_paint("main", "old wall", (ph_rect){-9, -9, INT32_MAX, 99});
    ph_level_erase("main", "old wall", (ph_rect){2, 3, 1, 1});
    assert_terrain("fffff/fffff/ffbff/fd.7f/");
}

TEST(a_terrain_of_corners_reaches_into_the_cells_around) {
    start_with_terrain(true);
    ph_level_paint("main", "old wall", (ph_rect){1, 1, 2, 1});
    assert_terrain("2664./3ffc./1998./...../");
    ph_level_erase("main", "old wall", (ph_rect){1, 1, 2, 1});
    assert_terrain("...../...../...../...../");
}

TEST(a_made_level_has_its_tiles_classes_and_solids_and_replaces_the_last) {
    GROUND("..#", "H-.");
    ph_actor *old = ph_spawn(&thing_kind, cell(0, 0));
    assert_true(ph_vec_equal(ph_level_size(), ph_vec(48, 32)));
    assert_true(ph_solid_at(ph_vec(32, 0)) && ph_solid_at(ph_vec(47.9, 15.9)));
    assert_false(ph_solid_at(ph_vec(31.9, 0)) || ph_solid_at(ph_vec(48, 0)) ||
                 ph_solid_at(cell(1, 1)));
    assert_int_equal(ph_level_tile_at(NULL, cell(0, 1)), ph_tile_of_class("ladder"));
    ph_level_create(TILESET_GROUND, 3, 2);
    ph_level_add_layer("other", true);
    assert_false(ph_alive(old) || ph_solid_at(cell(2, 0)));
    ph_level_fill("other", ph_tile_of_class("solid"), (ph_rect){-4, 1, 6, 9});
    assert_true(ph_solid_at(cell(1, 1)) && !ph_solid_at(cell(2, 1)) && !ph_solid_at(cell(1, 0)));
}

TEST(a_rewind_brings_back_the_cells_the_size_and_the_picture) {
    GROUND("..#", "H-.");
    ground_run(1);
    uint32_t hash = ph_simulation_hash(), picture = ph_simulation_draw();
    g_autofree void *snapshot = g_malloc(ph_snapshot_size());
    size_t size = ph_snapshot_take(snapshot);
    for (int other_size = 0; other_size < 2; other_size++) {
        if (other_size) ph_level_create(TILESET_GROUND, 7, 7), ph_level_add_layer("main", false);
        ground_set(2, 0, '.');
        assert_int_not_equal(ph_simulation_hash(), hash);
        assert_int_not_equal(ph_simulation_draw(), picture);
        ph_snapshot_restore(snapshot, size);
        assert_int_equal(ph_simulation_hash(), hash);
        assert_int_equal(ph_simulation_draw(), picture);
        assert_true(ph_solid_at(cell(2, 0)));
    }
}

TEST(cells_keep_their_tiles_when_the_tileset_gains_a_column_and_a_shape) {
    GROUND("..#");
    ph_level_fill("main", ph_tile_of_id(6), (ph_rect){1, 0, 1, 1});
    ground_run(1);
    ph_bytes stored = {0};
    ph_world_write(&stored);
    size_t size = (size_t)stored.count;
    g_autofree void *bytes = g_memdup2(stored.items, size);
    ground_write(5, "<tile id='7' type='solid'/>");
    ground_start();
    ph_state_error error;
    assert_true(ph_world_read(bytes, size, &error) && ph_world_validate(false, &error));
    ph_world_restored();
    assert_int_equal(ph_level_tile_at("main", cell(1, 0)), ph_tile_of_id(7));
    assert_true(!ph_solid_at(cell(0, 0)) && ph_solid_at(cell(1, 0)) && ph_solid_at(cell(2, 0)));
}

TEST(mistakes_are_named) {
    GROUND("..");
    log_capture();
    ph_level_paint("main", "lava", (ph_rect){0, 0, 1, 1});
    assert_logged("ground.tsx: there is no terrain \"lava\"");
    assert_int_equal(ph_tile_of_id(20), PH_NO_TILE);
    assert_logged("there is no tile 20");
    assert_stops(ph_level_add_layer("Main", false), "has a layer \"Main\" already");
    assert_stops(ph_level_open(TILESET_GROUND), "ph_level_create");
    assert_stops(ph_level_create(1, 4, 4), "TILESET_");
    assert_stops(ph_level_create(TILESET_GROUND, 2001, 4), "32000 pixels a side");
}
