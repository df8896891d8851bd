#include "common/source.h"
#include "packer/import.h"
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
    put_text("main.c", "const ph_sprite_id debris = SPRITE_TILES;");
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

TEST(each_of_many_levels_follows_the_picture_that_they_share) {
    start_with_objects("");
    for (char path[] = "assets/a.tmx"; path[7] < 'f'; path[7]++) put_map(path, "tiles.png", 1, "");
    pack();
    put_picture("assets/tiles.png", 16, 16, distinct_color, 0);
    const packed_game *after = pack();
    assert_int_equal(after->imported, 6);
    for (guint i = 0; i < after->assets->len; i++) {
        const asset *level = after->assets->pdata[i];
        g_autofree ph_color *colors = art_colors(&g_array_index(level->sheets, art_sheet, 0));
        for (int n = 0; n < 16 * 16; n++) assert_int_equal(colors[n], distinct_color(n, 0));
    }
}

static bool read_before_a_save(asset *into G_GNUC_UNUSED,
                               const import_options *options G_GNUC_UNUSED, GError **error) {
    g_autoptr(GBytes) bytes = source_read("assets/tiles.png", error);
    put_text("assets/tiles.png", "saved");
    return bytes;
}

static void show_nothing(const char *path G_GNUC_UNUSED, void *context G_GNUC_UNUSED) {}

TEST(a_file_that_is_saved_just_after_an_import_has_read_it_is_read_again) {
    start_with_objects("");
    for (int run = 0; run < 3; run++) {
        g_autoptr(work_cache) cache = cache_open("cache");
        g_autoptr(GArray) tasks = g_array_new(false, false, sizeof(import_task));
        import_task task = {.source = {.path = "assets/roof.tmx",
                                       .place = "roof.tmx",
                                       .import = read_before_a_save}};
        import_all(g_array_append_val(tasks, task), cache, show_nothing, NULL);
        task = g_array_index(tasks, import_task, 0);
        asset_free(task.made);
        cache_finish(cache);
        assert_int_equal(task.is_fresh, run < 2);
    }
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
                        "assets/roof.tmx:6: object 13 has the property \"rang\", which is not a "
                        "field of guard; did you mean \"range\"?\n"
                        "assets/roof.tmx:5: object 12 has class \"gaurd\", which is not a kind in "
                        "this game; did you mean \"guard\"?\n");
}

TEST(a_member_of_a_class_that_is_no_field_warns_as_a_default_and_fails_once_it_is_set) {
    const char *objects[] = {"<object id='1' type='guard' x='0' y='0'/>",
                             "<object id='1' type='guard' x='0' y='0'><properties>"
                             "<property name='note' value='mine'/></properties></object>"};
    for (int set = 0; set < 2; set++) {
        start_with_objects(objects[set]);
        put_text("game.tiled-project",
                 "{\"propertyTypes\": [{\"name\": \"guard\", \"type\": \"class\", \"useAs\": "
                 "[\"object\"], "
                 "\"members\": [{\"name\": \"note\", \"type\": \"string\", \"value\": \"\"}]}]}");
        put_text("main.c", "PH_FIELDS(guard, (int, range)); PH_KIND(guard);");
        const packed_game *game = pack();
        assert_contains(joined(set ? game->mistakes : game->warnings), "the property \"note\"");
        assert_int_equal(game->mistakes->len, set);
    }
}

/* The mistakes of a door that has one property. */
static const char *mistakes_with(const char *property) {
    g_autofree char *objects = g_strdup_printf(
        "<object id='1' type='door' x='0' y='0'><properties><property %s/></properties></object>"
        "<object id='2' x='0' y='0'/>",
        property);
    g_autofree char *layer =
        g_strconcat("<objectgroup name='o'>\n", objects, "</objectgroup>", NULL);
    put_map("assets/roof.tmx", "tiles.png", 1, layer);
    return joined(pack()->mistakes);
}

TEST(a_value_that_does_not_suit_its_field_is_a_mistake) {
    static const char *const cases[][2] = {
        {"name='to' value='Roof'", NULL},
        {"name='to' value='cavee'",
         "has \"cavee\" for the property \"to\" of door; make it the name of an asset"},
        {"name='to' value='tiles'", "the name of an asset"},
        {"name='to' value='?'", "the name of an asset"},
        {"name='exit' value='roof'", NULL},
        {"name='exit' value='attic'", "the name of an asset"},
        {"name='icon' value='tiles.png'", NULL},
        {"name='opening' value='swing'", "the name of an animation"},
        {"name='keys' type='int' value='255'", NULL},
        {"name='keys' type='int' value='256'", "a number that fits"},
        {"name='keys' type='float' value='1.5'", "a whole number"},
        {"name='layer' type='int' value='-129'", "a number that fits"},
        {"name='sign' value='abc'", NULL},
        {"name='sign' value='abcd'", "shorter"},
        {"name='tint' value='red'", "a color"},
        {"name='lock.speed' value='40000'", "from -32768 to 32767"},
        {"name='lock.sped' value='1'", "did you mean \"speed\"?"},
        {"name='lock' value='1'", "a class"},
        {"name='route.1.x' value='3'", NULL},
        {"name='route.2.x' value='3'", "from 0 to 1"},
        {"name='route.0' type='object' value='2'", NULL},
        {"name='route.0' type='object' value='9'", "an object of the level"},
        {"name='key' type='object' value='1'", NULL},
        {"name='key' type='object' value='2'", "an object that spawns a kind"},
        {"name='handle' value='1'", "not a field of door"}};
    start_with_objects("");
    put_text(
        "main.c",
        "PH_FIELDS(latch, (ph_fix, speed));\n"
        "PH_FIELDS(door, (ph_level_id, to, PH_WAS(exit)), (ph_sprite_id, icon), (uint8_t, keys),\n"
        "  (char, sign, 4), (ph_color, tint), (latch, lock), (ph_vec2, route, 2),\n"
        "  (ph_handle, key), (ph_anim_id, opening));\n"
        "PH_KIND(door);");
    for (int i = 0; i < PH_COUNT(cases); i++) {
        const char *said = mistakes_with(cases[i][0]);
        if (cases[i][1]) assert_contains(said, "assets/roof.tmx:5: object 1 has ");
        if (cases[i][1]) assert_contains(said, cases[i][1]);
        if (!cases[i][1]) assert_string_equal(said, "");
    }
}
