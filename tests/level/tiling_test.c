/* Isometric, staggered and hexagonal maps. The places expected are those that Tiled draws at. */
#include "playing.h"

static void draw_post(const ph_actor *self, int x, int y) {
    (void)self;
    ph_draw_rect((ph_rect){x, y - 6, 1, 6}, PH_WHITE);
}

PH_KIND(post, .draw = draw_post);
PH_KIND(zone, .tick = NULL);
PH_KIND(stiff, .body = {.box = PH_BOX_SHAPE(-1, -1, 2, 2)});
PH_KIND(slider, .body = {.box = PH_BOX_SHAPE(-1, -1, 2, 2), .corner = 4});
PH_SCENE(play, .sort_by_y = true);

#define ISOMETRIC "orientation='isometric' tilewidth='32' tileheight='16'"
#define STAGGERED(axis, index)                                                                     \
    "orientation='staggered' tilewidth='32' tileheight='16' staggeraxis='" axis                    \
    "' staggerindex='" index "'"
#define HEXAGONAL(axis, index)                                                                     \
    "orientation='hexagonal' tilewidth='32' tileheight='16' hexsidelength='8' staggeraxis='" axis  \
    "' staggerindex='" index "'"
#define WALL                                                                                       \
    TILESET("<tile id='1' type='wall'>" PROPERTIES(PROPERTY("solid", "bool", "true")) "</tile>")
#define EMPTY LAYER(3, 3, "name='main'", "0,0,0,0,0,0,0,0,0")
#define MIDDLE_WALL WALL LAYER(3, 3, "name='main'", "0,0,0,0,2,0,0,0,0")

static void start(int width, int height, const char *attributes, const char *contents) {
    g_autofree char *map =
        g_strdup_printf("<map width='3' height='3' %s>%s</map>", attributes, contents);
    playing_prepare();
    sandbox_picture("assets/tall.png", "........YYYY/........YYYY/........YYYY/GGGGCCCCYYYY/"
                                       "GGGGCCCCYYYY/");
    playing_start(width, height, map);
}

static const struct {
    const char *attributes;
    int width, height;
    ph_point first, right, below; /* The middles of the cells (0, 0), (1, 0) and (0, 1). */
} maps[] = {
    {"orientation='orthogonal' tilewidth='32' tileheight='16'", 96, 48, {16, 8}, {48, 8}, {16, 24}},
    {ISOMETRIC, 96, 48, {48, 8}, {64, 16}, {32, 16}},
    {STAGGERED("y", "odd"), 112, 32, {16, 8}, {48, 8}, {32, 16}},
    {STAGGERED("y", "even"), 112, 32, {32, 8}, {64, 8}, {16, 16}},
    {STAGGERED("x", "odd"), 64, 56, {16, 8}, {32, 16}, {16, 24}},
    {STAGGERED("x", "even"), 64, 56, {16, 16}, {32, 8}, {16, 32}},
    {HEXAGONAL("y", "odd"), 112, 40, {16, 8}, {48, 8}, {32, 20}},
    {HEXAGONAL("x", "even"), 72, 56, {16, 16}, {36, 8}, {16, 32}},
};

static void assert_middle(int column, int row, ph_point wanted) {
    assert_vec(ph_cell_center((ph_point){column, row}), wanted.x, wanted.y);
}

TEST(cells_are_where_tiled_has_them_and_each_middle_leads_back_to_its_cell) {
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        start(2, 2, maps[i].attributes, EMPTY);
        assert_vec(ph_level_size(), maps[i].width, maps[i].height);
        assert_vec(ph_level_tile_size(), 32, 16);
        assert_middle(0, 0, maps[i].first);
        assert_middle(1, 0, maps[i].right);
        assert_middle(0, 1, maps[i].below);
        for (int n = 0; n < 100; n++) {
            ph_point cell = {n % 10 - 4, n / 10 - 4}, found = ph_cell_at(ph_cell_center(cell));
            assert_memory_equal(&found, &cell, sizeof cell);
        }
    }
}

