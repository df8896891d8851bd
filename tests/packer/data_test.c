#include "import/samples.h"
#include "pack/font_format.h"
#include "project.h"
#include "runtime/rules.h"

#define GAME_START                                                                                 \
    "#include \"assets.h\"\ntypedef enum mood { MOOD_CALM, MOOD_ANGRY } mood;\n"                   \
    "PH_KIND(guard, .health = 1);\n"                                                               \
    "PH_FIELDS(foe, (ph_kind_id, kind), (mood, mood), (ph_sprite_id, icon), (ph_anim_id, anim),"   \
    " (ph_string_id, says));\n"

static void start_with_foes(const char *table) {
    project_start();
    put_picture("assets/hero.png", 1, 1, distinct_color, 0);
    put_text("main.c",
             GAME_START "const foe *first(void) { return PH_DATA(foe, DATA_FOES, 0); }\n");
    put_text("assets/foes.csv", table);
}

static uint32_t data_hash_of(const packed_game *game) {
    assert_non_null(chunk_of(game, "DATA_FOES", 0));
    ph_pack opened;
    assert_true(ph_pack_open(&opened, NULL, NULL));
    uint32_t hash = ph_data_hash(&opened);
    ph_pack_close(&opened);
    return hash;
}

TEST(a_name_that_the_game_lacks_fails_the_build_at_its_line) {
    static const char *const cases[][2] = {
        {"kind\nguard\ngaurd",
         "foes.csv:3: kind is \"gaurd\"; that is not a kind in this game; did you mean \"guard\"?"},
        {"mood\ncross", "foes.csv:2: mood is \"cross\"; use one of: MOOD_CALM, MOOD_ANGRY"},
        {"icon\nhero.png\nvillain",
         "foes.csv:3: icon is \"villain\"; the game has no SPRITE_VILLAIN"},
        {"anim\nwalk", "foes.csv:2: anim is \"walk\"; make it the name of an animation"}};
    start_with_foes("");
    for (int i = 0; i < PH_COUNT(cases); i++) {
        put_text("assets/foes.csv", cases[i][0]);
        assert_contains(joined(pack()->mistakes), cases[i][1]);
    }
}

TEST(a_replay_can_tell_that_data_or_a_translation_has_changed) {
    start_with_foes("mood,says\ncalm,Hi");
    uint32_t first = data_hash_of(pack());
    put_text("assets/foes.csv", "Says;Mood\r\nHi;CALM\r\n");
    assert_int_equal(data_hash_of(pack()), first);
    put_text("assets/de.po", "msgid \"Hi\"\nmsgstr \"Hallo\"\n");
    uint32_t translated = data_hash_of(pack());
    assert_int_not_equal(translated, first);
    put_text("assets/foes.csv", "mood,says\nangry,Hi");
    assert_int_not_equal(data_hash_of(pack()), translated);
}

TEST(a_file_that_the_game_does_not_read_is_not_packed_and_fails_nothing) {
    start_with_foes("kind\nguard");
    put_text("assets/License.txt", "\xa9 1999");
    put_text("assets/prices.csv", "a,b\n1,2");
    put_text("assets/broken.json", "{");
    const packed_game *game = pack();
    assert_null(chunk_of(game, "DATA_PRICES", 0));
    assert_int_equal(game->warnings->len, 1);
    assert_contains(joined(game->warnings), "broken.json:1: this is not JSON");
}

TEST(a_file_fills_only_one_struct) {
    start_with_foes("kind\nguard");
    put_text("other.c", "#include \"assets.h\"\nPH_FIELDS(ally, (ph_kind_id, kind));\n"
                        "const ally *other(void) { return PH_DATA(ally, DATA_FOES, 0); }\n");
    assert_contains(joined(pack()->mistakes),
                    "other.c:3: DATA_FOES is read as ally here, and as foe at main.c:5");
}

