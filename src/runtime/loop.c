#include "runtime/loop.h"

#include "input/devices.h"
#include "runtime/render.h"
#include "runtime/workbench.h"
#include "save/save.h"
#include "ui/choices.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/options.h"
#include "ui/pause.h"
#include "ui/save_notice.h"
#include "world/world.h"

void ph_loop_start(ph_loop *loop, const ph_settings *settings) {
    loop->pacer = (ph_pacer){.tick_rate = settings->tick_rate,
                             .frame_floor = settings->frame_floor,
                             .frame_cap = settings->frame_cap,
                             .display_rate = loop->pacer.display_rate};
    ph_pacer_resume(&loop->pacer, ph_platform_time());
}

/* True if the press was for the engine alone. */
static bool take_button(ph_loop *loop, ph_button button, bool down) {
    if (button == PH_KEY_LEFT_ALT || button == PH_KEY_RIGHT_ALT) loop->alt_held = down;
    if (!down) return false;
    if (PH_DEVELOPMENT && !loop->alt_held && !ph_controls_waiting())
        ph_debug_press(&loop->debug, button);
    if (button != PH_KEY_F11 && !(button == PH_KEY_ENTER && loop->alt_held)) return false;
    ph_chosen.fullscreen = !ph_chosen.fullscreen;
    ph_choices_keep();
    return true;
}

static bool take_events(ph_loop *loop) {
    ph_requests_send_mode(&loop->sent,
                          loop->debug.paused || loop->debug.overlay || loop->debug.shapes);
    for (ph_event event; ph_platform_poll(&event);) {
        if (event.type == PH_EVENT_QUIT) return false;
        if (PH_HAS_WORKBENCH && !loop->driver && ph_workbench->take(&event)) continue;
        if (event.type == PH_EVENT_BLUR) {
            loop->alt_held = false;
            loop->away = loop->pauses_when_away && !loop->driver;
        }
        if ((event.type == PH_EVENT_BUTTON || event.type == PH_EVENT_TOUCH) && event.x &&
            !ph_pause_available())
            loop->away = false;
        if (event.type == PH_EVENT_DISPLAY)
            loop->pacer.display_rate = event.x ? ph_clamp(event.x, PH_MIN_RATE, PH_MAX_RATE) : 0;
        if (event.type != PH_EVENT_BUTTON || !take_button(loop, (ph_button)event.code, event.x))
            ph_devices_handle(&event);
    }
    return true;
}

static ph_pace plan(ph_loop *loop, uint64_t now) {
    loop->pacer.slowdown = loop->debug.slowdown;
    ph_pace pace = ph_pacer_plan(&loop->pacer, now);
    if (loop->debug.paused) {
        pace = (ph_pace){.ticks = loop->debug.steps, .between = PH_ONE, .wake = pace.wake};
        loop->debug.steps = 0;
    }
    /* With no display to wait for, slow motion would otherwise be judged against full speed. */
    if (loop->frames && !loop->debug.slowdown) loop->late_frames += (uint32_t)pace.late;
    return pace;
}

bool ph_loop_sample(ph_loop *loop, ph_inputs *inputs) {
    *inputs = ph_devices_sample();
    ph_input combined = inputs->players[PH_PLAYER_1];
    uint32_t pressed = 0;
    for (int player = 0; player < PH_MAX_PLAYERS; player++) {
        uint32_t held = inputs->players[player].held;
        combined.held |= held;
        pressed |= held & ~loop->held[player];
        loop->held[player] = held;
        loop->withheld[player] = ph_options_showing() ? held : loop->withheld[player] & held;
    }
    if (ph_options_showing()) {
        ph_options_tick(combined, pressed);
        return false;
    }
    if (ph_menu_step_keeps_click(combined, pressed))
        loop->withheld[PH_PLAYER_1] |= PH_HOLD(PH_CLICK);
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        inputs->players[player].held &= ~loop->withheld[player];
    return true;
}

/* The loop presses pause for a player who is away, so a replay has it like any other press. It
 * waits for a tick on which that would work, as after a fade or a cut scene. */
static void pause_if_away(ph_loop *loop, ph_input *input) {
    if (!loop->away || !ph_pause_available() || ph_world.run.input[0].now.held & PH_HOLD(PH_PAUSE))
        return;
    input->held |= PH_HOLD(PH_PAUSE);
    loop->away = false;
}

static bool tick(ph_loop *loop) {
    ph_inputs inputs;
    if (!ph_loop_sample(loop, &inputs)) return true;
    pause_if_away(loop, &inputs.players[PH_PLAYER_1]);
    bool goes_on = loop->tick(&inputs);
    ph_requests_send_tick();
    return goes_on;
}

static ph_platform_frame draw(const ph_loop *loop, ph_fix between) {
    ph_render(ph_options_showing() && !loop->driver ? PH_ONE : between);
    ph_options_draw();
    if (ph_chosen.meters && !loop->debug.overlay) ph_meters_draw(&loop->meters);
    if (PH_DEVELOPMENT) ph_debug_draw(&loop->debug, &loop->meters);
    if (loop->driver) loop->driver->draw();
    ph_save_notice_draw();
    ph_platform_frame frame = ph_rendered_frame();
    if (PH_HAS_WORKBENCH) ph_workbench->draw(&frame);
    return frame;
}

bool ph_loop_step(ph_loop *loop, uint64_t *wake) {
    uint64_t started = ph_platform_time(), interval = started - loop->pacer.last_time;
    if (!take_events(loop)) return false;
    if (loop->driver) { /* Online, the others would have to wait. */
        loop->debug.paused = false;
        loop->debug.slowdown = 0;
    }
    if (PH_HAS_WORKBENCH && !loop->driver) ph_workbench->frame();
    ph_pace pace = plan(loop, started);
    uint32_t loads = ph_world.loads;
    if (loop->driver && !loop->driver->play(pace.ticks)) return false;
    for (int i = 0; i < pace.ticks && !loop->driver; i++)
        if (!tick(loop)) return false;
    ph_saves_update();

    uint64_t ticked = ph_platform_time();
    ph_platform_frame frame = draw(loop, pace.between);
    uint64_t drawn = ph_platform_time();
    ph_platform_show(&frame);
    if (!loop->pacer.display_rate) drawn = ph_platform_time();

    /* Loading, and the first frame, are no sign of how long frames take. */
    if (loads != ph_world.loads || loop->frames == 0)
        ph_pacer_resume(&loop->pacer, ph_platform_time());
    else
        ph_pacer_measure(&loop->pacer, pace.ticks, ticked - started, drawn - ticked);
    if (loop->frames++) ph_meters_add_frame(&loop->meters, pace.ticks, interval, drawn - started);
    *wake = pace.wake;
    return true;
}
