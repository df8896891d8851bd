/* Opening and closing the platform, its folders and its clock. */
#include "platform/sdl/sdl.h"
#include "runtime/engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Makes the game's folder under an XDG base folder. The specification says to ignore a variable
 * that is not an absolute path. */
static bool make_folder(char *path, const char *variable, const char *in_home, const char *name) {
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        ph_format(path, PH_HOSTED_PATH_SIZE, "%s/%s/", base, name);
    else if (home && home[0] == '/')
        ph_format(path, PH_HOSTED_PATH_SIZE, "%s/%s/%s/", home, in_home, name);
    else
        return ph_hosted_failed("HOME is not set");
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) return ph_hosted_failed(strerror(errno));
        if (slash[1] == '\0') break;
        *slash = '/';
    }
    return true;
}

static void open_folders(const char *name, bool reopening) {
    char folder[PH_HOSTED_PATH_SIZE], log[PH_HOSTED_PATH_SIZE];
    if (make_folder(folder, "XDG_STATE_HOME", ".local/state", name))
        (reopening ? ph_hosted_continue_log
                   : ph_hosted_open_log)(ph_format(log, sizeof log, "%s/log.txt", folder));
    if (make_folder(folder, "XDG_DATA_HOME", ".local/share", name))
        ph_hosted_set_saves(folder);
    else
        ph_log(PH_LOG_WARNING, "nothing can be saved: %s; set XDG_DATA_HOME to a folder of yours",
               ph_platform_error());
}

bool ph_platform_open(const ph_platform_setup *setup) {
    bool reopening = ph_sdl_shown.window;
    if (!ph_sdl_window_open(setup)) return false;
    open_folders(setup->folder, reopening);
    ph_sdl_report_layout();
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS,
                "0"); /* By position, as PH_PAD_SOUTH is. */
    if (!reopening && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        ph_log(PH_LOG_WARNING, "gamepads will not work: %s", SDL_GetError());
    return true;
}

bool ph_window_step(void) {
    uint64_t wake = 0;
    if (!ph_engine_step(&wake)) return false;
    struct timespec time = {(time_t)(wake / 1000000), (long)(wake % 1000000 * 1000)};
    if (wake) clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
    return true;
}

uint64_t ph_platform_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

void ph_platform_exit(int status) {
    ph_sdl_audio_close();
    SDL_Quit();
    exit(status);
}
