#include "base/hash.h"
#include "packer/files.h"
#include "project.h"
#include "world/property.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void put_sprite(const char *path) {
    put_picture(path, 4, 2, distinct_color, 0);
}

/* Packs as `phosphor pack` does, keeping the lock. */
static const packed_game *build(void) {
    const packed_game *game = pack();
    if (game->pack && game->lock) put_text("assets.lock", game->lock);
    return game;
}

/* The value of a name in assets.h, or 0. */
static ph_id defined(const packed_game *game, const char *name) {
    assert_string_equal(joined(game->mistakes), "");
    g_autofree char *start = g_strdup_printf("\n#define %s ", name);
    const char *line = strstr(game->header, start);
    return line ? (ph_id)g_ascii_strtoull(line + strlen(start), NULL, 16) : 0;
}

static void put_door(const char *path, const char *property) {
    put_picture("assets/tiles.png", 16, 16, plain_color, -1);
    put_text("main.c", "PH_FIELDS(door, (ph_sprite_id, icon)); PH_KIND(door);");
    g_autofree char *layer =
        g_strdup_printf("<objectgroup name='o'><object id='1' type='door' x='0' y='0'><properties>"
                        "<property name='icon' %s/></properties></object></objectgroup>",
                        property);
    put_map(path, strchr(path + strlen("assets/"), '/') ? "../tiles.png" : "tiles.png", 1, layer);
}

/* The id that the engine makes of the door's icon. */
static ph_id icon_of_door(const packed_game *game) {
    const ph_level_header *header = chunk_of(game, "LEVEL_ROOF", 0);
    ph_pack opened;
    assert_true(ph_pack_open(&opened, NULL, NULL) && ph_pack_use_aliases(&opened));
    ph_level_data level = {0};
    assert_true(ph_level_find_tables(&level, (uint8_t *)header,
                                     ph_pack_find(&opened, ph_id_of("LEVEL_ROOF"), 0)->size));
    ph_id id = ph_property_asset(level.properties, level.text, "SPRITE_");
    ph_pack_close(&opened);
    ph_aliases_use(NULL, 0);
    return id;
}

TEST(a_name_takes_as_many_folders_as_it_needs) {
    project_start();
    put_sprite("assets/day/hero/idle.png");
    put_sprite("assets/night/hero/idle.png");
    put_sprite("assets/night/bat/idle.png");
    put_sprite("assets/night/bat/fly.png");
    const packed_game *game = build();
    assert_int_equal(defined(game, "SPRITE_IDLE") | defined(game, "SPRITE_HERO_IDLE"), 0);
    assert_int_equal(defined(game, "SPRITE_DAY_HERO_IDLE"), ph_id_of("SPRITE_DAY_HERO_IDLE"));
    assert_int_equal(defined(game, "SPRITE_NIGHT_BAT_IDLE"), ph_id_of("SPRITE_BAT_IDLE"));
    assert_int_equal(defined(game, "SPRITE_BAT_FLY"), ph_id_of("SPRITE_FLY"));
    assert_non_null(chunk_of(game, "SPRITE_FLY", 0));

    put_text("main.c", "\nconst ph_id pose = SPRITE_IDLE;");
    assert_string_equal(joined(build()->mistakes),
                        "main.c:2: SPRITE_IDLE could mean more than one file; write "
                        "SPRITE_DAY_HERO_IDLE for assets/day/hero/idle.png, SPRITE_BAT_IDLE for "
                        "assets/night/bat/idle.png or SPRITE_NIGHT_HERO_IDLE for "
                        "assets/night/hero/idle.png\n");
}

TEST(files_that_folders_cannot_tell_apart_still_get_a_name_each) {
    static const char *const paths[] = {"assets/Big ship.png", "assets/big-ship.png",
                                        "assets/+.png",        "assets/-.png",
                                        "assets/\xe9.png",     "assets/\xe8.png"};
    project_start();
    for (int i = 0; i < PH_COUNT(paths); i++) put_sprite(paths[i]);
    g_autofree char *header = g_strdup(build()->header);
    g_auto(GStrv) pieces = g_strsplit(header, "#define SPRITE_", -1);
    assert_int_equal(g_strv_length(pieces) - 1, PH_COUNT(paths));
    assert_string_equal(joined(pack()->warnings), "");
    assert_string_equal(build()->header, header);
}

