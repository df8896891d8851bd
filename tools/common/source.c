#include "common/source.h"

#include "common/limits.h"

#include <errno.h>
#include <glib/gstdio.h>

static _Thread_local GPtrArray *tracked;

bool source_ends_in(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    for (; dot && *endings; endings++)
        if (g_ascii_strcasecmp(dot + 1, *endings) == 0) return true;
    return false;
}

void source_track(GPtrArray *paths) {
    tracked = paths;
}

static bool look_at(const char *path, GStatBuf *status) {
    if (tracked) g_ptr_array_add(tracked, g_strdup(path));
    return g_stat(path, status) == 0;
}

bool source_exists(const char *path) {
    GStatBuf status;
    return look_at(path, &status);
}

static bool is_readable(const char *path, GError **error) {
    GStatBuf status;
    if (!look_at(path, &status))
        return mistake(error, path, 0, "%s; check the path", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return mistake(error, path, 0, "this is a folder or a device; give a file");
    if (status.st_size > MAX_FILE_BYTES)
        return mistake(error, path, 0, "the file is past the limit of %d MiB; make it smaller",
                       MAX_FILE_BYTES >> 20);
    return true;
}

GBytes *source_read(const char *path, GError **error) {
    if (!is_readable(path, error)) return NULL;
    char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (g_file_get_contents(path, &bytes, &size, &cause)) return g_bytes_new_take(bytes, size);
    mistake(error, path, 0, "%s; check that you may read it", cause->message);
    return NULL;
}