static bool font_has_euro(void) {
    const ph_font_header *font = chunk_of(pack(), "FONT_TINY", 0);
    return ((const ph_glyph *)(font + 1))[font->glyph_count - 1].character == 0x20ac;
}

TEST(a_font_holds_the_letters_of_data_translations_the_title_and_typing) {
    static const char *const users[][2] = {
        {"assets/foes.csv", "says\n5 €"},
        {"assets/more.json", "[\"\\u20ac\"]"},
        {"assets/story.txt", "€"},
        {"assets/texts.csv", "en,fr\nEuro,€"},
        {"game.ini", "title = €"},
        {"typing.c", "#include <phosphor.h>\nconst char *typed(void) { return ph_typed(); }"}};
    for (int i = -1; i < PH_COUNT(users); i++) {
        start_with_foes("says\n5");
        put_text("assets/tiny.bdf", SAMPLE_BDF);
        if (i >= 0) put_text(users[i][0], users[i][1]);
        assert_int_equal(font_has_euro(), i >= 0);
    }
}

TEST(the_build_names_the_letters_that_a_font_lacks) {
    start_with_foes("says\nL€\nЖ\u200b");
    assert_contains(joined(pack()->warnings),
                    "foes.csv:3: the built-in font lacks Ж (U+0416), which");
    put_text("assets/tiny.bdf", SAMPLE_BDF);
    put_text(
        "draw.c",
        "#include \"assets.h\"\nvoid draw(void) {\n ph_log(PH_LOG_INFO, \"ü\");\n"
        " ph_text_draw_styled(0, 0, &(ph_text_style){.font = FONT_TINY}, \"L %d x\", 1);\n}\n");
    put_text("assets/pl.po", "msgid \"Resume\"\nmsgstr \"Wznów grę\"\n");
    const char *warnings = joined(pack()->warnings);
    assert_contains(warnings, "draw.c:4: assets/tiny.bdf lacks x (U+0078) Ж (U+0416), which");
    assert_contains(warnings, "pl.po:1: the built-in font lacks ę (U+0119), which");
}

TEST(a_font_that_draws_only_headings_is_not_asked_for_other_letters) {
    start_with_foes("says\né");
    put_text("assets/tiny.bdf", SAMPLE_BDF);
    put_text("draw.c", "#include \"assets.h\"\nvoid draw(const char *text) {\n"
                       " ph_text_style heading = {.font = FONT_TINY}; ph_text_draw_styled(0, 0, "
                       "&heading, \"L\");\n"
                       " ph_text_draw(0, 0, \"%s\", text);\n}\n");
    assert_string_equal(joined(pack()->warnings), "");
}

TEST(the_listed_texts_are_those_of_the_game_and_the_stock_menus) {
    start_with_foes("kind,says\nguard,\"Say \"\"halt\"\"\"");
    put_text("draw.c", "#include \"assets.h\"\nvoid draw(void) { ph_log(PH_LOG_INFO, \"secret\");\n"
                       " ph_text_draw(0, 0, \"Score %d\", 1); ph_text_draw(0, 0, \"%d\", 1); }\n");
    assert_int_equal(tool("texts -o game.pot"), 0);
    assert_string_equal(tool_errors, "");
    g_autofree char *listed = NULL;
    assert_true(g_file_get_contents("game.pot", &listed, NULL, NULL));
    static const char *const wanted[] = {"#: draw.c:3\nmsgid \"Score %d\"\n",
                                         "\"Say \\\"halt\\\"\"",
                                         "\"Quit to title\"",
                                         "\"Language\"",
                                         "\"Fire\"",
                                         "\"Space\""};
    for (int i = 0; i < PH_COUNT(wanted); i++) assert_contains(listed, wanted[i]);
    assert_false(strstr(listed, "secret") || strstr(listed, "guard") || strstr(listed, "\"%d\""));
    put_text("assets/de.po", listed);
    assert_string_equal(joined(pack()->warnings), "");
    assert_int_equal(tool("texts -o assets/foes.csv"), 1);
}
