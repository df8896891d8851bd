/* Scenery among the actors, in a scene with sort_by_y. */
#include "playing.h"

static void draw_post(const ph_actor *self, int x, int y) {
    (void)self;
    (void)y;
    ph_draw_rect((ph_rect){x, 0, 1, 1}, PH_WHITE);
}

PH_KIND(post, .draw = draw_post);
PH_SCENE(play, .sort_by_y = true);

/* Yellow, over the whole screen, with its foot at 6; and posts behind, level with and before it. */
#define TREE "<object gid='2' y='6' width='4' height='6'/>"
#define POSTS                                                                                      \
    "<object type='post' x='0' y='5'/><object type='post' x='1' y='6'/><object type='post' x='2' " \
    "y='7'/>"
#define OBJECTS(list) "<objectgroup>" list "</objectgroup>"

static void assert_shows(const char *layers, const char *rows) {
    g_autofree char *map = g_strdup_printf(MAP(2, 4, "", TILESET("") "%s"), layers);
    playing_prepare();
    playing_start(4, 1, map);
    ph_camera_cut_to(ph_vec(0, 0));
    assert_screen(rows);
}

TEST(scenery_sorts_by_its_foot_in_the_actors_layer_and_those_next_to_it) {
    assert_shows(OBJECTS(TREE POSTS), "YWWY/");
    assert_shows(OBJECTS(TREE) OBJECTS(POSTS), "YWWY/");
    assert_shows(OBJECTS(POSTS) LAYER(2, 1, "visible='0'", "3,3") OBJECTS(TREE), "YWWY/");
    assert_shows(OBJECTS(POSTS "<object gid='2' x='4' rotation='180' width='4' height='6'/>"),
                 "YWWY/");
}

TEST(scenery_keeps_its_layer_if_that_is_put_on_one_side_or_tiles_are_between) {
    assert_shows(OBJECTS(PROPERTIES(PROPERTY("front", "bool", "false")) TREE) OBJECTS(POSTS),
                 "WWWY/");
    assert_shows(OBJECTS(PROPERTIES(PROPERTY("front", "bool", "true")) TREE) OBJECTS(POSTS),
                 "YYYY/");
    assert_shows(OBJECTS(POSTS) LAYER(2, 1, "", "3,3") OBJECTS(TREE), "YYYY/");
}

TEST(an_actors_layer_counts_before_its_y) {
    assert_shows(OBJECTS(TREE "<object type='post' y='1'>" PROPERTIES(
                     PROPERTY("layer", "int", "1")) "</object>"),
                 "WYYY/");
}

TEST(an_objects_opacity_becomes_its_actors_transparency) {
    assert_shows(OBJECTS("<object type='post' opacity='0.25'/>"), "W.../");
    assert_int_equal(ph_first(NULL)->transparency, PH_FIX(0.75));
}

TEST(sorted_scenery_scrolls_with_the_camera) {
    playing_prepare();
    playing_start(
        4, 1,
        MAP(8, 1, "", TILESET("") OBJECTS("<object gid='2' x='13' y='2' width='2' height='2'/>")));
    ph_camera_cut_to(ph_vec(16, 0));
    assert_screen(".YY./");
}
