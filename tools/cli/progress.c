/* One file can take a long time, so progress is shown by the clock, from a thread of its own. */
#include "cli/command.h"
#include "common/mutex.h"
#include "common/system.h"

#include <stdio.h>

static struct {
    GMutex lock;
    GCond ended;
    bool over;
    char line[200];
} progress;

static void note_progress(const char *path, unsigned done, unsigned total) {
    mutex_lock(&progress.lock);
    g_snprintf(progress.line, sizeof progress.line, "packing %u/%u: %s", done, total, path);
    mutex_unlock(&progress.lock);
}

/* A terminal gets one line that changes, and a log a line now and then. */
static void *show_progress(void *unused) {
    bool terminal = system_has_terminal(), shown = false;
    gint64 pause = terminal ? G_USEC_PER_SEC / 10 : 5 * G_USEC_PER_SEC;
    gint64 next = g_get_monotonic_time() + (terminal ? G_USEC_PER_SEC : pause);
    mutex_lock(&progress.lock);
    while (!progress.over) {
        if (mutex_wait_until(&progress.lock, &progress.ended, next)) continue;
        fprintf(stderr, terminal ? "\r\033[K%.78s" : "%s\n", progress.line);
        next = g_get_monotonic_time() + pause;
        shown = true;
    }
    mutex_unlock(&progress.lock);
    if (shown && terminal) fputs("\r\033[K", stderr);
    return unused;
}

packed_game *command_run_packer(packer_request request) {
    progress.over = false;
    g_strlcpy(progress.line, "packing", sizeof progress.line);
    request.progress = note_progress;
    GThread *thread = g_thread_try_new("progress", show_progress, NULL, NULL);
    packed_game *game = packer_run(&request);
    mutex_lock(&progress.lock);
    progress.over = true;
    g_cond_signal(&progress.ended);
    mutex_unlock(&progress.lock);
    if (thread) g_thread_join(thread);
    return game;
}
