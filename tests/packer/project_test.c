#include "project.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void put_sprite(const char *path) {
    put_picture(path, 4, 2, distinct_color, 0);
}

TEST(any_name_becomes_an_identifier) {
    static const char *const names[][2] = {{"assets/Big Ship.PNG", "SPRITE_BIG_SHIP"},
                                           {"assets/deep/er/2nd-élan.v1.png", "SPRITE_2ND_ELAN_V1"},
                                           {"assets/cafe\xcc\x81.png", "SPRITE_CAFE"},
                                           {"assets/Straße.png", "SPRITE_STRASSE"},
                                           {"assets/船.png", "SPRITE_船"},
                                           {"assets/a\"\n#error b\\.png", "SPRITE_A_ERROR_B"},
                                           {"assets/old\xe9name.png", "SPRITE_OLD_NAME"}};
    project_start();
    for (int i = 0; i < PH_COUNT(names); i++) put_sprite(names[i][0]);
    const packed_game *game = pack();
    for (int i = 0; i < PH_COUNT(names); i++) {
        assert_non_null(chunk_of(game, names[i][1], 0));
        g_autofree char *line =
            g_strdup_printf("\n#define %s 0x%08xU\n", names[i][1], ph_id_of(names[i][1]));
        assert_contains(game->header, line);
    }
    assert_null(strstr(game->header, "#error"));
}

TEST(the_title_stays_text_in_the_header) {
    project_start();
    put_text("game.ini", "title = A \"b\"\\1 <é>");
    assert_contains(pack()->header,
                    "#define GAME_TITLE \"A \\042b\\042\\1341 \\074\\303\\251\\076\"\n");
}

TEST(litter_is_ignored_and_strays_are_mentioned) {
    project_start();
    put_sprite("assets/ship.png");
    static const char *const litter[] = {
        "assets/ship.png~", "assets/.ship.png",  "assets/._ship.png",  "assets/ship.png.bak",
        "assets/Thumbs.db", "assets/.git/x.png", "assets/CREDITS.txt", "assets/LICENSE"};
    for (int i = 0; i < PH_COUNT(litter); i++) put_text(litter[i], "junk");
    assert_int_equal(symlink(".", "assets/again"), 0);
    const packed_game *game = pack();
    assert_non_null(game->pack);
    assert_string_equal(joined(game->warnings), "");

    put_text("assets/shp.ini", "frame = 2x2");
    assert_contains(joined(pack()->warnings), "assets/shp.ini: no asset of the same name");
}

TEST(warnings_come_once_for_each_cause_with_a_count) {
    project_start();
    put_text("game.ini", "colors = 256");
    for (int i = 0; i < 12; i++) {
        g_autofree char *stray = g_strdup_printf("assets/%c.doc", 'a' + i);
        g_autofree char *picture = g_strdup_printf("assets/%c.png", 'm' + i);
        put_text(stray, "");
        put_picture(picture, i == 7 ? 900 : 300, 1, distinct_color, 1000 * i);
    }
    const GPtrArray *warnings = pack()->warnings;
    assert_int_equal(warnings->len, 2);
    assert_contains(warnings->pdata[0], "assets/a.doc: this is not a kind of asset");
    assert_contains(warnings->pdata[0],
                    "11 more, which `phosphor check FILE` explains: assets/b.doc");
    assert_contains(warnings->pdata[1], "of its 900 colours changed");
    assert_contains(warnings->pdata[1], "(and 11 more like it: ");
}

TEST(settings_arrive_exactly_however_they_are_saved) {
    project_start();
    put_text("game.ini", "title = Café Raid\nscreen = 256x144\ntick_rate = 62.5\nactors = 50\n");
    const ph_settings *clean = chunk_of(pack(), PH_SETTINGS_NAME, 0);
    assert_string_equal(clean->title, "Café Raid");
    assert_string_equal(clean->folder, "cafe-raid");
    assert_int_equal(clean->width, 256);
    assert_int_equal(clean->height, 144);
    assert_int_equal(clean->tick_rate, 62500);

    g_unlink("game.ini");
    put_text("Game.INI", "\xef\xbb\xbf[Game]\r\n\r\n  TITLE=Cafe\xcc\x81 Raid  \r\nWidth = 256\r\n"
                         "height=144\r\nTick Rate = 62.5 ; PAL-ish\r\nactors = 50");
    assert_memory_equal(chunk_of(pack(), PH_SETTINGS_NAME, 0), clean, sizeof *clean);
}

