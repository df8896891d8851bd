#include "folder.h"

#include <glib/gstdio.h>

static char *folder;

const char *path_of(const char *name) {
    static char path[PH_HOSTED_PATH_SIZE];
    return ph_format(path, sizeof path, "%s/%s", folder, name);
}

int empty_folder(void) {
    int count = 0;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing)); count++) g_remove(path_of(name));
    return count;
}

static void remove_folder(void) {
    empty_folder();
    g_remove(folder);
}

void begin(void) {
    if (!folder) {
        folder = g_dir_make_tmp("phosphor-XXXXXX", NULL);
        atexit(remove_folder);
    }
    ph_hosted_set_saves(folder);
    ph_saves_supply(NULL, 0);
    empty_folder();
    log_capture();
    ph_saves_open();
}

GBytes *contents_of(const char *path) {
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

void write_file(const char *name, const void *bytes, size_t size) {
    g_remove(path_of(name));
    assert_true(g_file_set_contents_full(path_of(name), bytes, (gssize)size, 0, 0600, NULL));
}

void save(const char *key, int32_t value) {
    ph_store_put(ph_saves(), key, PH_TYPE(int32_t), &value);
    ph_saves_flush();
}

int32_t load(const char *key) {
    int32_t value = -1;
    ph_store_get(ph_saves(), key, PH_TYPE(int32_t), &value);
    return value;
}

int32_t load_in_next_run(const char *key) {
    ph_saves_open();
    return load(key);
}

/* Only a power cut needs the disk to be waited for, and these tests save thousands of times. */
int wrapped_fsync(int descriptor) __asm__("__wrap_fsync");
int wrapped_fsync(int descriptor) {
    return descriptor < 0 ? -1 : 0;
}
