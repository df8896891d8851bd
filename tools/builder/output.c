#include "builder/output.h"

#include "builder/stamp.h"
#include "common/replace.h"

#include <glib/gstdio.h>

static guint64 stamp_of(const char *path, const GPtrArray *command, const GPtrArray *inputs) {
    guint64 stamp = stamp_file(stamp_file(0, path), command->pdata[0]);
    for (guint i = 0; i < command->len; i++) stamp = stamp_text(stamp, command->pdata[i]);
    for (guint i = 0; i < inputs->len; i++) stamp = stamp_file(stamp, inputs->pdata[i]);
    return stamp;
}

bool output_is_current(const char *path, const GPtrArray *command, const GPtrArray *inputs) {
    g_autofree char *record = g_strconcat(path, ".stamp", NULL);
    guint64 stamp = stamp_of(path, command, inputs);
    return files_hold(record, &stamp, sizeof stamp);
}

void output_record(const char *path, const GPtrArray *command, const GPtrArray *inputs,
                   gint64 started) {
    g_autofree char *record = g_strconcat(path, ".stamp", NULL);
    guint64 stamp = stamp_of(path, command, inputs);
    for (guint i = 0; i < inputs->len; i++)
        if (stamp_changed_at(inputs->pdata[i]) > started) stamp = 0;
    files_remake(record, &stamp, sizeof stamp, NULL);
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
