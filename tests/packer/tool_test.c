#include "project.h"

#include <glib/gstdio.h>
#include <string.h>

static char *contents(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void assert_pixel(const rgba_picture *picture, int x, int y, uint32_t argb) {
    rgba pixel = picture_row(picture, y)[x];
    assert_int_equal((uint32_t)pixel.a << 24 | (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b),
                     argb);
}

TEST(wrong_usage_exits_with_2_and_says_what_is_right) {
    static const char *const cases[][2] = {{"", "usage: phosphor COMMAND"},
                                           {"pakc", "did you mean \"pack\"?"},
                                           {"pack", "with -o"},
                                           {"pack a b -o c", "one argument too many"},
                                           {"pack --fast", "--fast"},
                                           {"preview a.png -o b.png --frame -1", "a number from 0"},
                                           {"new", "an argument is missing"},
                                           {"new a --template blnak", "did you mean \"blank\"?"},
                                           {"export widows -o a.zip", "did you mean \"windows\"?"},
                                           {"export linux -o main.c", "does not end in .zip"},
                                           {"run --ticks 5", "-- GAME FLAGS"}};
    project_start();
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(tool(cases[i][0]), 2);
        assert_contains(tool_errors, cases[i][1]);
    }
}

TEST(help_and_the_version_go_to_standard_output) {
    assert_int_equal(tool("--version"), 0);
    assert_true(g_regex_match_simple("^phosphor [0-9.]+$", tool_output, 0, 0));
    assert_int_equal(tool("--help"), 0);
    assert_contains(tool_output, "preview FILE -o OUT");
    assert_int_equal(tool("preview --help"), 0);
    assert_contains(tool_output, "Leave out object layers");
}

