/* Plays a game at random through the real loop: GAME_soak TICKS SEED [LEVEL...]
 *
 * It fails on a warning, on a state that a replay could not start from, on a sitting whose replay
 * differs, on growth in memory, or if it is stuck in the options or misses a scene, the pause
 * screen, the options or rebinding. The headless platform has no "Play online" screen, so it
 * reaches no network. */
#include "audio/device.h"
#include "base/hash.h"
#include "base/memory.h"
#include "hands.h"
#include "input/bindings.h"
#include "platform/headless/headless.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/snapshot.h"
#include "world/stored.h"

#include <glib/gstdio.h>

enum { LONGEST_SITTING = 10000, LEAST_SITTINGS = 12, MOST_SCENES = 16 };

/* In frames. */
enum { STORE_EVERY = 61, LONGEST_IN_OPTIONS = 20000 };

/* The pools grow to fit the busiest moment. In a long run, a leak of a byte a tick exceeds this. */
enum { MOST_GROWTH = 1 << 20 };

static ph_stream dice;

static struct {
    long ticks, paused, in_options, rebound, in_scene[MOST_SCENES];
    bool pausable;
} seen;

static int roll(int sides) {
    return ph_stream_range(&dice, 0, sides - 1);
}

static void refuse_warnings(ph_log_level level, const char *line) {
    if (level >= PH_LOG_WARNING) g_error("%s", line);
}

static void store_and_load_state(void) {
    static ph_bytes bytes;
    bytes.count = 0;
    ph_world_write(&bytes);
    ph_state_error error;
    if (!ph_world_read(bytes.items, (size_t)bytes.count, &error) ||
        !ph_world_validate(false, &error))
        g_error("a state of real play is refused: %s", error.text);
    ph_world_restored();
}

static uint32_t hash_bindings(void) {
    return ph_hash_bytes(PH_HASH_START, ph_bindings_of(PH_PLAYER_1), sizeof(ph_bindings));
}

static void note_frame(uint32_t bindings_before) {
    seen.pausable |= ph_scene_current()->pausable;
    seen.paused += ph_world.scene.pause.open;
    seen.in_options += ph_options_showing();
    seen.rebound += bindings_before != hash_bindings();
    for (int i = 0; i < ph_world.scenes.count; i++)
        seen.in_scene[i] += ph_scene_current() == ph_world.scenes.items[i];
}

static bool run_frame(void) {
    uint64_t wake = 0;
    uint32_t bindings = hash_bindings();
    if (!ph_engine_step(&wake)) return false;
    ph_headless.time = MAX(wake, ph_headless.time) + (uint64_t)roll(40000);
    ph_audio_render((int16_t[32]){0}, 32);
    note_frame(bindings);
    return true;
}

/* Not every game has a way to the options, and few random walks get as far as rebinding. */
static void start_rebinding(void) {
    enum { CONTROLS_ROW = 6, FRAMES_FOR_A_TAP = 3 };
    ph_options_open();
    int taps = CONTROLS_ROW + 2 + roll(7);
    for (int tap = 0; tap <= taps; tap++) {
        hands_tap(tap == CONTROLS_ROW || tap == taps ? PH_KEY_ENTER : PH_KEY_DOWN);
        for (int i = 0; i < FRAMES_FOR_A_TAP; i++) run_frame();
    }
}

static void play(uint32_t ticks) {
    ph_options_allow(true);
    for (int frame = 1, stuck = 0; ph_running.ticks < ticks && run_frame(); frame++) {
        stuck = ph_options_showing() ? stuck + 1 : 0;
        if (stuck == LONGEST_IN_OPTIONS) g_error("nothing that is pressed leaves the options");
        if (roll(4) == 0) hands_move(&dice);
        if (roll(400) == 0) start_rebinding();
        if (frame % STORE_EVERY == 0) store_and_load_state();
    }
    ph_options_allow(false);
    seen.ticks += ph_running.ticks;
}

static void begin(const char *level, const char *record) {
    ph_saves_supply(NULL, 0);
    if (!ph_game_begin(ph_stream_next(&dice), level, record)) exit(1);
}

/* Neither the options, nor the focus, nor storing the state may show in the replay. */
static void sit_and_replay(const char *level, uint32_t ticks, const char *path) {
    begin(level, path);
    play(ticks);
    if (!ph_game_end() || !ph_game_play_back(path) || !ph_game_begin(0, NULL, NULL)) exit(1);
    while (!ph_game_over()) ph_game_tick(&(ph_inputs){0});
    ph_game_end();
}

/* Random play seldom earns its way to a shop or an ending, so it is also put there. */
static void sit_in_scene(const char *level, uint32_t ticks, int scene) {
    begin(level, NULL);
    ph_scene_go(ph_world.scenes.items[scene]);
    play(ticks);
}

static bool report(size_t memory_at_first) {
    bool good = (seen.paused || !seen.pausable) && seen.in_options && seen.rebound &&
                ph_reserved() < memory_at_first + MOST_GROWTH;
    g_print("%ld ticks, %ld changes of binding, memory from %zu to %zu bytes; frames: %ld paused, "
            "%ld in the options",
            seen.ticks, seen.rebound, memory_at_first, ph_reserved(), seen.paused, seen.in_options);
    for (int i = 0; i < ph_world.scenes.count; i++) {
        g_print(", %ld in %s", seen.in_scene[i], ph_world.scenes.items[i]->name);
        good &= seen.in_scene[i] > 0;
    }
    g_print("\n");
    return good;
}

int main(int count, char **arguments) {
    long wanted = count >= 3 ? strtol(arguments[1], NULL, 10) : 0;
    if (wanted < LEAST_SITTINGS) {
        g_printerr("usage: %s TICKS SEED [LEVEL...]\n", arguments[0]);
        return 2;
    }
    g_autofree char *folder = g_dir_make_tmp("phosphor-soak-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "sitting.rec", NULL);
    dice = ph_stream_from((uint32_t)strtoul(arguments[2], NULL, 10));
    ph_headless.audio = (ph_audio_device){.rate = 8000, .channels = 1};
    ph_hosted_use_embedded_pack();
    ph_hosted_set_saves(folder);
    ph_hosted_listen(refuse_warnings);
    if (ph_engine_start(1, arguments) != PH_ENGINE_RUNNING) return 1;
    g_assert(ph_world.scenes.count <= MOST_SCENES);

    size_t memory = 0;
    uint32_t ticks = (uint32_t)MIN(wanted / LEAST_SITTINGS, LONGEST_SITTING);
    for (int sitting = 0; seen.ticks < wanted; sitting++) {
        const char *level = count > 3 ? arguments[3 + roll(count - 3)] : NULL;
        if (sitting % 2)
            sit_in_scene(level, ticks, sitting / 2 % ph_world.scenes.count);
        else
            sit_and_replay(roll(8) ? level : NULL, ticks, path);
        if (!sitting) memory = ph_reserved();
    }
    g_remove(path);
    g_remove(folder);
    return report(memory) && ph_engine_stop() == PH_EXIT_SUCCESS ? 0 : 1;
}