/* Version 0.1.0 stored the hash of the short name. */
TEST(an_id_lasts_as_files_are_added_moved_and_damaged) {
    const ph_id released = ph_id_of("SPRITE_IDLE");
    project_start();
    put_sprite("assets/hero/idle.png");
    assert_int_equal(defined(build(), "SPRITE_HERO_IDLE"), released);
    put_sprite("assets/bat/idle.png");
    put_sprite("assets/idle.png");
    const packed_game *game = build();
    ph_id bat = defined(game, "SPRITE_BAT_IDLE"), top = defined(game, "SPRITE_IDLE_PNG");
    assert_int_equal(defined(game, "SPRITE_HERO_IDLE"), released);
    assert_true(bat && top && bat != released && top != released && top != bat);
    assert_int_equal(defined(game, "SPRITE_IDLE"), 0);

    put_text("assets/hero/idle.png", "half saved");
    assert_int_equal(defined(build(), "SPRITE_BAT_IDLE"), bat);
    put_sprite("assets/hero/idle.png");
    assert_int_equal(g_rename("assets/hero", "assets/knight"), 0);
    game = build();
    assert_int_equal(defined(game, "SPRITE_KNIGHT_IDLE"), released);
    assert_int_equal(defined(game, "SPRITE_BAT_IDLE"), bat);
}

TEST(a_tilesets_picture_that_is_also_a_sprite_keeps_its_id) {
    project_start();
    put_door("assets/roof.tmx", "value='tiles'");
    ph_id before = icon_of_door(build());
    put_sprite("assets/new/tiles.png");
    const packed_game *game = build();
    assert_int_equal(icon_of_door(game), before);
    assert_int_not_equal(defined(game, "SPRITE_NEW_TILES"), before);
}

TEST(a_format_that_the_first_release_passed_over_takes_no_name_from_another) {
    project_start();
    put_sprite("assets/art/hero.png");
    put_sprite("assets/hero.gif");
    const packed_game *game = build();
    assert_int_equal(defined(game, "SPRITE_ART_HERO"), ph_id_of("SPRITE_HERO"));
    assert_int_equal(defined(game, "SPRITE_HERO"), ph_id_of("SPRITE_HERO"));
    assert_int_not_equal(defined(game, "SPRITE_HERO_GIF"), 0);
}

TEST(no_order_of_adding_files_changes_an_id_or_gives_one_twice) {
    static const char *const paths[] = {"a.png",     "b/a.png",   "c/a.png",   "b/c/a.png",
                                        "c_a.png",   "c/b/a.png", "b/c_a.png", "A.png",
                                        "a_png.png", "b/a.PNG"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 10; round++) {
        project_start();
        g_autoptr(GHashTable) ids = texts_set_new();
        for (int step = 0; step < 12; step++) {
            g_autofree char *path =
                g_strconcat("assets/", paths[g_rand_int_range(random, 0, PH_COUNT(paths))], NULL);
            put_sprite(path);
            const packed_game *game = build();
            assert_non_null(game->pack);
            for (guint i = 0; i < game->assets->len; i++) {
                const asset *next = game->assets->pdata[i];
                void *id = GUINT_TO_POINTER(ph_id_of(next->spelling));
                void *before = g_hash_table_lookup(ids, next->path);
                assert_true(!before || before == id);
                g_hash_table_insert(ids, g_strdup(next->path), id);
            }
        }
    }
}

TEST(a_name_in_a_level_keeps_its_meaning_when_a_file_is_added) {
    static const char *const values[] = {"value='idle'", "value='hero/idle'",
                                         "value='SPRITE_HERO_IDLE'"};
    for (int i = 0; i < PH_COUNT(values); i++) {
        project_start();
        put_door("assets/roof.tmx", values[i]);
        put_sprite("assets/day/hero/idle.png");
        build();
        put_sprite("assets/hero/idle.png");
        const packed_game *game = build();
        assert_int_equal(icon_of_door(game), defined(game, "SPRITE_DAY_HERO_IDLE"));
    }
}

TEST(a_path_in_a_level_means_its_file_and_an_ambiguous_name_is_a_mistake) {
    project_start();
    put_sprite("assets/bat/idle.png");
    put_sprite("assets/hero/idle.png");
    put_door("assets/hero/roof.tmx", "type='file' value='idle.png'");
    assert_int_equal(icon_of_door(build()), ph_id_of("SPRITE_HERO_IDLE"));
    put_door("assets/hero/roof.tmx", "type='file' value='..\\bat\\idle.png'");
    assert_int_equal(icon_of_door(build()), ph_id_of("SPRITE_BAT_IDLE"));
    put_door("assets/hero/roof.tmx", "value='idle'");
    assert_contains(joined(build()->mistakes), "write SPRITE_BAT_IDLE for assets/bat/idle.png or ");
}