TEST(check_reports_c_that_would_not_compile) {
    project_start();
    put_picture("assets/ship.png", 4, 4, distinct_color, 0);
    static const char *const cases[][2] = {
        {"\nconst ph_color sky = PH_PURPLE;", "main.c:2: use of undeclared identifier 'PH_PURPLE'"},
        {"PH_KIND(ship, .sprite = SPRITE_SHOP);", "no SPRITE_SHOP; did you mean SPRITE_SHIP?"},
        {"void go(void) { ph_scene_go(&end_scene); }", "main.c:1: the game has no end_scene"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        put_text("main.c", cases[i][0]);
        assert_int_equal(tool("check"), 1);
        assert_contains(tool_errors, cases[i][1]);
        assert_int_equal(tool("pack -o game.pak"), 0);
    }
    put_text("CMakeLists.txt", "phosphor_add_game(ship)\nadd_subdirectory(more)\n");
    assert_int_equal(tool("check"), 0);
    assert_contains(tool_errors, "warning: ");
}

TEST(bad_input_exits_with_1_and_leaves_the_old_pack) {
    project_start();
    put_text("old.pak", "old");
    put_text("assets/ship.png", "\x89PNG\r\n\x1a\n");
    assert_int_equal(tool("run"), 1);
    assert_contains(tool_errors, "there is no C here");
    put_text("main.c", "const ph_id ship = SPRITE_SHIP;");
    static const char *const cases[][2] = {{"pack -o old.pak", "assets/ship.png: "},
                                           {"check", "assets/ship.png: "},
                                           {"check assets/ship.png", "assets/ship.png: "},
                                           {"check gone.png", "gone.png: No such file"},
                                           {"check old.pak", "not a kind of asset"},
                                           {"pack nowhere -o old.pak", "no such folder"},
                                           {"pack assets -o old.pak", "give a project's folder"},
                                           {"preview assets/ship.png -o old.pak", "ship.png: "},
                                           {"run assets", "there is no game here"},
                                           {"new .", "there are files here already"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        assert_int_equal(tool(cases[i][0]), 1);
        assert_contains(tool_errors, cases[i][1]);
    }
    g_autofree char *old = contents("old.pak");
    assert_string_equal(old, "old");
}

TEST(an_output_never_replaces_its_source) {
    project_start();
    put_picture("assets/ship.png", 2, 2, distinct_color, 0);
    assert_int_equal(tool("preview assets/ship.png -o ./assets/ship.png"), 1);
    assert_contains(tool_errors, "its own sources");
    assert_int_equal(tool("pack -o assets/ship.png"), 1);
    assert_int_equal(tool("pack -o no/folder.pak"), 1);
    assert_contains(tool_errors, "no/folder.pak: this cannot be written");
}

TEST(an_unchanged_header_is_not_written_again) {
    project_start();
    put_picture("assets/ship.png", 2, 2, distinct_color, 0);
    GStatBuf before, after;
    assert_int_equal(tool("pack -o a.pak --header build/assets.h"), 0);
    assert_int_equal(g_stat("build/assets.h", &before), 0);
    put_picture("assets/ship.png", 2, 2, distinct_color, 9);
    assert_int_equal(tool("pack -o a.pak --header build/assets.h"), 0);
    assert_int_equal(g_stat("build/assets.h", &after), 0);
    assert_int_equal(before.st_ino, after.st_ino);
}

TEST(a_new_game_is_named_for_its_folder_and_has_no_mistakes) {
    project_start();
    assert_int_equal(tool("new 'Moth ; Flame #2'"), 0);
    g_autofree char *lists = contents("Moth ; Flame #2/CMakeLists.txt");
    assert_contains(lists, "phosphor_add_game(moth_flame_2)");
    g_autoptr(packed_game) game = packer_run(&(packer_request){.folder = "Moth ; Flame #2"});
    assert_string_equal(game->settings.title, "Moth ; Flame #2");
    assert_int_equal(tool("check 'Moth ; Flame #2'"), 0);
    assert_string_equal(tool_errors, "");
}

static uint32_t glass(int n, int seed) {
    static const uint32_t pixels[] = {0xff102030, 0, 0xff405060, 0x80ff8000};
    return pixels[n + seed];
}

TEST(a_preview_shows_the_frame_asked_for_with_its_alpha) {
    project_start();
    put_picture("glass.png", 4, 1, glass, 0);
    put_text("glass.ini", "frame = 2x1");
    for (int frame = 0; frame < 2; frame++) {
        assert_int_equal(
            tool(frame ? "preview glass.png -o o.png --frame 1" : "preview glass.png -o o.png"), 0);
        g_autoptr(rgba_picture) shown = picture_load("o.png", NULL);
        assert_int_equal(shown->width, 2);
        for (int x = 0; x < 2; x++) assert_pixel(shown, x, 0, glass(x, frame * 2));
    }
    assert_int_equal(tool("preview glass.png -o o.png --frame 2"), 1);
    assert_contains(tool_errors, "from 0 to 1");
    assert_int_equal(tool("preview glass.png -o o.jpg"), 1);
    assert_contains(tool_errors, "is a .png file");
}

TEST(a_preview_keeps_every_colour_unless_it_is_for_dos) {
    project_start();
    put_picture("many.png", 900, 1, distinct_color, 0);
    for (int dos = 0; dos < 2; dos++) {
        assert_int_equal(
            tool(dos ? "preview many.png -o o.png --dos" : "preview many.png -o o.png"), 0);
        assert_int_equal(strstr(tool_errors, "to fit the palette") != NULL, dos);
        g_autoptr(rgba_picture) shown = picture_load("o.png", NULL);
        for (int x = 0; !dos && x < 900; x++) assert_pixel(shown, x, 0, distinct_color(x, 0));
    }
}

TEST(a_preview_inside_a_project_has_the_projects_colours) {
    project_start();
    put_text("game.ini", "palette = p.hex");
    put_text("p.hex", "c86432");
    put_text("assets/broken.png", "another file's mistake");
    put_picture("assets/a.png", 1, 1, plain_color, (int)0xffc86435);
    put_picture("assets/b.png", 1, 1, plain_color, (int)0xffc86436);
    assert_int_equal(tool("preview assets/a.png -o o.png"), 0);
    assert_string_equal(tool_errors, "warning: assets/a.png: 1 of its 1 colours changed to fit the "
                                     "palette, by up to 3 in 255\n");
    g_autoptr(rgba_picture) shown = picture_load("o.png", NULL);
    assert_pixel(shown, 0, 0, 0xffc86432);
}

static uint32_t stripes(int n, int seed) {
    return distinct_color(n / seed % 199, 0);
}

TEST(a_picture_of_several_screenfuls_joins_up) {
    project_start();
    put_picture("tall.png", 4096, 1100, stripes, 4096);
    assert_int_equal(tool("preview tall.png -o o.png"), 0);
    g_autoptr(rgba_picture) shown = picture_load("o.png", NULL);
    for (int y = 0; y < 1100; y++) assert_pixel(shown, y, y, distinct_color(y % 199, 0));
}

TEST(a_game_too_large_for_dos_is_refused_with_the_reason) {
    project_start();
    put_text("game.ini", "screen = 640x360");
    assert_int_equal(tool("export dos -o a.zip"), 1);
    assert_contains(tool_errors, "the screen is 640x360, and DOS has 320x200");
    put_text("game.ini", "");
    /* Under FreeDOS, 2,572 KB of extended memory cannot hold this beside the program. */
    put_picture("assets/mural.png", 2000, 1205, plain_color, -1);
    assert_int_equal(tool("export dos -o a.zip"), 1);
    assert_contains(tool_errors, "a DOS machine with 4 MB");
    put_picture("assets/mural.png", 2000, 1052, plain_color, -1);
    assert_int_equal(tool("export dos -o a.zip"), 1);
    assert_contains(tool_errors, "there is no C here"); /* It fits, and so the build went on. */
    assert_false(g_file_test("a.zip", G_FILE_TEST_EXISTS));
}
