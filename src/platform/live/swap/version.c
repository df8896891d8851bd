#include "platform/live/swap/version.h"

#include "audio/audio.h"
#include "base/memory.h"
#include "input/input.h"
#include "platform/live/crash.h"
#include "platform/live/inspector.h"
#include "platform/live/notice.h"
#include "platform/live/swap/channel.h"
#include "platform/live/swap/handover.h"
#include "platform/live/swap/scripts.h"
#include "platform/live/tools.h"
#include "platform/sdl/sdl.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "save/save.h"
#include "ui/choices.h"
#include "ui/options.h"

typedef struct ph_legacy {
    size_t size; /* of this struct, which changes only if the engine's source does */
    ph_handover run;
    ph_sdl_display display;
    ph_loop loop;
    ph_hands hands;
    ph_inspection inspected;
} ph_legacy;

static ph_legacy left;
static bool had_sound;

static struct {
    const char *pack;
    int argc;
    char **argv;
    const ph_legacy *from;
} given;

static char refusal[PH_NEWS_SIZE];

/* Into memory, since the file goes when the next version comes. */
static bool read_pack(const char *path) {
    uint32_t size = 0;
    ph_file *file = ph_platform_file_open(PH_PLACE_PATH, path, &size);
    void *bytes = file ? ph_reserve(size, "its pack") : NULL;
    bool whole = bytes && ph_platform_file_read(file, 0, bytes, size);
    if (whole)
        ph_hosted_set_pack(bytes, size);
    else
        ph_log(PH_LOG_ERROR, "%s: the pack cannot be read: %s; save again", path,
               ph_platform_error());
    if (file) ph_platform_file_close(file);
    return whole;
}

static void start(const char *pack, int argc, char **argv) {
    ph_scripts_note();
    int status = read_pack(pack) ? ph_engine_start(argc, argv) : PH_EXIT_BAD_INPUT;
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    ph_log(PH_LOG_INFO, "Save a file to reload it. F3 pauses and F5 rewinds; F7 saves a replay, F8 "
                        "a screenshot and F9 a GIF.");
}

static void step(void) {
    if (!ph_sdl_step()) ph_platform_exit(ph_engine_stop());
}

static void tell(char news, const char *text) {
    if (news == PH_NEWS_BUILDING)
        ph_notice_show(PH_LIGHT_GRAY, "Building...");
    else
        ph_notice_error(news == PH_NEWS_ERROR ? text : refusal);
}

static const ph_legacy *bequeath(void) {
    if (ph_options_showing()) ph_choices_keep();
    ph_saves_flush();
    left = (ph_legacy){sizeof left,   ph_handover_make(), ph_sdl_shown,
                       *ph_live.loop, ph_live.hands,      ph_inspected};
    had_sound = ph_sdl_audio_close();
    return &left;
}

static bool take_over(void) {
    return ph_handover_take(&given.from->run);
}

static bool start_later(void) {
    ph_crash_watch(true);
    ph_scripts_note();
    ph_sdl_shown = given.from->display;
    ph_live.take_over = take_over;
    return read_pack(given.pack) && ph_engine_start(given.argc, given.argv) == PH_ENGINE_RUNNING;
}

static void take_hands(const ph_hands *hands) {
    ph_live.hands = *hands;
    if (hands->mouse.type == PH_EVENT_MOUSE) ph_devices_handle(&hands->mouse);
    if (hands->stick.type == PH_EVENT_STICK) ph_devices_handle(&hands->stick);
    for (int device = 0; device < PH_COUNT(hands->down); device++)
        for (int button = 0; button < PH_BUTTON_COUNT; button++)
            if (hands->down[device][button])
                ph_devices_handle(&(ph_event){PH_EVENT_BUTTON, device, button, .x = 1});
}

static const char *inherit(const char *pack, int argc, char **argv, const ph_legacy *from) {
    if (from->size != sizeof *from) return "the engine itself has changed; run the game again";
    given.pack = pack;
    given.argc = argc;
    given.argv = argv;
    given.from = from;
    if (!ph_attempt(start_later)) return ph_attempt_error();
    ph_loop *loop = ph_live.loop;
    loop->frames = from->loop.frames;
    loop->late_frames = from->loop.late_frames;
    loop->meters = from->loop.meters;
    loop->debug = from->loop.debug;
    loop->pacer.display_rate = from->loop.pacer.display_rate;
    ph_inspected = from->inspected;
    take_hands(&from->hands);
    ph_handover_announce();
    return NULL;
}

static void go_on(const char *error) {
    ph_handover_free(&left.run);
    ph_crash_watch(true);
    if (had_sound && !ph_platform_audio_open(&(ph_audio_device){0}))
        ph_log(PH_LOG_WARNING, "the sound device cannot be opened again (%s)", ph_platform_error());
    ph_log(PH_LOG_ERROR, "%s", error);
    ph_notice_error(ph_format(refusal, sizeof refusal, "%s", error));
    ph_pacer_resume(&ph_live.loop->pacer, ph_platform_time());
}

static void retire(void) {
    ph_sdl_let_go();
    ph_audio_stop();
    ph_game_end();
    ph_pack_close(&ph_running.pack);
    ph_handover_free(&left.run);
    ph_history_free();
    ph_scripts_forget();
    ph_hosted_release();
}

const ph_version ph_this_version = {start, step, tell, bequeath, inherit, go_on, retire};
