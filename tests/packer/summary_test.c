/* Packing where the game's C cannot be read. */
#include "project.h"

#include "packer/code/skim.h"

#include <glib/gstdio.h>

static const char game_code[] =
    "#include \"assets.h\"\n"
    "typedef enum mood { MOOD_CALM, MOOD_ANGRY = 7 } mood;\n"
    "PH_FIELDS(guard, (int32_t, coins), (mood, mood));\n"
    "PH_KIND(guard, .sprite = SPRITE_HERO);\n"
    "PH_FIELDS(foe, (ph_kind_id, kind), (mood, mood), (ph_string_id, says));\n"
    "static void draw(void) {\n"
    "    ph_sprite_draw(SPRITE_TILES, 0, 0, 0); /* SPRITE_OTHER */\n"
    "    ph_rect_fill((ph_rect){0, 0, 9, 9}, PH_RGB(0x123456));\n"
    "    ph_text_draw(0, 0, \"\\\"%s\\\" ; a gagné\", ph_string(PH_DATA(foe, DATA_FOES, "
    "0)->says));\n"
    "}\n"
    "PH_SCENE(play, .draw = draw);\n";

static void start_game(const char *settings) {
    project_start();
    put_text("game.ini", settings);
    put_text("main.c", game_code);
    put_picture("assets/hero.png", 16, 16, distinct_color, 0);
    put_picture("assets/tiles.png", 16, 16, distinct_color, 300);
    put_map("assets/yard.tmx", "tiles.png", 1,
            "<objectgroup><object id='1' type='guard' x='4' y='4'><properties>"
            "<property name='mood' value='angry'/></properties></object>"
            "<object id='2' type='no_kind' x='4' y='4'/></objectgroup>");
    put_text("assets/foes.csv", "kind,mood,says\nguard,angry,Halt\n");
    put_text("assets/de.po", "msgid \"Halt\"\nmsgstr \"Stopp\"\n");
}

static char *contents_of(const char *path, gsize *size) {
    char *bytes = NULL;
    assert_true(g_file_get_contents(path, &bytes, size, NULL));
    return bytes;
}

static void assert_same_files(const char *first, const char *second) {
    gsize sizes[2];
    g_autofree char *a = contents_of(first, &sizes[0]), *b = contents_of(second, &sizes[1]);
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(a, b, sizes[0]);
}

TEST(a_player_who_has_the_lock_and_no_c_makes_the_same_pack) {
    static const char *const settings[] = {"title = A\n", "title = A\ncolors = 256\n"};
    for (int i = 0; i < PH_COUNT(settings); i++) {
        start_game(settings[i]);
        assert_int_equal(tool("pack -o author.pak"), 0);
        g_autofree char *lock = contents_of("assets.lock", NULL);
        put_text("author.lock", lock);
        g_remove("main.c");
        assert_int_equal(tool("pack -o player.pak"), 0);
        assert_same_files("author.pak", "player.pak");
        assert_same_files("author.lock", "assets.lock");
    }
}

TEST(a_table_is_not_left_out_for_want_of_its_struct) {
    start_game("");
    g_remove("main.c");
    assert_int_equal(tool("pack -o player.pak"), 1);
    assert_contains(tool_errors, "foes.csv: how this is packed depends on the game's C");
    assert_false(g_file_test("player.pak", G_FILE_TEST_EXISTS));
    put_text("assets.lock", "[struct foe]\nfield = foe says\n");
    assert_int_equal(tool("pack -o player.pak"), 1);
    assert_contains(tool_errors, "assets.lock:2: this line is damaged");
}

TEST(only_the_pack_for_a_program_has_the_hash_of_its_c) {
    start_game("");
    uint32_t hashes[2];
    for (int i = 0; i < 2; i++) {
        put_text("more.c", i ? "const int speed = 1;" : "const int speed = 2;");
        g_autoptr(packed_game) game =
            packer_run(&(packer_request){.folder = ".", .is_draft = true, .for_program = true});
        hashes[i] = game->settings.code;
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    assert_int_equal(pack()->settings.code, 0);
}

TEST(skimming_finds_names_letters_and_enums_but_not_in_comments) {
    start_game("");
    g_autoptr(code_unit) unit = unit_new();
    skim_file(unit, "main.c");
    assert_string_equal(joined(unit->mentions), "SPRITE_HERO\nSPRITE_TILES\nDATA_FOES\n");
    assert_contains(joined(unit->strings), "\"%s\" ; a gagné");
    assert_int_equal(g_array_index(unit->colors, uint32_t, 0), 0x123456);
    assert_string_equal(g_array_index(unit->enumerators, unit_enumerator, 1).name, "MOOD_ANGRY");
    assert_int_not_equal(unit->readings->len, 0);
}
