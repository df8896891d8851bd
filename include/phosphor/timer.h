/* Timers are plain counters that you own, so they need no set-up and rewind with the game.
 *
 *     if (ph_every(&me->reload, ph_seconds(0.5))) fire(self);
 *     if (ph_after(&me->fuse, ph_ticks(90))) explode(self);
 *
 * A zeroed timer is at its start.
 */
#ifndef PHOSPHOR_TIMER_H
#define PHOSPHOR_TIMER_H

#include "fixed.h"

/** A length of game time. A tick has so many parts that milliseconds, and thirds, sevenths and
 *  sixteenths of a second, are whole numbers of them at any tick rate. */
typedef struct ph_duration {
    int64_t parts;
} ph_duration;

typedef struct ph_timer {
    int64_t parts;
} ph_timer;

#define PH_TICK_PARTS 126000000

/** The game's ticks in 1,000 seconds: 62500 for a `tick_rate` of 62.5. */
int32_t ph_tick_millihertz(void);

/** A duration in ticks. */
static inline ph_duration ph_ticks(int32_t ticks) {
    return (ph_duration){(int64_t)ticks * PH_TICK_PARTS};
}

/** A duration in thousandths of a second. */
static inline ph_duration ph_milliseconds(int32_t milliseconds) {
    return (ph_duration){(int64_t)milliseconds * (PH_TICK_PARTS / 1000000) * ph_tick_millihertz()};
}

/** A duration in seconds: any whole number, or a constant with a fraction. */
#define ph_seconds(seconds)                                                                        \
    ((ph_duration){(__builtin_constant_p(seconds)                                                  \
                        ? PH_SCALED_CONSTANT_(seconds, PH_TICK_PARTS / 1000)                       \
                        : PH_WHOLE_(seconds) * (PH_TICK_PARTS / 1000)) *                           \
                   ph_tick_millihertz()})

/** The whole ticks that it takes for `duration` to pass. */
int32_t ph_duration_ticks(ph_duration duration);

/** Advances `timer` by one tick. True once per `period`, and at most once a tick; the remainder
 *  carries, so it never drifts. */
bool ph_every(ph_timer *timer, ph_duration period);

/** Advances `timer` by one tick. True once only, on the tick when `delay` has passed. */
bool ph_after(ph_timer *timer, ph_duration delay);

/** How much of `length` has passed on `timer`, from 0 to PH_ONE. */
ph_fix ph_timer_progress(ph_timer timer, ph_duration length);

/** Puts `timer` back to its start. */
static inline void ph_timer_reset(ph_timer *timer) {
    timer->parts = 0;
}

#endif
