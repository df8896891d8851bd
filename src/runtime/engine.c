#include "runtime/engine.h"

#include "audio/audio.h"
#include "base/bytes.h"
#include "base/hash.h"
#include "base/kernels.h"
#include "base/log.h"
#include "base/memory.h"
#include "input/devices.h"
#include "runtime/game.h"
#include "runtime/input_file.h"
#include "runtime/online_check.h"
#include "runtime/online_run.h"
#include "runtime/workbench.h"
#include "save/save.h"
#include "ui/choices.h"
#include "ui/options.h"
#include "world/snapshot.h"
#include "world/world.h"

enum { HEADLESS_BATCH = 256, HEADLESS_SEED = 1 };

const ph_online_calls *ph_online;

static ph_flags flags;
static ph_input_file script;
static ph_loop loop;

static bool goes_on(void) {
    if (ph_game_over()) return false;
    if (flags.ticks.given) return ph_running.ticks < flags.ticks.value;
    return !(flags.headless && flags.input && ph_input_file_finished(&script));
}

static bool tick(ph_inputs *inputs) {
    if (flags.input) ph_input_file_add(&script, ph_running.ticks, inputs);
    if (ph_running.playing.file) *inputs = *ph_replay_input(&ph_running.playing, ph_running.ticks);
    ph_game_tick(inputs);
    for (int player = 0; flags.input && player < PH_MAX_PLAYERS; player++)
        if (ph_world.requests.removals[player]) ph_input_file_remove_player(&script, player);
    ph_audio_tick();
    if (PH_HAS_NETWORK && flags.rollback) ph_check_rollback(inputs);
    return goes_on();
}

static bool choose_kernels(const char *name) {
    for (ph_kernels kernels = PH_KERNELS_PLAIN; kernels <= ph_kernels_best(); kernels++)
        if (ph_id_of(ph_kernels_name(kernels)) == ph_id_of(name)) return ph_kernels_choose(kernels);
    ph_log(PH_LOG_ERROR, "--kernels %s: this processor has no such set; its best is %s", name,
           ph_kernels_name(ph_kernels_best()));
    return false;
}

static bool open_platform(void) {
    const ph_settings *settings = &ph_running.settings;
    return flags.headless || ph_platform_open(&(ph_platform_setup){.title = settings->title,
                                                                   .folder = settings->folder,
                                                                   .width = settings->width,
                                                                   .height = settings->height,
                                                                   .scale = (int)flags.scale.value,
                                                                   .fullscreen = flags.fullscreen});
}

static uint32_t seed(void) {
    if (flags.seed.given) return flags.seed.value;
    return flags.headless ? HEADLESS_SEED : ph_hash_word(0, (uint32_t)ph_platform_time());
}

static bool load(void) {
    if (!ph_game_load(flags.pack)) return false;
    if (flags.input && !ph_input_file_open(&script, flags.input)) return false;
    if (flags.replay && !ph_game_play_back(flags.replay)) return false;
    ph_running.spreads_checks = !PH_HAS_VECTORS && !flags.headless;
    if (!open_platform()) return false;
    if (!flags.headless && !flags.replay) ph_saves_open();
    if (!ph_audio_start(&(ph_audio_setup){&ph_running.pack, !flags.headless, flags.audio}))
        return false;
    ph_choices_load(flags.fullscreen);
    if (!ph_choices_load_language(flags.language)) return false;
    ph_options_allow(!flags.headless && !flags.replay);
    ph_saves_mute(ph_flags_go_online(&flags)); /* The game starts again when the players meet. */
    if (PH_HAS_WORKBENCH) return ph_workbench->begin(seed(), &flags, &loop);
    return ph_game_begin(seed(), flags.level, flags.record);
}