TEST(one_sound_in_two_formats_is_one_sound) {
    g_autofree char *wav = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(SAMPLES "../released/assets/hum.wav", &wav, &size, NULL));
    project_start();
    put_text("main.c", "const ph_id sounds[] = {SOUND_HUM, SOUND_BUZZ};");
    /* A recording is read by its content, whatever its ending. */
    static const char *const paths[] = {"assets/hum.wav", "assets/hum.ogg", "assets/WAV/buzz.wav",
                                        "assets/FLAC/buzz.flac"};
    for (int i = 0; i < PH_COUNT(paths); i++) put_bytes(paths[i], wav, size);
    const packed_game *game = build();
    assert_int_equal(defined(game, "SOUND_BUZZ"), ph_id_of("SOUND_BUZZ"));
    assert_string_equal(joined(game->warnings), "");
    g_unlink("assets/hum.wav");
    assert_int_equal(defined(build(), "SOUND_HUM"), ph_id_of("SOUND_HUM"));
}

TEST(files_that_cannot_be_used_get_one_warning_until_something_names_them) {
    project_start();
    put_text("assets/ruin.png", "not a picture");
    put_text("assets/notes.doc", "");
    put_text("assets/cave.tmx", "<map");
    put_text("assets/tool.c", "float x;");
    put_picture("assets/tiles.png", 16, 16, plain_color, -1);
    put_map("assets/walls.tmx", "tiles.png", 1,
            "<objectgroup name='input_ground'/><objectgroup name='output1_ground'/>");
    assert_int_equal(symlink("gone.png", "assets/link.png"), 0);
    const packed_game *game = build();
    assert_int_equal(defined(game, "LEVEL_WALLS"), 0);
    assert_int_equal(game->warnings->len, 1);
    assert_contains(game->warnings->pdata[0], "(with 5 more");

    static const char *const uses[][2] = {{"SPRITE_RUIN", "assets/ruin.png: "},
                                          {"SPRITE_LINK", "assets/link.png: "},
                                          {"LEVEL_WALLS", "automapping"},
                                          {"ph_level_named(\"Cave\")", "assets/cave.tmx:"}};
    for (int i = 0; i < PH_COUNT(uses); i++) {
        g_autofree char *code = g_strdup_printf("ph_id f(void) { return %s; }", uses[i][0]);
        put_text("main.c", code);
        assert_contains(joined(build()->mistakes), "main.c:1: ");
        assert_contains(joined(build()->mistakes), uses[i][1]);
    }
    put_door("assets/roof.tmx", "value='ruin'");
    assert_contains(joined(build()->mistakes), "SPRITE_RUIN cannot be used: assets/ruin.png: ");
}

TEST(a_class_with_no_kind_gets_one_line_and_fails_only_checks_and_releases) {
    project_start();
    put_door("assets/roof.tmx", "value='none'");
    const char *objects = "<objectgroup name='o'><object id='1' type='bat' x='0' y='0'/>"
                          "<object id='2' type='bat' x='0' y='0'/>"
                          "<object id='3' type='rat' x='0' y='0'/></objectgroup>";
    put_map("assets/a.tmx", "tiles.png", 1, objects);
    put_map("assets/b.tmx", "tiles.png", 1, objects);
    assert_int_equal(tool("pack -o game.pak"), 0);
    g_auto(GStrv) lines = g_strsplit(tool_errors, "\n", -1);
    assert_int_equal(g_strv_length(lines) - 1, 3);
    assert_contains(lines[1], "class \"bat\"");
    assert_contains(lines[1], "4 objects");
    assert_true(g_file_test("assets.lock", G_FILE_TEST_EXISTS));

    put_text("scene.c", "PH_SCENE(play, .level = LEVEL_ROOF);");
    assert_int_equal(tool("pack -o game.pak"), 1);
    put_door("assets/roof.tmx", "value=''");
    assert_int_equal(tool("pack -o game.pak"), 0);
    assert_int_equal(tool("pack -o game.pak -D PH_DEVELOPMENT=0"), 1);
    assert_int_equal(tool("check"), 1);
}

TEST(a_description_is_found_in_any_case_or_unicode_form) {
    project_start();
    put_sprite("assets/Cafe\xcc\x81.png");
    assert_int_equal(((const ph_sprite_header *)chunk_of(pack(), "SPRITE_CAFE", 0))->frame_count,
                     1);
    put_text("assets/cAF\xc3\x89.iNi", "frame = 2x2");
    assert_int_equal(((const ph_sprite_header *)chunk_of(pack(), "SPRITE_CAFE", 0))->frame_count,
                     2);
    assert_string_equal(joined(pack()->warnings), "");
    put_text("Game.ini.TXT", "title = Unread");
    assert_contains(joined(pack()->warnings), "rename it \"Game.ini\"");
}
