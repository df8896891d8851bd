/* `phosphor run`. For reloading, the tool starts the resident engine and watches the project until
 * that ends. In any other run it gives way to the game's own program, or to gdb. */
#include "cli/command.h"
#include "cli/watch.h"
#include "common/path.h"
#include "common/regex.h"

#include <string.h>

/* Both lists end with NULL, and so does the result. */
static GStrv join_words(const char *const *words, const char *const *flags) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)words);
    g_strv_builder_addv(builder, (const char **)flags);
    return g_strv_builder_end(builder);
}

/* On Windows a game that crashes has llvm-symbolizer name the place, and that is beside clang. */
static void put_llvm_on_path(const toolchain *tools) {
    if (!SYSTEM_IS_WINDOWS) return;
    g_autofree char *llvm = path_folder(tools->clang);
    g_autofree char *path = g_strjoin(G_SEARCHPATH_SEPARATOR_S, llvm, g_getenv("PATH"), NULL);
    g_setenv("PATH", path, true);
}

/* Gives the game's exit status, unless it sets `error`. */
static int play_live(game_build *build, const char *const *flags, GError **error) {
    g_auto(watcher) watch = {0};
    if (!watch_start(&watch, build, error)) return 0;
    put_llvm_on_path(build->tools);
    g_autofree char *resident =
        path_join(build->tools->engine, SYSTEM_IS_WINDOWS ? "resident.exe" : "resident");
    g_auto(GStrv) words = join_words(WORDS(resident, watch.stem), flags);
    g_autoptr(subprocess) game = child_start_served((const char *const *)words, error);
    return game ? watch_until_end(&watch, game) : 0;
}

/* It returns only with `error`. */
static void play_plainly(game_build *build, const char *const *flags, GError **error) {
    if (!build_assets(build, error) || !build_code(build, BUILD_PROGRAM, error)) return;
    put_llvm_on_path(build->tools);
    g_autofree char *script = path_join(build->tools->home, "gdb", "phosphor.py");
    g_auto(GStrv) words = join_words(
        build->mode == MODE_GDB ? WORDS("gdb", "-q", "-x", script, "--args", build->program)
                                : WORDS(build->program),
        flags);
    system_become((const char *const *)words, error);
}

/* A sound file cannot pass from one version of the game to the next. */
static bool wants_plain_run(const char *const *flags) {
    for (; *flags; flags++)
        if (g_regex_match_simple("^--(headless|help|audio)(=|$)", *flags, REGEX_BYTES, 0))
            return true;
    return false;
}

int command_run(const command *self, GStrv arguments) {
    guint own = 0;
    while (arguments[own] && strcmp(arguments[own], "--") != 0) own++;
    g_autofree char **ours = g_new0(char *, own + 1);
    memcpy(ours, arguments, own * sizeof *ours);
    gboolean sanitize = false, gdb = false;
    const GOptionEntry options[] = {
        {"sanitize", 0, 0, G_OPTION_ARG_NONE, &sanitize, "Stop at a bad use of memory", NULL},
        {"gdb", 0, 0, G_OPTION_ARG_NONE, &gdb, "Open the game in gdb", NULL},
        {0}};
    g_auto(GStrv) rest = command_parse(self, ours, options, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;
    const char *const *flags = (const char *const *)arguments + own + (arguments[own] != NULL);

    GError *error = NULL;
    build_mode mode = sanitize ? MODE_SANITIZE : gdb ? MODE_GDB : MODE_DEVELOPMENT;
    g_autoptr(game_build) build = build_open(rest[0] ? rest[0] : ".", SYSTEM_TARGET, mode, &error);
    if (!build) return command_failed(error);
    int status = 0;
    if (mode == MODE_DEVELOPMENT && !wants_plain_run(flags))
        status = play_live(build, flags, &error);
    else
        play_plainly(build, flags, &error);
    return error ? command_failed(error) : status;
}
