#include "platform/live/tools.h"

#include "gfx/screen.h"
#include "platform/live/capture.h"
#include "platform/live/crash.h"
#include "platform/live/fault.h"
#include "platform/live/history.h"
#include "platform/live/inspector.h"
#include "platform/live/notice.h"
#include "platform/live/timeline.h"
#include "runtime/game.h"
#include "ui/options.h"

#include <string.h>

ph_live_tools ph_live;

/* Otherwise the player would have to watch all of it, and pause in time. */
static void go_to_the_crash(const char *path) {
    uint32_t safe = 0;
    if (!ph_history_finds_crash(path, &safe)) return;
    ph_fault_limit_time(0);
    ph_history_mute(true);
    while (ph_running.ticks < safe && !ph_game_over()) ph_game_tick(&(ph_inputs){0});
    ph_history_mute(false);
    ph_live.loop->debug.paused = true;
    ph_notice_show(PH_ORANGE, "This is just before the crash");
}

static bool begin(uint32_t seed, const ph_flags *flags, ph_loop *loop) {
    ph_live.flags = flags;
    ph_live.loop = loop;
    ph_history_free(ph_history_take());
    ph_history.options_allowed = !flags->replay;
    if (ph_live.take_over) return ph_live.take_over();
    ph_fault_watch();
    if (!ph_game_begin(seed, flags->level, flags->record)) return false;
    if (flags->headless) return true;
    ph_history_start(!ph_running.from_state);
    if (flags->replay) go_to_the_crash(flags->replay);
    return true;
}

static bool is_inspecting(const ph_debug *debug) {
    return debug->paused || debug->overlay || debug->shapes;
}

static bool take_button(ph_button button, bool down) {
    ph_debug *debug = &ph_live.loop->debug;
    if (down && (ph_options_showing() || ph_live.loop->alt_held)) return false;
    if (ph_timeline_take(debug, button, down, ph_live.mouse)) return true;
    if (!down) return false;
    if (button == PH_MOUSE_LEFT && is_inspecting(debug))
        ph_inspector_click(ph_live.mouse);
    else if (button == PH_KEY_F7)
        ph_capture_replay();
    else if (button == PH_KEY_F8)
        ph_capture_screenshot();
    else if (button == PH_KEY_F9)
        ph_capture_gif();
    else
        return false;
    ph_pacer_resume(&ph_live.loop->pacer, ph_platform_time());
    return true;
}

static bool take(const ph_event *event) {
    if (event->type == PH_EVENT_BUTTON && take_button((ph_button)event->code, event->x))
        return true;
    if (event->type == PH_EVENT_MOUSE) ph_live.mouse = (ph_point){event->x, event->y};
    if (event->type == PH_EVENT_BLUR) ph_timeline_release();
    return false;
}

static void frame(void) {
    ph_timeline_frame(&ph_live.loop->debug, ph_live.mouse);
}

static void tick(const ph_inputs *inputs) {
    if (ph_history.origin) ph_history_add(inputs);
}

/* False if none of them shows. */
static bool draw_tools(void) {
    const ph_debug *debug = &ph_live.loop->debug;
    bool any = debug->paused;
    if (is_inspecting(debug))
        any |= ph_inspector_draw(debug->paused ? ph_timeline_top() : ph_screen_height());
    if (debug->paused) ph_timeline_draw();
    return ph_notice_draw() || any;
}

/* The tools draw in the engine's colours alone. */
static void unfade_engine_colors(ph_platform_frame *shown) {
    static const ph_color own[] = PH_ENGINE_COLORS;
    static uint32_t palette[PH_SLOTS];
    memcpy(palette, shown->palette, sizeof palette);
    for (int i = 0; i < PH_COUNT(own); i++) palette[PH_FIRST_ENGINE_SLOT + i] = own[i] & 0xffffff;
    shown->palette = palette;
}

/* A fade must not hide the tools. In full colour it is drawn now, and they are drawn over it. */
static void draw(ph_platform_frame *shown) {
    if (!draw_tools()) return;
    if (shown->palette) {
        unfade_engine_colors(shown);
    } else if (shown->fade) {
        ph_gfx_reset_view();
        ph_brush_fill((ph_brush){.slot = 1, .op = PH_OP_OVER, .pixel = shown->fade},
                      ph_screen_rect());
        shown->fade = 0;
        draw_tools();
    }
}

/* --record streams to its file, which is right until ticks are taken back. */
static bool end(bool failed) {
    ph_fault_limit_time(0);
    if (failed) {
        ph_attempt_give_up();
        ph_crash_locate();
    }
    if (!ph_live.flags || ph_live.flags->headless) return true;
    if (failed) ph_capture_crash();
    bool stale =
        ph_history.altered || ph_running.edited || (!failed && ph_running.ticks < ph_history.end);
    return !(ph_live.flags->record && stale) ||
           ph_history_save(ph_live.flags->record, true, failed);
}

__attribute__((constructor)) static void plug_in(void) {
    static const ph_workbench_hooks hooks = {begin, take, frame, tick, draw, end};
    ph_workbench = &hooks;
}
