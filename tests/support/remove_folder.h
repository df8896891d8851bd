/* For the tests that link GLib. */
#ifndef TESTS_SUPPORT_REMOVE_FOLDER_H
#define TESTS_SUPPORT_REMOVE_FOLDER_H

#include "support/check.h"

#include <glib/gstdio.h>

/** Removes a folder that holds only files. */
static inline void remove_folder(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        assert_int_equal(g_remove(path), 0);
    }
    assert_int_equal(g_rmdir(folder), 0);
}

#endif
