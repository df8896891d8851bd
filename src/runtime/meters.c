#include "runtime/meters.h"

#include <phosphor/log.h>
#include <phosphor/text.h>

enum { SECOND = 1000000 };

static void close_period(ph_rate *rate, int32_t elapsed) {
    bool first = rate->highest == 0;
    rate->now = ph_fix_narrow((int64_t)rate->count * SECOND * PH_ONE / elapsed, "a rate meter");
    rate->highest = ph_max(rate->highest, rate->now);
    rate->lowest = first ? rate->now : ph_min(rate->lowest, rate->now);
    rate->count = 0;
}

void ph_meters_add_frame(ph_meters *meters, int ticks, uint64_t interval, uint64_t work) {
    uint32_t place = meters->frame_count++ % PH_METER_HISTORY;
    meters->interval[place] = (int32_t)(interval < SECOND ? interval : SECOND);
    meters->work[place] = (int32_t)(work < SECOND ? work : SECOND);
    meters->elapsed += meters->interval[place];
    meters->ticks.count += ticks;
    meters->frames.count++;
    if (meters->elapsed < SECOND / 2) return;
    close_period(&meters->ticks, meters->elapsed);
    close_period(&meters->frames, meters->elapsed);
    meters->elapsed = 0;
}

static int draw_rate(const char *name, const ph_rate *rate, int y) {
    static const ph_text_style style = {.align = PH_ALIGN_RIGHT, .outline = PH_BLACK};
    ph_text_draw_styled(ph_screen_width() - 2, y, &style, "%s %s (%d-%d)", name,
                        ph_fix_text(rate->now, 1).text, (int)ph_round(rate->lowest),
                        (int)ph_round(rate->highest));
    return y + ph_text_line_height(&style);
}

int ph_meters_draw(const ph_meters *meters) {
    return draw_rate("frames", &meters->frames, draw_rate("ticks", &meters->ticks, 2));
}
