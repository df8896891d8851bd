#include "playing.h"

#include <string.h>

static void draw_dot(const ph_actor *self, int x, int y) {
    (void)self;
    ph_draw_rect((ph_rect){x, y, 6, 1}, PH_WHITE);
}

PH_KIND(dot, .draw = draw_dot);
PH_SCENE(play, .start = NULL);

static void show(int width, int height, const char *map) {
    playing_prepare();
    sandbox_picture("assets/big.png", "RRRR/GGGG/BBBB/WWWW/");
    sandbox_picture("assets/sky.png", "RGB/");
    playing_start(width, height, map);
}

TEST(flips_swap_the_axes_first_and_then_mirror) {
    /* none, H, V, HV, D, DH, DV, DHV, and the flag of hexagonal maps */
    show(18, 2,
         MAP(9, 1, "",
             TILESET("") LAYER(9, 1, "",
                               "1,2147483649,1073741825,3221225473,536870913,2684354561,1610612737,"
                               "3758096385,268435457")));
    assert_screen("RGGRBWWBRBBRGWWGRG/"
                  "BWWBRGGRGWWGRBBRBW/");
}

TEST(margin_spacing_colour_key_and_offset_are_honoured) {
    playing_prepare();
    sandbox_picture("assets/s.png", "WWWWWWW/WRRWGMW/WRRWBGW/WWWWWWW/");
    playing_start(4, 2,
                  MAP(2, 1, "backgroundcolor='#00ffff'",
                      "<tileset firstgid='5' tilewidth='2' tileheight='2' margin='1' "
                      "spacing='1'><tileoffset x='1' y='0'/>"
                      "<image source='s.png' trans='ff00ff'/></tileset>" LAYER(2, 1, "", "6,0")));
    assert_screen("CGCC/CBGC/");
}

#define COLLECTION(attributes, tile)                                                               \
    "<tileset firstgid='9' " attributes "><tile id='7' " tile                                      \
    "><image source='big.png'/></tile></tileset>"

TEST(a_large_tile_stands_on_its_cell_and_overlaps_by_render_order) {
    show(6, 4, MAP(3, 2, "", TILESET("") COLLECTION("", "") LAYER(3, 2, "", "0,0,0,16,2,0")));
    assert_screen("RRRR../GGGG../BBYY../WWYY../");
    show(6, 4,
         MAP(3, 2, "renderorder='left-down'",
             TILESET("") COLLECTION("", "") LAYER(3, 2, "", "0,0,0,16,2,0")));
    assert_screen("RRRR../GGGG../BBBB../WWWW../");
}

TEST(a_tile_can_be_part_of_a_picture_and_be_fitted_to_the_grid) {
    show(2, 2, MAP(1, 1, "", COLLECTION("", "y='1' width='1' height='2'") LAYER(1, 1, "", "16")));
    assert_screen("G./B./");
    show(2, 2,
         MAP(1, 1, "",
             COLLECTION("tilerendersize='grid'", "width='1' height='2'") LAYER(1, 1, "", "16")));
    assert_screen("RR/GG/");
    show(4, 4,
         "<map width='1' height='1' tilewidth='4' tileheight='4'>" COLLECTION(
             "tilerendersize='grid' fillmode='preserve-aspect-fit'", "width='1' height='2'")
             LAYER(1, 1, "", "16") "</map>");
    assert_screen(".RR./.RR./.GG./.GG./");
}

TEST(a_picture_can_be_inside_the_map) {
    playing_prepare();
    g_autofree char *png = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(sandbox_picture("inside.png", "RG/BW/"), &png, &size, NULL));
    g_autofree char *text = g_base64_encode((guchar *)png, size);
    g_autofree char *map =
        g_strdup_printf(MAP(2, 1, "parallaxoriginx='2'",
                            "<imagelayer repeatx='1' parallaxx='0'><image format='png'><data "
                            "encoding='base64'>%s</data></image></imagelayer>"
                            "<imagelayer offsetx='1' parallaxx='0'><image "
                            "source='data:image/png;base64,%s'/></imagelayer>"),
                        text, text);
    playing_start(4, 2, map);
    assert_screen("RRGG/BBWW/");
}

