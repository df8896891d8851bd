#include "playing.h"
#include "world/snapshot.h"

PH_SCENE(play, .start = NULL);
PH_SCENE(bare, .start = NULL);
PH_GAME(.first = &play_scene);

#define CLASSES                                                                                    \
    TILESET("<tile id='1' type='solid'/><tile id='2' class='Door Open'>" PROPERTIES(               \
        PROPERTY("heat", "int", "7")) "</tile>")

static void start(const char *map) {
    playing_prepare();
    sandbox_text("assets/b.tmx", MAP(3, 1, "", CLASSES LAYER(3, 1, "name='main'", "4,4,4")));
    playing_start(6, 2, map);
}

static char solid_letter(int x, int y) {
    char letter = '.';
    for (const ph_tiles *layer = ph_level_solids(); layer; layer = layer->next) {
        int across = x - layer->left, down = y - layer->top;
        int column = across / layer->tile_width, row = down / layer->tile_height;
        if (across < 0 || down < 0 || column >= layer->columns || row >= layer->rows) continue;
        ph_tile_cell cell = layer->cell_at(layer, column, row);
        across %= layer->tile_width, down %= layer->tile_height;
        for (const ph_tile_block *block = cell.blocks; cell.count--; block++)
            if (across >= block->left && across < block->right && down >= block->top &&
                down < block->bottom)
                letter = block->one_way ? '-' : '#';
    }
    return letter;
}

/** What bodies meet at each pixel of the level: '#' for solid, and '-' for one-way. */
static void assert_solids(const char *wanted) {
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < ph_floor(ph_level_size().y); y++) {
        for (int x = 0; x < ph_floor(ph_level_size().x); x++)
            g_string_append_c(rows, solid_letter(x, y));
        g_string_append_c(rows, '/');
    }
    assert_string_equal(rows->str, wanted);
}

TEST(tiles_are_solid_by_class_property_or_layer) {
    start(MAP(5, 1, "",
              TILESET("<tile id='1' type='Solid'/><tile id='2'>" PROPERTIES(
                  PROPERTY("one_way", "bool", "true")) "</tile>") LAYER(5, 1, "", "1,2,3,0,0")
                  LAYER(5, 1, "class='solid' visible='0'", "0,0,0,1,0")
                      LAYER(5, 1, "parallaxx='0.5'", "0,0,0,0,2")));
    assert_solids("..##--##../..##--##../");
}

#define SHAPED(shape) TILESET("<tile id='0'><objectgroup>" shape "</objectgroup></tile>")

TEST(collision_shapes_flip_with_their_tile) {
    start(MAP(4, 1, "",
              SHAPED("<object x='1' y='0' width='1' height='1'/>")
                  LAYER(4, 1, "", "1,2147483649,1073741825,536870913")));
    assert_solids(".##...../.....##./");
}

TEST(shapes_of_a_tile_larger_than_the_grid_are_solid_where_they_show) {
    start(MAP(3, 1, "",
              "<tileset firstgid='1' tilewidth='4' tileheight='2'><image source='t.png'/><tile "
              "id='0'><objectgroup>"
              "<object x='1' y='1' width='3' height='1'/></objectgroup></tile></tileset>" LAYER(
                  3, 1, "", "0,1,0")));
    assert_solids("....../...###/");
}

TEST(the_shapes_of_a_large_tile_come_and_go_with_it) {
    start(MAP(4, 1, "",
              "<tileset firstgid='1' tilewidth='4' tileheight='2'><image source='t.png'/>"
              "<tile id='0' type='gate'><objectgroup><object x='1' y='1' width='3' height='1'/>"
              "</objectgroup></tile></tileset>" LAYER(4, 1, "name='a'", "1,0,0,0")
                  LAYER(4, 1, "name='b'", "0,0,0,0")));
    g_autofree void *before = g_malloc(ph_world_snapshot_size());
    ph_world_snapshot(before);
    ph_level_tile_set("b", ph_vec(4, 0), ph_tile_of_class("gate"));
    assert_solids("......../.###.###/");
    ph_level_tile_set("a", ph_vec(0, 0), PH_NO_TILE);
    assert_solids("......../.....###/");
    ph_world_restore(before);
    assert_solids("......../.###..../");
}

