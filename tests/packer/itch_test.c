#include "project.h"

#include "builder/itch.h"
#include "packer/files.h"

#include <unistd.h>

/* The file is sparse, and takes no room. */
static void put_zeros(const char *path, off_t size) {
    put_text(path, "");
    assert_int_equal(truncate(path, size), 0);
}

static const char *warnings(void) {
    g_autoptr(GPtrArray) mistakes = texts_new();
    g_autoptr(GPtrArray) files = files_under("stage", NULL, mistakes);
    g_autoptr(GPtrArray) found = itch_warnings("stage", files);
    return joined(found);
}

TEST(a_file_may_have_200_mb_and_all_of_them_500) {
    project_start();
    put_zeros("stage/index.html", 200000000);
    put_zeros("stage/a", 200000000);
    put_zeros("stage/b", 100000000);
    assert_string_equal(warnings(), "");
    put_zeros("stage/index.html", 200000001);
    assert_contains(warnings(), "index.html is 201 MB, and itch.io takes no file of over 200");
    assert_contains(warnings(), "the files come to 501 MB");
}

TEST(a_path_may_have_240_characters) {
    project_start();
    g_autofree char *path = g_strdup_printf("stage/é/%0238d", 0);
    put_text(path, "");
    assert_string_equal(warnings(), "");
    g_autofree char *longer = g_strconcat(path, "0", NULL);
    put_text(longer, "");
    assert_contains(warnings(), "is longer than itch.io's 240 characters");
}

TEST(a_zip_may_have_1000_files) {
    g_autoptr(GPtrArray) files = texts_new();
    for (int count = 1; count <= 1001; count++)
        g_ptr_array_add(files, g_strdup_printf("stage/%d", count));
    g_autoptr(GPtrArray) over = itch_warnings("stage", files);
    assert_contains(joined(over), "there are 1001 files");
    g_ptr_array_set_size(files, 1000);
    g_autoptr(GPtrArray) within = itch_warnings("stage", files);
    assert_string_equal(joined(within), "");
}
