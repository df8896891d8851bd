#include "common/system.h"

#ifndef G_OS_WIN32

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* The script that has started the tool, if it is the tarball's; see cmake/package/launcher.in. The
 * process's own program is then the dynamic loader. */
static char *launcher;

/* glibc reads GCONV_PATH once, as the first converter is opened. */
static void take_from_launcher(void) {
    launcher = g_strdup(g_getenv("PHOSPHOR_LAUNCHER"));
    if (!launcher) return;
    g_free(g_convert("", 0, "UTF-16", "UTF-8", NULL, NULL, NULL));
    g_unsetenv("GCONV_PATH");
    g_unsetenv("PHOSPHOR_LAUNCHER");
}

GStrv system_start(char **argv) {
    take_from_launcher();
    return g_strdupv(argv);
}

char *system_program(GError **error) {
    if (launcher) return g_strdup(launcher);
#ifdef __APPLE__
    char path[PROC_PIDPATHINFO_MAXSIZE];
    if (proc_pidpath(getpid(), path, sizeof path) > 0) return g_strdup(path);
    mistake(error, "phosphor", 0, "the tool cannot find itself: %s", g_strerror(errno));
    return NULL;
#else
    return g_file_read_link("/proc/self/exe", error);
#endif
}

char *system_find_llvm(const char *name) {
    return g_find_program_in_path(name);
}

bool system_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

static int64_t microseconds_of(struct timespec time) {
    return (int64_t)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

file_status system_status(const char *path) {
    GStatBuf found;
    if (g_stat(path, &found) != 0) return (file_status){0};
    return (file_status){.exists = true,
                         .is_folder = S_ISDIR(found.st_mode),
                         .is_regular = S_ISREG(found.st_mode),
                         .is_read_only = !(found.st_mode & S_IWUSR),
                         .size = found.st_size,
                         .device = (uint64_t)found.st_dev,
                         .number = found.st_ino,
                         .modified = microseconds_of(found.st_mtim),
                         .changed = microseconds_of(found.st_ctim)};
}

bool system_is_link(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

bool system_link(const char *path, const char *second) {
    return link(path, second) == 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows counts in it */
bool system_waits_for_file(int *tries G_GNUC_UNUSED) {
    return false;
}

/* As a shell gives it. */
static int exit_status_of(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void cannot_start(const char *program, const GError *cause, GError **error) {
    mistake(error, program, 0, "%s; check that it is installed", cause->message);
}

int system_run(const char *const *words, GString *output, GError **error) {
    g_autofree char *printed = NULL;
    g_autofree char *errors = NULL;
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed,
                      &errors, &status, &cause)) {
        cannot_start(words[0], cause, error);
        return -1;
    }
    g_string_append_printf(output, "%s%s", printed, errors);
    return exit_status_of(status);
}

void system_become(const char *const *words, GError **error) {
    execvp(words[0], (char **)words);
    mistake(error, words[0], 0, "this cannot be started: %s; check that it is installed",
            g_strerror(errno));
}

struct subprocess {
    GPid id; /* 0 once it has ended */
    int status;
    int input; /* The pipe to a served one; otherwise 0. */
};

subprocess *child_start(const char *const *words, const char *log, GError **error) {
    int file = log ? g_open(log, O_WRONLY | O_CREAT | O_TRUNC | SYSTEM_OPEN_FLAGS, 0666) : -1;
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | (log ? 0 : G_SPAWN_CHILD_INHERITS_STDIN);
    g_autoptr(GError) cause = NULL;
    subprocess started = {0};
    g_spawn_async_with_fds(NULL, (char **)words, NULL, flags, NULL, NULL, &started.id, -1, file,
                           file, &cause);
    if (file >= 0) close(file);
    if (!cause) return g_memdup2(&started, sizeof started);
    cannot_start(words[0], cause, error);
    return NULL;
}

static volatile sig_atomic_t served_id;

static void pass_on(int number) {
    if (served_id) kill(served_id, number);
}

subprocess *child_start_served(const char *const *words, GError **error) {
    g_autoptr(GError) cause = NULL;
    subprocess started = {0};
    if (!g_spawn_async_with_pipes(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                  &started.id, &started.input, NULL, NULL, &cause)) {
        cannot_start(words[0], cause, error);
        return NULL;
    }
    served_id = started.id;
    signal(SIGINT, pass_on);
    signal(SIGTERM, pass_on);
    signal(SIGPIPE, SIG_IGN);
    return g_memdup2(&started, sizeof started);
}

void child_send(subprocess *served, const void *bytes, size_t size) {
    while (write(served->input, bytes, size) < 0 && errno == EINTR) continue;
}

/* Its end of the pipe closes as it ends. */
bool child_ends_within(subprocess *served, int milliseconds) {
    return poll(&(struct pollfd){served->input, POLLIN, 0}, 1, milliseconds) > 0;
}

bool child_has_ended(subprocess *program, bool waits, int *status) {
    while (program->id) {
        int reported = 0;
        pid_t ended = waitpid(program->id, &reported, waits ? 0 : WNOHANG);
        if (ended == 0) return false;
        if (ended < 0 && errno == EINTR) continue;
        if (served_id == program->id) served_id = 0;
        program->id = 0;
        program->status = exit_status_of(reported);
    }
    *status = program->status;
    return true;
}

void child_free(subprocess *program) {
    if (program->id && kill(program->id, SIGTERM) == 0) waitpid(program->id, NULL, 0);
    if (program->input) close(program->input);
    g_free(program);
}

#endif
