#include "packer/code/headers.h"

#include "common/intern.h"
#include "packer/files.h"

#include <string.h>

/* It exists in memory only, but for Windows. There libclang finds a file in memory only by the same
 * mixture of slashes and backslashes that it was given by, so the files go in AppData\Local. */
static const char *folder = "/phosphor-include";

const char *headers_folder(void) {
    return folder;
}

const char *headers_path(const char *name) {
    g_autofree char *path = path_join(folder, name);
    return text_intern(path);
}

/* Another tool may be reading or writing the same file. */
static bool store(const char *name, const char *text, GError **error) {
    const char *path = headers_path(name);
    if (files_hold(path, text, strlen(text))) return true;
    g_autofree char *parent = path_folder(path);
    g_mkdir_with_parents(parent, 0777);
    return g_file_set_contents(path, text, -1, NULL) ||
           files_replace(path, text, strlen(text), error);
}

bool headers_prepare(GError **error) {
    if (!SYSTEM_IS_WINDOWS) return true;
    guint version = 0;
    for (const source_text *header = engine_headers; header->path; header++)
        version = version * 31 + g_str_hash(header->text);
    g_autofree char *path =
        g_strdup_printf("%s/phosphor/headers/%08x", g_get_user_data_dir(), version);
    folder = text_intern(path_from_system(path));
    for (const source_text *header = engine_headers; header->path; header++)
        if (!store(header->path, header->text, error)) return false;
    return store(HEADERS_STAND_IN, "", error);
}