TEST(there_is_no_relay_but_the_one_that_game_ini_names) {
    static const char *const cases[][3] = {
        {"", "", ""},
        {"Relay = [::1]:7654", "::1", "ws://[::1]:7654/"},
        {"relay = a.example:7654\nrelay_url = wss://b.example/r", "a.example", "wss://b.example/r"},
        {"relay url = wss://b.example\nrelay = a.example:7654", "a.example", "wss://b.example"}};
    project_start();
    for (int i = 0; i < PH_COUNT(cases); i++) {
        put_text("game.ini", cases[i][0]);
        const ph_settings *settings = chunk_of(pack(), PH_SETTINGS_NAME, 0);
        assert_string_equal(settings->relay_host, cases[i][1]);
        assert_string_equal(settings->relay_url, cases[i][2]);
        assert_int_equal(settings->relay_port, i ? 7654 : 0);
    }
    static const char *const wrong[] = {"relay = a.example", "relay = a.example:70000",
                                        "relay = ws://a.example:1",
                                        "relay_url = https://a.example"};
    for (int i = 0; i < PH_COUNT(wrong); i++) {
        put_text("game.ini", wrong[i]);
        assert_contains(joined(pack()->mistakes), "relay.example.org");
    }
}

TEST(every_mistake_is_reported_and_not_only_the_first) {
    project_start();
    put_text("game.ini", "titel = X\nscreen = 4000x200\ntick_rate = fast\nfolder = ../up\n"
                         "actors = 5\nactors = 6\npalette = none.gpl\n");
    put_text("assets/a.png", "not a picture");
    put_text("assets/b.wav", "not a sound");
    put_text("main.c", "const ph_id ids[] = {SOUND_B, SPRITE_A};");
    const packed_game *game = pack();
    static const char *const starts[] = {
        "game.ini:1: ", "game.ini:2: ", "game.ini:3: ",   "game.ini:4: ",
        "game.ini:6: ", "game.ini:7: ", "assets/b.wav: ", "assets/a.png: "};
    assert_int_equal(game->mistakes->len, PH_COUNT(starts));
    for (int i = 0; i < PH_COUNT(starts); i++) assert_contains(game->mistakes->pdata[i], starts[i]);
    assert_contains(game->mistakes->pdata[0], "did you mean \"title\"?");
}

TEST(the_header_declares_the_kinds_and_scenes_that_are_compiled) {
    project_start();
    put_text("src/deep/a.c",
             "\xef\xbb\xbfPH_KIND( guard , .health = 1);\r\n"
             "// PH_KIND(line)\n/* PH_KIND(block) */ const char *const s = \"\\\"PH_KIND(text)\";\n"
             "const char q = '\"'; PH_SCENE(title);");
    put_text("tests/t.c", "PH_KIND(dummy);");
    put_text("out/CMakeCache.txt", "");
    put_text("out/probe.c", "PH_KIND(probe);");
    const char *declarations = strstr(pack()->header, "extern");
    assert_string_equal(declarations, "extern const ph_kind guard_kind;\n\n"
                                      "extern const ph_scene title_scene;\n\n#endif\n");
}

TEST(only_what_changed_is_imported_and_the_bytes_are_those_of_a_fresh_pack) {
    project_start();
    put_sprite("assets/a.png");
    put_sprite("assets/b.png");
    put_sprite("assets/c.png");
    assert_int_equal(pack()->imported, 3);
    assert_int_equal(pack()->imported, 0);
    put_picture("assets/a.png", 4, 2, distinct_color, 100);
    assert_int_equal(pack()->imported, 1);
    put_text("assets/b.ini", "frame = 2x2\n");
    assert_int_equal(pack()->imported, 1);
    g_unlink("assets/c.png");
    const packed_game *kept = pack();
    assert_int_equal(kept->imported, 0);
    assert_null(chunk_of(kept, "SPRITE_C", 0));
    assert_int_equal(((const ph_sprite_header *)chunk_of(kept, "SPRITE_B", 0))->frame_count, 2);

    g_autofree char *here = g_get_current_dir();
    assert_int_equal(g_chdir("/"), 0);
    g_autoptr(packed_game) fresh = packer_run(&(packer_request){.folder = here});
    assert_int_equal(fresh->imported, 2);
    assert_true(g_bytes_equal(fresh->pack, kept->pack));
    assert_string_equal(fresh->header, kept->header);
}

TEST(a_damaged_cache_costs_only_time) {
    project_start();
    put_sprite("assets/a.png");
    g_autoptr(GBytes) first = g_bytes_ref(pack()->pack);
    g_autoptr(GDir) entries = g_dir_open("build/cache", 0, NULL);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename("build/cache", name, NULL);
        assert_int_equal(truncate(path, 40), 0);
    }
    const packed_game *again = pack();
    assert_int_equal(again->imported, 1);
    assert_true(g_bytes_equal(again->pack, first));
}
