#include "gfx/font.h"
#include "stage.h"

enum { GLYPHS = 6, WHITE = 5, RED = 6, BLUE = 12 };

#define FONT ph_id_of("FONT_A")

static const char *const spellings[GLYPHS] = {"a", "?", " ", "é", "→", "😀"};
static encode_glyph glyphs[GLYPHS];

static void start_with_font(ph_kernels set, bool overlapping, int widest, int height) {
    for (int i = 0; i < GLYPHS; i++) {
        int width = stage_random(1, widest);
        glyphs[i] =
            (encode_glyph){g_utf8_get_char(spellings[i]), width, height, .advance = width + 1};
        glyphs[i].ink = stage_random_frame(width, height, false).slots;
        if (!overlapping) continue;
        glyphs[i].left = stage_random(-4, 4);
        glyphs[i].top = stage_random(-3, 3);
        glyphs[i].advance = stage_random(0, width);
    }
    pack_writer *writer = stage_pack();
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){glyphs, GLYPHS, .line_height = 9}));
    assert_true(stage_start(writer, set));
}

/* Draws the shape of a line, grown by `grow` pixels, with each pixel once. */
static void model_put_line(const int *chosen, int count, ph_point at, int scale, int grow,
                           uint8_t slot, int opacity) {
    enum { EDGE = 8, WIDTH = 280, HEIGHT = 40 };
    bool shape[HEIGHT][WIDTH] = {0};
    for (int i = 0, pen = EDGE; i < count; pen += glyphs[chosen[i++]].advance) {
        const encode_glyph *glyph = &glyphs[chosen[i]];
        for (int ink = 0; ink < glyph->width * glyph->height; ink++)
            for (int near = 0; glyph->ink[ink] && near < 9; near++)
                shape[EDGE + glyph->top + ink / glyph->width + (near / 3 - 1) * grow]
                     [pen + glyph->left + ink % glyph->width + (near % 3 - 1) * grow] = true;
    }
    for (int y = 0; y < HEIGHT * scale; y++)
        for (int x = 0; x < WIDTH * scale; x++)
            if (shape[y / scale][x / scale])
                model_put(at.x + x - EDGE * scale, at.y + y - EDGE * scale, slot, opacity);
}

static void check_random_line(int round) {
    int chosen[12], count = stage_random(0, 12), scale = round % 5 ? 1 : 2;
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append(text, spellings[chosen[i] = stage_random(0, GLYPHS - 1)]);
    ph_point at = {.x = stage_random(-80, STAGE_WIDTH)};
    at.y = stage_random(-20, STAGE_HEIGHT + 5);
    ph_fix transparency = round % 7 ? 0 : PH_ONE / 2;
    int opacity = transparency ? 128 : 255;
    ph_text_style style = {FONT, ph_color_translucent(PH_WHITE, transparency), .scale = scale};
    if (round & 1) style.shadow = PH_BLUE;
    if (round & 2) style.outline = ph_color_translucent(PH_RED, transparency);
    stage_shuffle();
    ph_text_draw_styled(at.x, at.y, &style, "%s", text->str);
    if (style.shadow)
        model_put_line(chosen, count, (ph_point){at.x + scale, at.y + scale}, scale,
                       style.outline != 0, BLUE, 255);
    if (style.outline) model_put_line(chosen, count, at, scale, 1, RED, opacity);
    model_put_line(chosen, count, at, scale, 0, WHITE, opacity);
    assert_screen_is_model();
}

TEST(every_kernel_set_draws_text_as_its_glyphs_with_shadow_and_outline) {
    static const int heights[] = {5, 7, 8, 12, 16, 19};
    EACH_KERNEL_SET(set) {
        for (int font = 0; font < 3 * PH_COUNT(heights); font++) {
            start_with_font(set, font % 3 == 1, font % 3 == 2 ? 7 : 19, heights[font / 3]);
            for (int round = 0; round < 60; round++) check_random_line(round);
        }
    }
}

/* Each letter is one pixel. "?" is two, with a gap. */
static void start_with_dots(void) {
    static const uint8_t dot[] = {1, 0, 1};
    encode_glyph dots[] = {
        {'a', 1, 1, 0, 0, 1, dot}, {'?', 3, 1, 0, 0, 3, dot}, {' ', .advance = 1}};
    pack_writer *writer = stage_pack();
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){dots, 3, .line_height = 1}));
    assert_true(stage_start(writer, ph_kernels_best()));
    stage_clear();
}

TEST(lines_break_at_spaces_and_long_words_anywhere) {
    start_with_dots();
    ph_text_style style = {FONT, .wrap = 5};
    const char *text = "aa aa   a aaaaaaa\r\n\n aaaa   ";
    ph_text_draw_styled(0, 0, &style, "%s", text);
    assert_picture("##.##. #..... #####. ##.... ...... .####. ...... ");
    ph_rect size = ph_text_measure(&style, "%s", text);
    assert_memory_equal(&size, (&(ph_rect){0, 0, 5, 6}), sizeof size);
}

