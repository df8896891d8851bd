#include "builder/engine.h"

#include "builder/cmake.h"
#include "builder/fingerprint.h"
#include "builder/output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { KEY_DIGITS = 20 };

static char *key_of_source(const char *home, GError **error) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_autoptr(GPtrArray) mistakes = texts_new();
    for (const char *const *part = WORDS("cmake", "include", "src"); *part; part++) {
        g_autofree char *folder = g_build_filename(home, *part, NULL);
        g_autoptr(GPtrArray) files = files_under(folder, NULL, mistakes);
        for (guint i = 0; i < files->len; i++) {
            /* Installing adds this file, and the key must stay the same. */
            if (g_str_has_suffix(files->pdata[i], "PhosphorConfigVersion.cmake")) continue;
            g_autoptr(GBytes) bytes = source_read(files->pdata[i], error);
            if (!bytes) return NULL;
            g_autofree char *name = g_strdelimit(g_strdup(files->pdata[i]), "\\", '/');
            g_checksum_update(sum, (const guchar *)name + strlen(home), -1);
            g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        }
    }
    return g_strndup(g_checksum_get_string(sum), KEY_DIGITS);
}

static bool has_key(const char *engine, const char *key) {
    g_autofree char *path = g_build_filename(engine, "key.txt", NULL);
    return files_hold(path, key, KEY_DIGITS);
}

/* A checkout keeps its engines to itself, since its source changes often. */
static char *cache_folder(const char *home) {
    g_autofree char *presets = g_build_filename(home, "CMakePresets.json", NULL);
    return g_file_test(presets, G_FILE_TEST_EXISTS)
               ? g_build_filename(home, "build", "engines", NULL)
               : g_build_filename(g_get_user_cache_dir(), "phosphor", "engines", NULL);
}

/* Removes the engines of earlier versions, and what interrupted builds have left. Those of the last
 * day stay, since another tool may be using them. */
static void remove_old(const char *cache, const char *name) {
    g_autoptr(GDir) entries = g_dir_open(cache, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(cache, entry, NULL);
        if (g_str_has_prefix(entry, name) &&
            g_get_real_time() - file_changed_at(path) > G_TIME_SPAN_DAY)
            files_remove_tree(path);
    }
}

/* Builds the engine into the folder `draft`/engine. */
static bool compile(const char *home, const char *target, bool release, const char *draft,
                    GError **error) {
    process_install_packages(home, "engine");
    process_install_packages(home, strcmp(target, "linux") == 0 ? "game" : target);
    g_autofree char *source = g_build_filename(home, "cmake", "engine", NULL);
    g_autoptr(GPtrArray) configure = cmake_configure_command(home, target, release, source, draft);
    g_autoptr(GPtrArray) build = words_add(texts_new(), WORDS("cmake", "--build", draft));
    g_autoptr(GString) output = g_string_new(NULL);
    if (!cmake_accepts_path(home, error) || !cmake_accepts_path(draft, error)) return false;
    if (process_run(configure, output) && process_run(build, output)) return true;
    fputs(output->str, stderr);
    return mistake(error, home, 0, "the engine for %s was not built; the cause is above", target);
}

/* The finished engine is renamed into place. So no tool sees half of one, and if two tools build
 * it at once, the later one finds the place taken and uses what is there. */
static bool publish(const char *home, const char *draft, const char *key, const char *engine,
                    GError **error) {
    g_autofree char *built = g_build_filename(draft, "engine", NULL);
    g_autofree char *key_file = g_build_filename(built, "key.txt", NULL);
    g_autofree char *key_now = key_of_source(home, error);
    if (!key_now) return false;
    if (strcmp(key, key_now) != 0)
        return mistake(error, home, 0, "the engine's source changed while it was built; try again");
    if (!files_replace(key_file, key, KEY_DIGITS, error)) return false;
    return g_rename(built, engine) == 0 || has_key(engine, key) ||
           mistake(error, engine, 0, "this engine is damaged; delete the folder");
}

char *engine_find(const char *home, const char *target, bool release, GError **error) {
    g_autofree char *key = key_of_source(home, error);
    if (!key) return NULL;
    g_autofree char *name = g_strconcat(target, release ? "-release" : "-development", NULL);
    g_autofree char *installed = g_build_filename(home, "..", "..", "lib", "phosphor", name, NULL);
    if (has_key(installed, key)) return g_canonicalize_filename(installed, NULL);
    g_autofree char *cache = cache_folder(home);
    g_autofree char *engine = g_strconcat(cache, G_DIR_SEPARATOR_S, name, "-", key, NULL);
    if (has_key(engine, key)) return g_steal_pointer(&engine);

    remove_old(cache, name);
    g_autofree char *draft = g_strconcat(engine, "-draft-XXXXXX", NULL);
    if (g_mkdir_with_parents(cache, 0777) != 0 || !g_mkdtemp(draft)) {
        mistake(error, cache, 0, "an engine cannot be built here: %s; set XDG_CACHE_HOME",
                g_strerror(errno));
        return NULL;
    }
    fprintf(stderr, "Building the %s engine, which is done once on this machine.\n", name);
    bool built =
        compile(home, target, release, draft, error) && publish(home, draft, key, engine, error);
    files_remove_tree(draft);
    return built ? g_steal_pointer(&engine) : NULL;
}

bool engine_copy(const char *engine, const char *to, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(engine, 0, error);
    if (!entries) return false;
    g_mkdir_with_parents(to, 0777);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *from = g_build_filename(engine, name, NULL);
        g_autofree char *copy = g_build_filename(to, name, NULL);
        if (!output_copy(from, copy, error)) return false;
    }
    return true;
}
