#include "project.h"

#include "base/types.h"
#include "packer/code.h"
#include "packer/code/tables.h"
#include "packer/files.h"

#include <string.h>

static game_code *code;
static GPtrArray *refusals;

static void scan_with(const char *const *flags) {
    g_clear_pointer(&code, game_code_free);
    g_clear_pointer(&refusals, g_ptr_array_unref);
    refusals = texts_new();
    g_autoptr(work_cache) cache = cache_open("build/cache");
    code = code_scan(&(code_request){.folder = ".", .c_flags = flags}, cache, refusals);
}

static void scan(const char *text) {
    project_start();
    put_text("main.c", text);
    scan_with(NULL);
}

static bool has_color(uint32_t rgb) {
    for (guint i = 0; i < code->colors->len; i++)
        if (g_array_index(code->colors, uint32_t, i) == rgb) return true;
    return false;
}

static char *put_sample(const char *name, const char *path) {
    g_autofree char *sample = g_strconcat(SAMPLES, name, NULL);
    char *text = NULL;
    assert_true(g_file_get_contents(sample, &text, NULL, NULL));
    put_text(path, text);
    return text;
}

/* Each line's refusal must have the words of its // comment, and a line with none must have none.
 */
static void check_sample(const char *name, bool warnings) {
    project_start();
    g_free(put_sample("helpers.txt", "helpers.c"));
    g_autofree char *text = put_sample(name, "main.c");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int parsed = 2; parsed >= 0; parsed -= 2) {
        scan_with((const char *[]){"-I" SAMPLES "../../../include", NULL});
        assert_int_equal(code->parsed, parsed);
        assert_int_equal(code->files_with_errors, 0);
        if (warnings) g_ptr_array_extend(refusals, code->warnings, texts_copy, NULL);
        for (int i = 0; lines[i]; i++) {
            const char *comment = strstr(lines[i], "// ");
            g_autofree char *start = g_strdup_printf("main.c:%d: ", i + 1);
            guint found = 0;
            while (comment && found < refusals->len &&
                   !g_str_has_prefix(refusals->pdata[found], start))
                found++;
            if (!comment) continue;
            if (found == refusals->len) fail_msg("%sis not refused", start);
            assert_contains(refusals->pdata[found], comment + strlen("// "));
            g_ptr_array_remove_index(refusals, found);
        }
        assert_string_equal(joined(refusals), "");
    }
}

TEST(what_would_differ_between_targets_or_crash_is_refused_at_its_line) {
    check_sample("refused.txt", false);
}

TEST(ordinary_c_is_not_refused) {
    check_sample("sound.txt", false);
}

TEST(whole_numbers_and_fixed_point_that_are_mixed_up_get_a_warning) {
    check_sample("mixed_up.txt", true);
}

static void assert_refused_once(const char *text, const char *words) {
    project_start();
    put_text("main.c", text);
    g_autoptr(GPtrArray) lines = texts_new();
    g_autoptr(work_cache) cache = cache_open(NULL);
    game_code_free(code_scan(&(code_request){.folder = ".", .alone = true}, cache, lines));
    assert_contains(joined(lines), words);
    if (lines->len != 1) fail_msg("%s gave %s", text, joined(lines));
}

TEST(a_wrong_field_gets_one_line) {
    static const char *const cases[][2] = {
        {"(int, grid[8])", "(type, name, count)"},
        {"(int, cube, 2, 2, 2)", "at most two dimensions"},
        {"(int lives)", "field 1 of ship is `(int lives)`"},
        {"int lives", "write each as"},
        {"(int, a) (int, b)", "with commas between"},
        {"(int, a),", "field 2 of ship"},
        {"(ph_actor *, target)", "keep a ph_handle"},
        {"(float, speed)", "use ph_fix"},
        {"(long, score)", "use int32_t"},
        {"(const int, n)", "cannot be const"},
        {"(ph_vector, pos)", "unknown type name 'ph_vector'"},
        {"(int, slots, SLOTS)", "undeclared identifier 'SLOTS'"},
        {"(int, a), (bool, a)", "duplicate member 'a'"},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("PH_FIELDS(ship, %s);\nPH_KIND(ship);\n", cases[i][0]);
        assert_refused_once(text, cases[i][1]);
    }
}