TEST(any_number_of_layers_can_be_solid) {
    g_autoptr(GString) layers = g_string_new(NULL);
    for (int i = 0; i < 100; i++) g_string_append(layers, LAYER(2, 1, "", "2,0"));
    g_autofree char *map =
        g_strdup_printf(MAP(2, 1, "", CLASSES "%s" LAYER(2, 1, "", "0,2")), layers->str);
    start(map);
    assert_solids("####/####/");
}

TEST(objects_can_be_solid_off_the_grid) {
    start(MAP(5, 3, "",
              "<objectgroup><object type='one_way' x='1' y='0' width='3' height='1'/>"
              "<object type='solid' x='0' y='6'><polygon points='0,0 10,-5 10,0'/></object><object "
              "x='0' y='2' width='2' height='2'/></objectgroup>"));
    assert_solids(".---....../.........#/.......###/.....#####/...#######/.#########/");
    assert_int_equal(ph_count(NULL), 0);
    assert_string_equal(log_captured(), "");
}

TEST(a_polyline_and_an_ellipse_are_solid_across_cells) {
    start(MAP(
        6, 3, "",
        "<objectgroup class='solid'><object x='0' y='1'><polyline points='0,0 3,0 5,0'/></object>"
        "<object x='6' y='0' width='6' height='6'><ellipse/></object></objectgroup>"));
    assert_solids(".......####./#####.######/......######/......######/......######/.......####./");
}

TEST(a_long_detailed_ground_is_within_the_limits) {
    g_autoptr(GString) map =
        g_string_new("<map width='1000' height='50' tilewidth='16' tileheight='16'>"
                     "<objectgroup><object type='solid'><polygon points='0,800");
    for (int i = 0; i <= 200; i++) g_string_append_printf(map, " %d,%d", i * 80, i % 2 ? 300 : 460);
    start(g_string_append(map, " 16000,800'/></object></objectgroup></map>")->str);
    for (int x = 40; x < 16000; x += 80)
        assert_true(solid_letter(x, 377) == '.' && solid_letter(x, 383) == '#' &&
                    solid_letter(x, 799) == '#');
}

TEST(a_changed_tile_is_seen_and_collided_with) {
    start(MAP(3, 1, "",
              CLASSES LAYER(3, 1, "name='Main'", "1,0,0")
                  LAYER(3, 1, "name='dim' tintcolor='#808080'", "0,0,0")));
    assert_null(ph_level_solids());
    assert_true(ph_level_tile_set("main", ph_vec(2, 1), ph_tile_of_class("solid")));
    assert_true(ph_level_tile_set("dim", ph_vec(5, 0), ph_tile_of_class("door_open")));
    assert_true(ph_level_tile_set("main", ph_vec(0, 0), PH_NO_TILE));
    assert_screen("..YYcc/..YYcc/");
    assert_solids("..##../..##../");
    ph_tile door = ph_level_tile_at(NULL, ph_vec(4, 0));
    assert_true(ph_tile_is(door, "door open"));
    assert_int_equal(ph_tile_int(door, "heat", 0) + ph_tile_int(door, "cold", 10), 17);
    assert_true(ph_level_touches("door_open", ph_vec(3, 0), ph_vec(1.5, 1)));
    assert_false(ph_level_touches("door_open", ph_vec(3, 0), ph_vec(1, 1)));
    assert_vec(ph_level_tile_size(), 2, 2);
}

