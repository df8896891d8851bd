#include "runtime/pacer.h"

enum {
    WHOLE = 1000000000, /* A microsecond is `rate` billionths of a period. */
    TIME_AWAY = 250000,
};

static int32_t period_of(int32_t rate) {
    return WHOLE / rate;
}

void ph_pacer_resume(ph_pacer *pacer, uint64_t now) {
    pacer->last_time = now;
    pacer->unplanned = pacer->cap_wait = 0;
}

/* How often frames should come. */
static int32_t frame_rate(const ph_pacer *pacer) {
    int32_t rate = pacer->display_rate ? pacer->display_rate : pacer->tick_rate;
    return pacer->frame_cap ? ph_min(rate, pacer->frame_cap) : rate;
}

/* Frames reach the screen a whole number of refreshes apart, however noisy the clock, so the game
 * gets whole refreshes. Only what lies past a margin of noise is passed on, which keeps the speed
 * exact without ever rocking between no tick and two. */
static int64_t take_time(ph_pacer *pacer) {
    int64_t taken = pacer->unplanned;
    if (pacer->display_rate) {
        int64_t refresh = (int64_t)WHOLE * pacer->tick_rate / pacer->display_rate;
        int64_t margin = refresh / 4, rest = taken;
        while (rest > refresh / 2) rest -= refresh;
        taken -= rest > margin ? margin : rest < -margin ? -margin : rest;
    }
    pacer->unplanned -= taken;
    return taken;
}

/* The ticks that fit beside one drawing into a frame at the floor. */
static int affordable_ticks(const ph_pacer *pacer) {
    int32_t frame = period_of(pacer->frame_floor);
    return ph_max(ph_max(frame - pacer->draw_cost, frame / 8) / ph_max(pacer->tick_cost, 1), 1);
}

static uint64_t wake_time(ph_pacer *pacer, uint64_t now, int32_t elapsed) {
    /* Half a refresh, in case showing does not wait after all, as in a minimised window. */
    int32_t wait = pacer->display_rate ? period_of(pacer->display_rate) / 2
                                       : (int32_t)(WHOLE - pacer->owed - 1) / pacer->tick_rate + 1;
    if (pacer->frame_cap) {
        pacer->cap_wait += WHOLE - (int64_t)elapsed * pacer->frame_cap;
        if (pacer->cap_wait < WHOLE / 2) pacer->cap_wait = WHOLE / 2;
        if (pacer->cap_wait > WHOLE) pacer->cap_wait = WHOLE;
        wait = ph_max(wait, (int32_t)pacer->cap_wait / pacer->frame_cap);
    }
    return now + (uint64_t)wait;
}

ph_pace ph_pacer_plan(ph_pacer *pacer, uint64_t now) {
    int32_t frame = period_of(frame_rate(pacer));
    bool away = now - pacer->last_time > (uint64_t)ph_max(TIME_AWAY, 3 * (frame / 2));
    int32_t elapsed = away ? frame : (int32_t)(now - pacer->last_time);
    ph_pace pace = {.late = away ? 1 : ph_max((elapsed + frame / 2) / frame - 1, 0)};
    pacer->last_time = now;

    int32_t floor = period_of(pacer->frame_floor);
    bool overloaded = pacer->draw_cost + pacer->tick_cost > floor;
    pacer->unplanned += (int64_t)(overloaded ? ph_min(elapsed, floor) : elapsed) * pacer->tick_rate;
    int64_t taken = take_time(pacer);
    pacer->owed += pacer->slowdown > 1 ? taken / pacer->slowdown : taken;
    for (; pacer->owed >= WHOLE; pacer->owed -= WHOLE) pace.ticks++;
    pace.ticks = ph_min(pace.ticks, affordable_ticks(pacer));

    bool follows_ticks = !pacer->display_rate && frame_rate(pacer) == pacer->tick_rate;
    pace.between = follows_ticks ? PH_ONE : (int32_t)pacer->owed / (WHOLE / PH_ONE + 1);
    pace.wake = wake_time(pacer, now, elapsed);
    return pace;
}

/* A running average, which a single stall cannot drag far. */
static void blend(int32_t *average, uint64_t time, int count) {
    int32_t sample = (int32_t)(time < TIME_AWAY ? time : TIME_AWAY) / count;
    *average += (ph_min(sample, *average * 2 + 4000) - *average) / 4;
}

void ph_pacer_measure(ph_pacer *pacer, int ticks, uint64_t ticks_time, uint64_t draw_time) {
    if (ticks) blend(&pacer->tick_cost, ticks_time, ticks);
    blend(&pacer->draw_cost, draw_time, 1);
}
