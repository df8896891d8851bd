#include "platform/live/capture.h"

#include "platform/hosted/hosted.h"
#include "platform/live/fault.h"
#include "platform/live/gif.h"
#include "platform/live/history.h"
#include "platform/live/notice.h"
#include "runtime/game.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GIF_SECONDS = 10 };

typedef struct path {
    char text[PH_HOSTED_PATH_SIZE];
} path;

const char *ph_free_path(const char *stem, size_t stem_length, const char *ending) {
    static path found;
    int number = 0;
    do
        ph_format(found.text, sizeof found.text, "%.*s-%d%s", (int)stem_length, stem, ++number,
                  ending);
    while (access(found.text, F_OK) == 0);
    return found.text;
}

/* A free path beside the log. */
static path free_path(const char *name, const char *ending) {
    const char *log = ph_hosted_log_path();
    int folder = (int)strlen(log);
    while (folder > 0 && !strchr("/\\", log[folder - 1])) folder--;
    path stem, found;
    ph_format(stem.text, sizeof stem.text, "%.*s%s", folder, log, name);
    ph_format(found.text, sizeof found.text, "%s",
              ph_free_path(stem.text, strlen(stem.text), ending));
    return found;
}

static void capture(const char *stem, const char *ending, bool (*save)(const char *path)) {
    path to = free_path(stem, ending);
    if (save(to.text)) {
        ph_log(PH_LOG_INFO, "Saved %s", to.text);
        ph_notice_show(PH_GREEN, "Saved %s", to.text);
    } else {
        ph_notice_show(PH_ORANGE, "Not saved: %s", ph_platform_error());
    }
}

static bool save_replay(const char *to) {
    return ph_history_save(to, false, false);
}

static bool save_gif(const char *to) {
    ph_fault_limit_time(0); /* A large one takes a while. */
    if (ph_gif_write(to, ph_history_ago(GIF_SECONDS))) return true;
    ph_log(PH_LOG_ERROR, "%s: the GIF cannot be written: %s; check the folder", to,
           ph_platform_error());
    return false;
}

void ph_capture_replay(void) {
    capture("replay", ".rec", save_replay);
}

void ph_capture_screenshot(void) {
    capture("screenshot", ".png", ph_game_screenshot);
}

void ph_capture_gif(void) {
    capture("clip", ".gif", save_gif);
}

static void copy_log(const char *to) {
    uint32_t size = 0;
    char *log = ph_live_read_file(ph_hosted_log_path(), &size);
    ph_file *copy = log ? ph_platform_file_create(PH_PLACE_PATH, to) : NULL;
    if (copy) ph_platform_file_write(copy, 0, log, size);
    if (log && !(copy && ph_platform_file_close(copy)))
        ph_log(PH_LOG_ERROR, "%s: the log cannot be copied: %s", to, ph_platform_error());
    free(log);
}

/* The log is copied because the next run, such as one that plays the replay, starts it afresh. */
void ph_capture_crash(void) {
    path to = free_path("crash", ".rec");
    if (ph_history_save(to.text, false, true))
        ph_log(PH_LOG_ERROR, "%s: this replay leads to the crash; play it with --replay", to.text);
    memcpy(strrchr(to.text, '.'), ".txt", sizeof ".txt");
    copy_log(to.text);
}
