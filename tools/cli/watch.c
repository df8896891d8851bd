#include "cli/watch.h"

#include "builder/fingerprint.h"
#include "builder/output.h"
#include "common/path.h"
#include "common/regex.h"
#include "packer/files.h"
#include "packer/import.h"
#include "platform/live/reload/channel.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

/* Polling the files' dates works on every file system and with every editor's way of saving. A
 * large project is polled less often, so that it takes a small share of a processor. */
enum { LEAST_PAUSE_MILLISECONDS = 20, MOST_PAUSE_MILLISECONDS = 150, PAUSE_PER_SCAN_TIME = 20 };
enum { SETTLING_MILLISECONDS = 15 };

static bool is_build_folder(const char *path, int depth) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *cache = path_join(path, "CMakeCache.txt");
    return (depth == 1 && strcmp(name, "build") == 0) || g_file_test(cache, G_FILE_TEST_EXISTS);
}

/* Other files are left out. Otherwise a log of the builds, if kept in the project, would start
 * another build each time it grew. */
static bool is_source(const char *path, const char *assets) {
    if (assets && g_str_has_prefix(path, assets) && path[strlen(assets)] == '/') return true;
    return (import_takes(path) && !FILE_ENDS_IN(path, "txt", "csv", "tsv")) ||
           g_str_has_suffix(path, "/CMakeLists.txt") ||
           FILE_ENDS_IN(path, "c", "h", "inc", "def", "cmake", "ini", "tsx", "tsj", "tx", "tj",
                        "tiled-project", "gpl", "pal", "hex");
}

typedef struct scan {
    const char *assets;
    guint64 sum;
} scan;

static void add_if_source(const char *path, const file_status *status, void *context) {
    scan *so_far = context;
    if (is_source(path, so_far->assets)) so_far->sum += fingerprint_status(0, path, status);
}

static guint64 fingerprint_sources(const game_build *build) {
    g_autoptr(GPtrArray) mistakes = texts_new();
    g_autofree char *assets = files_find(build->project, "assets");
    scan all = {assets, 0};
    files_walk(build->project, is_build_folder, add_if_source, &all, mistakes);
    return all.sum;
}

static bool copy_as(const char *from, const char *stem, const char *ending, GError **error) {
    g_autofree char *to = g_strconcat(stem, ending, NULL);
    return output_copy(from, to, error);
}

/* A pack can be large. It is replaced and never written to, so a link serves as a copy. That
 * changes its date, though, and the first is also the program's, which the next run would link
 * again. */
static bool publish_pack(const watcher *watch, GError **error) {
    g_autofree char *to = g_strconcat(watch->stem, ".pak", NULL);
    return (watch->version > 1 && system_link(watch->build->pack, to)) ||
           output_copy(watch->build->pack, to, error);
}

/* This also removes those of any run that was killed. A game no longer needs the files that it has
 * loaded, though Windows keeps such a module until a later call. */
static void remove_versions(const game_build *build) {
    g_autofree char *folder = path_join(build->generated, "versions");
    files_remove_tree(folder);
    g_mkdir(folder, 0777);
}

static guint64 fingerprint_products(const game_build *build) {
    return fingerprint_file(fingerprint_file(0, build->module), build->pack);
}

/* Each version gets files of its own: a module that is loaded must not be written to, and
 * is not loaded a second time under the same name. */
static bool rebuild(watcher *watch, GError **error) {
    game_build *build = watch->build;
    int wanted = watch->version == 0 ? BUILD_MODULE | BUILD_PROGRAM : BUILD_MODULE;
    if (!build_assets(build, error) || !build_code(build, wanted, error)) return false;
    if (fingerprint_products(build) == watch->products) return true;
    remove_versions(build);
    g_free(watch->stem);
    watch->stem =
        g_strdup_printf("%s/versions/%08x-%u", build->generated, watch->run, ++watch->version);
    if (!copy_as(build->module, watch->stem, ".module", error) || !publish_pack(watch, error))
        return false;
    watch->products = fingerprint_products(build); /* A new link changes the date. */
    return true;
}

bool watch_start(watcher *watch, game_build *build, GError **error) {
    *watch =
        (watcher){.build = build, .sources = fingerprint_sources(build), .run = g_random_int()};
    return rebuild(watch, error);
}

static void send_news(subprocess *game, char news, const char *text) {
    char message[PH_NEWS_SIZE];
    g_snprintf(message, sizeof message, "%c%s", news, text);
    child_send(game, message, strlen(message) + 1);
}

/* The window is small, so it gets only the errors, with short paths. */
static char *summary_of(const game_build *build, const GError *error) {
    g_autoptr(GRegex) aside = g_regex_new(
        "^(\\s.*|In file included .*|(.*: )?(warning|note): .*|.* generated\\.|clang.*: error: .*|)"
        "(\\n|\\z)",
        G_REGEX_MULTILINE | REGEX_BYTES, 0, NULL);
    g_autofree char *errors =
        g_regex_replace_literal(aside, build->output->str, -1, 0, "", 0, NULL);
    GString *summary = g_string_new(errors && errors[0] ? errors : error->message);
    g_autofree char *project = g_strconcat(build->project, "/", NULL);
    path_from_system(summary->str);
    g_string_replace(summary, project, "", 0);
    return g_strchomp(g_string_free(summary, false));
}

static void bring_up_to_date(watcher *watch, subprocess *game) {
    g_autoptr(GError) error = NULL;
    unsigned version = watch->version;
    send_news(game, PH_NEWS_BUILDING, "");
    if (rebuild(watch, &error)) {
        send_news(game, version == watch->version ? PH_NEWS_NOTHING : PH_NEWS_VERSION, watch->stem);
        return;
    }
    g_autofree char *summary = summary_of(watch->build, error);
    send_news(game, PH_NEWS_ERROR, summary);
    fprintf(stderr, "%s\n", error->message);
}

int watch_until_end(watcher *watch, subprocess *game) {
    guint64 seen = watch->sources;
    for (int pause = 0; !child_ends_within(game, pause);) {
        gint64 started = g_get_monotonic_time();
        guint64 before = seen;
        seen = fingerprint_sources(watch->build);
        pause = (int)((g_get_monotonic_time() - started) * PAUSE_PER_SCAN_TIME / 1000);
        pause = CLAMP(pause, LEAST_PAUSE_MILLISECONDS, MOST_PAUSE_MILLISECONDS);
        if (seen != before) {
            pause = SETTLING_MILLISECONDS; /* It may be in the middle of being saved. */
        } else if (seen != watch->sources) {
            watch->sources = seen;
            bring_up_to_date(watch, game);
        }
    }
    int status = 0;
    child_has_ended(game, true, &status);
    remove_versions(watch->build);
    return status;
}

void watcher_clear(watcher *watch) {
    g_free(watch->stem);
}