/* The cells tile the plane, so each has the area of the parallelogram between three middles. */
TEST(a_cell_is_the_same_pixels_to_lookups_touches_and_bodies) {
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        start(2, 2, maps[i].attributes, MIDDLE_WALL);
        ph_point a = maps[i].first, b = maps[i].right, c = maps[i].below;
        int area = 0;
        for (int n = 0; n < maps[i].width * maps[i].height; n++) {
            ph_vec2 pixel = ph_vec(n % maps[i].width, n / maps[i].width);
            bool inside = ph_cell_at(pixel).x == 1 && ph_cell_at(pixel).y == 1;
            area += inside;
            assert_int_equal(ph_tile_is(ph_level_tile_at("main", pixel), "wall"), inside);
            assert_int_equal(ph_level_tile_at(NULL, pixel) != PH_NO_TILE, inside);
            assert_int_equal(ph_level_touches("wall", pixel, ph_vec(1, 1)), inside);
            assert_int_equal(ph_solid_at(pixel), inside);
        }
        assert_int_equal(area, ph_abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)));
    }
}

TEST(a_tile_can_be_set_in_any_cell_and_is_solid_there_at_once) {
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        start(2, 2, maps[i].attributes, WALL EMPTY);
        for (int n = 0; n < 9; n++) {
            ph_vec2 middle = ph_cell_center((ph_point){n % 3, n / 3});
            assert_false(ph_solid_at(middle));
            assert_true(ph_level_tile_set("main", middle, ph_tile_of_class("wall")));
            assert_true(ph_solid_at(middle));
        }
    }
}

TEST(an_infinite_map_keeps_tileds_numbers_for_its_cells) {
    start(2, 2, ISOMETRIC " infinite='1'",
          WALL "<layer name='main'><data encoding='csv'><chunk x='-17' y='-3' width='1' "
               "height='1'>2</chunk></data></layer>");
    assert_true(ph_solid_at(ph_cell_center((ph_point){-17, -3})));
    assert_false(ph_solid_at(ph_cell_center((ph_point){-16, -3})));
}

TEST(a_body_stops_at_a_slanted_wall_or_with_a_corner_slides_along_it) {
    start(2, 2, ISOMETRIC, MIDDLE_WALL);
    ph_actor *stiff = ph_spawn(&stiff_kind, ph_vec(20, 20));
    ph_actor *slider = ph_spawn(&slider_kind, ph_vec(20, 20));
    for (int tick = 0; tick < 50; tick++) {
        stiff->vel = slider->vel = ph_vec(1, 0);
        playing_run(1);
    }
    assert_vec(stiff->pos, 38, 20);
    assert_vec(slider->pos, 70, 15);
}

TEST(objects_and_their_shapes_are_measured_along_the_isometric_axes) {
    start(2, 2, ISOMETRIC,
          "<objectgroup><object id='1' type='zone' x='16' width='16' height='16'/>"
          "<object id='2' y='16'><polyline points='0,0 16,-16'/></object>"
          "<object id='3' type='solid' x='32' y='32' width='16' height='16'/></objectgroup>");
    assert_vec(ph_first(&zone_kind)->pos, 64, 16);
    assert_vec(ph_first(&zone_kind)->size, 32, 16);
    assert_vec(ph_path_point(2, 0), 32, 8);
    assert_vec(ph_path_point(2, 1), 64, 8);
    assert_int_equal(ph_path_length(2), PH_FIX(32));
    assert_true(ph_solid_at(ph_vec(36, 40)));
    assert_false(ph_solid_at(ph_vec(36, 34)));
}

#define SMALL "orientation='isometric' tilewidth='4' tileheight='2'"
#define TALL(contents)                                                                             \
    "<tileset firstgid='1' tilewidth='4' tileheight='5'><image source='tall.png'/>" contents       \
    "</tileset>"

TEST(shapes_on_an_isometric_tileset_lie_on_the_ground) {
    start(2, 2, ISOMETRIC,
          "<tileset firstgid='1' tilewidth='12' tileheight='5'><grid orientation='isometric' "
          "width='12' height='4'/><image source='tall.png'/><tile id='0'><objectgroup>"
          "<object width='4' height='4'/></objectgroup></tile></tileset>" LAYER(
              3, 3, "", "1,0,0,0,0,0,0,0,0"));
    assert_true(ph_solid_at(ph_vec(35, 14)));
    assert_false(ph_solid_at(ph_vec(33, 12)));
}