TEST(each_line_is_aligned_by_itself) {
    start_with_dots();
    ph_text_style style = {FONT, .align = PH_ALIGN_CENTER, .line_spacing = 1};
    ph_text_draw_styled(2, 0, &style, "aaaa\naa");
    style.align = PH_ALIGN_RIGHT;
    ph_text_draw_styled(8, 0, &style, "%s\n%c", "aaa", 'a');
    assert_picture("####.###. ......... .##....#. ");
    ph_rect size = ph_text_measure(&style, "aaa\na");
    assert_memory_equal(&size, (&(ph_rect){-3, 0, 3, 3}), sizeof size);
    assert_int_equal(ph_text_line_height(&style), 2);
}

TEST(revealed_characters_are_where_they_will_be_in_the_whole_text) {
    start_with_dots();
    ph_text_style style = {FONT, .wrap = 5, .reveal = 4};
    ph_text_draw_styled(0, 0, &style, "aa aaaa a");
    style = (ph_text_style){FONT, .align = PH_ALIGN_RIGHT, .reveal = 2};
    ph_text_draw_styled(6, 3, &style, "éaaa");
    style.reveal = 99;
    ph_text_draw_styled(6, 4, &style, "aa");
    assert_picture("##.... #..... ...... #.##.. ....## ");
}

TEST(what_a_font_lacks_or_is_not_utf8_shows_as_a_question_mark) {
    start_with_dots();
    ph_text_draw_styled(0, 0, &(ph_text_style){.font = FONT}, "é a\n\xe9 a\n\xc1\xa1 a\n\xe2\x86");
    assert_picture("#.#.#. #.#.#. #.#.#. #.#... ");
}

TEST(text_of_any_length_is_formatted_whole) {
    start_with_dots();
    g_autofree char *text = g_strnfill(5000, 'a');
    assert_int_equal(ph_text_measure(&(ph_text_style){.font = FONT}, "%s", text).width, 5000);
    for (int length = 0; length < 5000; length += length < 1100 ? 1 : 999)
        assert_int_equal(
            ph_text_measure(&(ph_text_style){.font = FONT}, "%.*sa", length, text).width,
            length + 1);
}

TEST(text_that_has_shrunk_past_zero_is_not_drawn) {
    start_with_dots();
    ph_text_style gone = {.font = FONT, .scale = -1, .wrap = 5, .outline = PH_RED};
    ph_text_draw_styled(0, 0, &gone, "aaa");
    assert_picture(".... .... ");
    assert_int_equal(ph_text_measure(&gone, "aaa").width, 0);
}

TEST(a_font_in_colours_keeps_them_unless_given_one) {
    encode_frame frame = {2, 1, .slots = (const uint8_t[]){RED, BLUE}, .has_pivot = true};
    encode_glyph glyph = {'a', .advance = 3};
    pack_writer *writer = stage_pack();
    stage_add_frames(writer, "FONT_A_GLYPHS", 0, &frame, 1);
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){&glyph, 1, 1, .sprite = ph_id_of("FONT_A_GLYPHS")}));
    assert_true(stage_start(writer, ph_kernels_best()));
    stage_clear();
    ph_text_draw_styled(0, 0, &(ph_text_style){.font = FONT}, "axa");
    ph_text_draw_styled(0, 1, &(ph_text_style){FONT, PH_WHITE, .shadow = PH_RED}, "a");
    assert_picture("rb.rb. ##.... .rr... ");
}

TEST(the_built_in_font_has_a_glyph_of_its_own_for_all_of_latin_1) {
    assert_true(stage_start(stage_pack(), ph_kernels_best()));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gunichar character = ' '; character <= 0xff; character++) {
        if ((character >= 0x7f && character <= 0xa0) || character == 0xad) continue;
        char text[8] = {0}, look[16 * 16 + 1] = {0};
        g_unichar_to_utf8(character, text);
        stage_clear();
        ph_text_draw(0, 2, "%s", text);
        for (int at = 0; at < 16 * 16; at++) look[at] = (char)*stage_pixel(at % 16, at / 16);
        if (!g_hash_table_add(seen, g_strdup(look))) fail_msg("%s looks like another", text);
    }
    assert_int_equal(ph_text_measure(NULL, "111").width, ph_text_measure(NULL, "890").width);
}

TEST(misuse_of_text_says_what_to_change) {
    start_with_dots();
    assert_stops(ph_text_line_height(&(ph_text_style){.font = 9}), "use a FONT_ name");
    assert_stops(ph_text_line_height(&(ph_text_style){.scale = PH_ONE}), "not a ph_fix");
}

