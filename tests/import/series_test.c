#include "import/sprite/series.h"
#include "reading.h"

#include <glib/gstdio.h>
#include <webp/encode.h>

static void list_series(const char *name, const GArray *members, void *text) {
    g_string_append_printf(text, "%s=", name);
    for (guint i = 0; i < members->len; i++)
        g_string_append_printf(text, "%u", g_array_index(members, guint, i));
    g_string_append_c(text, ' ');
}

TEST(numbered_names_make_sets_in_the_order_of_their_numbers) {
    static const char *const cases[][2] = {
        {"run_10.png,run_9.png,Run_08.png,idle1.png", "Run.png=210 "},
        {"Walk (2).png,Walk (1).png", "Walk.png=10 "},
        {"hero/run/0.png,hero/run/1.png", "hero/run.png=01 "},
        {"hero/Run/run1.png,hero/Run/run2.png", "hero/Run.png=01 "},
        {"bat/frame-1.png,bat/frame-2.png", "bat/frame.png=01 bat.png=01 "},
        {"bat/a1.png,bat/a2.png,bat/b1.png,bat/b2.png", "bat/a.png=01 bat/b.png=23 "},
        {"icon_16x16.png,icon_16x32.png,a1.png,a2.gif,1.png,2.png", ""},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        g_auto(GStrv) given = g_strsplit(cases[i][0], ",", -1);
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (char **name = given; *name; name++) g_ptr_array_add(names, *name);
        g_autoptr(GString) text = g_string_new(NULL);
        series_find(names, list_series, text);
        assert_string_equal(text->str, cases[i][1]);
    }
}

TEST(a_size_in_a_name_is_found_however_it_is_written) {
    static const char *const cases[][2] = {
        {"a/Run (32x48).png", "a/Run.png 32 48 0"},
        {"coin_8X8.png", "coin.png 8 8 0"},
        {"16x16 bat.png", "bat.png 16 16 0"},
        {"p2-[24 × 8px]_idle.png", "p2_idle.png 24 8 0"},
        {"fire/64x64.png", "fire.png 64 64 0"},
        {"spr_walk_strip8.png", "spr_walk.png 0 0 8"},
    };
    int size[2], count;
    for (int i = 0; i < PH_COUNT(cases); i++) {
        g_autofree char *name = series_strip_name(cases[i][0], size, &count);
        g_autofree char *got = g_strdup_printf("%s %d %d %d", name, size[0], size[1], count);
        assert_string_equal(got, cases[i][1]);
    }
    assert_null(series_strip_name("32x32/box2.png", size, &count));
    assert_null(series_strip_name("0x72_tiles.png", size, &count));
}

TEST(a_gif_plays_as_a_browser_shows_it) {
    g_autoptr(sprite_model) sprite = sprite_of("a.gif", sample_gif(), "pivot = left");
    assert_string_equal(frame_art(sprite, 0), "ab.");
    assert_string_equal(frame_art(sprite, 1), "cb.");
    assert_string_equal(frame_art(sprite, 2), "abb");
    assert_string_equal(clip_text(sprite, 0), "0/50 1/100 2/70 > 0");
    assert_int_equal(sprite_frame_at(sprite, 2)->pivot_x, 0);
    g_autoptr(sprite_model) cut = sprite_of("a.gif", sample_gif(), "frame = 1x1");
    assert_string_equal(frame_art(cut, 1), "b");
    g_autoptr(GBytes) whole = sample_gif();
    assert_refused("a.gif", g_bytes_new_from_bytes(whole, 0, 68), "", "cannot read this GIF");
}

TEST(a_webp_keeps_its_pixels) {
    const rgba pixels[] = {{'a', 1, 2, 255}, {0}, {'c', 3, 4, 77}};
    uint8_t *file = NULL;
    size_t size = WebPEncodeLosslessRGBA((const uint8_t *)pixels, 3, 1, sizeof pixels, &file);
    g_autoptr(sprite_model) sprite = sprite_of("a.webp", g_bytes_new(file, size), "");
    assert_string_equal(frame_art(sprite, 0), "a.c");
    assert_memory_equal(&sprite_frame_at(sprite, 0)->picture->pixels[2], &pixels[2], sizeof(rgba));
    assert_refused("a.webp", g_bytes_new(file, size - 4), "", "cannot read this WebP");
    WebPFree(file);
}

static void list_sprite(const char *name, const sprite_model *sprite, GError *error, void *text) {
    assert_null(error);
    g_string_append(text, name);
    for (int i = 0; i < (int)sprite->frames->len; i++)
        g_string_append_printf(text, " %s@%d,%d", frame_art(sprite, i),
                               sprite_frame_at(sprite, i)->pivot_x,
                               sprite_frame_at(sprite, i)->pivot_y);
    g_string_append(text, "; ");
}

static void assert_atlas(const char *ending, const char *text, const char *wanted) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL),
                    *picture = g_strconcat(folder, "/sheet.png", NULL);
    g_autofree char *path = g_strconcat(folder, "/sheet.", ending, NULL);
    g_autoptr(GBytes) png = sample_png(4, "abcdefgh"), bytes = sample_text(text);
    assert_true(g_file_set_contents(picture, g_bytes_get_data(png, NULL),
                                    (gssize)g_bytes_get_size(png), NULL));
    g_autoptr(GString) got = g_string_new(NULL);
    assert_true(sprite_split_atlas(path, bytes, list_sprite, got, NULL));
    assert_true(g_remove(picture) == 0 && g_rmdir(folder) == 0);
    assert_string_equal(got->str, wanted);
}

TEST(an_atlas_gives_a_sprite_for_each_name_and_each_numbered_set) {
    assert_atlas("xml", SAMPLE_ATLAS,
                 "walk2 ab@1,0; walk10 .c.@1,0; coin dh@2,1; walk ab.@1,0 .c.@1,0; ");
    assert_atlas(
        "json",
        "{\"meta\": {\"image\": \"sheet.png\"}, \"frames\": {\"hero/stand.png\": {\"frame\": "
        "{\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 2}, \"pivot\": {\"x\": 0.333333, \"y\": 1}}}}",
        "hero/stand abcefg@1,2; ");
}
