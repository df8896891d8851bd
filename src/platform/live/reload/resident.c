/* Reloading. The engine stays in memory with its window, and a version of the game is a module of
 * the game's own code and a pack.
 *
 * When the tool announces a new version, its module is loaded beside the old one, and its
 * constructors fill the registry. The run is stored by field name, the engine frees all that it has
 * and loads the game again, and the run is read back in (handover.c). If the new version fails,
 * crashes or hangs at any of those steps, the engine is loaded once more with the old version, and
 * reads the same run. The old module is unloaded only when the new one has taken over.
 */
#include "platform/live/reload/resident.h"

#include "platform/live/crash.h"
#include "platform/live/notice.h"
#include "platform/live/reload/channel.h"
#include "platform/live/reload/handover.h"
#include "platform/live/tools.h"
#include "platform/sdl/sdl.h"
#include "runtime/engine.h"
#include "world/registry.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

typedef struct version {
    void *module;
    ph_definitions definitions;
    ph_wait_notes waits;
    void *pack; /* in memory, since the file goes when the next version comes */
    uint32_t pack_size;
} version;

static version running;
static ph_handover handover;
static char refusal[PH_NEWS_SIZE]; /* Why the latest version is not running, or empty. */

static bool refuse(const char *reason) {
    ph_log(PH_LOG_ERROR, "%s", ph_format(refusal, sizeof refusal, "%s", reason));
    return false;
}

static bool open_version(version *opened, const char *stem) {
    char path[PH_NEWS_SIZE + 8], error[sizeof path + 300];
    ph_registry_clear();
    *opened = (version){
        .module = dlopen(ph_format(path, sizeof path, "%s.so", stem), RTLD_NOW | RTLD_LOCAL)};
    if (!opened->module) return refuse(dlerror());
    opened->definitions = ph_registry;
    opened->waits = ph_scripts_note();
    ph_file *file = ph_platform_file_open(
        PH_PLACE_PATH, ph_format(path, sizeof path, "%s.pak", stem), &opened->pack_size);
    if (file) opened->pack = ph_live_resize(NULL, opened->pack_size);
    bool whole = file && ph_platform_file_read(file, 0, opened->pack, opened->pack_size);
    if (file) ph_platform_file_close(file);
    return whole ||
           refuse(ph_format(error, sizeof error, "%s: the pack cannot be read: %s; save again",
                            path, ph_platform_error()));
}

static void close_version(version *closed) {
    if (closed->module) dlclose(closed->module);
    free(closed->waits.list);
    free(closed->pack);
}

static void select_version(const version *selected) {
    ph_registry = selected->definitions;
    ph_hosted_set_pack(selected->pack, selected->pack_size);
}

static bool take_over(void) {
    return ph_handover_take(&handover);
}

static bool take_back(void) {
    return ph_handover_undo(&handover);
}

static bool switch_to(const version *next) {
    handover = ph_handover_make();
    handover.old_waits = running.waits;
    handover.new_waits = next->waits;
    select_version(next);
    ph_live.take_over = take_over;
    bool taken = ph_attempt(ph_engine_reload) || refuse(ph_attempt_error());
    if (taken) {
        ph_handover_finish(&handover);
    } else {
        select_version(&running);
        ph_live.take_over = take_back;
        if (!ph_engine_reload()) ph_platform_exit(PH_EXIT_BAD_INPUT);
    }
    ph_live.take_over = NULL;
    ph_handover_free(&handover);
    return taken;
}

static void reload(const char *stem) {
    version next;
    refusal[0] = '\0';
    if (open_version(&next, stem) && switch_to(&next)) {
        close_version(&running);
        running = next;
    } else {
        select_version(&running);
        close_version(&next);
    }
    ph_notice_error(refusal);
}

/* Of several versions that are waiting, only the last still has its files. */
static void read_news(int channel) {
    char news[PH_NEWS_SIZE], stem[PH_NEWS_SIZE] = "", latest[PH_NEWS_SIZE] = "";
    for (ssize_t size; (size = recv(channel, news, sizeof news - 1, MSG_DONTWAIT)) > 0;) {
        news[size] = '\0';
        memcpy(latest, news, (size_t)size + 1);
        if (news[0] == PH_NEWS_VERSION) memcpy(stem, news + 1, (size_t)size);
    }
    if (stem[0]) reload(stem);
    if (latest[0] == PH_NEWS_BUILDING) ph_notice_show(PH_LIGHT_GRAY, "Building...");
    if (latest[0] == PH_NEWS_ERROR) ph_notice_error(latest + 1);
    if (latest[0] == PH_NEWS_NOTHING) ph_notice_error(refusal);
}

int ph_resident_main(int argc, char **argv) {
    if (argc < 3) {
        ph_log(PH_LOG_ERROR, "%s: this is only the engine; start a game with `phosphor run`",
               argv[0]);
        return PH_EXIT_BAD_USAGE;
    }
    if (!open_version(&running, argv[2])) return PH_EXIT_BAD_INPUT;
    select_version(&running);
    int channel = (int)strtol(argv[1], NULL, 10);
    argv[2] = argv[0];
    int status = ph_engine_start(argc - 2, argv + 2);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    ph_log(PH_LOG_INFO, "Save a file to reload it. F3 pauses and F5 rewinds; F7 saves a replay, F8 "
                        "a screenshot and F9 a GIF.");
    while (ph_sdl_step()) read_news(channel);
    ph_platform_exit(ph_engine_stop());
}
