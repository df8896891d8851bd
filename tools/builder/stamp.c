#include "builder/stamp.h"

#include <glib/gstdio.h>

/* One step of FNV-1a. */
static guint64 mix(guint64 stamp, guint64 value) {
    return (stamp ^ value) * 0x100000001b3U;
}

static gint64 changed_at(const GStatBuf *status) {
    return status->st_ctim.tv_sec * G_USEC_PER_SEC + status->st_ctim.tv_nsec / 1000;
}

guint64 stamp_text(guint64 stamp, const char *text) {
    do stamp = mix(stamp, (guchar)*text);
    while (*text++);
    return stamp;
}

guint64 stamp_file(guint64 stamp, const char *path) {
    GStatBuf status = {0};
    g_stat(path, &status);
    stamp = mix(mix(stamp_text(stamp, path), status.st_ino), (guint64)status.st_size);
    return mix(stamp, (guint64)changed_at(&status));
}

gint64 stamp_changed_at(const char *path) {
    GStatBuf status = {0};
    g_stat(path, &status);
    return changed_at(&status);
}