TEST(a_game_that_stands_alone_uses_nothing_that_only_some_targets_have) {
    assert_refused_once("#include <ctype.h>\n", "main.c:1: 'ctype.h' file not found");
    assert_refused_once("int rand(void);\nint roll(void) { return rand() % 6 + rand() % 2 * 0; }\n",
                        "main.c:2: none of the game's files defines `rand`");
}

TEST(a_member_of_an_enum_is_found_by_its_name) {
    scan("typedef enum { MOOD_IDLE, MOOD_ON_GUARD = 5, MOOD_OFF_GUARD } mood;\n"
         "PH_FIELDS(bat, (mood, mood), (unsigned short, grid, 2, 3)); PH_KIND(bat);\n");
    const ph_field *fields = code_kind_named(code, "bat")->fields->fields;
    int64_t value = 0;
    assert_true(table_enum_value(fields[0].type, "OnGuard", &value));
    assert_int_equal(value, 5);
    assert_true(table_enum_value(fields[0].type, "mood off guard", &value));
    assert_int_equal(value, 6);
    assert_false(table_enum_value(fields[0].type, "guard", &value));
    assert_false(table_enum_value(fields[0].type, "dle", &value));
    assert_ptr_equal(ph_row_of(fields[1].type)->type, PH_TYPE(uint16_t));
    assert_int_equal(ph_row_of(fields[1].type)->count, 3);
}

TEST(kinds_are_found_through_macros_and_conditions) {
    scan("#include \"assets.h\"\n"
         "enum { STOPS = 2 * 4 };\n"
         "#define FOES(X) X(bat, BAT) X(rat, RAT)\n"
         "#define FOE(name, NAME) PH_FIELDS(name, (ph_vec2, route, STOPS)); \\\n"
         "    PH_KIND(name, .sprite = SPRITE_##NAME, .poses = PH_POSES({ANIM_##NAME##_RUN}));\n"
         "FOES(FOE)\n"
         "#if 0\nPH_KIND(ghost);\n#endif\n"
         "#ifdef CHEATS\nPH_KIND(gift, .anim = ANIM_SPIN, .fields = PH_TYPE(bat));\n"
         "const ph_kind *const prize = &gift_kind;\n#endif\n");
    assert_true(code->complete);
    assert_string_equal(joined(code->declared), "bat_kind\ngift_kind\nrat_kind\n");
    assert_null(code_kind_named(code, "gift"));
    const code_kind *rat = code_kind_named(code, "Rat");
    assert_string_equal(rat->sprite, "SPRITE_RAT");
    assert_string_equal(rat->anim, "ANIM_RAT_RUN");
    assert_string_equal(rat->fields->fields[0].name, "route");
    assert_ptr_equal(rat->fields->fields[0].type, PH_TYPE(ph_vec2));
    assert_int_equal(rat->fields->fields[0].count, 8);

    scan_with((const char *[]){"-DCHEATS", NULL});
    assert_string_equal(code_kind_named(code, "gift")->anim, "ANIM_SPIN");
    assert_string_equal(code_kind_named(code, "gift")->fields->name, "bat");
}

TEST(a_color_is_exact_however_it_is_spelled) {
    scan("#define SKY 0x12c8f2\n#define RGB(r, g, b) PH_RGB((r) << 16 | (g) << 8 | (b))\n"
         "enum { SEA = 0x010203 }; static const uint32_t ramp[] = {0x111111, SEA + 1};\n"
         "void draw(int n) { ph_draw_clear(PH_RGB(SKY)); ph_draw_clear(RGB(1, 255, 16));\n"
         "  ph_draw_clear(PH_RGB(n ? SEA : SKY / 2)); ph_draw_clear(PH_RGB(ramp[n])); }\n"
         "#if 0\nPH_RGB(0x777777)\n#endif\n");
    static const uint32_t wanted[] = {0x12c8f2, 0x01ff10, 0x010203, 0x096479, 0x111111, 0x010204};
    for (int i = 0; i < PH_COUNT(wanted); i++) assert_true(has_color(wanted[i]));
    assert_int_equal(code->colors->len, PH_COUNT(wanted));
}

TEST(characters_are_found_however_they_are_spelled) {
    scan("#define WORD(text) #text\n/* ö */ const char *const a[] = {\"é\\\"\", \"\\u00fc\", "
         "\"\\xc3\" \"\\xb1\", u8\"a\\0船\", WORD(ß), \"é\"};");
    assert_string_equal(code->characters->str, "éüñ船ß");
}