int ph_engine_start(int argc, char *const *argv) {
    if (!ph_flags_read(&flags, argc, argv)) return PH_EXIT_BAD_USAGE;
    if (flags.help) {
        ph_flags_help(argv[0]);
        return PH_EXIT_SUCCESS;
    }
    if (flags.kernels && !choose_kernels(flags.kernels)) return PH_EXIT_BAD_USAGE;
    /* A pause would put a script out of step. */
    loop = (ph_loop){.tick = tick, .pauses_when_away = !flags.input};
    if (PH_HAS_NETWORK && !PH_IN_A_PAGE) ph_register_online_();
    if (!ph_online && ph_flags_go_online(&flags)) {
        ph_log(PH_LOG_ERROR, "This game is for one player; take #room off the page's address");
        return PH_EXIT_BAD_USAGE;
    }
    if (ph_online && !ph_online->prepare(&flags, &loop, &script)) return PH_EXIT_BAD_USAGE;
    if (!load() || (ph_online && !ph_online->follow_flags())) {
        ph_audio_stop();
        ph_game_end();
        return PH_EXIT_BAD_INPUT;
    }
    ph_devices_reset();
    ph_loop_start(&loop, &ph_running.settings);
    return PH_ENGINE_RUNNING;
}

void ph_engine_play_on_when_away(void) {
    loop.pauses_when_away = false;
}

bool ph_engine_reload(void) {
    if (ph_online) ph_online->close();
    flags.host = flags.join = flags.room = NULL;
    ph_audio_stop();
    ph_saves_stop();
    ph_game_end();
    ph_pack_close(&ph_running.pack);
    ph_running = (ph_run){.edited = true};
    ph_release_all();
    ph_warnings_forget();
    if (!load()) return false;
    ph_loop_start(&loop, &ph_running.settings);
    return true;
}

bool ph_engine_step(uint64_t *wake) {
    *wake = 0;
    if (!loop.driver && !goes_on()) return false;
    if (!flags.headless) return ph_loop_step(&loop, wake);
    if (loop.driver) return loop.driver->play(0);
    for (int i = 0; i < HEADLESS_BATCH; i++)
        if (!tick(&(ph_inputs){0})) return false;
    return true;
}

static bool write_report(const char *path) {
    ph_platform_frame frame = ph_game_still();
    char text[512];
    ph_format(text, sizeof text,
              "{\"ticks\": %u, \"frames\": %u, \"late_frames\": %u, \"peak_memory\": %llu, "
              "\"state_hash\": \"%08x\", \"frame_hash\": \"%08x\"%s}\n",
              (unsigned)ph_running.ticks, (unsigned)loop.frames, (unsigned)loop.late_frames,
              (unsigned long long)ph_reserved_peak(), (unsigned)ph_world_hash(),
              (unsigned)ph_frame_hash(&frame), PH_HAS_NETWORK ? ph_online_report() : "");
    ph_file *file = ph_platform_file_create(PH_PLACE_PATH, path);
    if (file) ph_platform_file_write(file, 0, text, (uint32_t)ph_text_length(text));
    if (file && ph_platform_file_close(file)) return true;
    ph_log(PH_LOG_ERROR, "%s: the report cannot be written: %s; check the path", path,
           ph_platform_error());
    return false;
}

int ph_engine_stop(void) {
    ph_local_player local = ph_world.local;
    bool stored = !ph_online || ph_online->close();
    stored &= ph_audio_stop();
    ph_saves_flush();
    stored &= ph_game_end();
    if (PH_HAS_WORKBENCH) stored &= ph_workbench->end(false);
    if (flags.report) stored &= write_report(flags.report);
    ph_world.local = local; /* The report is the same on every machine, and the picture is not. */
    if (flags.screenshot) stored &= ph_game_screenshot(flags.screenshot);
    if (!stored || ph_running.diverged) return PH_EXIT_BAD_INPUT;
    return flags.headless && flags.replay && ph_running.other_rules ? PH_EXIT_NOT_COMPARED
                                                                    : PH_EXIT_SUCCESS;
}
