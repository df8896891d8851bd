#include "sandbox.h"

#include <glib/gstdio.h>
#include <png.h>

static char *folder;

static void remove_tree(const char *path) {
    g_autoptr(GDir) entries =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

__attribute__((destructor)) static void remove_folder(void) {
    if (folder) remove_tree(folder);
    g_clear_pointer(&folder, g_free);
}

const char *sandbox_clear(void) {
    remove_folder();
    folder = g_dir_make_tmp("phosphor-maps-XXXXXX", NULL);
    assert_non_null(folder);
    return folder;
}

const char *sandbox_path(const char *name) {
    static char path[4096];
    g_snprintf(path, sizeof path, "%s/%s", folder ? folder : sandbox_clear(), name);
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    return path;
}

const char *sandbox_text(const char *name, const char *text) {
    const char *path = sandbox_path(name);
    g_remove(path); /* The quick way of writing does not shorten a file. */
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

compiled_level *sandbox_compile(const char *path, level_options options, GError **error) {
    g_autoptr(level_model) model = level_read(path, error);
    return model ? level_compile(model, options, error) : NULL;
}

uint32_t sandbox_color(char letter) {
    static const char letters[] = "KBGCRMYW";
    const char *found = strchr(letters, g_ascii_toupper(letter));
    uint32_t bits = found ? (uint32_t)(found - letters) : 0;
    uint32_t ones = (bits & 4) << 14 | (bits & 2) << 7 | (bits & 1);
    return ones * (g_ascii_isupper(letter) ? 255 : 128);
}

const char *sandbox_picture(const char *name, const char *rows) {
    png_image image = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_RGBA};
    g_autoptr(GArray) pixels = g_array_new(false, false, sizeof(rgba));
    for (; *rows; rows++) {
        uint32_t color = sandbox_color(*rows);
        rgba pixel = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                      *rows == '.' ? 0 : 255};
        if (*rows != '/') g_array_append_val(pixels, pixel);
        if (*rows == '/' && !image.height++) image.width = pixels->len;
    }
    assert_int_equal(pixels->len, image.width * image.height);
    const char *path = sandbox_path(name);
    assert_true(png_image_write_to_file(&image, path, false, pixels->data, 0, NULL));
    return path;
}
