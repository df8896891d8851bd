#include "builder/build.h"

#include "builder/cmake.h"
#include "builder/compile.h"
#include "builder/home.h"
#include "builder/link.h"
#include "builder/output.h"
#include "common/path.h"
#include "common/regex.h"
#include "common/spelling.h"
#include "packer/code.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

char *build_name_for(const char *title) {
    g_autofree char *spelling = spelling_of("", title);
    if (!spelling || !g_str_is_ascii(spelling)) return g_strdup("game");
    g_autofree char *name = g_ascii_strdown(spelling + 1, -1);
    bool taken = g_regex_match_simple(
        "^(all|clean|help|install|test|package|preinstall|edit_cache|rebuild_cache|m|phosphor.*)$",
        name, 0, 0);
    return g_strconcat(taken || path_name_is_reserved(name) ? "my_" : "", name, NULL);
}

static bool holds_a_game(const char *project) {
    g_autoptr(GDir) entries = g_dir_open(project, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (g_regex_match_simple("^(assets|game\\.ini|CMakeLists\\.txt|.*\\.c)$", name,
                                 G_REGEX_CASELESS | REGEX_BYTES, 0))
            return true;
    return false;
}

static void set_text(char **text, char *value) {
    g_free(*text);
    *text = value;
}

static char *program_name(const game_build *build) {
    if (strcmp(build->target, "dos") == 0) return dos_program_name(build->name);
    if (strcmp(build->target, "web") == 0) return g_strdup("index.html");
    return g_strconcat(build->name, strcmp(build->target, "windows") == 0 ? ".exe" : "", NULL);
}

/* Each build starts with this, since CMakeLists.txt may be edited while the game runs. */
static bool read_project(game_build *build, GError **error) {
    g_autofree char *lists = files_find(build->project, "CMakeLists.txt");
    g_autofree char *title = g_filename_display_basename(build->project);
    set_text(&build->name, lists ? cmake_plain_game(lists) : build_name_for(title));
    build->uses_cmake = !build->name;
    if (build->uses_cmake) return true;

    g_autofree char *program = program_name(build);
    set_text(&build->generated, g_strconcat(build->folder, "/", build->name, "_generated", NULL));
    set_text(&build->program, path_join(build->folder, program));
    set_text(&build->pack, g_strconcat(build->generated, "/", build->name, ".pak", NULL));
    set_text(&build->module, g_strconcat(build->generated, "/", build->name, ".module", NULL));
    return g_mkdir_with_parents(build->generated, 0777) == 0 ||
           mistake(error, build->generated, 0,
                   "the folder cannot be made: %s; copy the project to where you may write",
                   g_strerror(errno));
}

game_build *build_open(const char *project, const char *target, build_mode mode, GError **error) {
    if (!holds_a_game(project)) {
        mistake(error, project, 0,
                "there is no game here; give a game's folder, or make one with `phosphor new`");
        return NULL;
    }
    game_build *build = g_new(game_build, 1);
    *build = (game_build){.target = target, .mode = mode, .output = g_string_new(NULL)};
    build->project = path_full(project, NULL);
    build->folder = mode == MODE_RELEASE
                        ? g_strconcat(build->project, "/build/export-", target, NULL)
                        : g_strconcat(build->project, "/build/",
                                      mode == MODE_DEVELOPMENT ? target : mode_name(mode), NULL);
    return build;
}

void game_build_free(game_build *build) {
    char *texts[] = {build->name, build->project, build->folder, build->generated,
                     build->pack, build->program, build->module};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    if (build->tools) toolchain_free(build->tools);
    g_string_free(build->output, true);
    g_free(build);
}

static bool open_tools(game_build *build, GError **error) {
    if (!build->tools) build->tools = toolchain_open(build->target, build->mode, NULL, error);
    return build->tools;
}

/* Prints a step's output. A step that has failed without an error has said why in that. */
static bool finish_step(const game_build *build, bool succeeded, GError **error) {
    fputs(build->output->str, stderr);
    if (succeeded || *error) return succeeded;
    if (strstr(build->output->str, "-Wframe-larger-than"))
        return mistake(
            error, build->project, 0,
            "that is too much for the stack under DOS; take large arrays from PH_SCRATCH");
    if (strstr(build->output->str, "No available targets are compatible"))
        return mistake(error, "clang", 0,
                       "this one was built without the processor of the target %s; install "
                       "LLVM 20 or later",
                       build->target);
    return mistake(error, build->project, 0, "the game was not built; the cause is above");
}

/* The packer has a process of its own, so that no damaged file can end a run that is reloading. */
static bool run_packer(game_build *build, GError **error) {
    g_autofree char *tool = home_tool(error);
    if (!tool) return false;
    g_autoptr(GPtrArray) command = words_add(
        texts_new(), WORDS(tool, "pack", build->project, "--quiet", "--in-build", "--alone",
                           "--name", build->name, "--target", build->target, "-o", build->pack));
    words_format(command, "--cache=%s/cache", build->generated);
    words_format(command, "--header=%s/assets.h", build->generated);
    if (build->mode == MODE_RELEASE) words_add(command, WORDS("-D", "PH_DEVELOPMENT=0"));
    return process_run(command, build->output);
}

static GPtrArray *find_sources(const game_build *build, GError **error) {
    g_autoptr(GPtrArray) mistakes = texts_new();
    g_autoptr(GPtrArray) sources = code_sources(build->project, mistakes);
    if (sources->len > 0) return g_steal_pointer(&sources);
    mistake(error, build->project, 0, "there is no C here; a game needs at least one .c file");
    return NULL;
}

/* This comes before packing, so that an editor also understands a game that has mistakes. */
static bool describe_to_editors(game_build *build, GError **error) {
    if (build->mode != MODE_DEVELOPMENT) return true;
    g_autoptr(GPtrArray) sources = find_sources(build, error);
    return sources && open_tools(build, error) && compile_write_database(build, sources, error);
}

bool build_assets(game_build *build, GError **error) {
    g_string_truncate(build->output, 0);
    if (!read_project(build, error)) return false;
    bool built = build->uses_cmake ? open_tools(build, error) && cmake_configure(build, error) &&
                                         cmake_build(build, "_assets")
                                   : describe_to_editors(build, error) && run_packer(build, error);
    return finish_step(build, built, error);
}

static bool compile_and_link(game_build *build, int products, GError **error) {
    g_autoptr(GPtrArray) sources = find_sources(build, error);
    if (!sources || !open_tools(build, error)) return false;
    g_autoptr(GPtrArray) objects = compile_sources(build, sources);
    link_request request = {build->name, build->project, build->pack, objects, build->program};
    return objects &&
           (!(products & BUILD_PROGRAM) || link_program(build->tools, &request, build->output)) &&
           (!(products & BUILD_MODULE) ||
            link_module(build->tools, objects, build->module, build->output));
}

bool build_code(game_build *build, int products, GError **error) {
    g_string_truncate(build->output, 0);
    bool built = build->uses_cmake ? (!(products & BUILD_PROGRAM) || cmake_build(build, "")) &&
                                         (!(products & BUILD_MODULE) || cmake_build(build, "_live"))
                                   : compile_and_link(build, products, error);
    return finish_step(build, built, error);
}

bool build_stage(game_build *build, const char *stage, GError **error) {
    g_string_truncate(build->output, 0);
    files_remove_tree(stage);
    g_mkdir_with_parents(stage, 0777);
    if (build->uses_cmake) return finish_step(build, cmake_install(build, stage), error);
    g_autofree char *name = g_path_get_basename(build->program);
    g_autofree char *copy = path_join(stage, name);
    return output_copy(build->program, copy, error);
}
