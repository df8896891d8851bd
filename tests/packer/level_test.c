#include "project.h"

static void start_with_objects(const char *objects) {
    project_start();
    put_picture("assets/tiles.png", 16, 16, plain_color, -1);
    g_autofree char *layer =
        g_strconcat("<objectgroup name='o'>\n", objects, "</objectgroup>", NULL);
    put_map("assets/roof.tmx", "tiles.png", 1, layer);
}

TEST(a_picture_that_only_a_map_uses_is_no_sprite) {
    start_with_objects("");
    assert_null(chunk_of(pack(), "SPRITE_TILES", 0));
    put_text("main.c", "ph_sprite_id debris = SPRITE_TILES;");
    assert_non_null(chunk_of(pack(), "SPRITE_TILES", 0));
}

TEST(a_changed_tileset_picture_repacks_its_level) {
    start_with_objects("");
    g_autoptr(GBytes) before = g_bytes_ref(pack()->pack);
    put_picture("assets/tiles.png", 16, 16, plain_color, (int)0xff000000);
    const packed_game *after = pack();
    assert_int_equal(after->imported, 1);
    assert_false(g_bytes_equal(before, after->pack));
}

TEST(unknown_classes_and_properties_are_reported_with_the_likely_one) {
    start_with_objects("<object id='12' type='gaurd' x='0' y='0'/>\n"
                       "<object id='13' type='Guard' x='0' y='0'><properties>"
                       "<property name='Walk Speed' value='1'/><property name='health' value='1'/>"
                       "<property name='rang' value='1'/></properties></object>\n"
                       "<object id='14' type='drone' x='0' y='0'><properties>"
                       "<property name='range' value='1'/></properties></object>\n");
    assert_string_equal(joined(pack()->mistakes), "");
    put_text("main.c",
             "PH_FIELDS(guard, (ph_vec2, route, (2 * 4)), (ph_fix, walk_speed), (int, range));\n"
             "PH_KIND(guard); PH_KIND(drone, .vel = V(1), .fields = PH_TYPE(guard));");
    assert_string_equal(joined(pack()->mistakes),
                        "assets/roof.tmx:5: object 12 has class \"gaurd\", which is not a kind in "
                        "this game; did you mean \"guard\"?\n"
                        "assets/roof.tmx:6: object 13 has the property \"rang\", which is not a "
                        "field of guard; did you mean \"range\"?\n");
}