TEST(lower_lines_of_cells_are_drawn_over_higher_ones_whatever_the_render_order) {
    start(12, 6, SMALL " renderorder='left-up'", TALL("") LAYER(3, 3, "", "1,2,0,2,1,0,0,0,0"));
    assert_screen("....GGGG..../..CCCCCCCC../..CCGGGGCC../....GGGG..../............/............/");
}

/* A pillar in the middle cell, whose middle is at (6, 3); and posts behind it and before it. */
#define GROUND LAYER(3, 3, "", "0,0,0,0,1,1,0,1,1")
#define PILLAR(properties)                                                                         \
    "<layer width='3' height='3'>" properties                                                      \
    "<data encoding='csv'>0,0,0,0,3,0,0,0,0</data></layer>"

static void assert_top_row(const char *layers, const char *row) {
    start(12, 1, SMALL, layers);
    ph_camera_cut_to(ph_vec(0, 0));
    ph_spawn(&post_kind, ph_vec(5, 2));
    ph_spawn(&post_kind, ph_vec(6, 4));
    assert_screen(row);
}

TEST(tiles_that_rise_from_the_ground_are_sorted_among_the_actors) {
    assert_top_row(TALL("") GROUND PILLAR(""), "....YYWY..../");
    assert_top_row(TALL("") LAYER(3, 3, "", "0,0,0,0,3,1,0,1,1"), "....YYWY..../");
    assert_top_row(TALL("") LAYER(3, 3, "", "1,0,0,0,0,0,0,0,0"), "....GWWG..../");
    assert_top_row(TALL("") GROUND PILLAR(PROPERTIES(PROPERTY("front", "bool", "false"))),
                   "....YWWY..../");
    assert_top_row(TALL("") GROUND PILLAR(PROPERTIES(PROPERTY("front", "bool", "true"))),
                   "....YYYY..../");
}

TEST(a_hexagon_turns_by_sixths_and_never_swaps_its_axes) {
    const char *attributes = "orientation='hexagonal' tilewidth='2' tileheight='2' "
                             "hexsidelength='2' staggeraxis='y' staggerindex='odd'";
    start(2, 2, attributes, TILESET("") LAYER(3, 3, "", "805306369,0,0,0,0,0,0,0,0"));
    ph_camera_cut_to(ph_vec(0, 0));
    assert_screen("WB/GR/");
}

TEST(a_tile_object_has_its_tiles_collision_shapes_unless_it_is_marked_passable) {
    start(
        2, 2, "tilewidth='8' tileheight='8'",
        TILESET(
            "<tile id='0'><objectgroup><object y='1' width='2' height='1'/></objectgroup></tile>"
            "<tile id='1'><objectgroup><object><point/></object></objectgroup></tile>") "<objectgro"
                                                                                        "up><"
                                                                                        "object "
                                                                                        "gid='1' "
                                                                                        "y='8' "
                                                                                        "width='8' "
                                                                                        "height='8'"
                                                                                        "/>"
                                                                                        "<object "
                                                                                        "gid='2' "
                                                                                        "x='8' "
                                                                                        "y='8' "
                                                                                        "width='8' "
                                                                                        "height='8'"
                                                                                        "/>"
                                                                                        "<object "
                                                                                        "gid='1' "
                                                                                        "x='16' "
                                                                                        "y='8' "
                                                                                        "width='8' "
                                                                                        "height='8'"
                                                                                        ">" PROPERTIES(
                                                                                            PROPERTY(
                                                                                                "so"
                                                                                                "li"
                                                                                                "d",
                                                                                                "bo"
                                                                                                "o"
                                                                                                "l",
                                                                                                "fa"
                                                                                                "ls"
                                                                                                "e")) "</object></objectgroup>");
    assert_true(ph_solid_at(ph_vec(4, 4)));
    assert_false(ph_solid_at(ph_vec(4, 3)));
    assert_false(ph_solid_at(ph_vec(12, 6)));
    assert_false(ph_solid_at(ph_vec(20, 6)));
}
