#include "platform/live/timeline.h"

#include "platform/live/history.h"
#include "runtime/game.h"

#include <phosphor/text.h>
#include <stdio.h>

enum { MARGIN = 4, TRACK_HEIGHT = 4, SECONDS_A_MARK = 10 };

/* A held key steps once, waits, and then scrubs faster and faster. */
static const double hold_seconds = 0.3, speed_gain = 4, top_speed = 20;

static struct {
    ph_button button;
    uint64_t pressed_at, moved_at;
    double owed; /* ticks */
} scrub;

static ph_rect track(void) {
    int height = ph_text_line_height(NULL);
    return (ph_rect){MARGIN, ph_screen_height() - height - TRACK_HEIGHT - 4,
                     ph_max(ph_screen_width() - 2 * MARGIN, 2), TRACK_HEIGHT};
}

int ph_timeline_top(void) {
    return track().y - ph_text_line_height(NULL) - 4;
}

static int64_t span(void) {
    return ph_history.end - ph_history_oldest();
}

static int x_of(int64_t tick) {
    int last = track().width - 1;
    return track().x + (span() ? (int)((tick - ph_history_oldest()) * last / span()) : last);
}

static void drag_to(ph_point mouse) {
    int64_t tick = ph_history_oldest() + (mouse.x - track().x) * span() / (track().width - 1);
    if (tick != ph_running.ticks) ph_history_seek(tick);
}

void ph_timeline_release(void) {
    scrub.button = PH_NO_BUTTON;
}

bool ph_timeline_take(ph_debug *debug, ph_button button, bool down, ph_point mouse) {
    if (!down && button == scrub.button) ph_timeline_release();
    if (!down) return false;
    if (button == PH_MOUSE_LEFT && debug->paused && mouse.y >= ph_timeline_top())
        drag_to(mouse);
    else if (button == PH_KEY_F5)
        ph_history_seek((int64_t)ph_running.ticks - 1);
    else if (button == PH_KEY_F4 && ph_running.ticks < ph_history.end)
        ph_history_seek((int64_t)ph_running.ticks + 1);
    else
        return false;
    debug->paused = true;
    debug->steps = 0;
    scrub.button = button;
    scrub.pressed_at = scrub.moved_at = ph_platform_time();
    scrub.owed = 0;
    return true;
}

static double seconds_of(int64_t ticks) {
    return (double)ticks * 1000 / ph_tick_millihertz();
}

void ph_timeline_frame(const ph_debug *debug, ph_point mouse) {
    if (!debug->paused) ph_timeline_release();
    if (scrub.button == PH_MOUSE_LEFT) drag_to(mouse);
    if (scrub.button != PH_KEY_F4 && scrub.button != PH_KEY_F5) return;
    uint64_t now = ph_platform_time();
    double held = (double)(now - scrub.pressed_at) / 1e6 - hold_seconds;
    double speed = held < 0 ? 0 : 0.25 + held * held * speed_gain;
    scrub.owed += (speed < top_speed ? speed : top_speed) * (double)(now - scrub.moved_at) / 1e6 /
                  seconds_of(1);
    scrub.moved_at = now;
    int64_t ticks = (int64_t)scrub.owed;
    scrub.owed -= (double)ticks;
    if (ticks) ph_history_seek(ph_running.ticks + (scrub.button == PH_KEY_F5 ? -ticks : ticks));
}

static void draw_track(void) {
    ph_rect bar = track();
    int here = x_of(ph_running.ticks);
    ph_draw_rect(bar, PH_GRAY);
    ph_draw_rect((ph_rect){bar.x, bar.y, here - bar.x, bar.height}, PH_BLUE);
    int64_t apart = (int64_t)ph_tick_millihertz() * SECONDS_A_MARK / 1000;
    for (int64_t tick = ph_history.end - apart; tick > ph_history_oldest(); tick -= apart)
        ph_draw_rect((ph_rect){x_of(tick), bar.y, 1, bar.height}, PH_BLACK);
    ph_draw_rect((ph_rect){here - 1, bar.y - 2, 3, bar.height + 4}, PH_YELLOW);
}

void ph_timeline_draw(void) {
    int top = ph_timeline_top(), width = ph_screen_width();
    ph_draw_rect((ph_rect){0, top, width, ph_screen_height() - top}, PH_BLACK);
    ph_draw_rect((ph_rect){0, top, width, 1}, PH_DARK_GRAY);
    ph_text_draw_styled(MARGIN, top + 2, &(ph_text_style){.color = PH_YELLOW}, "Paused at tick %u",
                        (unsigned)ph_running.ticks);
    char place[64];
    snprintf(place, sizeof place, "%.2f s back, of %.0f",
             seconds_of(ph_history.end - ph_running.ticks), seconds_of(span()));
    ph_text_draw_styled(width - MARGIN, top + 2, &(ph_text_style){.align = PH_ALIGN_RIGHT}, "%s",
                        place);
    draw_track();
    ph_text_draw_styled(MARGIN, track().y + TRACK_HEIGHT + 3,
                        &(ph_text_style){.color = PH_LIGHT_GRAY},
                        "F5 back   F4 forward   F3 play   Click an actor");
}
