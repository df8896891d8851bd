/* Decides, from clock readings alone, how many ticks to run before each frame and when to wake. */
#ifndef PH_RUNTIME_PACER_H
#define PH_RUNTIME_PACER_H

#include <phosphor/fixed.h>

/** Set the first group, zero the rest, and call ph_pacer_resume. Rates are counts in 1,000 seconds,
 *  and times are microseconds. */
typedef struct ph_pacer {
    int32_t tick_rate, frame_floor;
    int32_t frame_cap;    /**< 0 for none */
    int32_t display_rate; /**< 0 if showing a frame does not wait for the display */
    int32_t slowdown;     /**< The game runs this many times slower; 0 for not at all. */

    uint64_t last_time;
    int64_t unplanned; /**< Clock time not yet given to the game, in billionths of a tick. */
    int64_t owed;      /**< Game time since the last tick, in the same unit. */
    int64_t cap_wait;  /**< Until the cap allows a frame, in billionths of its period. */
    int32_t tick_cost, draw_cost;
} ph_pacer;

typedef struct ph_pace {
    int ticks;
    ph_fix between; /**< For drawing. */
    int late;       /**< The frames that were due since the last one, and were not shown. */
    uint64_t wake;  /**< There is nothing to do after this frame until then. */
} ph_pace;

/** Drops the time before `now`: at the start, and after loading. */
void ph_pacer_resume(ph_pacer *pacer, uint64_t now);

/** Plans the frame that starts at `now`. */
ph_pace ph_pacer_plan(ph_pacer *pacer, uint64_t now);

/** Says what a frame's ticks and its drawing took, without any wait for the display. */
void ph_pacer_measure(ph_pacer *pacer, int ticks, uint64_t ticks_time, uint64_t draw_time);

#endif
