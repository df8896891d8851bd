/* The loop of a game that has a display: input events, ticks and a frame, in step with the clock.
 */
#ifndef PH_RUNTIME_LOOP_H
#define PH_RUNTIME_LOOP_H

#include "pack/format.h"
#include "runtime/debug.h"
#include "runtime/pacer.h"
#include "runtime/requests.h"

#include <phosphor/input.h>

/** What takes the place of the loop's ticks in online play. */
typedef struct ph_loop_driver {
    /** Runs a frame's ticks, and gives whether the run goes on. */
    bool (*play)(int ticks);
    void (*draw)(void);
} ph_loop_driver;

typedef struct ph_loop {
    const ph_loop_driver *driver; /**< or NULL */
    /** Runs one tick, and gives whether the run goes on. */
    bool (*tick)(ph_inputs *inputs);
    uint32_t frames, late_frames;
    ph_pacer pacer;
    ph_meters meters;
    ph_debug debug;
    bool alt_held;
    bool pauses_when_away; /**< Losing the focus pauses the game. */
    bool away;             /**< It has gone, and the game has yet to pause or see a press. */
    ph_requests_sent sent;
    uint32_t held[PH_MAX_PLAYERS];     /**< on the last tick */
    uint32_t withheld[PH_MAX_PLAYERS]; /**< Held since the options, and so kept from the game. */
} ph_loop;

/** Starts the clock. Before the first time, set `tick` and zero the rest. */
void ph_loop_start(ph_loop *loop, const ph_settings *settings);

/** Takes a tick's input from the devices. False if the options have used it up. */
bool ph_loop_sample(ph_loop *loop, ph_inputs *inputs);

/** Runs a frame, and sets `wake`. False if the run has ended. */
bool ph_loop_step(ph_loop *loop, uint64_t *wake);

#endif
