#include "builder/toolchain.h"

#include "builder/engine.h"
#include "builder/home.h"
#include "common/path.h"

#include <stdlib.h>
#include <string.h>

const char *mode_name(build_mode mode) {
    static const char *const names[] = {"development", "sanitize", "gdb", "release"};
    return names[mode];
}

/* Debian and Ubuntu give all but their default version a name such as clang-16. */
static char *newest_clang(int oldest) {
    enum { FAR_AHEAD = 40 };
    char *path = NULL;
    for (int version = FAR_AHEAD; !path && version >= oldest; version--) {
        g_autofree char *name = g_strdup_printf("clang-%d", version);
        path = system_find_llvm(name);
    }
    return path;
}

static bool read_clang_version(toolchain *tools, GError **error) {
    g_autoptr(GPtrArray) command = words_add(texts_new(), WORDS(tools->clang, "-dumpversion"));
    g_autoptr(GString) output = g_string_new(NULL);
    if (!process_run(command, output))
        return mistake(error, tools->clang, 0, "this does not run: %s", g_strchomp(output->str));
    tools->clang_version = (int)strtol(output->str, NULL, 10);
    return true;
}

static bool find_clang(toolchain *tools, GError **error) {
    int oldest = strcmp(tools->target, "dos") == 0 ? 14 : 11;
    g_autofree char *clang = system_find_llvm("clang");
    if (!clang) clang = newest_clang(oldest);
    if (!clang) process_install_packages(tools->home, "compiler");
    tools->clang = clang ? g_steal_pointer(&clang) : system_find_llvm("clang");
    if (!tools->clang)
        return mistake(error, "clang", 0,
                       "this is not on the PATH, and a game's C needs it; " SYSTEM_LLVM_ADVICE);
    if (!read_clang_version(tools, error)) return false;
    if (tools->clang_version >= oldest) return true;
    char *newer = newest_clang(oldest);
    if (!newer)
        return mistake(error, tools->clang, 0,
                       "this is version %d, and a game for %s needs %d or later; install a later "
                       "clang and lld, such as Debian's clang-16 and lld-16",
                       tools->clang_version, tools->target, oldest);
    g_free(tools->clang);
    tools->clang = newer;
    return read_clang_version(tools, error);
}

static bool read_flags(toolchain *tools, GError **error) {
    g_autofree char *path = path_join(tools->home, "cmake", "flags.txt");
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error)) return false;
    tools->flag_lines = g_strsplit_set(text, "\r\n", -1);
    return true;
}

toolchain *toolchain_open(const char *target, build_mode mode, const char *engine, GError **error) {
    if (SYSTEM_IS_WINDOWS && (mode == MODE_GDB || mode == MODE_SANITIZE)) {
        mistake(error, "phosphor", 0, "--%s works only on Linux; run the game without it",
                mode_name(mode));
        return NULL;
    }
    toolchain *tools = g_new0(toolchain, 1);
    tools->target = g_strdup(target);
    tools->mode = mode;
    tools->for_cmake = engine;
    tools->home = home_folder(error);
    if (tools->home && read_flags(tools, error) && find_clang(tools, error))
        tools->engine = engine ? g_strdup(engine)
                               : engine_find(tools->home, target, mode == MODE_RELEASE, error);
    /* The sanitizers' libraries are built for the system's own C library. */
    tools->portable = tools->engine && mode != MODE_SANITIZE && engine_is_portable(tools->engine);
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
              mode_name(tools->mode), "clang", tools->clang_version < 16 ? "old-clang" : "",
              tools->portable ? "portable" : "", SYSTEM_IS_WINDOWS ? "on-windows" : "");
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

/* Windows takes a command of 32,767 characters, with its quotes. */
bool toolchain_run(const GPtrArray *command, const char *product, GString *output) {
    enum { LONGEST_COMMAND = 16000 };
    g_autoptr(GString) arguments = g_string_new(NULL);
    for (guint i = 1; i < command->len; i++) {
        g_autoptr(GString) word = g_string_new(command->pdata[i]);
        g_string_replace(word, "\\", "\\\\", 0);
        g_string_replace(word, "\"", "\\\"", 0);
        g_string_append_printf(arguments, "\"%s\"\n", word->str);
    }
    if (arguments->len <= LONGEST_COMMAND) return process_run(command, output);
    g_autofree char *option = g_strconcat("@", product, ".arguments", NULL);
    g_autoptr(GPtrArray) brief = words_add(texts_new(), WORDS(command->pdata[0], option));
    g_autoptr(GError) error = NULL;
    if (files_remake(option + 1, arguments->str, arguments->len, &error))
        return process_run(brief, output);
    g_string_append_printf(output, "%s\n", error->message);
    return false;
}
