#ifndef PH_BASE_TIMER_H
#define PH_BASE_TIMER_H

#include <phosphor/timer.h>

/** Sets the game's ticks in 1,000 seconds. Until then it is 60,000. */
void ph_tick_rate_set(int32_t rate);

#endif
