#include "builder/fingerprint.h"

#include <glib/gstdio.h>

/* One step of FNV-1a. */
static guint64 mix(guint64 fingerprint, guint64 value) {
    return (fingerprint ^ value) * 0x100000001b3U;
}

static gint64 changed_at(const GStatBuf *status) {
    return status->st_ctim.tv_sec * G_USEC_PER_SEC + status->st_ctim.tv_nsec / 1000;
}

guint64 fingerprint_text(guint64 fingerprint, const char *text) {
    do fingerprint = mix(fingerprint, (guchar)*text);
    while (*text++);
    return fingerprint;
}

guint64 fingerprint_status(guint64 fingerprint, const char *path, const GStatBuf *status) {
    fingerprint =
        mix(mix(fingerprint_text(fingerprint, path), status->st_ino), (guint64)status->st_size);
    return mix(fingerprint, (guint64)changed_at(status));
}

guint64 fingerprint_file(guint64 fingerprint, const char *path) {
    GStatBuf status = {0};
    g_stat(path, &status);
    return fingerprint_status(fingerprint, path, &status);
}

gint64 file_changed_at(const char *path) {
    GStatBuf status = {0};
    g_stat(path, &status);
    return changed_at(&status);
}
