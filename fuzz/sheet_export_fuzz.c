#include "fuzz.h"
#include "import/samples.h"
#include "import/sprite/sprite.h"

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_text(SAMPLE_EXPORT));
    fuzz_seed_bytes(sample_text(SAMPLE_ATLAS));
}

/* The export is read as if it lay beside this program, where its picture is put. */
static const char *export_path(void) {
    static char *path;
    if (path) return path;
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *sheet = g_build_filename(folder, "sheet.png", NULL);
    g_autoptr(GBytes) png = sample_png(6, "abcdefghijklmnopqr");
    if (!g_file_set_contents(sheet, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                             NULL))
        g_error("cannot write %s", sheet);
    return path = g_build_filename(folder, "sheet.json", NULL);
}

static void drop(const char *name, const sprite_model *sprite, GError *error, void *context) {
    (void)name, (void)sprite, (void)context;
    g_clear_error(&error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    sprite_model_free(sprite_decode(export_path(), bytes, NULL, NULL));
    g_autoptr(GString) path = g_string_new(export_path());
    if (size && data[0] == '<') g_string_append(g_string_truncate(path, path->len - 4), "xml");
    sprite_split_atlas(path->str, bytes, drop, NULL, NULL);
    return 0;
}
