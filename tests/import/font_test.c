#include "font_samples.h"
#include "import/font/font.h"
#include "reading.h"

#include <glib/gstdio.h>

#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

/* Imports and frees `bytes`, in a folder that also has SAMPLE_PAGE and SAMPLE_BDF. */
static font_model *font_of(const char *name, GBytes *bytes, const char *description, bool smooth,
                           GError **error) {
    g_autofree char *folder = g_dir_make_tmp("font-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *page = g_build_filename(folder, "a page.png", NULL);
    g_autofree char *other = g_build_filename(folder, "other.bdf", NULL);
    g_autoptr(GBytes) png = sample_png(4, SAMPLE_PAGE);
    g_file_set_contents(page, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL);
    g_file_set_contents(other, SAMPLE_BDF, -1, NULL);
    g_autoptr(ini_file) ini = ini_of(description, NULL);
    font_model *font = font_decode(path, bytes, ini, "€", smooth, error);
    g_bytes_unref(bytes);
    g_remove(page);
    g_remove(other);
    g_rmdir(folder);
    return font;
}

static const font_glyph *glyph_of(const font_model *font, uint32_t code) {
    for (guint i = 0; i < font->glyphs->len; i++)
        if (g_array_index(font->glyphs, font_glyph, i).code == code)
            return &g_array_index(font->glyphs, font_glyph, i);
    fail_msg("the font lacks U+%04X", code);
    return NULL;
}

static int kerning_of(const font_model *font, uint32_t first, uint32_t second) {
    for (guint i = 0; i < font->pairs->len; i++) {
        font_pair pair = g_array_index(font->pairs, font_pair, i);
        if (pair.first == first && pair.second == second) return pair.amount;
    }
    return 0;
}

TEST(the_three_forms_of_a_bmfont_give_the_same_font) {
    GBytes *forms[] = {sample_text(SAMPLE_BMFONT_TEXT), sample_text(SAMPLE_BMFONT_XML),
                       sample_bmfont_binary()};
    for (int i = 0; i < PH_COUNT(forms); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(font_model) font = font_of("a.fnt", forms[i], "", true, &error);
        assert_string_equal(error ? error->message : "", "");
        assert_true(font->line_height == 9 && font->baseline == 7 && font->glyphs->len == 3);
        assert_false(font->colored || font->smooth);
        const font_glyph *letter = glyph_of(font, 'L');
        assert_true(letter->x == -1 && letter->y == 3 && letter->advance == 5);
        assert_string_equal(art_of(letter->picture), "\xff.\xff\xff");
        assert_string_equal(art_of(glyph_of(font, 0x20ac)->picture), "\xff\xff.\xff");
        assert_int_equal(kerning_of(font, 'L', 0x20ac), -2);
    }
}

TEST(a_mistake_in_a_bmfont_is_named) {
    static const char *const cases[][3] = {
        {"x=2", "x=3", "a.fnt:7: character 128 is not within a page"},
        {"xadvance=5", "xadvance=five", "a.fnt:6: xadvance is not a number"},
        {"a page", "gone", "gone.png is missing"},
        {"amount=-2", "amount=999", "kerning is past the limit"},
        {"char id", "chat id", "not a BMFont"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        g_autoptr(GString) text = g_string_new(SAMPLE_BMFONT_TEXT);
        g_string_replace(text, cases[i][0], cases[i][1], 0);
        g_autoptr(GError) error = NULL;
        assert_null(font_of("a.fnt", sample_text(text->str), "", true, &error));
        assert_contains(error->message, cases[i][2]);
    }
    g_autoptr(GBytes) whole = sample_bmfont_binary();
    g_autoptr(GError) error = NULL;
    assert_null(font_of("a.fnt", g_bytes_new_from_bytes(whole, 0, 70), "", true, &error));
    assert_contains(error->message, "cut short");
}

TEST(a_pixel_font_is_drawn_at_its_own_size_without_being_told) {
    static const int pixels[][2] = {{128, 0}, {64, 0}, {100, 0}, {85, 6}, {128, -10}};
    for (int i = 0; i < PH_COUNT(pixels); i++) {
        g_autoptr(font_model) font =
            font_of("a.ttf", sample_pixel_font(pixels[i][0], pixels[i][1]), "", true, NULL);
        assert_non_null(font);
        const font_glyph *letter = glyph_of(font, 'L');
        assert_string_equal(art_of(letter->picture), "\xff..\xff..\xff..\xff..\xff\xff\xff");
        assert_true(letter->x == 0 && letter->y + 5 == font->baseline && letter->advance == 4);
        assert_int_equal(kerning_of(font, 'L', 'L'), -1);
    }
    g_autoptr(font_model) large =
        font_of("a.ttf", sample_pixel_font(128, 0), "size = 16\nkerning = no", true, NULL);
    assert_true(glyph_of(large, 'L')->picture->height == 10 && large->pairs->len == 0);
}

TEST(a_fallback_gives_the_letters_that_a_font_lacks_on_the_same_baseline) {
    g_autoptr(font_model) font =
        font_of("a.ttf", sample_pixel_font(128, 0), "fallback = other.bdf", true, NULL);
    assert_int_equal(glyph_of(font, 'L')->picture->height, 5);
    assert_int_equal(glyph_of(font, 0x20ac)->y + 1, font->baseline);
}

/* DejaVu Sans kerns "To" by -348 of its 2,048 units to the em. */
TEST(a_smooth_font_measures_just_as_it_does_in_256_colours) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(DEJAVU, FALSE, NULL);
    if (!file) skip(); /* Other systems keep it elsewhere. */
    g_autoptr(font_model) smooth =
        font_of("a.ttf", g_mapped_file_get_bytes(file), "size = 30", true, NULL);
    g_autoptr(font_model) sharp =
        font_of("a.ttf", g_mapped_file_get_bytes(file), "size = 30", false, NULL);
    assert_true(smooth->smooth && !sharp->smooth && smooth->line_height == sharp->line_height);
    assert_int_equal(kerning_of(smooth, 'T', 'o'), -5);
    assert_int_equal(smooth->pairs->len, sharp->pairs->len);
    assert_memory_equal(smooth->pairs->data, sharp->pairs->data,
                        sharp->pairs->len * sizeof(font_pair));
    for (uint32_t code = ' '; code <= '~'; code++)
        assert_int_equal(glyph_of(smooth, code)->advance, glyph_of(sharp, code)->advance);
}
