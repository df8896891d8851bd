#include "builder/output.h"

#include "builder/fingerprint.h"
#include "common/replace.h"

#include <glib/gstdio.h>

static guint64 fingerprint_of(const char *path, const GPtrArray *command, const GPtrArray *inputs) {
    guint64 fingerprint = fingerprint_file(fingerprint_file(0, path), command->pdata[0]);
    for (guint i = 0; i < command->len; i++)
        fingerprint = fingerprint_text(fingerprint, command->pdata[i]);
    for (guint i = 0; i < inputs->len; i++)
        fingerprint = fingerprint_file(fingerprint, inputs->pdata[i]);
    return fingerprint;
}

bool output_is_current(const char *path, const GPtrArray *command, const GPtrArray *inputs) {
    g_autofree char *record = g_strconcat(path, ".fingerprint", NULL);
    guint64 fingerprint = fingerprint_of(path, command, inputs);
    return files_hold(record, &fingerprint, sizeof fingerprint);
}

void output_record(const char *path, const GPtrArray *command, const GPtrArray *inputs,
                   gint64 started) {
    g_autofree char *record = g_strconcat(path, ".fingerprint", NULL);
    guint64 fingerprint = fingerprint_of(path, command, inputs);
    for (guint i = 0; i < inputs->len; i++)
        if (system_status(inputs->pdata[i]).changed > started) fingerprint = 0;
    files_remake(record, &fingerprint, sizeof fingerprint, NULL);
}

bool output_copy(const char *from, const char *to, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(from, false, error);
    if (!file ||
        !files_remake(to, g_mapped_file_get_contents(file), g_mapped_file_get_length(file), error))
        return false;
    if (g_file_test(from, G_FILE_TEST_IS_EXECUTABLE) && !g_file_test(to, G_FILE_TEST_IS_EXECUTABLE))
        g_chmod(to, 0755);
    return true;
}
