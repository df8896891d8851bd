#include "project.h"

#include "import/samples.h"

static const asset *asset_with(const packed_game *game, const char *key) {
    for (guint i = 0; i < game->assets->len; i++) {
        const asset *next = game->assets->pdata[i];
        if (g_strcmp0(next->key, key) == 0) return next;
    }
    return NULL;
}

static int frames_of(const packed_game *game, const char *key) {
    const asset *found = asset_with(game, key);
    return found ? (int)g_array_index(found->sheets, art_sheet, 0).frames->len : 0;
}

/* The bytes of these letters include Latin-1's line break and its hard space. */
TEST(sets_and_strips_may_be_in_folders_with_any_letters) {
    project_start();
    put_picture("assets/Åsa/walk_1.png", 8, 8, distinct_color, 0);
    put_picture("assets/Åsa/walk_2.png", 8, 8, distinct_color, 1);
    put_picture("assets/voilà х/Spin (4x4).png", 12, 4, distinct_color, 2);
    put_text("main.c", "const ph_id all[] = {SPRITE_WALK, SPRITE_SPIN};");
    const packed_game *game = pack();
    assert_int_equal(frames_of(game, "Åsa/walk.png"), 2);
    assert_int_equal(frames_of(game, "voilà х/Spin.png"), 3);
}

TEST(sets_strips_and_atlases_give_what_the_game_names_and_each_picture_keeps_its_still) {
    project_start();
    put_picture("assets/hero/run_0.png", 8, 8, distinct_color, 0);
    put_picture("assets/hero/run_1.png", 8, 6, distinct_color, 1);
    put_picture("assets/tile1.png", 8, 8, distinct_color, 2);
    put_picture("assets/tile2.png", 8, 8, distinct_color, 3);
    put_picture("assets/Spin (4x4).png", 12, 4, distinct_color, 4);
    put_picture("assets/sheet.png", 4, 2, distinct_color, 5);
    put_text("assets/sheet.xml", SAMPLE_ATLAS);
    put_text("assets/hero/run.ini", "duration = 50");
    put_text("main.c",
             "#include \"assets.h\"\nconst ph_id all[] = {SPRITE_HERO_RUN, SPRITE_RUN_0, "
             "SPRITE_SPIN, SPRITE_SPIN_4X4, SPRITE_WALK, SPRITE_SHEET_COIN, SPRITE_SHEET};\n");
    for (int turn = 0; turn < 2; turn++) {
        const packed_game *game = pack();
        assert_string_equal(joined(game->mistakes), "");
        assert_string_equal(joined(game->warnings), "");
        const char *keys[] = {"hero/run.png",    "hero/run_0.png", "tile.png",
                              "Spin.png",        "Spin (4x4).png", "sheet.xml#walk",
                              "sheet.xml#walk2", "sheet.xml#coin", "sheet.png"};
        const int frames[] = {2, 1, 0, 3, 1, 2, 0, 1, 1};
        for (int i = 0; i < PH_COUNT(keys); i++)
            assert_int_equal(frames_of(game, keys[i]), frames[i]);
    }
    assert_int_equal(tool("preview 'assets/Spin (4x4).png' --frame 2 -o out.png"), 0);
    put_picture("assets/Spin (4x4).png", 13, 4, distinct_color, 4);
    assert_contains(joined(pack()->mistakes), "is 13x4, which is no whole number of the frames");
}

TEST(a_picture_that_a_map_uses_stays_in_its_set_or_strip) {
    project_start();
    put_picture("assets/run_0.png", 16, 16, distinct_color, 0);
    put_picture("assets/run_1.png", 16, 16, distinct_color, 1);
    put_picture("assets/run_2.png", 16, 16, distinct_color, 2);
    put_picture("assets/tiles_16x16.png", 32, 16, distinct_color, 3);
    put_map("assets/cave.tmx", "run_0.png", 1, "");
    put_map("assets/roof.tmx", "tiles_16x16.png", 2, "");
    put_text("main.c", "const ph_id all[] = {SPRITE_RUN, SPRITE_TILES};");
    const packed_game *game = pack();
    assert_int_equal(frames_of(game, "run.png"), 3);
    assert_int_equal(frames_of(game, "tiles.png"), 2);
}

static void put_bat(const char *mood) {
    g_autofree char *objects = g_strdup_printf(
        "<objectgroup name='o'><object id='1' class='bat' x='0' y='0'><properties><property "
        "name='mood' value='%s'/></properties></object></objectgroup>",
        mood);
    put_map("assets/cave.tmx", "tiles.png", 1, objects);
}

TEST(a_level_names_a_member_of_an_enum) {
    project_start();
    put_picture("assets/tiles.png", 16, 16, distinct_color, 0);
    put_text("main.c", "typedef enum { MOOD_IDLE, MOOD_ANGRY = 7 } mood; PH_FIELDS(bat, (mood, "
                       "mood)); PH_KIND(bat);");
    put_bat("Angry");
    ph_level_data tables = asset_level_tables(asset_with(pack(), "cave.tmx"));
    const ph_level_property *property = &tables.properties[tables.objects[0].properties.first];
    assert_true(property->is_number && property->whole == 7);
    put_bat("sad");
    assert_contains(joined(pack()->mistakes), "make it one of MOOD_IDLE, MOOD_ANGRY");
}
