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
#include "platform/live/fault.h"
#include "platform/live/notice.h"
#include "platform/live/reload/channel.h"
#include "platform/live/reload/handover.h"
#include "platform/live/tools.h"
#include "runtime/engine.h"
#include "world/registry.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_FOR_A_FRAME = 10 };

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

static bool refuse_file(const char *path) {
    char error[sizeof refusal];
    return refuse(ph_format(error, sizeof error, "%s: this cannot be loaded: %s; save again", path,
                            ph_platform_error()));
}

static bool open_version(version *opened, const char *stem) {
    char path[PH_NEWS_SIZE + 8];
    ph_registry_clear();
    *opened = (version){.module = ph_module_open(ph_format(path, sizeof path, "%s.module", stem))};
    if (!opened->module) return refuse_file(path);
    opened->definitions = ph_registry;
    opened->waits = ph_scripts_note();
    opened->pack =
        ph_live_read_file(ph_format(path, sizeof path, "%s.pak", stem), &opened->pack_size);
    return opened->pack || refuse_file(path);
}

static void close_version(version *closed) {
    if (closed->module) ph_module_close(closed->module);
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
    ph_fault_limit_time(0);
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

/* Gives the size of the next whole message, or 0 if there is none yet, or -1 if none will come. */
static int read_message(char message[PH_NEWS_SIZE]) {
    static char arrived[PH_NEWS_SIZE];
    static int count;
    int got = count < PH_NEWS_SIZE ? ph_read_pipe(arrived + count, PH_NEWS_SIZE - count) : 0;
    if (got < 0) return -1;
    count += got;
    const char *zero = memchr(arrived, '\0', (size_t)count);
    int size = zero ? (int)(zero + 1 - arrived) : 0;
    memcpy(message, arrived, (size_t)size);
    count -= size;
    memmove(arrived, arrived + size, (size_t)count);
    return size;
}

/* False when the tool has gone. Of several versions that wait, only the last still has its files.
 */
static bool read_news(void) {
    char latest[PH_NEWS_SIZE] = "", stem[PH_NEWS_SIZE] = "";
    for (int size; (size = read_message(latest)) != 0;) {
        if (size < 0) return false;
        if (latest[0] == PH_NEWS_VERSION) memcpy(stem, latest + 1, (size_t)size - 1);
    }
    if (stem[0]) reload(stem);
    if (latest[0] == PH_NEWS_BUILDING) ph_notice_show(PH_LIGHT_GRAY, "Building...");
    if (latest[0] == PH_NEWS_ERROR) ph_notice_error(latest + 1);
    if (latest[0] == PH_NEWS_NOTHING) ph_notice_error(refusal);
    return true;
}

int ph_resident_main(int argc, char **argv) {
    if (argc < 2) {
        ph_log(PH_LOG_ERROR, "%s: this is only the engine; start a game with `phosphor run`",
               argv[0]);
        return PH_EXIT_BAD_USAGE;
    }
    if (!open_version(&running, argv[1])) return PH_EXIT_BAD_INPUT;
    select_version(&running);
    argv[1] = argv[0];
    ph_fault_watch();
    ph_fault_limit_time(SECONDS_FOR_A_FRAME);
    int status = ph_engine_start(argc - 1, argv + 1);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    ph_engine_play_on_when_away();
    ph_log(PH_LOG_INFO, "Save a file to reload it. F3 pauses and F5 rewinds; F7 saves a replay, F8 "
                        "a screenshot and F9 a GIF.");
    do ph_fault_limit_time(SECONDS_FOR_A_FRAME);
    while (ph_window_step() && read_news());
    ph_platform_exit(ph_engine_stop());
}
