#include "import/font/font.h"
#include "reading.h"

#include <glib/gstdio.h>

static void check_sample_sheet(ini_file *description) {
    assert_non_null(description);
    g_autoptr(GBytes) png = sample_png(4, "abc.ef..");
    g_autoptr(sprite_model) sprite = sprite_decode("a.png", png, description, NULL);
    ini_file_free(description);
    assert_non_null(sprite);
    assert_string_equal(frame_art(sprite, 1), "c.");
    assert_string_equal(clip_text(sprite, 0), "0/80 1/80 2/80 > 0");
    assert_string_equal(clip_text(sprite, 1), "2/10 1/20 0/30step 1/40 > 1");
    const sprite_frame *frame = sprite_frame_at(sprite, 1);
    assert_true(frame->pivot_x == 2 && frame->pivot_y == 1 && sprite->nine_slice.x == 1);
    assert_true(frame[-1].shapes->len == 0 && frame->shapes->len == 1);
    ph_shape circle = {PH_CIRCLE, 0, PH_VEC(1, 0.5), PH_VEC(2, 0)};
    assert_memory_equal(&g_array_index(frame->shapes, sprite_shape, 0).shape, &circle,
                        sizeof circle);
}

TEST(a_description_means_the_same_however_it_is_saved) {
    const char *changes[][2] = {{"\n", "\n"},
                                {"\n", "\r\n"},
                                {"\n", "\r"},
                                {"\n", " \t\n\n   "},
                                {"\n", " ; note\n# note\n"},
                                {" = ", ":"},
                                {" ", "\xc2\xa0"},
                                {"frame", "FRAME"},
                                {"[animation ", "[ Animation  "},
                                {"nine_", "Nine "},
                                {"2x1", "2 X 1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) text = g_string_new("\xef\xbb\xbf" SAMPLE_SHEET);
        g_string_replace(text, changes[i][0], changes[i][1], 0);
        check_sample_sheet(ini_of(text->str, NULL));
    }
    gsize size = 0;
    char *wide = g_convert(SAMPLE_SHEET, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(wide, size);
    check_sample_sheet(ini_decode("a.ini", bytes, NULL));
    g_autofree char *spaces = g_strnfill(100000, ' ');
    g_autofree char *long_line = g_strconcat("count =", spaces, "3\n" SAMPLE_SHEET, NULL);
    check_sample_sheet(ini_of(long_line, NULL));
}

TEST(a_mistake_in_a_description_names_its_line_and_cause) {
    const char *cases[][2] = {
        {"\r\n\r\nfrmae = 2x1",
         "a.ini:3: \"frmae\" is not a setting here; did you mean \"frame\"?"},
        {"[animaton walk]", "a.ini:1: [animaton] is not a heading of this file; did you mean"},
        {"frame = 1\nframe = 2", "a.ini:2: \"frame\" is already set on line 1"},
        {"frame 2x1", "a.ini:1: cannot read this line"},
        {"frame = 3x2", "leaves art over"},
        {"frame = 5x1", "no cell of 5x1 fits"},
        {"frame = 2\nframes = 0-2", "a.ini:2: frames is \"0-2\"; the frames are numbered 0 to 1"},
        {"duration = 1, 2", "one for each of the 1 frames"},
        {"loop = 0", "write yes, no"},
        {"rect = 3, 0, 2, 1", "inside the picture"},
        {"[animation a b]\n[animation A_B]", "a.ini:2: there is already an animation"},
        {"[animation caf\xe9]", "not UTF-8"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("a.png", sample_png(4, "abcdefgh"), cases[i][0], cases[i][1]);
}

TEST(a_grid_skips_margin_and_spacing) {
    g_autoptr(sprite_model) sprite =
        sprite_of("a.png", sample_png(7, "########ab#cd########"),
                  "frame = 2x1\nmargin = 1\nspacing = 1\nloop = no\ntransparent = #630000");
    assert_string_equal(frame_art(sprite, 1), ".d");
    assert_string_equal(clip_text(sprite, 0), "0/100 1/100 > -1");
}

TEST(rectangles_line_up_on_their_pivots) {
    g_autoptr(sprite_model) sprite =
        sprite_of("a.png", sample_png(4, "abcdefgh"),
                  "pivot = bottom\nrect = 0,0,4,2\nrect = 0,0,2,1\nbox = 0,0,2,1");
    assert_string_equal(frame_art(sprite, 1), ".....ab.");
    ph_vec2 corner = g_array_index(sprite_frame_at(sprite, 1)->shapes, sprite_shape, 0).shape.a;
    assert_true(corner.x == PH_ONE && corner.y == PH_ONE);
}

TEST(a_trimmed_and_padded_export_lands_unscaled) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *png = g_build_filename(folder, "sheet.png", NULL);
    g_autofree char *json = g_build_filename(folder, "sheet.json", NULL);
    g_autoptr(GBytes) bytes = sample_png(6, "###b###a#c########");
    g_file_set_contents(png, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL);
    g_file_set_contents(json, "\xef\xbb\xbf" SAMPLE_EXPORT, -1, NULL);
    assert_true(sprite_is_export(json));
    g_autoptr(sprite_model) sprite = sprite_load(json, NULL);
    g_file_set_contents(json, "{\"type\": \"map\", \"properties\": {\"frames\": 1}}", -1, NULL);
    assert_false(sprite_is_export(json));
    assert_int_equal(g_remove(png) + g_remove(json) + g_remove(folder), 0);
    assert_non_null(sprite);
    assert_string_equal(frame_art(sprite, 0), ".....a");
    assert_string_equal(frame_art(sprite, 1), "bc....");
    assert_string_equal(clip_text(sprite, 1), "1/100 0/40 1/100 0/40 > -1");
    assert_int_equal(sprite_frame_at(sprite, 1)->pivot_x, 2);
}

TEST(a_photograph_comes_out_upright) {
    const int corners[8][2] = {{0, 0}, {15, 0}, {15, 23}, {0, 23},
                               {0, 0}, {23, 0}, {23, 15}, {0, 15}};
    for (uint8_t i = 0; i < 8; i++) {
        g_autoptr(sprite_model) sprite = sprite_of("a.jpg", sample_jpeg(i + 1), "");
        assert_int_equal(sprite->width, i < 4 ? 16 : 24);
        assert_near(
            picture_row(sprite_frame_at(sprite, 0)->picture, corners[i][1])[corners[i][0]].g, 255,
            2);
    }
}

TEST(a_run_length_bmp_is_read_from_the_bottom_up) {
    g_autoptr(sprite_model) sprite = sprite_of("a.bmp", sample_bmp(2, 2), "");
    assert_string_equal(frame_art(sprite, 0), "aabb");
}

static void append_png(png_structp png, png_bytep bytes, size_t size) {
    g_byte_array_append(png_get_io_ptr(png), bytes, (guint)size);
}

/** Five pixels by two, from a palette of 'a', 'b' and 'c' with `alphas` opacities: clear, and then
 *  solid. */
static GBytes *indexed_png(int bits, int interlace, size_t alphas) {
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append_png, NULL);
    png_set_IHDR(png, info, 5, 2, bits, PNG_COLOR_TYPE_PALETTE, interlace, 0, 0);
    png_set_PLTE(png, info, (png_color[]){{'a', 0, 0}, {'b', 0, 0}, {'c', 0, 0}}, 3);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "tRNS", (png_byte[]){0, 255, 255, 255}, alphas);
    png_set_packing(png);
    png_write_image(png, (png_bytep[]){(png_byte[]){1, 0, 2, 2, 1}, (png_byte[]){2, 1, 1, 0, 2}});
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

TEST(a_png_with_a_palette_is_the_same_at_each_depth_and_interlaced) {
    for (int bits = 2; bits <= 8; bits *= 2)
        for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++) {
            g_autoptr(sprite_model) sprite =
                sprite_of("a.png", indexed_png(bits, interlace, 1), "");
            assert_string_equal(frame_art(sprite, 0), "b.ccbcbb.c");
        }
}

TEST(a_png_never_loses_its_transparency_in_silence) {
    assert_refused("a.png", indexed_png(8, PNG_INTERLACE_NONE, 4), "", "transparency is damaged");
    g_autoptr(sprite_model) solid = sprite_of("a.png", indexed_png(8, PNG_INTERLACE_NONE, 0), "");
    assert_string_equal(frame_art(solid, 0), "baccbcbbac");
}

TEST(a_picture_that_is_cut_short_is_refused) {
    g_autoptr(GBytes) png = sample_png(2, "abcd"), jpeg = sample_jpeg(1);
    assert_refused("a.png", g_bytes_new_from_bytes(png, 0, g_bytes_get_size(png) - 24), "",
                   "cut short");
    assert_refused("a.jpg", g_bytes_new_from_bytes(jpeg, 0, g_bytes_get_size(jpeg) - 6), "",
                   "Premature end");
}

static void assert_glyph(const font_model *font, int index, font_glyph wanted, const char *art) {
    const font_glyph *glyph = &g_array_index(font->glyphs, font_glyph, index);
    assert_int_equal(glyph->code, wanted.code);
    assert_true(glyph->x == wanted.x && glyph->y == wanted.y);
    assert_int_equal(glyph->advance, wanted.advance);
    assert_string_equal(art_of(glyph->picture), art);
}

TEST(a_font_file_gives_only_the_characters_that_are_wanted) {
    g_autoptr(GBytes) bdf = sample_text(SAMPLE_BDF);
    g_autoptr(ini_file) blank = ini_blank("a.ini"), asking = ini_of("characters = é", NULL);
    g_autoptr(font_model) plain = font_decode("a.bdf", bdf, blank, NULL, false, NULL);
    g_autoptr(font_model) more = font_decode("a.bdf", bdf, blank, "5 € é", false, NULL);
    assert_true(plain->glyphs->len == 2 && more->glyphs->len == 3 && plain->line_height == 6);
    assert_glyph(plain, 1, (font_glyph){'L', NULL, 1, 3, 4}, "\xff.\xff\xff");
    g_autoptr(GError) error = NULL;
    assert_null(font_decode("a.bdf", bdf, asking, NULL, false, &error));
    assert_contains(error->message, "no é (U+00E9)");
}

TEST(a_font_in_an_old_encoding_gives_the_characters_that_it_means) {
    g_autoptr(GString) text = g_string_new(SAMPLE_BDF);
    g_string_replace(text, "ISO10646", "KOI8", 0);
    g_string_replace(text, "\"1\"", "\"R\"", 0);
    g_string_replace(text, "8364", "246", 0); /* Ж there, and ö in Unicode */
    g_autoptr(GBytes) bdf = sample_text(text->str);
    g_autoptr(ini_file) blank = ini_blank("a.ini");
    g_autoptr(font_model) font = font_decode("a.bdf", bdf, blank, "öЖ", false, NULL);
    assert_int_equal(font->glyphs->len, 3);
    assert_glyph(font, 2, (font_glyph){0x416, NULL, 0, 4, 2}, "\xff");
}

/* DejaVu Sans Mono's header gives 2,048 units to the em, 1,233 to each advance, and capitals of
 * 1,493. */
TEST(a_truetype_font_is_drawn_at_the_size_that_is_asked_for) {
    const char *path = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf";
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file) skip(); /* Other systems keep it elsewhere. */
    g_autoptr(GBytes) ttf = g_mapped_file_get_bytes(file);
    g_autoptr(ini_file) ini = ini_of("size = 40", NULL);
    g_autoptr(font_model) font = font_decode("a.ttf", ttf, ini, "é", false, NULL);
    assert_int_equal(font->glyphs->len, 96);
    const font_glyph *capital = &g_array_index(font->glyphs, font_glyph, 'H' - ' ');
    assert_int_equal(capital->advance, 24);
    assert_int_equal(capital->picture->height, 29);
    assert_int_equal(capital->y + capital->picture->height, font->baseline);
    assert_int_equal(g_array_index(font->glyphs, font_glyph, 95).code, 0xe9);
}

