#include "builder/itch.h"

#include "packer/files.h"

#include <string.h>

/* From https://itch.io/docs/creators/html5, which does not say which megabyte it means. This is the
 * smaller one. */
enum {
    MEGABYTE = 1000000,
    MOST_FILE_MB = 200,
    MOST_TOTAL_MB = 500,
    MOST_FILES = 1000,
    LONGEST_NAME = 240,
};

/* Rounded up, so that a size past a limit never reads as the limit itself. */
static long megabytes(gint64 bytes) {
    return (long)((bytes + MEGABYTE - 1) / MEGABYTE);
}

GPtrArray *itch_warnings(const char *folder, const GPtrArray *files) {
    GPtrArray *warnings = texts_new();
    gint64 total = 0;
    for (guint i = 0; i < files->len; i++) {
        const char *path = files->pdata[i], *name = path + strlen(folder) + 1;
        gint64 size = system_status(path).size;
        total += size;
        if (megabytes(size) > MOST_FILE_MB)
            g_ptr_array_add(warnings,
                            g_strdup_printf("%s is %ld MB, and itch.io takes no file of over %d; "
                                            "shorten the music, store it as Ogg Vorbis, or use "
                                            "another host",
                                            name, megabytes(size), MOST_FILE_MB));
        if (g_utf8_strlen(name, -1) > LONGEST_NAME)
            g_ptr_array_add(warnings, g_strdup_printf("the path %s is longer than itch.io's %d "
                                                      "characters; shorten it",
                                                      name, LONGEST_NAME));
    }
    if (megabytes(total) > MOST_TOTAL_MB)
        g_ptr_array_add(warnings, g_strdup_printf("the files come to %ld MB, and itch.io takes at "
                                                  "most %d; install less, or use another host",
                                                  megabytes(total), MOST_TOTAL_MB));
    if (files->len > MOST_FILES)
        g_ptr_array_add(warnings, g_strdup_printf("there are %u files, and itch.io takes at most "
                                                  "%d; install fewer, or use another host",
                                                  files->len, MOST_FILES));
    return warnings;
}