TEST(c_that_does_not_compile_still_gives_its_declarations) {
    static const char *const faults[] = {"void f(void) {\n",
                                         "}}\n",
                                         "int f(int a { return (a; }\n",
                                         "this is not C\n",
                                         "#error no\n",
                                         "#include <missing.h>\n",
                                         "struct s { int a\n",
                                         "static const int a[] = {1, 2\n",
                                         "void f(void) { ph_log(0, \"open); }\n",
                                         "void f(void) { PH_WAIT(self; }\n"};
    for (int i = 0; i < PH_COUNT(faults); i++) {
        g_autofree char *text = g_strconcat(
            "#define STOPS \\\r\n 3\r\nenum { LETTERS = 9 };\n", faults[i],
            "PH_FIELDS(guard, (ph_vec2, route, STOPS), (char, name, LETTERS), (wibble, odd));\n"
            "PH_KIND(guard, .tick = missing, .nonsense = {1, 2}, .sprite = SPRITE_COP);\n"
            "PH_SCENE(play, .draw = lacking);\n"
            "#if 0\nPH_KIND(ghost);\n#endif\n"
            "void g(void) { oops ph_text_draw(PH_RGB(0x123456), \"é\"); }\n",
            NULL);
        scan(text);
        assert_string_equal(joined(refusals), "");
        assert_true(code->complete);
        assert_string_equal(joined(code->declared), "guard_kind\nplay_scene\n");
        const code_kind *guard = code_kind_named(code, "guard");
        assert_string_equal(guard->sprite, "SPRITE_COP");
        assert_int_equal(guard->fields->field_count, 3);
        assert_int_equal(guard->fields->fields[0].count, 3);
        assert_int_equal(guard->fields->fields[1].count, 9);
        assert_true(has_color(0x123456));
        assert_string_equal(code->characters->str, "é");
    }
}

TEST(a_header_is_read_wherever_it_is_and_however_broken) {
    scan("#include \"game/foes.h\"\nPH_KIND(bat);");
    assert_false(code->complete);
    put_text("include/game/foes.h", "static void f(void) { g(\nPH_FIELDS(bat, (int, wings));");
    scan_with(NULL);
    assert_true(code->complete);
    assert_string_equal(code_kind_named(code, "bat")->fields->fields[0].name, "wings");
}

TEST(an_error_beside_a_macro_that_makes_kinds_leaves_the_list_open) {
    scan("#define FOE(name) PH_KIND(name)\nvoid f(void) {\nFOE(bat);\n");
    assert_false(code->complete);
}

TEST(only_files_whose_text_or_headers_changed_are_parsed_again) {
    scan("#include \"foes.h\"\nPH_KIND(bat);");
    put_text("other.c", "PH_KIND(rat);");
    put_text("foes.h", "PH_FIELDS(bat, (int, wings));");
    scan_with(NULL);
    assert_string_equal(code_kind_named(code, "bat")->fields->fields[0].name, "wings");
    put_text("foes.h", "PH_FIELDS(bat, (int, fangs));\nlong count(void);");
    scan_with(NULL);
    assert_int_equal(code->parsed, 1);
    assert_string_equal(code_kind_named(code, "bat")->fields->fields[0].name, "fangs");
    assert_true(g_str_has_prefix(joined(refusals), "foes.h:2: `long`"));
}

TEST(the_c_may_ask_whether_an_asset_exists) {
    project_start();
    put_text("main.c", "#ifdef SPRITE_BAT\nPH_KIND(bat);\n#else\nPH_KIND(dot);\n#endif\n");
    assert_contains(pack()->header, "dot_kind");
    put_picture("assets/bat.png", 1, 1, plain_color, -1);
    const char *header = pack()->header;
    assert_contains(header, "bat_kind");
    assert_null(strstr(header, "dot_kind"));
}

TEST(a_title_with_a_percent_sign_is_no_format) {
    project_start();
    put_text("game.ini", "title = 100% soup");
    put_text("main.c", "void draw(void) { ph_text_draw(0, 0, GAME_TITLE); }");
    assert_contains(joined(pack()->mistakes), "main.c:1: ");
}