TEST(a_proportional_grid_font_is_trimmed_and_keeps_its_colors) {
    g_autoptr(GBytes) png = sample_png(9, "....a.bc.");
    g_autoptr(ini_file) ini =
        ini_of("[Font]\ncell = 3x1\ncharacters = \" é;\"\nproportional = on\nspace = 5", NULL);
    g_autoptr(font_model) font = font_decode("a.png", png, ini, NULL, false, NULL);
    assert_true(font->colored);
    assert_glyph(font, 0, (font_glyph){' ', NULL, 0, 0, 5}, "");
    assert_glyph(font, 1, (font_glyph){';', NULL, 0, 0, 3}, "bc");
    assert_glyph(font, 2, (font_glyph){0xe9, NULL, 0, 0, 2}, "a");
}

TEST(a_list_of_characters_that_lost_its_leading_space_is_refused) {
    g_autoptr(GBytes) png = sample_png(3, ".ab");
    g_autoptr(ini_file) ini = ini_of("[font]\ncell = 1\ncharacters =  AB", NULL);
    g_autoptr(GError) error = NULL;
    assert_null(font_decode("a.png", png, ini, NULL, false, &error));
    assert_contains(error->message, "put it in quotes");
}

TEST(quotes_keep_text_and_still_allow_a_comment) {
    g_autoptr(ini_file) ini = ini_of("a = \" !\"#;\" ; the \"marks\"\nb = #ff00ff # pink", NULL);
    assert_string_equal(ini_find(ini_top(ini, ""), "a")->value, " !\"#;");
    assert_string_equal(ini_find(ini_top(ini, ""), "b")->value, "#ff00ff");
}

TEST(a_png_may_carry_any_amount_of_other_data) {
    enum { AFTER_HEADER = 33, EXTRA = 9 << 20 };
    GByteArray *file = g_bytes_unref_to_array(sample_png(2, "ab"));
    g_autoptr(GByteArray) rest = g_byte_array_append(g_byte_array_new(), file->data + AFTER_HEADER,
                                                     file->len - AFTER_HEADER);
    static uint8_t chunk[EXTRA + 4];
    put(g_byte_array_set_size(file, AFTER_HEADER), "41111", GUINT32_TO_BE(EXTRA), 'z', 'T', 'X',
        't');
    g_byte_array_append(g_byte_array_append(file, chunk, EXTRA + 4), rest->data, rest->len);
    g_autoptr(sprite_model) sprite = sprite_of("a.png", g_byte_array_free_to_bytes(file), "");
    assert_string_equal(frame_art(sprite, 0), "ab");
}