/* Every character of `text` is one pixel wide, with a hyphen and a question mark besides. */
static void start_with_letters_of(const char *text) {
    static const uint8_t dot[] = {1};
    g_autofree char *all = g_strconcat("-?", text, NULL);
    g_autoptr(GArray) letters = g_array_new(false, false, sizeof(encode_glyph));
    for (const char *at = all; *at; at = g_utf8_next_char(at)) {
        encode_glyph letter = {g_utf8_get_char(at), 1, *at != ' ', .advance = 1, .ink = dot};
        if (!g_utf8_strchr(all, at - all, letter.character)) g_array_append_val(letters, letter);
    }
    pack_writer *writer = stage_pack();
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){(void *)letters->data, (int)letters->len,
                                               .line_height = 1}));
    assert_true(stage_start(writer, ph_kernels_best()));
    stage_clear();
}

TEST(lines_break_where_unicode_allows) {
    static const char *const cases[][2] = {
        {"山川森空。", "###.. ##... "},  {"山川森「空」", "###.. ###.. "},
        {"あいうきょ", "###.. ##... "},  {"ab-cde", "###.. ###.. "},
        {"a -12", "#.... ###.. "},       {"a bc !", "#.... ##.#. "},
        {"a (b)", "#.... ###.. "},       {"a 1.5", "#.... ###.. "},
        {"a b\u00a0c", "#.... ###.. "},  {"ab\u200bcde", "##... ###.. "},
        {"ab\u00adcde", "###.. ###.. "}, {"ab\u00adcd", "####. ..... "},
        {"a b-\u2060c", "#.... ###.. "}, {"a\u2028b", "#.... #.... "},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        start_with_letters_of(cases[i][0]);
        ph_text_draw_styled(0, 0, &(ph_text_style){FONT, .wrap = 4}, "%s", cases[i][0]);
        assert_picture(cases[i][1]);
    }
}

TEST(invisible_characters_take_no_room_even_if_the_font_has_boxes_for_them) {
    const char *text = "\ufeffa\u200b\u200c\u200d\u200e\u2060\ufe0f\u00ad\U000e0101\ra";
    start_with_letters_of(text);
    assert_int_equal(ph_text_measure(&(ph_text_style){.font = FONT}, "%s\x01", text).width, 2);
    assert_int_equal(ph_text_measure(NULL, "%s", text).width, ph_text_measure(NULL, "aa").width);
    assert_int_equal(ph_text_count(text), 12);
}

TEST(the_built_in_font_breaks_lines_as_a_packed_one_would) {
    assert_true(stage_start(stage_pack(), ph_kernels_best()));
    const ph_font *font = ph_font_find(0);
    for (uint32_t i = 0; i < font->header.glyph_count; i++)
        assert_int_equal(font->glyphs[i].break_class,
                         encode_break_class(font->glyphs[i].character));
}

TEST(kerning_moves_a_pair_as_it_is_drawn_measured_and_wrapped) {
    static const uint8_t dot[] = {1};
    encode_glyph letters[] = {{'b', 1, 1, 0, 0, 3, dot}, {'a', 1, 1, 0, 0, 3, dot}};
    encode_pair pairs[] = {{'a', 'a', 1}, {'a', 'b', -1}, {'a', 'z', -3}};
    pack_writer *writer = stage_pack();
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){letters, 2, 1, .pairs = pairs, .pair_count = 3}));
    assert_true(stage_start(writer, ph_kernels_best()));
    stage_clear();
    ph_text_draw_styled(0, 0, &(ph_text_style){.font = FONT}, "abaa");
    assert_picture("#.#..#...#. ");
    assert_int_equal(ph_text_measure(&(ph_text_style){.font = FONT}, "abaa").width, 12);
    assert_int_equal(ph_text_measure(&(ph_text_style){FONT, .wrap = 5}, "abab").height, 2);
}

TEST(a_smooth_glyph_covers_its_pixels_by_its_ink_at_any_scale) {
    encode_glyph letter = {'a', 2, 1, 1, 1, 3, (const uint8_t[]){255, 51}};
    pack_writer *writer = stage_pack();
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = true;
    pack_writer_set_settings(writer, &settings);
    stage_add(writer, "FONT_A", 0, PH_CHUNK_FONT,
              encode_font(&(encode_font_input){&letter, 1, 2, .is_smooth = true}));
    assert_true(stage_start(writer, ph_kernels_best()));
    ph_draw_clear(PH_RGB(0));
    ph_text_draw_styled(0, 0, &(ph_text_style){FONT, .color = PH_RGB(0xff6400)}, "a");
    ph_text_draw_styled(
        0, 4, &(ph_text_style){FONT, PH_RGB(0xff6400), .outline = PH_RGB(0xff), .scale = 2}, "a");
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    static const uint32_t wanted[][3] = {{0, 1, 0},        {1, 1, 0xff6400}, {2, 1, 0x331400},
                                         {3, 7, 0xff6400}, {4, 6, 0x3314cc}, {0, 4, 0x0000ff},
                                         {7, 9, 0x000033}, {8, 6, 0}};
    for (int i = 0; i < PH_COUNT(wanted); i++)
        assert_int_equal(ph_frame_pixel(&frame, (int)wanted[i][0], (int)wanted[i][1]),
                         wanted[i][2]);
}
