#include "input/input.h"

enum { MOST_CHANGES = 8 };

void ph_taps_hold(ph_taps *taps, uint32_t held) {
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!((held ^ taps->held) & PH_HOLD(action))) continue;
        /* A full queue drops a whole tap, so that it still ends on the right state. */
        if (taps->changes[action]++ == MOST_CHANGES) taps->changes[action] = MOST_CHANGES - 1;
    }
    taps->held = held;
}

uint32_t ph_taps_next(ph_taps *taps) {
    for (ph_action action = 0; action < PH_MAX_ACTIONS; action++) {
        if (!taps->changes[action]) continue;
        taps->changes[action]--;
        taps->handed_out ^= PH_HOLD(action);
    }
    return taps->handed_out;
}
