#include "world/mashing.h"

#include "world/actions.h"
#include "world/world.h"

/* One press may have opened the screen, and the next be meant for it. The third is mashing. */
enum { MASHING_LENGTH = 3, REST_MILLISECONDS = 600 };

static void count_presses(ph_press_runs *runs, uint32_t pressed) {
    runs->under_way |= pressed;
    for (uint32_t left = runs->under_way; left; left &= left - 1) {
        ph_action action = __builtin_ctz(left);
        if (pressed & PH_HOLD(action)) {
            if (runs->length[action] < MASHING_LENGTH) runs->length[action]++;
            runs->ticks_left[action] =
                (uint16_t)ph_duration_ticks(ph_milliseconds(REST_MILLISECONDS));
        } else if (--runs->ticks_left[action] == 0) {
            runs->length[action] = 0;
            runs->under_way &= ~PH_HOLD(action);
        }
    }
}

void ph_mashing_tick(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        count_presses(&ph_world.run.press_runs[player], ph_world.run.input[player].really_pressed);
}

uint32_t ph_take_fresh_presses(uint32_t actions) {
    uint32_t fresh = 0;
    for (int player = 0; player < PH_MAX_PLAYERS; player++) {
        uint8_t *length = ph_world.run.press_runs[player].length;
        for (uint32_t left = actions & ph_player_presses(player); left; left &= left - 1) {
            ph_action action = __builtin_ctz(left);
            if (length[action] >= MASHING_LENGTH) continue;
            length[action] = 0;
            fresh |= PH_HOLD(action);
        }
    }
    return fresh;
}
