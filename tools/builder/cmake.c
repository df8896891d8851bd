#include "builder/cmake.h"

#include "builder/home.h"
#include "builder/output.h"
#include "common/path.h"
#include "common/regex.h"

#include <string.h>

bool cmake_accepts_path(const char *path, GError **error) {
    const char *odd = strpbrk(path, "#;\"\\<>\n");
    return !odd || mistake(error, path, 0,
                           "CMake cannot build in a path with '%c' in it; rename the folder", *odd);
}

GPtrArray *cmake_configure_command(const char *home, const char *target, bool release,
                                   const char *source, const char *folder) {
    GPtrArray *command =
        words_add(texts_new(), WORDS("cmake", "-GNinja", "-S", source, "-B", folder));
    words_format(command, "-DPHOSPHOR_DEVELOPMENT=%s", release ? "OFF" : "ON");
    if (strcmp(target, "linux") != 0)
        words_format(command, "-DCMAKE_TOOLCHAIN_FILE=%s/cmake/toolchains/%s.cmake", home, target);
    return command;
}

static char *read_text(const char *path) {
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

char *cmake_plain_game(const char *path) {
    g_autofree char *text = read_text(path);
    g_autoptr(GRegex) plain = g_regex_new(
        "^(?:\\xEF\\xBB\\xBF)? (?: \\s | \\#.*+ | cmake_minimum_required\\s*\\([^)]*\\)"
        "| project\\s*\\([^)]*\\) | find_package\\s*\\(\\s*Phosphor\\s+REQUIRED\\s*\\) )*+"
        "phosphor_add_game\\s*\\(\\s*([\\w.+-]+)\\s*\\) (?: \\s | \\#.*+ )*+ $",
        G_REGEX_EXTENDED | G_REGEX_CASELESS | REGEX_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(plain, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

/* A CMakeLists.txt with no project() is built through cmake/outer. */
static GPtrArray *project_command(const game_build *build, const char *tool) {
    const toolchain *tools = build->tools;
    g_autofree char *lists = files_find(build->project, "CMakeLists.txt");
    g_autofree char *text = read_text(lists);
    bool whole = g_regex_match_simple("^\\s*project\\s*\\(", text,
                                      G_REGEX_MULTILINE | G_REGEX_CASELESS | REGEX_BYTES, 0);
    g_autofree char *outer = path_join(tools->home, "cmake", "outer");
    bool release = build->mode == MODE_RELEASE;
    GPtrArray *command = cmake_configure_command(tools->home, build->target, release,
                                                 whole ? build->project : outer, build->folder);
    g_autoptr(GPtrArray) flags = toolchain_add_flags(tools, texts_new(), WORDS("tool"));
    g_ptr_array_add(flags, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)flags->pdata);
    words_format(command, "-DCMAKE_BUILD_TYPE=%s", release ? "Release" : "Debug");
    words_format(command, "-DCMAKE_C_FLAGS_%s=%s", release ? "RELEASE" : "DEBUG", joined);
    words_format(command, "-DCMAKE_C_COMPILER=%s", tools->clang);
    words_format(command, "-DPhosphor_DIR=%s/cmake", tools->home);
    words_format(command, "-DPHOSPHOR_PURPOSE=%s", mode_name(build->mode));
    words_format(command, "-DPHOSPHOR_TOOL=%s", tool);
    words_format(command, "-DPHOSPHOR_PROJECT=%s", build->project);
    return words_add(command, WORDS("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"));
}

/* Keeps what the command prints only if it fails. */
static bool run_quietly(game_build *build, const GPtrArray *command) {
    size_t start = build->output->len;
    if (!process_run(command, build->output)) return false;
    g_string_truncate(build->output, start);
    return true;
}

/* Once it is set up, CMake notices changes for itself, but not that it or Phosphor has moved, or
 * that the engine is of the other kind. */
static bool set_up(game_build *build, GError **error) {
    g_autofree char *tool = home_tool(error);
    if (!tool) return false;
    g_autoptr(GPtrArray) command = project_command(build, tool);
    g_autoptr(GPtrArray) inputs = texts_new();
    words_format(inputs, "%s/kind.txt", build->tools->engine);
    g_autofree char *marker = path_join(build->folder, "phosphor-setup");
    if (output_is_current(marker, command, inputs)) {
        g_autoptr(GPtrArray) refresh =
            words_add(texts_new(), WORDS("cmake", "--build", build->folder, "-t", "build.ninja"));
        return run_quietly(build, refresh);
    }
    g_autofree char *cmake = g_find_program_in_path("cmake");
    g_autofree char *ninja = g_find_program_in_path("ninja");
    if (!cmake || !ninja) process_install_packages(build->tools->home, "engine");
    g_autofree char *cache = path_join(build->folder, "CMakeCache.txt");
    files_remove_tree(cache);
    if (!run_quietly(build, command)) return false;
    output_record(marker, command, inputs, g_get_real_time());
    return true;
}

/* cmake/Game.cmake writes this file. */
static bool read_products(game_build *build, GError **error) {
    g_autofree char *path = path_join(build->folder, "phosphor-game.txt");
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    char **fields[] = {&build->name, &build->generated, &build->pack, &build->program,
                       &build->module};
    if (g_strv_length(lines) < G_N_ELEMENTS(fields))
        return mistake(error, build->project, 0,
                       "CMakeLists.txt makes no game; call phosphor_add_game(NAME) in it");
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_free(*fields[i]);
        *fields[i] = g_strdup(lines[i]);
    }
    return true;
}

bool cmake_configure(game_build *build, GError **error) {
    if (SYSTEM_IS_WINDOWS)
        return mistake(error, build->project, 0,
                       "its CMakeLists.txt does more than name the game, and on Windows the tool "
                       "does not run CMake; cut it down to phosphor_add_game(NAME), or build on "
                       "Linux");
    if (!cmake_accepts_path(build->project, error) || !set_up(build, error) ||
        !read_products(build, error))
        return false;
    g_autofree char *database = path_join(build->folder, "compile_commands.json");
    g_autofree char *copy = path_join(build->project, "build/compile_commands.json");
    return build->mode != MODE_DEVELOPMENT || output_copy(database, copy, error);
}

bool cmake_build(game_build *build, const char *ending) {
    g_autoptr(GPtrArray) command =
        words_add(texts_new(), WORDS("cmake", "--build", build->folder, "--target"));
    words_format(command, "%s%s", build->name, ending);
    return process_run(command, build->output);
}

bool cmake_install(game_build *build, const char *stage) {
    g_autoptr(GPtrArray) command = words_add(
        texts_new(), WORDS("cmake", "-E", "env", "--unset=DESTDIR", "cmake", "--install",
                           build->folder, "--component", "game", "--strip", "--prefix", stage));
    return run_quietly(build, command);
}
