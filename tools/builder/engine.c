#include "builder/engine.h"

#include "builder/cmake.h"
#include "builder/output.h"
#include "common/path.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { KEY_DIGITS = 20 };

static char *key_of_source(const char *home, GError **error) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    g_autoptr(GPtrArray) mistakes = texts_new();
    for (const char *const *part = WORDS("cmake", "include", "src"); *part; part++) {
        g_autofree char *folder = path_join(home, *part);
        g_autoptr(GPtrArray) files = files_under(folder, NULL, mistakes);
        for (guint i = 0; i < files->len; i++) {
            /* Installing adds this file, and the key must stay the same. */
            if (g_str_has_suffix(files->pdata[i], "PhosphorConfigVersion.cmake")) continue;
            g_autoptr(GBytes) bytes = source_read(files->pdata[i], error);
            if (!bytes) return NULL;
            g_checksum_update(sum, (const guchar *)files->pdata[i] + strlen(home), -1);
            g_checksum_update(sum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        }
    }
    return g_strndup(g_checksum_get_string(sum), KEY_DIGITS);
}

static bool has_key(const char *engine, const char *key) {
    g_autofree char *path = path_join(engine, "key.txt");
    return files_hold(path, key, KEY_DIGITS);
}

/* A checkout keeps its engines to itself, since its source changes often. */
static char *cache_folder(const char *home) {
    g_autofree char *presets = path_join(home, "CMakePresets.json");
    return g_file_test(presets, G_FILE_TEST_EXISTS)
               ? path_join(home, "build", "engines")
               : path_join(g_get_user_cache_dir(), "phosphor", "engines");
}

/* Removes the engines of earlier versions, and what interrupted builds have left. Those of the last
 * day stay, since another tool may be using them. */
static void remove_old(const char *cache, const char *name) {
    g_autoptr(GDir) entries = g_dir_open(cache, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *path = path_join(cache, entry);
        if (g_str_has_prefix(entry, name) &&
            g_get_real_time() - system_status(path).changed > G_TIME_SPAN_DAY)
            files_remove_tree(path);
    }
}

/* An engine for Linux is portable if it is for release, unless PHOSPHOR_PORTABLE says otherwise. */
static const char *portable_choice(void) {
    const char *chosen = g_getenv("PHOSPHOR_PORTABLE");
    return chosen && *chosen ? chosen : NULL;
}

static bool wants_portable(bool release) {
    return portable_choice() ? strcmp(portable_choice(), "0") != 0 : release;
}

/* A portable engine is built from parts of Debian. Where those cannot be had, this chooses the
 * other, also for the programs that the tool starts. */
static bool gives_up_portable(const char *home) {
    process_install_packages(home, "engine");
    process_install_packages(home, "portable");
    g_autofree char *script = path_join(home, "scripts", "libraries");
    g_autoptr(GPtrArray) command = words_add(texts_new(), WORDS(script, "--quiet", "linux"));
    if (process_run(command, NULL)) return false;
    fputs("warning: this game's players will need SDL 2, and a C library as new as this system's; "
          "for one that runs on any Linux, export with Phosphor's tarball\n",
          stderr);
    return g_setenv("PHOSPHOR_PORTABLE", "0", true);
}

/* An engine that has been chosen so has a name of its own, and is never taken for the usual one. */
static char *name_of(const char *target, bool release) {
    bool usual = strcmp(target, "linux") != 0 || wants_portable(release) == release;
    const char *choice = release ? "-system" : "-portable";
    return g_strconcat(target, release ? "-release" : "-development", usual ? "" : choice, NULL);
}

/* Builds the engine into the folder `draft`/engine. */
static bool compile(const char *home, const char *target, bool release, const char *draft,
                    GError **error) {
    bool for_linux = strcmp(target, "linux") == 0, portable = for_linux && wants_portable(release);
    process_install_packages(home, "engine");
    process_install_packages(home, portable ? "portable" : for_linux ? "game" : target);
    g_autofree char *source = path_join(home, "cmake", "engine");
    g_autoptr(GPtrArray) configure = cmake_configure_command(home, target, release, source, draft);
    if (portable) words_add(configure, WORDS("-DPHOSPHOR_PORTABLE=ON"));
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
    g_autofree char *built = path_join(draft, "engine");
    g_autofree char *key_file = path_join(built, "key.txt");
    g_autofree char *key_now = key_of_source(home, error);
    if (!key_now) return false;
    if (strcmp(key, key_now) != 0)
        return mistake(error, home, 0, "the engine's source changed while it was built; try again");
    if (!files_replace(key_file, key, KEY_DIGITS, error)) return false;
    return g_rename(built, engine) == 0 || has_key(engine, key) ||
           mistake(error, engine, 0, "this engine is damaged; delete the folder");
}

/* Windows builds no engines, so there is no other to choose by its key. Reading all the source
 * would be slow there, and would count the files that an earlier zip has left in the same folder.
 */
static char *engine_from_zip(const char *installed, GError **error) {
    g_autofree char *engine = path_full(installed, NULL);
    if (system_status(engine).is_folder) return g_steal_pointer(&engine);
    mistake(error, engine, 0, "this engine is missing; unpack Phosphor's zip again, whole");
    return NULL;
}

char *engine_find(const char *home, const char *target, bool release, GError **error) {
    g_autofree char *name = name_of(target, release);
    g_autofree char *installed = path_join(home, "..", "..", "lib", "phosphor", name);
    if (SYSTEM_IS_WINDOWS) return engine_from_zip(installed, error);
    g_autofree char *key = key_of_source(home, error);
    if (!key) return NULL;
    if (has_key(installed, key)) return path_full(installed, NULL);
    g_autofree char *cache = cache_folder(home);
    g_autofree char *engine = g_strconcat(cache, "/", name, "-", key, NULL);
    if (has_key(engine, key)) return g_steal_pointer(&engine);

    if (strcmp(target, "linux") == 0 && release && !portable_choice() && gives_up_portable(home))
        return engine_find(home, target, release, error);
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

bool engine_is_portable(const char *engine) {
    g_autofree char *path = path_join(engine, "kind.txt");
    return files_hold(path, "portable", strlen("portable"));
}

bool engine_copy(const char *engine, const char *to, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(engine, 0, error);
    if (!entries) return false;
    g_mkdir_with_parents(to, 0777);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *from = path_join(engine, name);
        g_autofree char *copy = path_join(to, name);
        if (!output_copy(from, copy, error)) return false;
    }
    return true;
}
