#include "medals.h"

#include "words.h"

enum { MOST_SECONDS = 5999 };

medal_times medal_times_of(ph_level_id level) {
    static const char *const names[] = {[BRONZE] = "bronze", "silver", "gold"};
    medal_times times = {0};
    for (int medal = BRONZE; medal <= GOLD; medal++) {
        int32_t seconds = ph_clamp(ph_level_int_of(level, names[medal], 0), 0, MOST_SECONDS);
        times.ticks[medal] = ph_duration_ticks(ph_milliseconds(1000 * seconds));
    }
    return times;
}

int medal_for(const medal_times *times, int32_t ticks) {
    for (int medal = GOLD; ticks && medal >= BRONZE; medal--)
        if (ticks <= times->ticks[medal]) return medal;
    return NO_MEDAL;
}

void medals_draw(const medal_times *times, int32_t ticks, int x, int y) {
    for (int medal = GOLD; medal >= BRONZE; medal--) {
        if (!times->ticks[medal]) continue;
        bool earned = medal <= medal_for(times, ticks);
        ph_sprite_draw(SPRITE_MEDAL, medal, x + 5, y + 4);
        ph_text_draw_styled(x + 15, y, earned ? &gold_text : &plain, "%s",
                            time_text_of(times->ticks[medal]).text);
        y += 13;
    }
}
