/* Each example plays four seconds, with input/NAME.txt if there is one, and must then show its
 * picture in the manual. After changing an example, run this with REDRAW=1 and look at the new
 * picture. */
#include "support/check.h"

#include <glib/gstdio.h>
#include <png.h>

enum { PIXELS = 320 * 200, CHANNELS = 3 };

typedef struct picture {
    png_image image;
    uint8_t pixels[PIXELS][CHANNELS];
} picture;

static picture *picture_read(const char *path) {
    picture *read = g_new0(picture, 1);
    read->image.version = PNG_IMAGE_VERSION;
    if (!png_image_begin_read_from_file(&read->image, path))
        fail_msg("%s: %s", path, read->image.message);
    assert_int_equal(read->image.width * read->image.height, PIXELS);
    read->image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&read->image, NULL, read->pixels, 0, NULL));
    return read;
}

static int differing_pixels(const picture *a, const picture *b) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) count += memcmp(a->pixels[i], b->pixels[i], CHANNELS) != 0;
    return count;
}

static picture *play(const char *name, const char *ticks) {
    g_autofree char *program = g_build_filename(PROGRAMS, name, NULL);
    g_autofree char *input = g_strdup_printf("%s/tests/examples/input/%s.txt", ROOT, name);
    const char *command[] = {program,
                             "--headless",
                             "--ticks",
                             ticks,
                             "--screenshot",
                             "screen.png",
                             g_file_test(input, G_FILE_TEST_EXISTS) ? "--input" : NULL,
                             input,
                             NULL};
    g_autofree char *complaints = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &complaints,
                      &status, NULL))
        fail_msg("%s has not been built", name);
    if (status != 0 || g_strcmp0(complaints, "") != 0)
        fail_msg("%s: status %d: %s", name, status, complaints);
    return picture_read("screen.png");
}

static bool matches_its_picture(const char *name) {
    g_autofree char *path = g_strdup_printf("%s/docs/pictures/examples/%s.png", ROOT, name);
    g_autofree picture *first = play(name, "1");
    g_autofree picture *last = play(name, "240");
    if (differing_pixels(first, last) == 0) fail_msg("nothing moves in %s", name);
    if (g_getenv("REDRAW"))
        assert_true(png_image_write_to_file(&last->image, path, 0, last->pixels, 0, NULL));
    g_autofree picture *wanted = picture_read(path);
    int differing = differing_pixels(last, wanted);
    if (differing)
        print_error("%s: %d pixels differ; if that is meant, run with REDRAW=1\n", path, differing);
    return differing == 0;
}

TEST(every_example_runs_without_complaint_and_shows_its_picture) {
    g_autoptr(GDir) examples = g_dir_open(ROOT "/examples", 0, NULL);
    int count = 0, matching = 0;
    for (const char *name; (name = g_dir_read_name(examples)); count++)
        matching += matches_its_picture(name);
    assert_int_equal(g_remove("screen.png"), 0);
    assert_int_equal(matching, count);
}
