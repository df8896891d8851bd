#include "builder/toolchain.h"

#include "builder/engine.h"
#include "builder/home.h"

#include <stdlib.h>
#include <string.h>

const char *mode_name(build_mode mode) {
    static const char *const names[] = {"development", "sanitize", "gdb", "release"};
    return names[mode];
}

static bool find_clang(toolchain *tools, GError **error) {
    g_autofree char *clang = g_find_program_in_path("clang");
    if (!clang) process_install_packages(tools->home, "game");
    tools->clang = clang ? g_steal_pointer(&clang) : g_find_program_in_path("clang");
    if (!tools->clang)
        return mistake(error, "clang", 0,
                       "this is not on the PATH, and a game's C needs it; install clang and lld, "
                       "from your system's packages or from https://llvm.org");
    g_autoptr(GPtrArray) command = words_add(texts_new(), WORDS(tools->clang, "-dumpversion"));
    g_autoptr(GString) output = g_string_new(NULL);
    if (!process_run(command, output))
        return mistake(error, tools->clang, 0, "this does not run: %s", g_strchomp(output->str));
    tools->clang_version = (int)strtol(output->str, NULL, 10);
    return true;
}

static bool read_flags(toolchain *tools, GError **error) {
    g_autofree char *path = g_build_filename(tools->home, "cmake", "flags.txt", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error)) return false;
    tools->flag_lines = g_strsplit_set(text, "\r\n", -1);
    return true;
}

toolchain *toolchain_open(const char *target, build_mode mode, const char *engine, GError **error) {
    toolchain *tools = g_new0(toolchain, 1);
    tools->target = g_strdup(target);
    tools->mode = mode;
    tools->for_cmake = engine;
    tools->home = home_folder(error);
    if (tools->home && read_flags(tools, error) && find_clang(tools, error))
        tools->engine = engine ? g_strdup(engine)
                               : engine_find(tools->home, target, mode == MODE_RELEASE, error);
    if (tools->engine) return tools;
    toolchain_free(tools);
    return NULL;
}

void toolchain_free(toolchain *tools) {
    char *texts[] = {tools->target, tools->home, tools->engine, tools->clang};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_strfreev(tools->flag_lines);
    g_free(tools);
}

static bool line_applies(const toolchain *tools, const char *head, const char *const *conditions) {
    const char *const *implied =
        WORDS(tools->target, tools->mode == MODE_RELEASE ? "release" : "development",
              mode_name(tools->mode), "clang", tools->clang_version < 16 ? "old-clang" : "");
    g_auto(GStrv) terms = g_strsplit(head, " ", -1);
    for (char **term = terms; *term; term++) {
        bool negated = **term == '!';
        const char *name = *term + negated;
        if ((g_strv_contains(conditions, name) || g_strv_contains(implied, name)) == negated)
            return false;
    }
    return true;
}

GPtrArray *toolchain_add_flags(const toolchain *tools, GPtrArray *command,
                               const char *const *conditions) {
    for (char **line = tools->flag_lines; *line; line++) {
        g_auto(GStrv) halves = g_strsplit(*line, ": ", 2);
        if (**line == '#' || g_strv_length(halves) != 2 ||
            !line_applies(tools, halves[0], conditions))
            continue;
        g_auto(GStrv) flags = g_strsplit(halves[1], " ", -1);
        for (char **flag = flags; *flag; flag++) {
            GString *word = g_string_new(*flag);
            if (!g_string_replace(word, "${home}", tools->home, 1))
                g_string_replace(word, "${engine}", tools->engine, 1);
            g_ptr_array_add(command, g_string_free(word, false));
        }
    }
    return command;
}

GPtrArray *toolchain_command(const toolchain *tools, const char *const *conditions) {
    return toolchain_add_flags(tools, words_add(texts_new(), WORDS(tools->clang)), conditions);
}
