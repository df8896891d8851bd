/* Plays a game at random through the real loop, with keys, pads and the mouse:
 * GAME_device_soak TICKS LEVEL...
 *
 * It fails on a warning, on a state that a replay could not start from, on a sitting whose replay
 * differs, or if it never pauses, opens the options or rebinds a button. */
#include "audio/device.h"
#include "platform/headless/headless.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/snapshot.h"
#include "world/stored.h"

#include <glib/gstdio.h>
#include <phosphor.h>

enum { SITTING = 10000, CARRY_EVERY = 61 };

static ph_stream dice;
static long paused, in_options, rebound;

static int roll(int sides) {
    return ph_stream_range(&dice, 0, sides - 1);
}

static void refuse_warnings(ph_log_level level, const char *line) {
    if (level >= PH_LOG_WARNING) g_error("%s", line);
}

static void send_button(int button, bool down) {
    /* These would hold the game still. */
    if (button >= PH_KEY_F3 && button <= PH_KEY_F6) return;
    ph_headless_send((ph_event){PH_EVENT_BUTTON, .code = button, .x = down});
}

/* Other pads, fingers, the wheel and typing. */
static void use_another_device(void) {
    ph_event events[] = {{PH_EVENT_BUTTON, .code = PH_PAD_START, .x = 1},
                         {PH_EVENT_TRIGGER, .code = 1, .x = 200},
                         {PH_EVENT_STICK, .code = 1, .x = -30000},
                         {PH_EVENT_TOUCH, .code = PH_FIRE, .x = 1},
                         {PH_EVENT_WHEEL, .x = -PH_WHEEL_NOTCH},
                         {PH_EVENT_TEXT, .code = 0xe9},
                         {.type = PH_EVENT_UNPLUG}};
    ph_event event = events[roll(PH_COUNT(events))];
    event.device = roll(PH_MAX_PADS);
    ph_headless_send(event);
}

static void mash(void) {
    static const int per_thousand[PH_MAX_ACTIONS] = {
        [PH_LEFT] = 300, [PH_RIGHT] = 400,   [PH_UP] = 300,  [PH_DOWN] = 300, [PH_FIRE] = 700,
        [PH_JUMP] = 500, [PH_CONFIRM] = 150, [PH_BACK] = 15, [PH_PAUSE] = 25, [PH_CLICK] = 50};
    ph_headless_send((ph_event){.type = PH_EVENT_BLUR});
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
        if (ph_action_name(action) &&
            roll(1000) < (action < PH_OWN_ACTIONS ? per_thousand[action] : 100))
            send_button((int)ph_binding(action, roll(2)), true);
    if (roll(8) == 0) send_button(roll(PH_BUTTON_COUNT), true);
    if (roll(8) == 0) use_another_device();
    if (roll(8)) return;
    ph_event event = {.type = roll(2) ? PH_EVENT_MOUSE : PH_EVENT_STICK};
    event.x = event.type == PH_EVENT_MOUSE ? roll(360) - 20 : roll(65535) - 32767;
    event.y = event.type == PH_EVENT_MOUSE ? roll(240) - 20 : roll(65535) - 32767;
    ph_headless_send(event);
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
    uint32_t hash = 0;
    for (int i = 0; i < PH_MAX_ACTIONS * PH_MAX_BINDINGS; i++)
        if (ph_action_name(i / PH_MAX_BINDINGS))
            hash = hash * 31 + ph_binding(i / PH_MAX_BINDINGS, i % PH_MAX_BINDINGS);
    return hash;
}

static void play(void) {
    uint64_t wake = 0;
    for (int frame = 1; ph_running.ticks < SITTING; frame++) {
        uint32_t bindings = hash_bindings();
        if (roll(6) == 0) mash();
        if (!ph_engine_step(&wake)) return;
        ph_headless.time = MAX(wake, ph_headless.time) + (uint64_t)roll(20000);
        ph_audio_render((int16_t[32]){0}, 32);
        if (frame % CARRY_EVERY == 0) store_and_load_state();
        paused += ph_scene_current()->pausable && ph_frozen();
        in_options += ph_options_showing();
        rebound += bindings != hash_bindings();
    }
}

/* Neither the options nor carrying the state may show in the replay. */
static uint32_t sit(const char *level, const char *path) {
    ph_saves_supply(NULL, 0);
    ph_options_allow(true);
    if (!ph_game_begin(ph_stream_next(&dice), level, path)) exit(1);
    play();
    ph_options_allow(false);
    if (!ph_game_end() || !ph_game_play_back(path) || !ph_game_begin(0, NULL, NULL)) exit(1);
    while (!ph_game_over()) ph_game_tick(&(ph_inputs){0});
    ph_game_end();
    return ph_running.ticks;
}

int main(int count, char **arguments) {
    long wanted = count > 2 ? strtol(arguments[1], NULL, 10) : 0, ticks = 0;
    g_autofree char *folder = g_dir_make_tmp("phosphor-soak-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "sitting.rec", NULL);
    dice = ph_stream_from((uint32_t)wanted);
    ph_headless.audio = (ph_audio_device){.rate = 8000, .channels = 1};
    ph_hosted_use_embedded_pack();
    ph_hosted_set_saves(folder);
    ph_hosted_listen(refuse_warnings);
    if (ph_engine_start(1, arguments) != PH_ENGINE_RUNNING) return 1;
    while (ticks < wanted) ticks += sit(roll(8) ? arguments[2 + roll(count - 2)] : NULL, path);
    g_remove(path);
    g_remove(folder);
    g_print("%ld ticks; %ld frames paused, %ld in the options, %ld changes of binding\n", ticks,
            paused, in_options, rebound);
    return ph_engine_stop() == PH_EXIT_SUCCESS && paused && in_options && rebound ? 0 : 1;
}