TEST(groups_pass_down_offset_tint_and_visibility) {
    show(6, 2,
         MAP(3, 1, "",
             TILESET("") "<group offsetx='1' tintcolor='#808080'><group offsetx='2'>" LAYER(
                 3, 1, "tintcolor='#ffff00'",
                 "1,0,0") "</group></group>"
                          "<group visible='0'>" LAYER(3, 1, "", "2,2,2") "</group>"));
    assert_screen("...rg./....y./");
}

TEST(a_tint_without_its_hash_is_ignored_as_in_tiled) {
    show(2, 2, MAP(1, 1, "", TILESET("") LAYER(1, 1, "tintcolor='123456'", "2")));
    assert_screen("YY/YY/");
}

TEST(opacity_lets_lower_layers_through) {
    show(4, 2,
         MAP(2, 1, "",
             TILESET("") LAYER(2, 1, "", "0,4") LAYER(2, 1, "opacity='0.5'", "2,0")
                 LAYER(2, 1, "offsety='9' tintcolor='#808080'", "2,0")));
    assert_screen("yyM./yy.M/");
}

TEST(a_tile_object_and_a_rectangle_cover_the_same_pixels) {
    show(4, 2,
         MAP(2, 1, "",
             TILESET("") "<objectgroup><object id='1' gid='1' x='0' y='2'/><object id='2' x='0' "
                         "y='0' width='2' height='2'/></objectgroup>"));
    assert_screen("RG../BW../");
    assert_vec(ph_object_pos(1), 1, 1);
    assert_vec(ph_object_pos(2), 1, 1);
}

TEST(tile_objects_are_scaled_turned_and_drawn_from_the_top_down) {
    show(6, 4,
         MAP(3, 2, "",
             TILESET("") "<objectgroup><object gid='1' x='0' y='4' width='4' height='2'/><object "
                         "gid='2' x='0' y='3'/>"
                         "<object gid='1' x='4' y='0' rotation='90'/><object gid='3' x='4' y='4' "
                         "visible='0'/></objectgroup>"));
    assert_screen("....BR/YY..WG/RRGG../BBWW../");
}

TEST(scenery_that_crosses_a_bucket_is_whole) {
    show(6, 2,
         MAP(400, 1, "",
             TILESET("") "<objectgroup><object gid='2' x='0' y='2'/><object gid='1' x='254' y='2' "
                         "width='4' height='2'/></objectgroup>"));
    ph_camera_cut_to(ph_vec(256, 1));
    assert_screen(".RRGG./.BBWW./");
}

/* Squares of yellow and cyan are heaped on the corner where four buckets meet. */
TEST(scenery_keeps_its_order_across_buckets) {
    enum { SIDE = 16, CORNER = 256 - SIDE / 2 };
    ph_stream stream = ph_stream_from(5);
    g_autoptr(GString) objects = g_string_new("<object gid='2' x='0' y='2'/>");
    char expected[SIDE * (SIDE + 1) + 1] = "";
    for (int i = 0; i < SIDE * (SIDE + 1); i++) expected[i] = i % (SIDE + 1) == SIDE ? '/' : '.';
    for (int i = 0; i < 60; i++) {
        int side = ph_stream_range(&stream, 2, 5), cyan = ph_stream_range(&stream, 0, 1);
        int left = ph_stream_range(&stream, 0, SIDE - side);
        int top = ph_stream_range(&stream, 0, SIDE - side);
        g_string_append_printf(objects, "<object gid='%d' x='%d' y='%d' width='%d' height='%d'/>",
                               2 + cyan, CORNER + left, CORNER + top + side, side, side);
        for (int y = top; y < top + side; y++)
            memset(expected + y * (SIDE + 1) + left, cyan ? 'C' : 'Y', (size_t)side);
    }
    g_autofree char *map = g_strdup_printf(
        MAP(200, 200, "", TILESET("") "<objectgroup draworder='index'>%s</objectgroup>"),
        objects->str);
    show(SIDE, SIDE, map);
    ph_camera_cut_to(ph_vec(256, 256));
    assert_screen(expected);
}

