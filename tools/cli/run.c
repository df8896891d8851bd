/* The tool turns into the game, so that signals, the exit status and a debugger reach it directly,
 * and leaves a child behind to watch the project. */
#include "cli/command.h"
#include "cli/watch.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void cannot_start(const char *program, GError **error) {
    mistake(error, program, 0, "this cannot be started: %s; check that it is installed",
            g_strerror(errno));
}

/* `words` ends with NULL. It returns only with `error`. */
static void execute(const char *const *words, const char *const *flags, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)words);
    g_strv_builder_addv(builder, (const char **)flags);
    g_auto(GStrv) all = g_strv_builder_end(builder);
    execvp(all[0], all);
    cannot_start(all[0], error);
}

static void play_live(game_build *build, const char *const *flags, GError **error) {
    watcher watch;
    if (!watch_start(&watch, build, error)) return;
    g_autofree char *stem = g_strdup(watch.stem);
    g_autofree char *resident = g_strdup_printf("%s/resident", build->tools->engine);
    int ends[2];
    pid_t child = socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0 ? fork() : -1;
    if (child == 0) {
        close(ends[0]);
        watch_until_end(&watch, ends[1]);
        _exit(STATUS_DONE);
    }
    g_free(watch.stem);
    if (child < 0) {
        cannot_start(resident, error);
        return;
    }
    close(ends[1]);
    g_autofree char *channel = g_strdup_printf("%d", ends[0]);
    execute((const char *[]){resident, channel, stem, NULL}, flags, error);
}

static void play_in_gdb(const game_build *build, const char *const *flags, GError **error) {
    g_autofree char *script = g_build_filename(build->tools->home, "gdb", "phosphor.py", NULL);
    execute(WORDS("gdb", "-q", "-x", script, "--args", build->program), flags, error);
}

/* A sound file cannot pass from one version of the game to the next. */
static bool wants_plain_run(const char *const *flags) {
    for (; *flags; flags++)
        if (g_regex_match_simple("^--(headless|help|audio)(=|$)", *flags, G_REGEX_RAW, 0))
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
    g_autoptr(game_build) build = build_open(rest[0] ? rest[0] : ".", "linux", mode, &error);
    if (!build) return command_failed(error);
    if (mode == MODE_DEVELOPMENT && !wants_plain_run(flags)) {
        play_live(build, flags, &error);
    } else if (build_assets(build, &error) && build_code(build, BUILD_PROGRAM, &error)) {
        if (gdb)
            play_in_gdb(build, flags, &error);
        else
            execute(WORDS(build->program), flags, &error);
    }
    return command_failed(error);
}
