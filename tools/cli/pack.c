#include "builder/cmake.h"
#include "cli/command.h"
#include "common/ini.h"
#include "editor/model/playtest.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/lock.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool spares_sources(const packed_game *game, const char *output, GError **error) {
    if (!g_file_test(output, G_FILE_TEST_IS_REGULAR) || FILE_ENDS_IN(output, "pak")) return true;
    for (guint i = 0; i < game->assets->len; i++) {
        const GPtrArray *inputs = ((const asset *)game->assets->pdata[i])->inputs;
        for (guint n = 0; n < inputs->len; n++)
            if (!command_check_output(output, inputs->pdata[n], error)) return false;
    }
    return true;
}

static int save(const packed_game *game, const char *output, const char *header, bool quiet,
                bool in_build) {
    size_t size = 0;
    const void *pack = game->pack ? g_bytes_get_data(game->pack, &size) : NULL;
    bool unchanged = quiet && pack && files_hold(output, pack, size);
    if (!command_report(game, !unchanged)) return STATUS_BAD_INPUT;
    GError *error = NULL;
    if (spares_sources(game, output, &error) &&
        (in_build ? files_remake : files_replace)(output, pack, size, &error) &&
        (!header || files_replace(header, game->header, strlen(game->header), &error)))
        return STATUS_DONE;
    return command_failed(error);
}

/* A project that cannot be written to cannot have files added either, so that is no failure. */
static void save_lock(const char *folder, const char *text) {
    g_autofree char *found = files_find(folder, LOCK_FILE);
    g_autofree char *path = found ? g_strdup(found) : files_join(folder, LOCK_FILE);
    g_autoptr(GError) error = NULL;
    if (!files_replace(path, text, strlen(text), &error) && g_access(folder, W_OK) == 0)
        fprintf(stderr, "warning: %s\n", error->message);
}

static void add_flags(GStrvBuilder *flags, const char *option, GStrv values) {
    for (; values && *values; values++) {
        g_autofree char *flag = g_strconcat(option, *values, NULL);
        g_strv_builder_add(flags, flag);
    }
}

/* The -D and -I options, as the compiler takes them. */
static GStrv c_flags_of(GStrv macros, GStrv folders, GStrv others) {
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    add_flags(flags, "-D", macros);
    add_flags(flags, "-I", folders);
    add_flags(flags, "", others);
    return g_strv_builder_end(flags);
}

#define C_OPTIONS(macros, folders)                                                                 \
    {"define", 'D', 0, G_OPTION_ARG_FILENAME_ARRAY, macros, "A macro of the C's build", "NAME=X"}, \
    {                                                                                              \
        "include", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, folders, "More headers for the C", "DIR"   \
    }

int command_pack(const command *self, GStrv arguments) {
    g_autofree char *output = NULL;
    g_autofree char *header = NULL;
    g_autofree char *cache = NULL;
    g_autofree char *name = NULL;
    g_autofree char *target = NULL;
    g_auto(GStrv) macros = NULL;
    g_auto(GStrv) folders = NULL;
    g_auto(GStrv) others = NULL;
    g_auto(GStrv) sources = NULL;
    g_autofree char *unsaved = NULL;
    gboolean quiet = false, in_build = false, keeps_lock = false, alone = false;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The pack to write", "FILE"},
        {"header", 0, 0, G_OPTION_ARG_FILENAME, &header, "Also write the ids, as assets.h", "FILE"},
        {"target", 0, 0, G_OPTION_ARG_FILENAME, &target, "linux, dos, web or windows", "NAME"},
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, "The title, if game.ini has none", "TEXT"},
        {"cache", 0, 0, G_OPTION_ARG_FILENAME, &cache, "In place of DIR/build/cache", "DIR"},
        C_OPTIONS(&macros, &folders),
        {"source", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sources, "C from outside DIR", "FILE"},
        {"quiet", 'q', 0, G_OPTION_ARG_NONE, &quiet, "Warn only if the pack has changed", NULL},
        /* For cmake/Game.cmake. Waiting for the disk would be felt in each reload. */
        {"in-build", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &in_build, NULL, NULL},
        {"keep-lock", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &keeps_lock, NULL, NULL},
        {"alone", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &alone, NULL, NULL},
        {"c-flag", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME_ARRAY, &others, NULL, NULL},
        /* For the editor. */
        {"unsaved", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &unsaved, NULL, NULL},
        {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;
    if (!output) return command_misused(self, "say where the pack goes, with -o");
    if (target && !g_strv_contains(command_targets, target))
        return command_misused(self, "\"%s\" is not a target; use linux, dos, web or windows",
                               target);
    const char *folder = rest[0] ? rest[0] : ".";
    g_autofree char *assets = files_find(folder, "assets");
    if (!cache && assets) cache = path_join(folder, "build", "cache");
    g_auto(GStrv) flags = c_flags_of(macros, folders, others);
    bool is_release = g_strv_contains((const char *const *)flags, "-DPH_DEVELOPMENT=0");
    g_autoptr(GHashTable) copies = unsaved ? playtest_copies(unsaved) : NULL;
    g_autoptr(packed_game) game =
        command_run_packer((packer_request){.folder = folder,
                                            .copies = copies,
                                            .is_draft = !is_release,
                                            .name = name,
                                            .cache = cache,
                                            .target = target,
                                            .alone = alone,
                                            .for_program = header,
                                            .c_flags = (const char *const *)flags,
                                            .sources = (const char *const *)sources});
    if (header && !command_has_read_code(game)) return STATUS_BAD_INPUT;
    if (game->pack && game->lock && !keeps_lock) save_lock(folder, game->lock);
    return save(game, output, header, quiet, in_build);
}

/* A description is checked with the asset that it describes, and game.ini with its project. */
static char *subject_of(const char *path) {
    g_autofree char *folder = path_folder(path);
    g_autofree char *name = g_path_get_basename(path);
    if (!FILE_ENDS_IN(path, "ini") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_strdup(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *other = files_join(folder, entry);
        g_autofree char *description = import_takes(other) ? ini_beside(other) : NULL;
        g_autofree char *found = description ? g_path_get_basename(description) : NULL;
        if (g_strcmp0(found, name) == 0) return g_steal_pointer(&other);
    }
    return g_strdup(g_ascii_strcasecmp(name, "game.ini") == 0 ? folder : path);
}

int command_check(const command *self, GStrv arguments) {
    g_auto(GStrv) macros = NULL;
    g_auto(GStrv) folders = NULL;
    const GOptionEntry options[] = {C_OPTIONS(&macros, &folders), {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;
    g_autofree char *path = subject_of(rest[0] ? rest[0] : ".");
    bool whole = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = whole ? g_strdup(path) : packer_project_of(path);
    g_auto(GStrv) flags = c_flags_of(macros, folders, NULL);
    g_autofree char *lists = whole ? files_find(folder, "CMakeLists.txt") : NULL;
    g_autofree char *plain_game = lists ? cmake_plain_game(lists) : NULL;
    g_autoptr(packed_game) game =
        command_run_packer((packer_request){.folder = folder,
                                            .alone = whole && (!lists || plain_game),
                                            .reports_c_errors = whole,
                                            .c_flags = (const char *const *)flags,
                                            .focus = whole ? NULL : path});
    if (!command_report(game, true)) return STATUS_BAD_INPUT;
    printf("%s: no mistakes\n", path);
    return STATUS_DONE;
}