TEST(negative_chunks_keep_their_place_beside_objects) {
    show(4, 4,
         MAP(1, 1, "infinite='1'",
             TILESET("") "<layer><data encoding='csv'><chunk x='-1' y='-1' width='1' "
                         "height='1'>2</chunk>"
                         "<chunk x='0' y='0' width='1' "
                         "height='1'>3</chunk></data></layer><objectgroup><object id='1' x='0' "
                         "y='0' width='2' height='2'/></objectgroup>"));
    ph_camera_cut_to(ph_vec_sub(ph_object_pos(1), ph_vec(1, 1)));
    assert_screen("YY../YY../..CC/..CC/");
}

TEST(parallax_multiplies_and_is_measured_from_the_middle_of_the_screen) {
    show(4, 2,
         MAP(20, 1, "parallaxoriginx='2'",
             "<group parallaxx='0.5'><imagelayer parallaxx='0.5' repeatx='1' repeaty='1'><image "
             "source='sky.png'/></imagelayer></group>"));
    assert_screen("RGBR/RGBR/");
    ph_camera_cut_to(ph_vec(2 + 8, 1));
    assert_screen("BRGB/BRGB/");
}

TEST(a_level_of_only_a_backdrop_takes_its_size) {
    show(
        4, 4,
        MAP(30, 20, "", LAYER(1, 1, "", "0") "<imagelayer><image source='big.png'/></imagelayer>"));
    assert_vec(ph_level_size(), 4, 4);
    assert_screen("RRRR/GGGG/BBBB/WWWW/");
    assert_true(ph_render(PH_ONE).covered);
    ph_camera_shake(PH_FIX(3), ph_ticks(9));
    assert_false(ph_render(PH_ONE).covered);
}

TEST(tiles_animate_by_their_durations) {
    show(2, 2,
         MAP(1, 1, "",
             TILESET("<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' "
                     "duration='50'/></animation></tile>") LAYER(1, 1, "", "1")));
    for (int tick = 0; tick < 20; tick++, playing_run(1))
        assert_screen(tick % 9 < 6 ? "YY/YY/" : "CC/CC/");
}

TEST(layers_above_the_actors_are_drawn_in_front_unless_they_say_otherwise) {
    show(6, 2,
         MAP(3, 1, "",
             TILESET("")
                 LAYER(3, 1, "", "2,0,0") "<objectgroup><object type='dot'/></objectgroup>" LAYER(
                     3, 1, "", "0,3,0") "<group>" PROPERTIES(PROPERTY("front", "bool", "false"))
                     LAYER(3, 1, "", "0,0,2") "</group>"));
    assert_screen("WWCCWW/YYCCYY/");
}

TEST(a_preview_is_framed_by_the_grid_and_the_layers_offsets) {
    show(7, 3,
         MAP(2, 1, "",
             TILESET("") LAYER(2, 1, "offsetx='-1' parallaxx='3'", "2,0")
                 LAYER(2, 1, "offsetx='2' offsety='1'", "0,3")));
    g_autoptr(compiled_level) level =
        sandbox_compile(sandbox_path("assets/a.tmx"), (level_options){.preview = true}, NULL);
    assert_true(level->frame.x == -1 && level->frame.y == 0);
    assert_true(level->frame.width == 7 && level->frame.height == 3);
}

#define YELLOW_OVER_CYAN(attributes) LAYER(1, 1, "", "3") LAYER(1, 1, attributes, "2")

TEST(layers_are_drawn_in_their_blend_mode_or_their_groups) {
    static const char *const cases[][2] = {
        {MAP(1, 1, "", TILESET("") YELLOW_OVER_CYAN("mode='normal'")), "YY/"},
        {MAP(1, 1, "", TILESET("") YELLOW_OVER_CYAN("mode='add'")), "WW/"},
        {MAP(1, 1, "", TILESET("") YELLOW_OVER_CYAN("mode='multiply'")), "GG/"},
        {MAP(1, 1, "", TILESET("") YELLOW_OVER_CYAN("mode='screen'")), "WW/"},
        {MAP(1, 1, "",
             TILESET("")
                 LAYER(1, 1, "", "3") "<group mode='multiply'>" LAYER(1, 1, "", "2") "</group>"),
         "GG/"},
        {MAP(1, 1, "backgroundcolor='#ffff00'",
             "<imagelayer mode='multiply'><image source='sky.png'/></imagelayer>"),
         "RG/"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        show(2, 1, cases[i][0]);
        assert_screen(cases[i][1]);
    }
}