TEST(wrong_places_names_and_tiles_are_reported) {
    playing_prepare();
    playing_start(6, 2, MAP(3, 1, "", CLASSES LAYER(3, 1, "name='main'", "1,1,1")));
    uint32_t hash = ph_world_hash();
    assert_true(ph_level_tile_set("main", ph_vec(0, 0), PH_NO_TILE));
    assert_int_not_equal(ph_world_hash(), hash);
    assert_false(ph_level_tile_set("main", ph_vec(-0.5, 0), PH_NO_TILE));
    assert_int_equal(ph_level_tile_at("mian", ph_vec(0, 0)) + ph_tile_of_class("lava"), 0);
    assert_logged("a.tmx: there is no tile layer \"mian\"");
    assert_logged("no tile of class \"lava\"");
    assert_stops(ph_level_tile_set("main", ph_vec(0, 0), 999), "999 is not a tile");
}

static void *snapshot(void) {
    void *bytes = g_malloc(ph_world_snapshot_size());
    ph_world_snapshot(bytes);
    return bytes;
}

TEST(a_snapshot_brings_back_its_tiles_and_its_level) {
    start(MAP(3, 1, "", CLASSES LAYER(3, 1, "name='main'", "1,1,1")));
    ph_level_tile_set("main", ph_vec(0, 0), ph_tile_of_class("solid"));
    g_autofree void *saved = snapshot();
    ph_level_tile_set("main", ph_vec(4, 0), PH_NO_TILE);
    ph_level_tile_set("main", ph_vec(0, 0), PH_NO_TILE);
    ph_world_restore(saved);
    assert_screen("YYRGRG/YYBWBW/");
    ph_level_open(ph_id_of("LEVEL_B"));
    assert_screen("M.M.M./.M.M.M/");
    ph_world_restore(saved);
    assert_int_equal(ph_level_current(), ph_id_of("LEVEL_A"));
    assert_screen("YYRGRG/YYBWBW/");
    assert_solids("##..../##..../");
    ph_level_open(ph_id_of("LEVEL_A"));
    assert_screen("RGRGRG/BWBWBW/");
    ph_scene_go(&bare_scene);
    playing_run(1);
    assert_screen("....../....../");
    assert_null(ph_level_solids());
    assert_int_equal(ph_level_named("b"), ph_id_of("LEVEL_B"));
    assert_int_equal(ph_level_named("c"), 0);
    assert_stops(ph_level_open(ph_id_of("LEVEL_C")), "is not a level of this game");
}

TEST(any_number_of_tiles_change_and_the_state_grows_only_with_those_that_differ) {
    enum { SIDE = 100, CELLS = SIDE * SIDE };
    g_autoptr(GString) cells = g_string_new("1");
    for (int i = 1; i < CELLS; i++) g_string_append(cells, ",1");
    g_autofree char *map = g_strdup_printf(
        MAP(100, 100, "", CLASSES LAYER(100, 100, "name='main'", "%s")), cells->str);
    playing_prepare();
    playing_start(6, 2, map);
    ph_tile tile = ph_level_tile_at("main", ph_vec(0, 0));
    g_autofree void *untouched = snapshot();
    static bool cleared[CELLS];
    ph_stream dice = ph_stream_from(1);
    for (int change = 0; change < 20 * CELLS; change++) {
        int cell = ph_stream_range(&dice, 0, CELLS - 1);
        cleared[cell] = !cleared[cell];
        assert_true(ph_level_tile_set("main", ph_vec(cell % SIDE * 2, (int)(cell / SIDE) * 2),
                                      cleared[cell] ? PH_NO_TILE : tile));
    }
    assert_in_range(ph_world.scene.level.changes.count, CELLS / 4, 2 * CELLS);
    g_autofree void *changed = snapshot();
    for (int turn = 0; turn < 2; turn++) {
        ph_world_restore(turn ? changed : untouched);
        for (int cell = 0; cell < CELLS; cell++)
            assert_int_equal(
                ph_level_tile_at("main", ph_vec(cell % SIDE * 2, (int)(cell / SIDE) * 2)),
                turn && cleared[cell] ? PH_NO_TILE : tile);
    }
}
