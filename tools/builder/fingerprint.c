#include "builder/fingerprint.h"

/* One step of FNV-1a. */
static guint64 mix(guint64 fingerprint, guint64 value) {
    return (fingerprint ^ value) * 0x100000001b3U;
}

guint64 fingerprint_text(guint64 fingerprint, const char *text) {
    do fingerprint = mix(fingerprint, (guchar)*text);
    while (*text++);
    return fingerprint;
}

guint64 fingerprint_status(guint64 fingerprint, const char *path, const file_status *status) {
    fingerprint =
        mix(mix(fingerprint_text(fingerprint, path), status->number), (guint64)status->size);
    return mix(mix(fingerprint, (guint64)status->modified), (guint64)status->changed);
}

guint64 fingerprint_file(guint64 fingerprint, const char *path) {
    file_status status = system_status(path);
    return fingerprint_status(fingerprint, path, &status);
}
