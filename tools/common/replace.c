#include "common/replace.h"

#include "common/path.h"
#include "common/system.h"
#include "platform/platform.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

bool files_hold(const char *path, const void *bytes, size_t size) {
    file_status status = system_status(path);
    FILE *file = status.is_regular && (size_t)status.size == size ? g_fopen(path, "rb") : NULL;
    if (!file) return false;
    char block[1 << 16];
    size_t same = 0;
    for (size_t part; same < size; same += part) {
        part = MIN(sizeof block, size - same);
        if (fread(block, 1, part, file) != part ||
            memcmp(block, (const char *)bytes + same, part) != 0)
            break;
    }
    fclose(file);
    return same == size;
}

static bool cannot_write(const char *path, const char *cause, GError **error) {
    file_status old = system_status(path);
    bool may_be_open = old.is_regular && !old.is_read_only && SYSTEM_IS_WINDOWS;
    return mistake(error, path, 0, "this cannot be written: %s; %s", cause,
                   may_be_open ? "close any program that has it open, and try again"
                               : "check the folder and its free space");
}

bool files_replace(const char *path, const void *bytes, size_t size, GError **error) {
    if (files_hold(path, bytes, size)) return true;
    if (!path_check_new(path, error)) return false;
    ph_file *file = ph_platform_file_create(PH_PLACE_PATH, path);
    if (file) ph_platform_file_write(file, 0, bytes, (uint32_t)size);
    return (file && ph_platform_file_close(file)) || cannot_write(path, ph_platform_error(), error);
}

/* GLib writes a draft and renames it, and waits for the disk only if that replaces a file. A virus
 * scanner may hold the draft for a moment, as well as the old file. */
bool files_remake(const char *path, const void *bytes, size_t size, GError **error) {
    if (files_hold(path, bytes, size)) return true;
    if (!path_check_new(path, error)) return false;
    for (int tries = 0;;) {
        g_remove(path);
        g_autoptr(GError) cause = NULL;
        if (g_file_set_contents_full(
                path, bytes, (gssize)size,
                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, &cause))
            return true;
        if (cause->code != G_FILE_ERROR_ACCES || !system_waits_for_file(&tries))
            return cannot_write(path, cause->message, error);
    }
}
